import { load } from '../../runtime/modules.js';

interface NodeWav {
  decode(file: Uint8Array): { channelData: Float32Array[] };
  encode(channels: ArrayLike<number>[], options: { sampleRate: number; bitDepth: number }): Buffer;
}

/** The node-wav package, which has no types of its own. */
export function nodeWav(): NodeWav {
  return load('node-wav');
}
