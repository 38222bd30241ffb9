import type { Job } from '../job.js';
import { runProgram } from '../processes.js';
import { race } from '../race.js';

/** Neither side waits for a device, so this is the processor's share of playing. */
export const audioPlay: Job = (bench) => {
  bench.java.provide('javax.sound.sampled.spi.MixerProvider', 'SilentMixer');
  return race(bench, {
    title: '`StdAudio.play` of single samples',
    work: [600, 'seconds'],
    ours: (size) => runProgram('audio-play', [size], { cwd: bench.folder, env: { STDLIB_CLOCK: 'virtual' } }),
    rivals: [
      {
        label: bench.java.label('SourceDataLine'),
        run: (size) => bench.java.run('AudioPlay', [size], { cwd: bench.folder }),
      },
    ],
  });
};
