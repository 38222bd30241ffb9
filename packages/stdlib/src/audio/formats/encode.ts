import { encodeSamples } from '#wav-codec';
import { bytesOf, swapByteOrder } from '../../runtime/bytes.js';
import { SAMPLE_RATE } from '../samples.js';
import { aiffHeader } from './aiff.js';
import { auHeader } from './au.js';
import { wavHeader } from './wav.js';

const BLOCK_SIZE = 65536;

/** Turns 16-bit samples, with the channels taking turns, into the pieces of a file. It may overwrite them. */
export type Encoder = (values: Int16Array, channels: number) => Uint8Array[];

/** The encoder that a file's name asks for, if there is one. */
export function encoderFor(name: string): Encoder | undefined {
  if (/\.wav$/i.test(name)) return encodeWav;
  if (/\.au$/i.test(name))
    return (values, channels) => [auHeader(values.length, channels), bigEndian(values)];
  if (/\.aiff?$/i.test(name))
    return (values, channels) => [aiffHeader(values.length, channels), bigEndian(values)];
  return undefined;
}

function encodeWav(values: Int16Array, channels: number): Uint8Array[] {
  const header = wavHeader({ channels, rate: SAMPLE_RATE, bytesPerSample: 2 }, values.byteLength);
  const pieces = [header];
  for (let start = 0; start < values.length; start += BLOCK_SIZE)
    pieces.push(encodeSamples(values.subarray(start, start + BLOCK_SIZE)));
  return pieces;
}

function bigEndian(values: Int16Array): Uint8Array {
  return swapByteOrder(bytesOf(values), 2);
}
