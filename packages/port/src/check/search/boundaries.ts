// The hard inputs: a run that works, with its values pushed to their ends or taken away.
import type { Trial } from '../model.js';
import {
  argumentsOf,
  type Token,
  tokensOf,
  withArguments,
  withTexts,
  withToken,
  withTokens,
} from './tokens.js';

const MOST_TOKENS = 4;
const LARGEST_INT = `${2 ** 31 - 1}`;
type Values = Partial<Record<Token['kind'], string>>;

/** Every port is tried on these, with all its numbers changed at once. */
const FOR_ALL: Values[] = [
  { int: '0', double: '0' },
  { int: '-1', double: '-0.04' },
  { int: LARGEST_INT, double: '3e9' },
];
/** The square of 50,000 overflows, and yet a loop can count up to it. */
const FOR_ONE: Values[] = [
  { int: '0', double: '0', word: '' },
  { int: LARGEST_INT, double: '3e9', word: 'x' },
  { int: '-7', double: '-2.5', word: 'Zoë-2' },
  { int: '50000', double: '1e19' },
  { int: `${-(2 ** 31)}`, double: 'NaN' },
];

/** Those that are compared whatever Java does with them. */
export function requiredBoundaries(base: Trial): Trial[] {
  return [
    withArguments(base, argumentsOf(base).slice(0, -1)),
    withTexts(base, () => ''),
    ...FOR_ALL.map((values) => withTokens(base, ({ kind }) => values[kind])),
    withTokens(base, ({ kind }, i) => (kind === 'int' ? ['-7', '0'][i] : undefined)),
  ];
}

/** Those that are compared if Java does something new with them. */
export function furtherBoundaries(base: Trial): Trial[] {
  const tokens = [...tokensOf(base).entries()];
  // The first words of a text are often counts, and the last is data.
  const chosen =
    tokens.length <= MOST_TOKENS ? tokens : [...tokens.slice(0, MOST_TOKENS - 1), ...tokens.slice(-1)];
  const ofOne = FOR_ONE.flatMap((values) =>
    chosen.flatMap(([i, { kind }]) => (values[kind] === undefined ? [] : withToken(base, i, values[kind]))),
  );
  // The counts stay, so that the data is still read.
  const ofData = [...FOR_ALL, ...FOR_ONE.slice(2, 4)].map((values) =>
    withTokens(base, ({ kind, isArgument }, i) => (isArgument || i < 2 ? undefined : values[kind])),
  );
  const ties = chosen.slice(1).flatMap(([, second], k) => {
    const [i, first] = chosen[k];
    return first.kind === second.kind && first.kind !== 'word' ? withToken(base, i, second.text) : [];
  });
  // A time such as 09:45 becomes 99:45, and then 09:99.
  const pastRange = chosen.flatMap(([i, { kind, text }]) =>
    kind === 'word' ? withNines(text).map((changed) => withToken(base, i, changed)) : [],
  );
  return [
    withTokens(base, ({ kind }) => (kind === 'double' ? 'NaN' : undefined)),
    withTexts(base, (text) => text.replace(/,[^,\n]*$/gm, '')),
    ...ties,
    ...pastRange,
    ...ofOne.slice(0, 3 * chosen.length),
    ...ofData,
    ...ofOne.slice(3 * chosen.length),
    withArguments(base, []),
    withTexts(base, (text) => text.slice(0, text.search(/\s|$/))),
  ];
}

/** A word with each of its numbers in turn made as large as its digits allow. */
export function withNines(word: string): string[] {
  return [...word.matchAll(/\d+/g)]
    .slice(0, MOST_TOKENS)
    .map(
      ({ 0: digits, index }) =>
        word.slice(0, index) + '9'.repeat(digits.length) + word.slice(index + digits.length),
    );
}
