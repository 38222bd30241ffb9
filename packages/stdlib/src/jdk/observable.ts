import { notNull } from '../java/runtime-checks.js';
import { ArrayList } from '../java/util/array-list.js';

/** Is told when an {@link Observable} has changed, as `java.util.Observer`. */
export interface Observer {
  /** Gets what has changed, and whatever that passed to `notifyObservers`. */
  update(source: Observable, detail: unknown): void;
}

/** Something that tells others when it has changed, as `java.util.Observable`. Extend it. */
export class Observable {
  readonly #observers = new ArrayList<Observer>();
  #hasChanged = false;

  /** Adds an observer, unless it is there already. */
  addObserver(observer: Observer): void {
    if (!this.#observers.contains(notNull(observer))) this.#observers.add(observer);
  }

  /** Removes an observer. */
  deleteObserver(observer: Observer): void {
    this.#observers.removeElement(observer);
  }

  /** Removes every observer. */
  deleteObservers(): void {
    this.#observers.clear();
  }

  /** How many observers there are. */
  countObservers(): number {
    return this.#observers.size();
  }

  /** Whether there is a change that the observers have not been told of. */
  hasChanged(): boolean {
    return this.#hasChanged;
  }

  /** If there has been a change, tells the observers, from the newest to the oldest. */
  notifyObservers(detail: unknown = null): void {
    if (!this.#hasChanged) return;
    const observers = this.#observers.toArray().reverse();
    this.clearChanged();
    for (const observer of observers) observer.update(this, detail);
  }

  /** Notes that there has been a change. */
  protected setChanged(): void {
    this.#hasChanged = true;
  }

  /** Forgets that there has been a change. */
  protected clearChanged(): void {
    this.#hasChanged = false;
  }
}
