// How a stream runs. Each item is pushed through all the stages before the next is taken, which is Java's order.
import type { NumberKind } from '../../java/equality.js';
import { type RemovingIterator, readOnlyIterator } from '../../java/util/iterators.js';

/** Takes the items of a stream. */
export interface Sink<T> {
  accept(item: T): void;
  /** Whether it wants no more. A sink that always wants them all has none. */
  isDone?(): boolean;
  end?(): void;
}

/** Where the items come from. */
export interface Source<T> extends Iterable<T> {
  /** Gives all the items to a sink that wants them all, if that differs from a loop over them. */
  pushAll?(accept: (item: T) => void): void;
}

/** What is known of the items without making them. Java skips work by it, and so do we. */
export interface Traits {
  /** How many there are. */
  size?: () => number;
  /** Whether they are in their natural order. */
  isSorted?: boolean;
  kind?: NumberKind | null;
}

/** A source, and the stages after it. */
export class Pipeline<T> {
  private constructor(
    private readonly source: Source<unknown>,
    private readonly connect: (sink: Sink<T>) => Sink<unknown>,
    readonly traits: Traits,
  ) {}

  static from<T>(source: Source<T>, traits: Traits = {}): Pipeline<T> {
    return new Pipeline(source, (sink) => sink, traits);
  }

  /** With one more stage. Whatever the stage leaves out of its sink is passed on to the next. */
  through<R>(traits: Traits, stage: (next: Sink<R>) => Sink<T>): Pipeline<R> {
    return new Pipeline<R>(this.source, (next) => this.connect({ ...next, ...stage(next) }), traits);
  }

  run(sink: Sink<T>): void {
    const first = this.connect(sink);
    if (first.isDone) {
      const steps = this.source[Symbol.iterator]();
      while (!first.isDone() && pushOne(steps, first));
    } else if (this.source.pushAll) this.source.pushAll(first.accept);
    else for (const item of this.source) first.accept(item);
    first.end?.();
  }

  /** Takes from the source only when what the stages have given is used up. */
  iterator(): RemovingIterator<T> {
    let [ready, taken, hasEnded] = [[] as T[], 0, false];
    let steps: Iterator<unknown> | undefined;
    const first = this.connect({ accept: (item) => ready.push(item) });
    const hasNext = () => {
      if (taken === ready.length) [ready, taken] = [[], 0];
      while (ready.length === 0 && !hasEnded) {
        steps ??= this.source[Symbol.iterator]();
        hasEnded = Boolean(first.isDone?.()) || !pushOne(steps, first);
        if (hasEnded) first.end?.();
      }
      return taken < ready.length;
    };
    return readOnlyIterator(hasNext, () => ready[taken++]);
  }
}

function pushOne<T>(steps: Iterator<T>, sink: Sink<T>): boolean {
  const { done, value } = steps.next();
  if (!done) sink.accept(value);
  return !done;
}
