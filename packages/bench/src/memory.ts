import type { Row } from './job.js';
import type { Report } from './processes.js';

/** Garbage collection alone moves resident memory by about this much. */
const FLAT_MEGABYTES = 20;

/** Judges the report of a program that ran under `watchMemory`. */
export function memoryRow(job: string, report: Partial<Report>): Row {
  const [early, peak] = [report.earlyBytes, report.peakBytes].map((bytes) => Math.round(Number(bytes) / 1e6));
  return {
    job,
    ours: `${peak} MB at most`,
    against: `its first tenth: ${early} MB`,
    result: `${peak - early} MB more`,
    target: `at most ${FLAT_MEGABYTES} MB`,
    met: peak - early <= FLAT_MEGABYTES,
  };
}
