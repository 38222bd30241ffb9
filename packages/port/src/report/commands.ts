// Commands for the user to copy.
import path from 'node:path';
import type { Finding, RunSummary } from '../check/model.js';
import { isInstalledFor } from '../course/project.js';

export function shellWord(word: string): string {
  if (/^[\w./:@=+-]+$/.test(word) || (process.platform === 'win32' && /^[\w./\\:=+-]+$/.test(word)))
    return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

function command(...words: string[]): string {
  return words.map(shellWord).join(' ');
}

/** Each starts in the folder where the tool was run. */
export class Commands {
  readonly folder = process.cwd();

  /** `words` are those that check the whole folder of ports again. */
  constructor(
    private readonly out: string,
    private readonly words: string[],
  ) {}

  get checkAgain(): string {
    return command('npx', 'stdlib-port', ...this.words);
  }

  /** The lines that run a port. It runs where its data is. */
  run({ names, home = path.posix.dirname(names.ts) }: Finding, run?: RunSummary): string[] {
    const cd = (folder: string) => (folder === '.' ? [] : [command('cd', folder.replace(/^-/, './-'))]);
    const going = isInstalledFor(path.resolve(this.out))
      ? cd(path.join(this.out, home))
      : [...cd(path.normalize(this.out)), 'npm install', ...cd(path.normalize(home))];
    return [
      ...going,
      command('npx', 'stdlib-run', path.posix.relative(home, names.ts), ...(run?.args ?? [])),
    ];
  }
}
