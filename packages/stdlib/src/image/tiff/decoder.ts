// Our own, because UTIF prints to standard output and can loop for ever, `tiff` lacks the usual compressions of scans,
// and the others are not synchronous.
import { type Bitmap, blankBitmap } from '../bitmap.js';
import { unsupported } from '../errors.js';
import { decodeJpeg } from '../jpeg/decoder.js';
import { unpackSamples } from '../samples.js';
import { blocksOf } from './blocks.js';
import { colorModel, PHOTOMETRIC } from './colors.js';
import { COMPRESSION } from './compression.js';
import { Directory } from './directory.js';

const [NO_PREDICTOR, LEFT_PREDICTOR] = [1, 2];
const FLOAT = 3;

/** Decodes the first page of a TIFF. */
export function decodeTiff(file: Uint8Array): Bitmap {
  const directory = new Directory(file);
  const compression = directory.number('compression', COMPRESSION.none);
  if (compression === COMPRESSION.oldJpeg) return decodeOldJpeg(directory);
  const photometric = photometricOf(directory, compression);
  const { shifts, isIndexed, finish } = colorModel(directory, photometric);
  const readRow = rowReader(directory, compression, isIndexed);

  const bitmap = blankBitmap(directory.width, directory.height);
  const { pixels } = bitmap;
  for (const block of blocksOf(directory, photometric === PHOTOMETRIC.ycc)) {
    const { left, top, channels, firstChannel } = block;
    const samples = new Uint32Array(Math.min(block.width, bitmap.width - left) * channels);
    for (let y = 0; y < block.rows; y++) {
      readRow(block.bytes, y * block.rowBytes, channels, samples);
      for (const [channel, shift] of shifts.slice(firstChannel, firstChannel + channels).entries()) {
        let at = (top + y) * bitmap.width + left;
        for (let i = channel; i < samples.length; i += channels) pixels[at++] |= samples[i] << shift;
      }
    }
  }
  finish(pixels);
  return bitmap;
}

/** This withdrawn form is read only where the file simply wraps one whole JPEG. */
function decodeOldJpeg(directory: Directory): Bitmap {
  if (!directory.has('oldJpegOffset') || directory.numbers('stripOffsets', 2).length > 1)
    throw unsupported('a TIFF with old-style JPEG compression');
  return decodeJpeg(directory.file.subarray(directory.number('oldJpegOffset', 0)));
}

function photometricOf(directory: Directory, compression: number): number {
  const isFax = compression >= COMPRESSION.faxRuns && compression <= COMPRESSION.fax4;
  const gray = isFax ? PHOTOMETRIC.whiteIsZero : PHOTOMETRIC.blackIsZero;
  const stated = directory.number('photometric', directory.channels >= 3 ? PHOTOMETRIC.rgb : gray);
  return stated === PHOTOMETRIC.ycc && compression === COMPRESSION.jpeg ? PHOTOMETRIC.rgb : stated;
}

/** Gives a function that fills `samples` from the row at a byte, with levels from 0 to 255 or a palette's indices. */
function rowReader(directory: Directory, compression: number, isIndexed = false) {
  const { bits } = directory;
  const isFloat = directory.number('sampleFormat', 0) === FLOAT;
  const canPredict = [COMPRESSION.lzw, COMPRESSION.deflate, COMPRESSION.oldDeflate].includes(compression);
  const predictor = canPredict ? directory.number('predictor', NO_PREDICTOR) : NO_PREDICTOR;
  if (bits > 32 || (isFloat && bits !== 32))
    throw unsupported(`a TIFF with ${bits}-bit samples of a rare kind`);
  if (predictor > LEFT_PREDICTOR) throw unsupported('a TIFF with a floating-point predictor');
  const largest = 2 ** bits - 1;
  const isSwapped = directory.isLittleEndian && (bits === 16 || bits === 32);

  return (bytes: Uint8Array, at: number, channels: number, samples: Uint32Array) => {
    unpackSamples(bytes, at, bits, samples);
    if (isSwapped)
      for (let i = 0; i < samples.length; i++) samples[i] = swapBytes(samples[i]) >>> (32 - bits);
    if (predictor === LEFT_PREDICTOR) {
      for (let i = channels; i < samples.length; i++)
        samples[i] = (samples[i] + samples[i - channels]) & largest;
    }
    if (isIndexed || bits === 8) return;
    const floats = new Float32Array(samples.buffer);
    for (let i = 0; i < samples.length; i++) {
      const fraction = isFloat ? Math.max(0, Math.min(1, floats[i])) : samples[i] / largest;
      samples[i] = 255 * fraction + 0.5;
    }
  };
}

function swapBytes(word: number): number {
  return (word << 24) | ((word & 0xff00) << 8) | ((word >> 8) & 0xff00) | (word >>> 24);
}
