// Values by chance. The seed is fixed, so that one program always gets the same runs.
import { Random } from '@course/stdlib';
import type { Dictionary } from './dictionary.js';

const WORDS = ['level', 'Times', 'AEIOU', 'abc', 'abd', '0110', '42', 'a b', 'zZ9!', 'x', '(a)', 'ATGCCCTAA'];

export class Chance {
  readonly #random = new Random(1);

  constructor(private readonly dictionary: Dictionary) {}

  below(bound: number): number {
    return this.#random.nextInt(bound);
  }

  /** True once in so many times. */
  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  pick<T>(values: ArrayLike<T>): T {
    return values[this.below(values.length)];
  }

  int(): number {
    const numbers = this.dictionary.numbers.filter(
      (number) => Number.isInteger(number) && Math.abs(number) < 2 ** 31 - 1,
    );
    if (numbers.length > 0 && this.oneIn(3)) return this.pick(numbers) + this.pick([0, 0, 1, -1]);
    return this.oneIn(4) ? this.below(120) - 20 : this.below(10);
  }

  double(): number {
    const { numbers } = this.dictionary;
    if (numbers.length > 0 && this.oneIn(4)) return this.pick(numbers);
    return this.oneIn(2) ? this.below(101) / 100 : (this.below(200) - 50) / 4;
  }

  letter(): string {
    return this.pick(this.dictionary.letters && !this.oneIn(4) ? this.dictionary.letters : 'abzAZ019 .');
  }

  word(): string {
    const { words, letters } = this.dictionary;
    if (words.length > 0 && this.oneIn(2)) return this.pick(words);
    if (!letters || this.oneIn(2)) return this.pick(WORDS);
    return Array.from({ length: 1 + this.below(9) }, () => this.pick(letters)).join('');
  }
}
