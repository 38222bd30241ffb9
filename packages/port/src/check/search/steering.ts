// Changes a run's input by what the run showed: the operands of a test that never turned, or the error that ended it.
import { constantText, type Node } from '../../javac/tree.js';
import { EQUAL, GREATER, LESS, type Site } from '../coverage/java.js';
import { calleeOf, type Flow } from '../inputs/flow.js';
import type { Trial } from '../model.js';
import type { JavaRun } from '../runner.js';
import { argumentsOf, tokensOf, withArguments, withTexts, withToken, withTokens } from './tokens.js';

const MOST_MATCHES = 2;
const MOST_SHIFTS = 3;
const MOST_LENGTH = 200;
/** No two are alike, so that a character in a test tells its place in the word. */
const FILLER = 'abcdefghijklmnopqrstuvwxyz';
const OFFSETS = [
  [EQUAL, 0],
  [LESS, -1],
  [GREATER, 1],
];

/** A case that no run has met, and some trials that may meet it. */
export interface Aim {
  key: string;
  isMet(): boolean;
  trials(): Trial[];
}

/** `met` has the cases that all the runs so far have met, and is read again as it grows. */
export function aimsFrom(java: JavaRun, sites: Site[], met: number[], flow: Flow): Aim[] {
  return sites.flatMap(({ kind, node }, site): Aim[] => {
    const [a, b] = java.operands[site] ?? [];
    if (a === undefined || b === undefined) return [];
    if (kind === 'switch' && 'cases' in node) {
      return node.cases
        .flatMap((each) => each.expressions)
        .map((label) => ({ label, text: constantText(label) }))
        .flatMap(({ label, text }) => {
          const wanted = label.type.kind === 'char' ? text?.charCodeAt(0) : Number(text);
          if (wanted === undefined || Number.isNaN(wanted)) return [];
          const trials = () => toward(java.trial, node.expression, b, wanted, flow);
          return { key: `${site} ${wanted}`, isMet: () => false, trials };
        });
    }
    if (kind !== 'comparison' || node.kind !== 'Binary') return [];
    // To `==`, less and greater are one case.
    const isEquality = /^(NOT_)?EQUAL_TO$/.test(node.operator);
    return OFFSETS.slice(0, isEquality ? 2 : 3).map(([wanted, offset]) => ({
      key: `${site} ${wanted}`,
      isMet: () => (met[site] & (isEquality && offset ? LESS | GREATER : wanted)) !== 0,
      trials: () => [
        ...toward(java.trial, node.leftOperand, a, b + offset, flow),
        ...toward(java.trial, node.rightOperand, b, a - offset, flow),
        ...shifted(java.trial, node, b + offset - a),
      ],
    }));
  });
}

/** Trials in which an operand may have the wanted value, if it comes straight from the input. */
function toward(trial: Trial, operand: Node, actual: number, wanted: number, flow: Flow): Trial[] {
  const origins = flow.origins(operand);
  if (origins.every((origin) => constantText(origin) !== undefined)) return [];
  const changing = (change: (text: string) => string | false) =>
    tokensOf(trial)
      .flatMap(({ text }, i) => ({ i, text: change(text) }))
      .filter(({ text }) => text !== false)
      .slice(0, MOST_MATCHES)
      .map(({ i, text }) => withToken(trial, i, text as string));
  const isLength = wanted >= 0 && wanted <= MOST_LENGTH;
  if (operand.type.kind === 'char') {
    const [from, to] = [actual, wanted].map((code) => String.fromCharCode(code));
    if (wanted < 32 || wanted > 126) return [];
    return changing((text) => text.includes(from) && text.replace(from, () => to));
  }
  if (origins.some((origin) => calleeOf(origin) === 'String.length'))
    return isLength ? changing((text) => text.length === actual && resized(text, wanted)) : [];
  if (origins.some((origin) => origin.kind === 'MemberSelect' && origin.identifier === 'length')) {
    const args = argumentsOf(trial);
    const more = Array.from({ length: isLength ? wanted : 0 }, (_, i) => args[i] ?? args.at(-1) ?? '1');
    return args.length === actual && isLength ? [withArguments(trial, more)] : [];
  }
  return changing((text) => text !== '' && Number(text) === actual && `${wanted}`);
}

/** For an operand that is worked out: moves one number by as much as the two operands are apart. */
function shifted(trial: Trial, { leftOperand }: Node & { kind: 'Binary' }, distance: number): Trial[] {
  if (leftOperand.type.kind === 'char') return [];
  return [...tokensOf(trial).entries()]
    .filter(([, { kind }]) => kind === 'double' || (kind === 'int' && Number.isInteger(distance)))
    .slice(0, MOST_SHIFTS)
    .flatMap(([i, { text }]) =>
      [distance, -distance].map((by) => withToken(trial, i, `${Number(text) + by}`)),
    );
}

function resized(text: string, length: number): string {
  const filler = /^\d+$/.test(text)
    ? '1234567890'
    : FILLER.replace(/./g, (letter) => (text.includes(letter) ? '' : letter));
  return text.padEnd(length, filler || FILLER).slice(0, length);
}

/** A trial that may get past the error which ended this one. */
export function repaired({ trial, run }: JavaRun): Trial | undefined {
  const { classes = [], text = '' } = run.ending.error ?? {};
  if (classes.includes('NumberFormatException') || classes.includes('InputMismatchException')) {
    const wrong = /"(.+?)"/.exec(text)?.[1] ?? '';
    const digits = wrong.length === 2 ? '09' : '1'.padEnd(Math.min(wrong.length, 4), '0');
    return withTokens(trial, (token) => (wrong ? token.text.replace(wrong, digits) : undefined));
  }
  if (classes.includes('StringIndexOutOfBoundsException'))
    return withTokens(trial, ({ kind, text }) =>
      kind === 'word' ? resized(text, 2 * text.length + 6) : undefined,
    );
  if (classes.includes('NoSuchElementException')) return withTexts(trial, (input) => input.repeat(4));
  return undefined;
}
