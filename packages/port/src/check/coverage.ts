// The lines of a port that its runs reach.
import fs from 'node:fs';
import { relativeName } from '../paths.js';
import type { Coverage } from './model.js';

/** Names the file to which coverage.entry.ts writes. */
export const COVERAGE_VARIABLE = 'STDLIB_PORT_COVERAGE';

/** Reads what a run has left, and names its files from the folder of translations. A run that was killed leaves none. */
export function readCoverage(file: string, out: string): Coverage {
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  const ports: [string, [number, boolean][]][] = JSON.parse(text || '[]');
  const home = fs.realpathSync(out);
  return new Map(ports.map(([port, lines]) => [relativeName(home, port), new Map(lines)]));
}

/** Which lines of one file any of some runs reached. */
export function linesReached(runs: { lines: Coverage }[], name: string): Map<number, boolean> {
  const all = new Map<number, boolean>();
  for (const { lines } of runs) {
    for (const [line, isReached] of lines.get(name) ?? []) all.set(line, isReached || !!all.get(line));
  }
  return all;
}

/** From 0 to 1. */
export function shareReached(runs: { lines: Coverage }[], name: string): number {
  const lines = [...linesReached(runs, name).values()];
  return lines.filter(Boolean).length / Math.max(lines.length, 1);
}

/** Rounded down, so that 100% means every line. */
export function percent(share: number): string {
  return `${Math.floor(100 * share + 1e-9)}%`;
}
