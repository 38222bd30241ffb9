import { checkArray, checkInt, isArrayLike, reject } from '../java/checks.js';
import { fillFormat } from '../java/format/format.js';
import { MAX_ARRAY_LENGTH } from '../java/limits.js';
import { LINE_END } from '../java/to-text.js';
import { standardTokenizer } from './standard-input.js';
import { standardOutput } from './standard-output.js';
import type { Tokenizer } from './tokenizer.js';
import { nextBoolean, nextDouble, nextInt } from './typed-reads.js';

const PRINT = 'StdArrayIO.print';
/** Each row is an array of its own, which costs far more than a value. */
const MAX_ROWS = 1_000_000;
const WRITE_LENGTH = 64 * 1024;
/** Rows that were read as doubles print as doubles, even if every value is whole. */
const readAsDoubles = new WeakSet<object>();

type Row = ArrayLike<number> | ArrayLike<boolean>;

/**
 * Reads arrays from standard input and prints them, in one layout: the sizes first, then the values.
 * Every read throws `InputMismatchException` for a word that is not the number asked for, `NoSuchElementException` for one that is
 * no boolean or if the input ends too early, and `IllegalArgumentException` for a negative size, more than a million rows or 50 million values.
 *
 * ```ts
 * const matrix = StdArrayIO.readDouble2D(); // 2 2  0.5 1  1.5 2
 * StdArrayIO.print(matrix);
 * ```
 */
export class StdArrayIO {
  private constructor() {}

  /** Reads a length, then that many numbers. */
  static readDouble1D(): number[] {
    return read1D('readDouble1D', nextDouble);
  }

  /** Reads the numbers of rows and of columns, then the numbers, row by row. */
  static readDouble2D(): number[][] {
    return read2D('readDouble2D', nextDouble);
  }

  /** Reads a length, then that many whole numbers. */
  static readInt1D(): number[] {
    return read1D('readInt1D', nextInt);
  }

  /** Reads the numbers of rows and of columns, then the whole numbers, row by row. */
  static readInt2D(): number[][] {
    return read2D('readInt2D', nextInt);
  }

  /** Reads a length, then that many booleans: `1`, `0`, `true` or `false`. */
  static readBoolean1D(): boolean[] {
    return read1D('readBoolean1D', nextBoolean);
  }

  /** Reads the numbers of rows and of columns, then the booleans, row by row. */
  static readBoolean2D(): boolean[][] {
    return read2D('readBoolean2D', nextBoolean);
  }

  /**
   * Prints the sizes on one line, then a line for each row: ints as `%9d`, doubles as `%9.5f`, booleans as 1 and 0.
   * Numbers count as ints if all are, unless they are in a `Float64Array` or were read as doubles by this class.
   * @throws IllegalArgumentException if `a` is not an array of numbers or booleans, or an array of equally long ones
   */
  static print(a: Row | ArrayLike<Row>): void {
    checkArray(PRINT, 'a', a);
    const is2D = a.length > 0 && isArrayLike(a[0]);
    const rows = is2D ? Array.from(a as ArrayLike<Row>) : [a as Row];
    const cell = cellFormat(rows, (row) => (is2D ? `a[${row}]` : 'a'));
    let text = (is2D ? `${rows.length} ` : '') + rows[0].length + LINE_END;
    for (const row of rows) {
      for (let column = 0; column < row.length; column++) {
        text += fillFormat(PRINT, cell, [Number(row[column])]);
        if (text.length < WRITE_LENGTH) continue;
        standardOutput().write(PRINT, text);
        text = '';
      }
      text += LINE_END;
    }
    standardOutput().write(PRINT, text);
  }
}

function readSize(input: Tokenizer, name: string, most = MAX_ARRAY_LENGTH): number {
  const size = nextInt(input);
  checkInt(input.method, `the ${name} on line ${input.line} of the input`, size, 0, most);
  return size;
}

function readRow<T>(input: Tokenizer, length: number, next: (input: Tokenizer) => T): T[] {
  const row: T[] = [];
  while (row.length < length) row.push(next(input));
  if (next === nextDouble) readAsDoubles.add(row);
  return row;
}

function read1D<T>(call: string, next: (input: Tokenizer) => T): T[] {
  const input = standardTokenizer().calledBy('StdArrayIO', call);
  return readRow(input, readSize(input, 'length'), next);
}

function read2D<T>(call: string, next: (input: Tokenizer) => T): T[][] {
  const input = standardTokenizer().calledBy('StdArrayIO', call);
  const rows = readSize(input, 'number of rows', MAX_ROWS);
  const columns = readSize(input, 'number of columns', Math.floor(MAX_ARRAY_LENGTH / Math.max(rows, 1)));
  return readRow(input, rows, () => readRow(input, columns, next));
}

/** Checks every element before anything is printed, and chooses one format for them all. */
function cellFormat(rows: Row[], nameOf: (row: number) => string): string {
  const booleans = rows[0].length > 0 && typeof rows[0][0] === 'boolean';
  let ints = true;
  for (const [i, row] of rows.entries()) {
    checkArray(PRINT, nameOf(i), row);
    if (row.length !== rows[0].length)
      reject(PRINT, nameOf(i), row, `have ${rows[0].length} elements, as a[0] has`);
    if (row instanceof Float64Array || row instanceof Float32Array || readAsDoubles.has(row)) ints = false;
    for (let j = 0; j < row.length; j++) {
      const value = row[j];
      if (typeof value !== (booleans ? 'boolean' : 'number')) {
        reject(PRINT, `${nameOf(i)}[${j}]`, value, booleans ? 'be true or false' : 'be a number');
      }
      ints &&= (Number(value) | 0) === value;
    }
  }
  return booleans ? '%d ' : ints ? '%9d ' : '%9.5f ';
}
