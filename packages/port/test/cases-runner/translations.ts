// Translates many cases as one course.
import path from 'node:path';
import ts from 'typescript';
import { findCourse } from '../../src/course/find.js';
import { outputsOf, translate, typeCourse } from '../../src/translate.js';
import { folderWith } from '../support.js';
import { fenced } from './case-files.js';

/** The cases' Java files, by their names within the course. */
export function sourcesOf(cases) {
  return Object.fromEntries(
    cases.flatMap(({ folder, sources }) =>
      Object.entries(sources).map(([name, text]) => [`${folder}/${name}`, text]),
    ),
  );
}

/** For each mode, the translations of all the files. */
export async function translateCases(cases, modes) {
  const typed = await typeCourse(findCourse([folderWith(sourcesOf(cases))]), 'java');
  const translations = {};
  for (const mode of modes) translations[mode] = await translate(typed, { mode });
  return translations;
}

export function translationsOf({ folder }, translations) {
  return translations.filter(({ name }) => name.startsWith(`${folder}/`));
}

/** The blocks that say what a case becomes. */
export function pinOf(testCase, translations) {
  const { folder, id, isWhole } = testCase;
  const own = translationsOf(testCase, translations);
  const code = outputsOf(own).map(({ name, text }) =>
    isWhole ? fenced(`ts ${path.posix.relative(folder, name)}`, text) : fenced('ts', membersIn(text)),
  );
  const describe = ({ file, line, what, advice }) =>
    `${isWhole ? `${file}:${line}` : `line ${line - 1}`}: ${what}\n${advice}`;
  const problems = (label, list) => (list.length > 0 ? [fenced(label, list.map(describe).join('\n'))] : []);
  const refusals = own.flatMap(({ refusal }) => refusal ?? []);
  return [...code, ...problems('text refused', refusals)]
    .join('\n\n')
    .replaceAll(`${folder}/`, '')
    .replaceAll(`${id}.`, '');
}

/** A translation, less what comes of the wrapping: the imports, `main`, and the line that starts it. */
function membersIn(text) {
  const { statements } = ts.createSourceFile('Main.ts', text, ts.ScriptTarget.Latest);
  const isMain = (node) => node.name?.text === 'main';
  const wrapping = statements.flatMap((node) => {
    if (node.name?.text === 'Main') return node.members?.filter(isMain) ?? [];
    return ts.isImportDeclaration(node) || ts.isIfStatement(node) || isMain(node) ? [node] : [];
  });
  return wrapping.reduceRight((rest, { pos, end }) => rest.slice(0, pos) + rest.slice(end), text).trim();
}
