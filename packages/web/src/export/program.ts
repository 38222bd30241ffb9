// Checks and compiles one program, and finds out what its page needs.
import path from 'node:path';
import { compileFile, formatMistakes, Refusal, shortName } from '@course/run';
import type { Rule } from '@course/run/core';
import { Uses } from '../inspect/features.js';
import { FileNames } from '../inspect/file-names.js';
import { missingNames, waitingOnImport } from '../inspect/refusals.js';
import type { Code } from '../model.js';
import { Packages } from './packages.js';

/** Where a program lives in its worker. Its place on this computer is nobody's business. */
const FOLDER = '/home/student/program';
const LONGEST_SUMMARY = 200;

export interface Program {
  name: string;
  /** The first sentence of its opening comment. */
  summary: string;
  code: Code;
  /** The real paths of its own files. */
  sources: string[];
  /** What else it imports: packages by name, and files by their paths from here. */
  packageNames: string[];
  uses: Uses;
  fileNames: FileNames;
}

/** The path in the worker of a name that is relative to the program. */
export function workerPath(name: string): string {
  const slashed = name.replaceAll('\\', '/');
  return /^[a-z]:\//i.test(slashed)
    ? path.posix.normalize(slashed.replace(/^./, (drive) => drive.toUpperCase()))
    : path.posix.resolve(FOLDER, slashed);
}

function summaryOf(text: string, name: string): string {
  const [comment = ''] = /^\s*(\/\*[\s\S]*?\*\/|(\/\/.*\r?\n\s*?)+)/.exec(text) ?? [];
  const [paragraph] = comment
    .replace(/\*+\/$|^[ \t]*(\/\*+|\/\/+|\*+)/gm, '')
    .trim()
    .split(/\n\s*\n/);
  const [sentence] = paragraph.replace(/\s+/g, ' ').split(/(?<=[.!?]) /);
  const rest = sentence.startsWith(`${name}: `) ? sentence.slice(name.length + 2) : sentence;
  // Anything else is more likely a student's name and number than a description.
  const isDescription = /[.!?]$/.test(rest) && rest.length <= LONGEST_SUMMARY && !/^\w+:/.test(rest);
  return isDescription ? rest.replace(/^./, (first) => first.toUpperCase()) : '';
}

/** @throws Refusal with the mistakes, if it has any */
export function prepareProgram(file: string): Program {
  const [uses, fileNames, packages] = [new Uses(), new FileNames(), new Packages()];
  let isFirst = true;
  const rule: Rule = (inspection) => {
    uses.add(inspection);
    fileNames.add(inspection);
    const waits = isFirst ? [] : waitingOnImport(inspection);
    isFirst = false;
    const findings = [...packages.add(inspection), ...missingNames(inspection), ...waits];
    return findings.sort((a, b) => a.node.pos - b.node.pos);
  };
  const { mistakes, files } = compileFile(file, { forWorker: true }, [rule]);
  if (mistakes.length > 0) throw new Refusal(formatMistakes(mistakes, shortName));
  for (const code of Object.values(packages.code)) uses.addNames(code.match(/\w+/g) ?? []);

  const moved = (real: string) => workerPath(path.relative(path.dirname(file), real));
  const { name } = path.parse(file);
  return {
    name,
    summary: summaryOf(files[0].text, name),
    code: {
      files: files.map((each) => {
        const own = Object.entries(each.imports).map(([specifier, real]) => [specifier, moved(real)]);
        const imports = { ...packages.imports.get(each.file), ...Object.fromEntries(own) };
        return { ...each, file: moved(each.file), imports };
      }),
      packages: packages.code,
    },
    sources: files.map((each) => path.resolve(each.file)),
    packageNames: [...packages.contents],
    uses,
    fileNames,
  };
}
