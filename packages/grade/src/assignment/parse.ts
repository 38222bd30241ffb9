// Reads assignment.json, and names each mistake by its place.
import { listOf } from '@course/compare/text';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type * as z from 'zod';
import { Refusal } from '../refusal.js';
import { type AssignmentFile, assignmentFormat, FORMAT_VERSION, type TestEntry } from './format.js';

/** The keys that lead to a value, such as `['tests', 2, 'points']`. */
export type Path = (string | number)[];

/** A test, with the defaults filled in. */
export interface Test extends Omit<TestEntry, 'args'> {
  /** No other test has it. */
  name: string;
  args: string[];
  points: number;
  hidden: boolean;
  timeout: number;
  memory: number;
}

export interface Assignment extends Omit<AssignmentFile, 'tests' | 'defaults'> {
  tests: Test[];
  /** A problem, with its place in the file before it. */
  describe(path: Path, problem: string): string;
}

export const DEFAULTS = { points: 1, hidden: false, timeout: 10, memory: 384 };
const MOST_MISTAKES = 10;
const ONLY_FOR_PROGRAMS = [
  'program',
  'args',
  'input',
  'inputFile',
  'events',
  'throws',
  'judge',
  'spacing',
  'ignoreCase',
  'tolerance',
  'frames',
  'seconds',
] as const;
const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
};

function problemOf(issue: z.core.$ZodIssue, spelled: string | undefined): string {
  if (spelled === undefined) return 'is missing';
  const but = `, but it is ${spelled.length > 40 ? `${spelled.slice(0, 40).replace(/\s+/g, ' ')}…` : spelled}`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}${but}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}${but}`;
    case 'invalid_union':
      return `must be a number, or text in double quotes${but}`;
    case 'too_small':
      if (issue.origin === 'number')
        return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}${but}`;
      return issue.minimum === 1 ? 'must not be empty' : `must have ${issue.minimum} items${but}`;
    case 'too_big':
      return `must ${issue.origin === 'array' ? `have ${issue.maximum} items` : `be at most ${issue.maximum}`}${but}`;
    default:
      return issue.message + but;
  }
}

/** The settings that the object at a path may have. */
function keysAt(path: Path): string[] {
  let type: z.ZodType = assignmentFormat;
  for (const key of path) {
    type =
      typeof key === 'number' ? (type as z.ZodArray<z.ZodType>).element : (type as z.ZodObject).shape[key];
    if (type.def.type === 'optional') type = (type as z.ZodOptional<z.ZodType>).unwrap();
  }
  return Object.keys((type as z.ZodObject).shape);
}

/** JSON keeps only the last of two settings with one name. */
function* repeatedKeys(node: Node): Iterable<Node> {
  const keys =
    node.type === 'object' ? (node.children ?? []).flatMap(({ children }) => children?.[0] ?? []) : [];
  yield* keys.filter((key, i) => keys.findIndex(({ value }) => value === key.value) < i);
  for (const child of node.children ?? []) yield* repeatedKeys(child);
}

function withUniqueNames(tests: Test[]): Test[] {
  const taken = new Set<string>();
  return tests.map((test) => {
    let { name } = test;
    for (let n = 2; taken.has(name); n++) name = `${test.name} (${n})`;
    taken.add(name);
    return { ...test, name };
  });
}

/**
 * Comments and trailing commas are allowed. `file` is for messages.
 * @throws Refusal with the line and column of each mistake
 */
export function parseAssignment(text: string, file: string): Assignment {
  function at(offset: number, problem: string): string {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return `${file}:${lines.length}:${lines[lines.length - 1].length + 1}: ${problem}`;
  }
  function refuseAny(mistakes: string[]): void {
    if (mistakes.length > 0) throw new Refusal(mistakes.slice(0, MOST_MISTAKES).join('\n'));
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true }) as Node;
  refuseAny(errors.slice(0, 1).map((error) => at(error.offset, syntaxProblem(error, text))));
  refuseAny([...repeatedKeys(root)].map((key) => at(key.offset, `"${key.value}" is given twice.`)));

  const nearest = (path: Path): Node => findNodeAtLocation(root, path) ?? nearest(path.slice(0, -1));
  function spelling(path: Path): string | undefined {
    const node = findNodeAtLocation(root, path);
    return node && text.slice(node.offset, node.offset + node.length);
  }
  function describe(path: Path, problem: string): string {
    const name = path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
      .join('')
      .slice(1);
    return at(nearest(path).offset, `${name || 'The file'} ${problem}`);
  }

  const value = getNodeValue(root);
  if (value?.version > FORMAT_VERSION)
    refuseAny([describe(['version'], `is ${value.version}, which needs a newer stdlib-grade.`)]);
  const { data, error } = assignmentFormat.safeParse(value);
  refuseAny(
    (error?.issues ?? []).flatMap((issue) => {
      const path = issue.path as Path;
      if (issue.code !== 'unrecognized_keys') return describe(path, `${problemOf(issue, spelling(path))}.`);
      return issue.keys.map((key) =>
        describe([...path, key], `is not a setting. There are ${listOf(keysAt(path))}.`),
      );
    }),
  );

  const { defaults, tests: entries, ...rest } = data as AssignmentFile;
  refuseAny(
    entries.flatMap((entry, i) =>
      clashesIn(entry, defaults?.program).map(([keys, problem]) => describe(['tests', i, ...keys], problem)),
    ),
  );
  const tests = entries.map((entry, i): Test => {
    const test = {
      ...DEFAULTS,
      ...defaults,
      ...entry,
      tolerance: { ...defaults?.tolerance, ...entry.tolerance },
    };
    // 13.00 must not become 13.
    const args = (entry.args ?? []).map((arg, j) =>
      typeof arg === 'string' ? arg : `${spelling(['tests', i, 'args', j])}`,
    );
    const program = entry.vitest ? undefined : test.program;
    const name =
      entry.name ?? [(entry.vitest ?? `${program}`).replace(/(\.test)?\.m?ts$/i, ''), ...args].join(' ');
    return { ...test, program, args, name };
  });
  return { ...rest, tests: withUniqueNames(tests), describe };
}

function syntaxProblem({ error, offset }: ParseError, text: string): string {
  if (/['‘’“”]/.test(text[offset] ?? '')) return 'Text in JSON needs plain double quotes, as in "Peak.ts".';
  const words = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `This is not JSON: ${words}.${words.includes('escape') ? ' Write / in the names of files.' : ''}`;
}

function clashesIn(entry: TestEntry, usualProgram: string | undefined): [Path, string][] {
  if (entry.vitest)
    return ONLY_FOR_PROGRAMS.filter((key) => key in entry).map((key) => [
      [key],
      'does not go with "vitest": put it in that file.',
    ]);
  if (!entry.program && !usualProgram) return [[[], 'needs "program" or "vitest".']];
  return 'input' in entry && entry.inputFile
    ? [[['inputFile'], 'does not go with "input": keep one of them.']]
    : [];
}
