// Sorts in one of three ways, as a student would write them.
import { Integer, newArray, StdRandom } from '@course/stdlib';
import { report, secondsFor } from './report.js';

function merge(a: number[], aux: number[], lo: number, hi: number): void {
  if (hi - lo <= 1) return;
  const mid = Math.trunc((lo + hi) / 2);
  merge(a, aux, lo, mid);
  merge(a, aux, mid, hi);
  let [i, j] = [lo, mid];
  for (let k = lo; k < hi; k++) {
    if (i === mid) aux[k] = a[j++];
    else if (j === hi || a[i] <= a[j]) aux[k] = a[i++];
    else aux[k] = a[j++];
  }
  for (let k = lo; k < hi; k++) a[k] = aux[k];
}

function insertion(a: number[]): void {
  for (let i = 1; i < a.length; i++) {
    for (let j = i; j > 0 && a[j] < a[j - 1]; j--) {
      const moved = a[j];
      a[j] = a[j - 1];
      a[j - 1] = moved;
    }
  }
}

/** Its array is a field, and its loops call methods. */
class Heap {
  readonly #a: number[];

  constructor(a: number[]) {
    this.#a = a;
  }

  sort(): void {
    for (let k = Math.trunc(this.#a.length / 2); k >= 0; k--) this.#sink(k, this.#a.length);
    for (let n = this.#a.length - 1; n > 0; n--) {
      this.#swap(0, n);
      this.#sink(0, n);
    }
  }

  #sink(start: number, n: number): void {
    for (let k = start, child = 2 * k + 1; child < n; k = child, child = 2 * k + 1) {
      if (child + 1 < n && this.#a[child] < this.#a[child + 1]) child++;
      if (this.#a[k] >= this.#a[child]) return;
      this.#swap(k, child);
    }
  }

  #swap(i: number, j: number): void {
    const moved = this.#a[i];
    this.#a[i] = this.#a[j];
    this.#a[j] = moved;
  }
}

const [method, size] = process.argv.slice(2);
StdRandom.setSeed(1);
const values = Array.from({ length: Integer.parseInt(size) }, () => StdRandom.uniformDouble());
const seconds = secondsFor(() => {
  if (method === 'merge') merge(values, newArray(0.5, values.length), 0, values.length);
  else if (method === 'heap') new Heap(values).sort();
  else insertion(values);
});
report({ seconds, check: values.reduce((sum, value, i) => sum + value * i) });
