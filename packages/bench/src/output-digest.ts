import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Bench } from './job.js';
import type { Report, RunOptions } from './processes.js';

/** Runs a side with its standard output in a file, whose digest becomes its check. */
export async function withOutputDigest(
  { folder }: Bench,
  run: (options: RunOptions) => Promise<Report>,
): Promise<Report> {
  const output = path.join(folder, 'output');
  const report = await run({ cwd: folder, output });
  return { ...report, check: createHash('sha1').update(readFileSync(output)).digest('hex') };
}
