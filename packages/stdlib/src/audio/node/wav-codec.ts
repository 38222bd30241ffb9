// `#wav-codec` on Node: the node-wav package, which is loaded at first use and writes to a Buffer.
import { load } from '../../runtime/node/modules.js';

/** The package has no types of its own. */
interface NodeWav {
  decode(file: Uint8Array): { channelData: Float32Array[] };
  encode(channels: ArrayLike<number>[], options: { sampleRate: number; bitDepth: number }): Buffer;
}

const HEADER_SIZE = 44;

/** The samples of a plain WAV file of one channel, as node-wav scales them. */
export function decodeSamples(file: Uint8Array): Float32Array {
  return (load('node-wav') as NodeWav).decode(file).channelData[0];
}

/** 16-bit samples as a WAV file holds them after its header. */
export function encodeSamples(values: Int16Array): Uint8Array {
  // node-wav scales positive samples by 32767 and truncates, so each aims at the middle of its step.
  const floats = new Float64Array(values.length);
  for (let i = 0; i < floats.length; i++)
    floats[i] = values[i] > 0 ? (values[i] + 0.5) / 32767 : values[i] / 32768;
  return (load('node-wav') as NodeWav)
    .encode([floats], { sampleRate: 1, bitDepth: 16 })
    .subarray(HEADER_SIZE);
}
