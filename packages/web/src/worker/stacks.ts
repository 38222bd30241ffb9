// A browser applies no source map to a stack, so that is done here.
import type { CompiledFile } from '@course/run/compiled-file';
import { setExceptionHook, urlOfPath } from '@course/stdlib/worker';
import { decode, type SourceMapMappings } from '@jridgewell/sourcemap-codec';
import { LINES_ADDED } from './evaluate.js';

/** As V8 writes a frame, with a name and without, and as Firefox does. */
const FRAME = /^(?:\s+at (?:(.*?) \()?|([^@\s]*)@)(file:\/\/\/\S+?):(\d+):(\d+)\)?$/;
/** V8's name for any function of a module that has no name of its own. */
const UNNAMED = /^(Object\.)?eval$/;

export class Stacks {
  private readonly maps = new Map<string, SourceMapMappings>();

  constructor(private readonly files: CompiledFile[]) {}

  /** The frames that are in the student's files, at the lines that were written, as Node shows them. */
  ownFrames(stack: string): string[] {
    return stack.split('\n').flatMap((frame) => {
      if (this.files.some(({ file }) => frame.includes(`(${file}:`))) return frame;
      const [, v8Name, name = v8Name, url, line, column] = FRAME.exec(frame) ?? [];
      const place = url && this.placeOf(url, Number(line), Number(column));
      return place ? `    at ${name && !UNNAMED.test(name) ? name : '<anonymous>'} (${place})` : [];
    });
  }

  /** Gives each of Java's exceptions such a stack, for a program that prints one. It is worked out only then. */
  mapExceptionStacks(): void {
    setExceptionHook((error, madeBy) => {
      const raw = { stack: '' };
      if (Error.captureStackTrace) Error.captureStackTrace(raw, madeBy);
      else raw.stack = String(error.stack);
      Object.defineProperty(error, 'stack', {
        get: () => [Error.prototype.toString.call(error), ...this.ownFrames(raw.stack)].join('\n'),
        set: (value) => Object.defineProperty(error, 'stack', { value, writable: true }),
        configurable: true,
      });
    });
  }

  private placeOf(url: string, line: number, column: number): string | undefined {
    const source = this.files.find(({ file }) => urlOfPath(file) === url);
    if (!source) return undefined;
    const map = this.maps.get(url) ?? decode(source.mappings);
    this.maps.set(url, map);
    const segments = map[line - 1 - LINES_ADDED] ?? [];
    const [, , sourceLine, sourceColumn = 0] =
      segments.findLast(([start]) => start < column) ?? segments[0] ?? [];
    return sourceLine === undefined ? undefined : `${source.file}:${sourceLine + 1}:${sourceColumn + 1}`;
  }
}
