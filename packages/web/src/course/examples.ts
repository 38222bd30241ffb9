// The programs in a course's folder `examples`.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal, shortName } from '@course/run';
import { PROJECT_FOLDER } from '../editor/model.js';
import { findData, readData } from '../export/data-files.js';
import { type Program, prepareProgram } from '../export/program.js';
import type { Code } from '../model.js';
import { joinArguments, splitArguments } from '../page/arguments.js';
import { type CourseItem, filesBelow, isInside, nameFrom } from './course-item.js';

/** The words after the first `npx tsx File.ts` or `npx stdlib-run File.ts` in a program's comments. */
function suggestedArguments(file: string): string[] {
  const [, words = ''] = /npx (?:tsx|stdlib-run) \S+\.ts((?: \S+)*)/.exec(readFileSync(file, 'utf8')) ?? [];
  return splitArguments(words);
}

/** Its code, as the editor would have compiled it. */
function codeInProject({ code, sources }: Program, top: string): Code {
  const places = new Map(
    code.files.map(({ file }, i) => [file, `${PROJECT_FOLDER}/${nameFrom(top, sources[i])}`]),
  );
  const move = (file: string) => places.get(file) ?? file;
  return {
    files: code.files.map((each) => ({
      ...each,
      file: move(each.file),
      imports: Object.fromEntries(Object.entries(each.imports).map(([name, file]) => [name, move(file)])),
    })),
  };
}

function exampleOf(
  program: Program,
  folder: string,
  all: string[],
  warn: (text: string) => void,
): CourseItem {
  const [file] = program.sources;
  if (Object.keys(program.code.packages ?? {}).length > 0)
    throw new Refusal(
      `${shortName(file)} imports a package, JavaScript or JSON. The editor takes only TypeScript.`,
    );
  const words = suggestedArguments(file);
  const named = words.map((word) =>
    all.find((other) => nameFrom('.', other) === word || `/${word}`.endsWith(`/${nameFrom(folder, other)}`)),
  );
  const data = findData({ file, args: [] }, program.fileNames, []);
  if (!named.some(Boolean)) data.warnings.filter((text) => text.includes('no such file')).forEach(warn);
  const files = [
    ...program.sources,
    ...data.files.map((each) => each.file),
    ...named.flatMap((each) => each ?? []),
  ];
  const outside = files.find((each) => !isInside(folder, each));
  if (outside)
    throw new Refusal(
      `${shortName(file)} uses ${shortName(outside)}. To publish that, move it into ${shortName(folder)}.`,
    );

  let top = path.dirname(file);
  while (!files.every((each) => isInside(top, each))) top = path.dirname(top);
  const { keys, mouse, args } = program.uses;
  return {
    id: `example/${nameFrom(folder, file).replace(/\.ts$/, '')}`,
    kind: 'example',
    title: program.name,
    summary: program.summary,
    files: new Map(files.map((each) => [nameFrom(top, each), readData(each)])),
    start: nameFrom(top, file),
    args: joinArguments(words.map((word, i) => (named[i] ? nameFrom(path.dirname(file), named[i]) : word))),
    built: { code: codeInProject(program, top), features: { keys, mouse, args, readsFiles: false } },
  };
}

/** Each program below a folder that no other there imports, less those whose names are `leftOut`. */
export function findExamples(folder: string, warn: (text: string) => void, leftOut?: RegExp): CourseItem[] {
  const all = filesBelow(folder);
  const programs = all
    .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file) && !leftOut?.test(nameFrom(folder, file)))
    .map(prepareProgram);
  const imported = new Set(programs.flatMap(({ sources }) => sources.slice(1)));
  return programs
    .filter(({ sources }) => !imported.has(sources[0]))
    .map((each) => exampleOf(each, folder, all, warn));
}
