// Loaded before a port. At its end, it writes down which of the port's lines were reached.
import fs from 'node:fs';
import { type Profiler, Session } from 'node:inspector';
import { findSourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { COVERAGE_VARIABLE } from './coverage.js';

/** Comments, imports and punctuation are no lines of code. */
const NOT_CODE = /^\s*(import\b|\/\/|\/?\*|\W*((else|do|try|finally)\W*)?$)/;

/** A line counts as reached if its first word was. */
function linesOf({ url, functions }: Profiler.ScriptCoverage): [line: number, isReached: boolean][] {
  const map = findSourceMap(url);
  const lengths: number[] = Reflect.get(map ?? {}, 'lineLengths') ?? [];
  const source = fs.readFileSync(fileURLToPath(url), 'utf8').split('\n');
  const ranges = functions
    .flatMap((each) => each.ranges)
    .sort((a, b) => a.endOffset - a.startOffset - (b.endOffset - b.startOffset));
  const lines = new Map<number, boolean>();
  let lineStart = 0;
  for (const [row, length] of lengths.entries()) {
    for (let column = 0; column < length; column++) {
      const entry = map?.findEntry(row, column) as SourceMapping;
      if (entry.generatedLine !== row || entry.generatedColumn !== column) continue;
      const text = source[entry.originalLine] ?? '';
      const isWord = /[\p{L}\d_$'"`]/u.test(text[entry.originalColumn] ?? '');
      if (lines.has(entry.originalLine + 1) || !isWord || NOT_CODE.test(text)) continue;
      const offset = lineStart + column;
      const innermost = ranges.find((range) => range.startOffset <= offset && offset < range.endOffset);
      lines.set(entry.originalLine + 1, innermost?.count !== 0);
    }
    lineStart += length + 1;
  }
  return [...lines];
}

const file = process.env[COVERAGE_VARIABLE];
if (isMainThread && file) {
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: true });
  process.once('exit', () => {
    session.post('Profiler.takePreciseCoverage', (_error, { result }) => {
      const ports = result.filter(({ url }) => /^file:.*\.ts$/.test(url));
      fs.writeFileSync(file, JSON.stringify(ports.map((port) => [fileURLToPath(port.url), linesOf(port)])));
    });
    session.disconnect();
  });
}
