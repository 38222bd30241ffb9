import type { StrictLimits } from './watchdog.js';

/** What the runner tells the modules that it loads before a program. */
export interface Supervision {
  /** The run's scratch folder. */
  folder: string;
  /** The folders that the program may change, and the file for the first attempt to change anything else. */
  writable: string[];
  refusals: string;
  maxMemory: number;
  strictLimits: StrictLimits | undefined;
  framePictures: boolean;
  /** The program, if it has been compiled. Otherwise tsx runs it. */
  compiled: string | undefined;
}

/** A module's URL, with the settings in its query. */
export function withSupervision(url: URL, supervision: Supervision): string {
  return `${url}?${encodeURIComponent(JSON.stringify(supervision))}`;
}

/** The settings in a module's own URL. */
export function supervisionIn(url: string): Supervision {
  return JSON.parse(decodeURIComponent(new URL(url).search.slice(1)));
}
