// What a program of a project is given.
import type { Job } from '@course/stdlib/page';
import type { Start } from '../../model.js';
import { splitArguments } from '../../page/arguments.js';
import type { Assets } from '../../page/assets.js';
import { type AssetFile, PROJECT_FOLDER } from '../model.js';
import { bytesOf, type Content, isAssetFile, Problem, toBase64 } from '../work/files.js';

const INPUT = 'standard input';

export interface Launch {
  job: Job;
  /** The text of the asset that is its standard input, if the site does not have that. */
  input?: string;
}

/** `line` has the arguments, and may end in `< file`, as in a terminal. */
export function launchOf(
  files: Map<string, Content | AssetFile>,
  start: string,
  line: string,
  edition?: string,
): Launch {
  const [, words = line, redirected] = /^(.*?)(?:^|\s)<\s*("[^"]*"|[^\s"']+)\s*$/.exec(line) ?? [];
  const entries = [...files].map(([name, content]) => [
    `${PROJECT_FOLDER}/${name}`,
    isAssetFile(content) ? content : bytesOf(content),
  ]);
  const job: Job = {
    program: `${PROJECT_FOLDER}/${start}`,
    args: splitArguments(words),
    env: edition ? { STDLIB_EDITION: edition } : {},
    files: Object.fromEntries(entries),
    folders: [],
  };
  if (!redirected) return { job };
  const [name] = splitArguments(redirected);
  const input = files.get(start.replace(/[^/]*$/, () => name)) ?? files.get(name);
  if (input === undefined) throw new Problem(`There is no file called ${name} to read the input from.`);
  if (isAssetFile(input)) return { job: { ...job, input: input.asset } };
  return withInput(job, bytesOf(input));
}

export const withInput = (job: Job, bytes: Uint8Array): Launch => ({
  job: { ...job, input: INPUT },
  input: toBase64(bytes),
});

/** The assets for a worker whose program can reach nothing that the site has stored. */
export async function sandboxed(assets: Assets, input = ''): Promise<Pick<Start, 'loaded' | 'urls'>> {
  const [sandbox, { loaded, urls }] = await Promise.all([assets.text('sandbox'), assets.forWorker()]);
  // Large, and of no use to a program.
  const needed = Object.entries(loaded).filter(([name]) => !name.endsWith('.tgz'));
  return {
    urls,
    loaded: { ...Object.fromEntries(needed), loader: `${sandbox}\n${loaded.loader}`, [INPUT]: input },
  };
}
