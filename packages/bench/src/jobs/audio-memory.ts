import { type Job, sized } from '../job.js';
import { memoryRow } from '../memory.js';
import { runProgram } from '../processes.js';

export const audioMemory: Job = async (bench) => {
  if (bench.scaling) return [];
  const seconds = sized(bench, 600);
  const env = bench.realTime
    ? { STDLIB_AUDIO: 'auto' }
    : { STDLIB_AUDIO: 'played.wav', STDLIB_CLOCK: 'virtual' };
  const report = await runProgram('audio-memory', [seconds], { cwd: bench.folder, env });
  return [
    memoryRow(
      `memory, ${seconds} s of samples played ${bench.realTime ? 'in real time' : 'to a file'}`,
      report,
    ),
  ];
};
