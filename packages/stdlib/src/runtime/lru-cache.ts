/** Keeps values up to a total size, and drops the least recently used to make room. The newest always stays. */
export class LruCache<Key, Value> {
  /** The least recently used first. */
  private readonly entries = new Map<Key, { value: Value; size: number }>();
  private total = 0;

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: Value) => number,
    private readonly onDrop?: (value: Value) => void,
  ) {}

  /** The value kept under a key, or else the one that `make` gives. */
  get(key: Key, make: () => Value): Value {
    let entry = this.entries.get(key);
    if (entry) this.entries.delete(key);
    else {
      const value = make();
      entry = { value, size: this.sizeOf(value) };
      this.total += entry.size;
      for (const oldest of this.entries.keys()) {
        if (this.total <= this.capacity) break;
        this.delete(oldest);
      }
    }
    this.entries.set(key, entry);
    return entry.value;
  }

  delete(key: Key): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);
    this.total -= entry.size;
    this.onDrop?.(entry.value);
  }

  clear(): void {
    for (const key of this.entries.keys()) this.delete(key);
  }
}
