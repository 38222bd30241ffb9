// Sound files built byte by byte, sharing no code with the library.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const RATE = 44100;

/** Packs unsigned integers, given as [size in bytes, value], and strings and buffers as they are. */
export function pack(bigEndian, ...fields) {
  const parts = fields.map((field) => {
    if (!Array.isArray(field)) return Buffer.from(field, 'latin1');
    const part = Buffer.alloc(field[0]);
    part[bigEndian ? 'writeUIntBE' : 'writeUIntLE'](field[1], 0, field[0]);
    return part;
  });
  return Buffer.concat(parts);
}

export function chunk(tag, body, { bigEndian = false, size = body.length } = {}) {
  return pack(bigEndian, tag, [4, size], body, Buffer.alloc(body.length % 2));
}

const GUID_TAIL = Buffer.from('000000001000800000aa00389b71', 'hex');

export function wav(data, options = {}) {
  const { code = 1, bits = 16, channels = 1, rate = RATE, extensible, before = [], after = [] } = options;
  const { bigEndian = false, size, magic = bigEndian ? 'RIFX' : 'RIFF' } = options;
  const frame = channels * Math.ceil(bits / 8);
  const fields = [
    [2, extensible ? 0xfffe : code],
    [2, channels],
    [4, rate],
    [4, rate * frame],
    [2, frame],
    [2, bits],
  ];
  if (extensible) fields.push([2, 22], [2, bits], [4, 0], [2, code], GUID_TAIL);
  const format = chunk('fmt ', pack(bigEndian, ...fields), { bigEndian });
  const body = pack(bigEndian, 'WAVE', format, ...before, chunk('data', data, { bigEndian, size }), ...after);
  return chunk(magic, body, { bigEndian });
}

export function au(data, { code = 3, channels = 1, rate = RATE, size = data.length, note = '' } = {}) {
  return pack(
    true,
    '.snd',
    [4, 24 + note.length],
    [4, size],
    [4, code],
    [4, rate],
    [4, channels],
    note,
    data,
  );
}

export function aiff(data, { bits = 16, channels = 1, rate = RATE, codec, offset = 0, soundFirst } = {}) {
  const part = (tag, ...fields) => chunk(tag, pack(true, ...fields), { bigEndian: true });
  const exponent = Math.floor(Math.log2(rate));
  const extended = [
    [2, 16383 + exponent],
    [4, Math.floor(rate * 2 ** (31 - exponent))],
    [4, 0],
  ];
  const frames = Math.floor(data.length / channels / Math.ceil(bits / 8));
  const parts = [
    part('COMM', [2, channels], [4, frames], [2, bits], ...extended, codec ? `${codec}\0\0` : ''),
    part('SSND', [4, offset], [4, 0], Buffer.alloc(offset, 0x55), data),
  ];
  return part('FORM', codec ? 'AIFC' : 'AIFF', ...(soundFirst ? parts.reverse() : parts));
}

/** Little-endian 16-bit values. */
export function pcm(values) {
  return Buffer.from(Int16Array.from(values).buffer);
}

/** 16-bit values that are never 0 and change at every step, so that a gap, a repeat or a loss shows. */
export function ramp(length) {
  return Array.from({ length }, (_, i) => 1 + (i % 20000));
}

/** Source code for the same, as samples. */
export const RAMP = 'const ramp = (length) => Array.from({ length }, (_, i) => (1 + (i % 20000)) / 32768);';

/** Writes files into a folder, given their contents by name. Returns the folder. */
export function put(folder, files) {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
  return folder;
}

/** The two channels of raw 16-bit stereo. */
export function sides(bytes) {
  const side = (offset) =>
    Array.from({ length: bytes.length >> 2 }, (_, i) => bytes.readInt16LE(4 * i + offset));
  return { left: side(0), right: side(2) };
}

/** The two channels of a capture, as far as its header says that they go. */
export function captured(folder, name = 'out.wav') {
  const bytes = readFileSync(path.join(folder, name));
  const body = bytes.subarray(44, 44 + bytes.readUInt32LE(40));
  if (!bytes.subarray(0, 44).equals(wav(body, { channels: 2 }).subarray(0, 44))) {
    throw new Error(`${name} is not a whole 16-bit stereo WAV file`);
  }
  return sides(body);
}

/** Values without the silence at either end. */
export function trimmed(values) {
  return values.slice(Math.max(0, values.findIndex(Boolean)), values.findLastIndex(Boolean) + 1);
}

/** Where two long arrays first differ, in words, or undefined. Vitest takes minutes to print a diff of them. */
export function firstDifference(actual, expected) {
  const index = expected.findIndex((value, i) => actual[i] !== value);
  if (index >= 0) return `sample ${index} is ${actual[index]}, not ${expected[index]}`;
  return actual.length === expected.length ? undefined : `${actual.length} samples, not ${expected.length}`;
}
