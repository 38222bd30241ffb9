import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Job, sized } from '../job.js';
import { memoryRow } from '../memory.js';
import { runProgram } from '../processes.js';

/** 40 bytes, which the program reads with readInt, readDouble, readString and readLine. */
const LINE = '1234567 -0.0625 word the rest of a line\n';
const LINES_PER_MEGABYTE = 1e6 / LINE.length;

export const inputMemory: Job = async (bench) => {
  if (bench.scaling) return [];
  const megabytes = sized(bench, 1000);
  const chunks = Array(megabytes).fill(Buffer.from(LINE.repeat(LINES_PER_MEGABYTE)));
  const report = await runProgram('input-memory', [megabytes, LINES_PER_MEGABYTE], {
    cwd: bench.folder,
    attend: (child) => pipeline(chunks, child.stdin as Writable),
  });
  return [memoryRow(`memory, ${megabytes} MB of piped input`, report)];
};
