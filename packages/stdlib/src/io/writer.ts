import { areCallbackArguments } from '../java/callbacks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { fillFormat } from '../java/format/format.js';
import { LINE_END, toText } from '../java/to-text.js';
import type { Output } from './output.js';

/**
 * The methods that {@link StdOut} and {@link Out} share. Each call is written at once.
 * A whole number prints as digits, and any other as Java prints a double; for `200.0`, use `Double.toString`.
 * Arrays and sets print as `[1, 2]`, maps as `{a=1}`, and other objects through their `toString`.
 */
export class Writer {
  readonly #names: { print: string; println: string; printf: string };
  readonly #open: (method: string) => Output;

  /** @internal `open` gives the output for a call of the named method. */
  constructor(owner: string, open: (method: string) => Output) {
    this.#names = { print: `${owner}.print`, println: `${owner}.println`, printf: `${owner}.printf` };
    this.#open = open;
  }

  /**
   * Prints one value and stays on the line.
   * @throws IllegalArgumentException if it is given undefined, or more than one value
   */
  print(x?: unknown): void;
  print(...values: unknown[]): void {
    const method = this.#names.print;
    this.#open(method).write(method, textOfOneValue(method, values));
  }

  /**
   * Prints one value, or nothing, and ends the line.
   * @throws IllegalArgumentException if it is given undefined, or more than one value
   */
  println(x?: unknown): void;
  println(...values: unknown[]): void {
    const method = this.#names.println;
    this.#open(method).write(method, textOfOneValue(method, values), LINE_END);
  }

  /**
   * Prints a format, with each specifier replaced by the next value: `%d` for a whole number, `%f` for any number,
   * `%s` for anything. `%8.2f` is 8 characters wide with 2 decimal places. `%n` or `\n` ends the line.
   * @throws IllegalFormatException if the format is malformed, or does not fit the values
   */
  printf(format: string, ...args: unknown[]): void {
    const method = this.#names.printf;
    const output = this.#open(method);
    output.write(method, fillFormat(method, format, args, output.hold));
  }
}

function textOfOneValue(method: string, values: unknown[]): string {
  if (values.length > 1 && !areCallbackArguments(values[0], values.slice(1))) {
    throw new IllegalArgumentException(
      `${method} takes one value, but it was given ${values.length}. Join them with +, as in 'x = ' + x, or use printf.`,
    );
  }
  return values.length === 0 ? '' : toText(method, 'x', values[0]);
}
