// Where the port's Math.random gets its numbers. harness/Randomness.java does the same for the original.
import { Random, StdRandom } from '@course/stdlib';

/** Sets the numbers of Math.random apart from those of any seed that a program is likely to choose. */
const APART = 0x2545f4914f6cdd1dn;
const { getSeed, setSeed, uniformDouble } = StdRandom;

/**
 * Until the program seeds StdRandom, the two share one generator, since either will do for the other. From then on
 * StdRandom gives the same numbers in every run and Math.random does not, so they must not agree.
 */
export class Chance {
  #own: Random | undefined;

  get isSeededByProgram(): boolean {
    return this.#own !== undefined;
  }

  random(): number {
    return this.#own?.nextDouble() ?? uniformDouble();
  }

  /** Returns the way to stop. */
  watchSeed(): () => void {
    StdRandom.setSeed = (...args) => {
      this.#own ??= new Random(getSeed() ^ APART);
      setSeed(...args);
    };
    return () => {
      StdRandom.setSeed = setSeed;
    };
  }
}
