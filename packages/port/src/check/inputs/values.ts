// Makes up single values. Nothing is random, so one program always gets the same runs.
import { DELIMITER, type Kind, type Need } from './needs.js';

/** How one run's values are chosen. */
export interface Style {
  /** Tells one run's choices from the next's. */
  turn: number;
  /** The value of a count, and the length of a list. */
  size: number;
  /** Taken in turn. */
  ints: number[];
  doubles: number[];
  /** Whether text is made of digits, in case it is parsed in a way that we did not see. */
  isNumeric?: boolean;
  /** Makes up a file for the run, and returns its name. */
  addFile?(need: Need, n: number): string;
}

const WORDS = 'it was the best of times it was the worst of level Times a b'.split(' ');
const LETTERS = 'abacabadabba';

/** Values for which a name says more than a type does. */
const NAMED_INTS: [names: RegExp, values: number[]][] = [
  [/^(year|yr)$/i, [2024, 1900, 2000, 1999]],
  [/^month$/i, [2, 12, 7, 1]],
  [/^(trials|samples|experiments|steps|iterations|flips|throws)$/i, [20, 50, 9]],
  [/^(red|green|blue|gray|grey)\d?$/i, [200, 30, 255, 0, 128]],
  [/field|column|index|^(col|row|tap|pos)/i, [0, 1, 2, 1]],
  [/^(lo|low|min|start|from|first|stake)/i, [2, 1, 3]],
  [/^(hi|high|max|end|stop|last|goal)/i, [12, 30, 9]],
];
const NAMED_DOUBLES: [names: RegExp, values: number[]][] = [
  [/^(p|prob\w*|\w+Prob\w*|alpha|decay|hurst\w*)$/, [0.5, 0.1, 0.75, 0.25]],
  [/^(freq|hz)/i, [440, 261.63]],
];
const NAMED_TEXTS: [names: RegExp, values: string[]][] = [
  [/dna|gene|genome|codon|strand/i, ['ATGCGCCTGCGTCTGTACTAG', 'ACGT', 'ATGAAATGATAA']],
  [/bit|binary|seed/i, ['01101000010', '0110', '11100101']],
  [/date/i, ['12/25/2020', '2020-02-29']],
  [/isbn|number|digits|zip/i, ['020131452', '08540']],
  [/delim|separator/i, [DELIMITER]],
  [/expr/i, ['( 1 + ( 2 * 3 ) )', '1 + 2']],
];

function pick<T>(values: ArrayLike<T>, index: number): T {
  return values[index % values.length];
}

function named<T>(table: [RegExp, T[]][], { name }: Need): T[] | undefined {
  return table.find(([names]) => names.test(name))?.[1];
}

/** The nth of a run's arguments, or of the values that it reads once. */
export function single(need: Need, style: Style, n: number): string {
  const { turn, ints, doubles } = style;
  const numbers = need.choices.filter(
    (choice) => Number.isFinite(Number(choice)) && Math.abs(+choice) <= 1000,
  );
  // Later runs try the values at which the program's own tests turn.
  const boundary =
    turn > 1 && !need.isCount && numbers.length > 0 ? Number(pick(numbers, turn + n)) : undefined;
  switch (need.kind) {
    case 'int':
    case 'long': {
      const usual = named(NAMED_INTS, need) ?? (need.isIndex && !need.isCount ? [0, 1, 2] : undefined);
      return `${Math.trunc(boundary ?? (usual ? pick(usual, turn + n) : pick(ints, n)))}`;
    }
    case 'double': {
      const usual = named(NAMED_DOUBLES, need);
      return `${boundary ?? (usual ? pick(usual, turn + n) : pick(doubles, n))}`;
    }
    case 'boolean':
      return `${(turn >> (n % 3)) % 2 === 0}`;
    case 'delimiter':
      return DELIMITER;
    case 'file':
    case 'image':
    case 'sound':
      return style.addFile?.(need, n % 2) ?? text(need, style, n);
    case 'colour':
      return pick(['#FF8000', '#09C'], turn);
    default:
      return need.choices.length > 0 ? pick(need.choices, turn + n) : text(need, style, n);
  }
}

/** The nth of the values that a run reads in a loop. Whole numbers can serve as indices of what was counted. */
export function repeated(need: Need, style: Style, n: number): string {
  const scattered = (n * n + 2 * n + Math.floor(n / 3) + style.turn) % 101;
  switch (need.kind) {
    case 'int':
    case 'long':
      if (need.isCount) return `${style.size}`;
      return `${style.turn % 2 === 0 || need.isIndex ? scattered % Math.max(style.size, 1) : 1 + ((7 * scattered) % 99)}`;
    case 'double':
      return `${(1 + ((37 * scattered) % 97)) / (style.turn % 2 === 0 ? 100 : 4)}`;
    case 'boolean':
      return scattered % 3 === 0 ? '0' : '1';
    case 'word':
      // A command such as "-" mostly needs some data before it.
      return need.choices.length > 0 && (n % 3 === 2 || style.turn % 2 === 1)
        ? pick(need.choices, style.turn % 2 === 1 ? n : Math.floor(n / 3))
        : text(need, style, n);
    default:
      return single(need, style, n);
  }
}

function text(need: Need, style: Style, n: number): string {
  const { turn, isNumeric } = style;
  if (need.fields?.separator) return line(need, style, n);
  if (isNumeric) return pick(['1011', '12', '110', '7'], n);
  const usual = named(NAMED_TEXTS, need);
  if (usual) return pick(usual, turn + n);
  const letters = need.letters.replace(/\s/g, '');
  if (letters.length < 2 || turn % 3 === 2) return pick(WORDS, 3 * turn + n);
  return Array.from({ length: 8 }, (_, i) =>
    pick(letters, pick(LETTERS, i + n + turn).charCodeAt(0) - 97 + (i >> 1) * turn),
  ).join('');
}

/** The nth line of a run, without its end. */
export function line(need: Need, style: Style, n: number): string {
  if (need.kind !== 'word' || (need.choices.length > 0 && !need.fields)) return repeated(need, style, n);
  const length = named(NAMED_TEXTS, need) || style.isNumeric ? 1 : 4;
  const { separator, kinds } = need.fields ?? { separator: ' ', kinds: Array<Kind>(length).fill('word') };
  return kinds
    .map((kind, i) => repeated({ ...need, kind, fields: undefined }, style, 3 * n + i))
    .join(separator);
}
