import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const LONGEST_REPORT = 4000;
const LONGEST_LINE = 200;
const FIRST_PLACE = /^\s+at (?:.*? \()?(.+):(\d+):\d+\)?$/m;

/** An error's report for the window: with the student's line under its place, and short file names. */
export function reportForWindow(report: string): string {
  const withLine = report.replace(FIRST_PLACE, (frame, file, line) => frame + sourceLine(file, Number(line)));
  const folder = path.join(process.cwd(), path.sep);
  return withLine.replaceAll(pathToFileURL(folder).href, '').replaceAll(folder, '').slice(0, LONGEST_REPORT);
}

function sourceLine(file: string, line: number): string {
  try {
    const source = readFileSync(file.startsWith('file:') ? fileURLToPath(file) : file, 'utf8');
    return `\n        ${source.split('\n')[line - 1].trim().slice(0, LONGEST_LINE)}`;
  } catch {
    // Code from eval has no file.
    return '';
  }
}
