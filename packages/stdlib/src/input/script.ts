import { readFile } from '#files';
import { IllegalArgumentException } from '../java/exceptions.js';
import { fileError } from '../runtime/file-errors.js';
import { decodeText } from '../runtime/text.js';
import { toInputEvent, type WindowEvent } from './events.js';

/** One entry of a STDLIB_EVENTS file. */
export interface ScriptedEvent {
  /** Milliseconds on the program's clock. */
  at: number;
  /** 0 is StdDraw, and 1 the first Draw that the program makes. */
  window: number | undefined;
  event: WindowEvent;
}

/** The keys and clicks of a STDLIB_EVENTS file, in order of time. */
export function readScript(file: string): ScriptedEvent[] {
  return readEntries(file)
    .map((entry, index) => {
      const { at, type, window } = Object(entry);
      const event = type === 'close' ? { type } : toInputEvent(entry);
      const hasWindow = window === undefined || (Number.isInteger(window) && window >= 0);
      if (Number.isFinite(at) && event && hasWindow) return { at, window, event };
      throw new IllegalArgumentException(
        `STDLIB_EVENTS: entry ${index} is not a timed event: ${JSON.stringify(entry)}.`,
      );
    })
    .sort((a, b) => a.at - b.at);
}

function readEntries(file: string): unknown[] {
  try {
    const entries: unknown = JSON.parse(decodeText(readFile(file)));
    if (Array.isArray(entries)) return entries;
    throw new Error('it must hold a JSON array');
  } catch (error) {
    throw fileError('STDLIB_EVENTS', 'read', file, error);
  }
}
