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
  // Some mistakes show only where two values meet: a tie, or a zero beside a negative.
  const numbers = chosen.filter(([, { kind }]) => kind === 'int' || kind === 'double');
  const ofPairs = numbers.slice(1).flatMap(([j, second], k) => {
    const [i, first] = numbers[k];
    const tie = first.kind === second.kind ? [withToken(base, i, second.text)] : [];
    return k > 0 ? tie : [...tie, withToken(withToken(base, i, '-7'), j, '0')];
  });
  return [
    ...ofPairs,
    ...ofOne.slice(0, 3 * chosen.length),
    ...ofData,
    ...ofOne.slice(3 * chosen.length),
    withArguments(base, []),
    withTexts(base, (text) => text.slice(0, text.search(/\s|$/))),
  ];
}
