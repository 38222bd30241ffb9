// Saves the runs as a file of scenarios that stdlib-compare replays.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { append } from '../collections.js';
import { relativeName } from '../paths.js';
import { nameFor } from './inputs/files.js';
import type { CheckedRun, Finding } from './model.js';

/** What the checks write, within the result. */
export const SCENARIOS_FILE = 'checks/scenarios.json';
export const REPORT_FILE = 'checks/report.html';
const INPUTS_FOLDER = 'inputs';
const MOST_INLINE_BYTES = 2000;

/** Returns whether there was anything to save. */
export function saveScenarios(findings: Finding[], out: string): boolean {
  const file = path.resolve(out, SCENARIOS_FILE);
  const home = path.dirname(file);
  const relative = (place: string) => relativeName(home, place) || '.';
  const keep = (name: string, content: Uint8Array) => {
    fs.mkdirSync(path.join(home, INPUTS_FOLDER), { recursive: true });
    fs.writeFileSync(path.join(home, INPUTS_FOLDER, name), content);
    return `${INPUTS_FOLDER}/${name}`;
  };
  const scenarioOf = ({ trial, comparison }: CheckedRun) => {
    const { input, args, seed, ...rest } = trial.scenario;
    for (const [name, content] of trial.files ?? []) keep(name, content);
    const bytes = Buffer.from(input ?? '');
    const source = trial.inputFile
      ? { inputFile: relative(trial.inputFile) }
      : bytes.length <= MOST_INLINE_BYTES && isUtf8(bytes)
        ? { input: `${bytes}` || undefined }
        : { inputFile: keep(nameFor(bytes, 'txt'), bytes) };
    const edition = rest.edition ?? comparison.library?.edition;
    return {
      ...rest,
      args: args?.length ? args : undefined,
      ...source,
      seed: seed === 1 ? undefined : seed,
      edition,
    };
  };

  const pairs = findings.flatMap(({ translation, runs }) => {
    const groups = new Map<string, CheckedRun[]>();
    for (const run of runs.filter(isWorthSaving)) {
      const folders = JSON.stringify([
        ...run.trial.folders.map(relative),
        ...(run.trial.files?.size ? [INPUTS_FOLDER] : []),
      ]);
      append(groups, folders, run);
    }
    return [...groups].map(([folders, group]) => ({
      java: relative(translation.file.path),
      ts: relative(path.resolve(out, translation.name)),
      folders: JSON.parse(folders),
      scenarios: group.map(scenarioOf),
    }));
  });
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(pairs, null, 2)}\n`);
  return pairs.length > 0;
}

/** A run that could not be judged would only spoil the verdict of a replay. */
function isWorthSaving({ outcome, trial }: CheckedRun): boolean {
  return outcome !== 'undecided' || trial.origin === 'given';
}
