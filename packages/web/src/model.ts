// What passes from the command to a page, and from the page to its worker.

import type { CompiledFile } from '@course/run/compiled-file';
import type { Job } from '@course/stdlib/protocol';

/** A program's code. Its paths are those of the worker's file system. */
export interface Code {
  /** Compiled `forWorker`. The first is the file that is started. */
  files: CompiledFile[];
  /** What they import that is not their own TypeScript, as CommonJS, by the names in their `imports`. */
  packages?: Record<string, string>;
  /** An asset whose `prepare` is called with this code, just before it starts. */
  preload?: string;
}

/** What a program may do, as far as its source tells. The page offers only the controls that it can use. */
export interface Features {
  keys: boolean;
  mouse: boolean;
  args: boolean;
  readsFiles: boolean;
}

/** A site's assets: scripts that each call `stdlibAsset(name, text)`, since a page on disk can load nothing else. */
export interface AssetList {
  /** By name, from the page. */
  urls: Record<string, string>;
  /** Those that every run needs. */
  eager: string[];
}

/** What an exported page holds as JSON. The asset `code` is its `Code`. */
export interface PageSetup {
  name: string;
  job: Job;
  features: Features;
  assets: AssetList;
  script: string;
}

/** The first message to a worker. */
export interface Start {
  job: Job;
  code: Code;
  /** The texts of the assets that the page has loaded, and the absolute URLs of all. */
  loaded: Record<string, string>;
  urls: Record<string, string>;
}
