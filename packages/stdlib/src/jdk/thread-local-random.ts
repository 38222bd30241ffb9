import { UnsupportedOperationException } from '../java/exceptions.js';
import { withJavaMessage } from '../java/java-message.js';
import { Random } from '../java/random.js';
import { perRun } from '../runtime/per-run.js';

/** A {@link Random} that a whole program shares, as in `ThreadLocalRandom.current().nextInt(1, 7)`. It takes no seed. */
export class ThreadLocalRandom extends Random {
  static readonly #current = perRun(() => new ThreadLocalRandom());

  private constructor() {
    super();
  }

  /** The program's one stream of numbers. */
  static current(): ThreadLocalRandom {
    return ThreadLocalRandom.#current();
  }

  /** Throws `UnsupportedOperationException`, as in Java. */
  override setSeed(_seed: number | bigint): void {
    const advice = 'ThreadLocalRandom takes no seed. Use new Random(seed).';
    throw withJavaMessage(new UnsupportedOperationException(advice), null);
  }
}
