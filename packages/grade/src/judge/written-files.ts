// Compares the files that the model wrote with the student's. Others that the student wrote do not count.
import { listOf } from '@course/compare/text';
import type { Pixels } from '@course/stdlib/pixel-difference';
import { decode, hasPngSignature } from 'fast-png';
import { isSame } from '../files.js';
import type { Finding } from './finding.js';
import { judgePixels } from './pictures.js';
import type { Recording } from './recording.js';
import { judgeSound } from './sound.js';
import { judgeBytes, type TextRules } from './text.js';

const WAV_HEADER = 44;
/** Where a WAV file gives its encoding, channels, rate and depth. */
const WAV_FORMAT = [8, 36];

function pngSize(png: Uint8Array): string | undefined {
  if (png.length < 24 || !hasPngSignature(png)) return undefined;
  const header = new DataView(png.buffer, png.byteOffset);
  return `${header.getUint32(16)}×${header.getUint32(20)}`;
}

/** Nothing, unless it is a PNG of a kind that the library writes. */
function pixelsOfPng(png: Uint8Array): Pixels | undefined {
  try {
    const { width, height, channels, depth, palette, data: source } = decode(png);
    if (depth !== 8 || palette) return undefined;
    const data = new Uint8Array(4 * width * height).fill(255);
    for (let pixel = 0, from = 0; from < source.length; pixel += 4, from += channels) {
      for (let color = 0; color < 3; color++) data[pixel + color] = source[from + (channels < 3 ? 0 : color)];
      if (channels % 2 === 0) data[pixel + 3] = source[from + channels - 1];
    }
    return { width, height, data };
  } catch {
    return undefined;
  }
}

/** The samples of a 16-bit WAV file, in stereo. */
function soundOfWav(wav: Uint8Array): Uint8Array {
  const samples = wav.subarray(WAV_HEADER);
  return wav[22] === 2
    ? samples
    : new Uint8Array(2 * samples.length).map((_, i) => samples[2 * (i >> 2) + (i & 1)]);
}

function judgeFile(
  name: string,
  want: Uint8Array,
  got: Uint8Array,
  isCanvas: boolean,
  rules: TextRules,
): Finding | undefined {
  if (isSame(want, got)) return undefined;
  const [wantedSize, size] = [want, got].map(pngSize);
  if (wantedSize && size) {
    if (wantedSize !== size)
      return { message: `The file ${name} should be ${wantedSize} pixels, but it is ${size}.` };
    const [expected, actual] = [want, got].map(pixelsOfPng);
    if (expected && actual)
      return judgePixels(`The file ${name}`, expected, actual, { isCanvas, tolerance: rules.tolerance });
  }
  if (
    /\.wav$/i.test(name) &&
    want[34] === 16 &&
    isSame(want.subarray(...WAV_FORMAT), got.subarray(...WAV_FORMAT))
  ) {
    const finding = judgeSound(soundOfWav(want), soundOfWav(got), rules.tolerance?.sound);
    return finding && { ...finding, message: `In the file ${name}: ${finding.message}` };
  }
  return judgeBytes(`the file ${name}`, want, got, rules);
}

export function judgeFiles(expected: Recording, actual: Recording, rules: TextRules): Finding | undefined {
  const isCanvas = expected.windows.some((window) => window.isCanvas);
  for (const [name, want] of expected.files) {
    const got = actual.files.get(name);
    const others = [...actual.files.keys()].filter((other) => !expected.files.has(other)).slice(0, 3);
    const finding = got
      ? judgeFile(name, want, got, isCanvas, rules)
      : {
          message: `The program did not write ${name}.${others.length > 0 ? ` It wrote ${listOf(others)}.` : ''}`,
        };
    if (finding) return finding;
  }
  return undefined;
}
