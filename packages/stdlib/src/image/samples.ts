// What PNG and TIFF share: deflated rows of samples, each of any number of bits.
import { inflate } from '#codecs';
import { damaged } from './errors.js';

/** The most that deflating can shrink anything. */
const BEST_RATIO = 1032;

/** Inflates `length` bytes. It lets a surplus pass, as other readers do, up to `most` bytes in all. */
export function inflateRows(packed: Uint8Array, length: number, most = length): Uint8Array {
  if (length > BEST_RATIO * packed.length) throw damaged('rows are missing');
  const bytes = inflate(packed, length, 2 * most + 1024);
  if (bytes.length < length) throw damaged('rows are missing');
  return bytes;
}

/** Fills `samples` with the numbers of `bits` bits each that start at byte `at`, highest bit first. */
export function unpackSamples(bytes: Uint8Array, at: number, bits: number, samples: Uint32Array): void {
  if (bits === 8) {
    samples.set(bytes.subarray(at, at + samples.length));
    return;
  }
  for (let i = 0, byte = 0, bitsLeft = 0; i < samples.length; i++) {
    let sample = 0;
    for (let wanted = bits; wanted > 0; ) {
      if (bitsLeft === 0) {
        byte = bytes[at++];
        bitsLeft = 8;
      }
      const count = Math.min(wanted, bitsLeft);
      bitsLeft -= count;
      wanted -= count;
      sample = (sample << count) | ((byte >> bitsLeft) & ((1 << count) - 1));
    }
    samples[i] = sample;
  }
}
