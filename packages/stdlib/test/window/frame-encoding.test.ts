import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { swapAll } from '../../src/image/bitmap.js';
import { encodeFrame } from '../../src/window/frame-encoding.js';
import { applyRuns } from '../../src/window/protocol.js';

test('a page that applies each frame to the last has exactly the new pixels', () => {
  const pixels = fc.array(fc.oneof({ weight: 5, arbitrary: fc.constant(-1) }, fc.integer()), {
    minLength: 60,
    maxLength: 60,
  });
  const frames = fc.array(
    pixels.map((values) => ({ width: 10, height: 6, pixels: Int32Array.from(values) })),
    { minLength: 1 },
  );
  const holds = fc.property(frames, (sequence) => {
    const page = new Int32Array(60);
    for (const [i, frame] of sequence.entries()) {
      applyRuns(encodeFrame(frame, sequence[i - 1]), page);
      expect(page).toEqual(swapAll(frame.pixels));
    }
  });
  fc.assert(holds, seeded(200));
});
