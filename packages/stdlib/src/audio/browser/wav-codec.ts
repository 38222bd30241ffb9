// `#wav-codec` in a browser: node-wav, which loads at first use. It needs a Buffer only to write.
import { assetModule } from '../../runtime/browser/assets.js';
import { bytesOf } from '../../runtime/bytes.js';

interface NodeWav {
  decode(file: Uint8Array): { channelData: Float32Array[] };
}

/** The samples of a plain WAV file of one channel, as node-wav scales them. */
export function decodeSamples(file: Uint8Array): Float32Array {
  return assetModule<NodeWav>('node-wav').decode(file).channelData[0];
}

/** 16-bit samples as a WAV file holds them after its header. */
export function encodeSamples(values: Int16Array): Uint8Array {
  return bytesOf(values);
}
