import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Bench, Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

const RATE = 44100;
const HEADER_BYTES = 44;

/** A 16-bit stereo WAV file with a different tone in each channel, written at first need. */
function stereoFile({ folder }: Bench, seconds: number): string {
  const file = path.join(folder, `stereo-${seconds}.wav`);
  if (existsSync(file)) return file;
  const second = Int16Array.from(
    { length: 2 * RATE },
    (_, i) => 20000 * Math.sin((Math.PI * i * (i % 2 ? 440 : 330)) / RATE),
  );
  const length = seconds * second.byteLength;
  const wav = Buffer.alloc(HEADER_BYTES + length).fill(Buffer.from(second.buffer), HEADER_BYTES);
  wav.write('RIFF....WAVEfmt ....................data');
  const [pcmStereo, frameBytesAndBits] = [1 | (2 << 16), 4 | (16 << 16)];
  const fields = {
    4: wav.length - 8,
    16: 16,
    20: pcmStereo,
    24: RATE,
    28: 4 * RATE,
    32: frameBytesAndBits,
    40: length,
  };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  writeFileSync(file, wav);
  return file;
}

export const audioRead: Job = (bench) => {
  bench.java.provide('javax.sound.sampled.spi.MixerProvider', 'SilentMixer');
  return race(bench, {
    title: '`StdAudio.read`',
    work: [180, 'seconds of stereo'],
    ours: (size) => runProgram('audio-read', [stereoFile(bench, size)], { cwd: bench.folder }),
    rivals: [
      {
        label: bench.java.label('AudioSystem'),
        run: (size) => bench.java.run('AudioRead', [stereoFile(bench, size)], { cwd: bench.folder }),
        target: { faster: 1 },
      },
    ],
  });
};
