// The content says what a file is. Its name may not.
import { aiffLayout } from './aiff.js';
import { auLayout } from './au.js';
import { type ByteSource, damaged, type Layout, SoundError, tagAt, unsupported } from './layout.js';
import { wavLayout } from './wav.js';

const MAX_CHANNELS = 1024;
const MIN_RATE = 3;
const MAX_RATE = 10_000_000;
const SAMPLE_SIZES = { signed: [1, 2, 3, 4], unsigned: [1], float: [4, 8], 'µ-law': [1], 'A-law': [1] };

const OTHER_FORMATS: Array<[opening: RegExp, format: string]> = [
  [/^\xff[\xf0\xf1\xf8\xf9]/, 'an AAC file'],
  [/^(ID3|\xff[\xe2-\xfd])/, 'an MP3 file'],
  [/^OggS/, 'an Ogg (Vorbis or Opus) file'],
  [/^fLaC/, 'a FLAC file'],
  [/^.{4}ftyp/s, 'an MP4 or M4A file'],
  [/^.E\xdf\xa3/s, 'a WebM or Matroska file'],
  [/^0&\xb2u/, 'a WMA file'],
  [/^caff/, 'a CAF file'],
  [/^#!AMR/, 'an AMR file'],
];

/** Finds the samples in a file. The layout's size is that of the whole frames that are really there. */
export function identify(source: ByteSource): Layout {
  const layout = readHeader(source);
  const { encoding, bytesPerSample, channels, rate } = layout;
  if (channels < 1 || channels > MAX_CHANNELS) throw damaged(`it claims ${channels} channels`);
  if (!(rate >= MIN_RATE && rate <= MAX_RATE)) throw damaged(`it claims ${rate} samples a second`);
  if (!SAMPLE_SIZES[encoding].includes(bytesPerSample)) {
    throw damaged(`it claims ${encoding} samples of ${8 * bytesPerSample} bits`);
  }
  const size = Math.max(0, Math.min(layout.size, source.size - layout.start));
  return { ...layout, size: size - (size % (channels * bytesPerSample)) };
}

function readHeader(source: ByteSource): Layout {
  const opening = tagAt(source, 0, 64);
  if (/^(RIFF|RIFX|RF64).{4}WAVE/s.test(opening)) return wavLayout(source);
  if (/^FORM.{4}AIF[FC]/s.test(opening)) return aiffLayout(source);
  if (opening.startsWith('.snd')) return auLayout(source);

  for (const [pattern, format] of OTHER_FORMATS) {
    if (pattern.test(opening)) throw unsupported(format);
  }
  if (opening === '') throw new SoundError('is empty.');
  if (/^\s*<(!doctype|html)/i.test(opening)) {
    throw new SoundError('is a web page. Download the sound itself, not the page that links to it.');
  }
  throw new SoundError('is not a WAV, AU, AIFF or MIDI file, whatever its name says.');
}
