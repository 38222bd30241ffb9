// What the runs of both sides have in common.
import path from 'node:path';
import { DEFAULT_MAX_DISK } from '@course/stdlib/tools';
import type { Run } from '../model.js';
import { readResults } from './results.js';
import type { Sandbox, Sandboxes } from './sandbox.js';
import { planOf, type Task } from './task.js';

/** What a side's own way of running gives. The rest is in its trace and its working copy. */
export interface Ended extends Pick<Run, 'stdout' | 'stderr' | 'status' | 'wav'> {
  stoppedBy?: Run['stoppedBy'] | null;
  refused?: string | undefined;
  hasWritten: boolean;
}

/** `locate` turns a file name in the trace into a path. */
export function runSide(
  task: Task,
  places: Sandboxes,
  locate: (file: string) => string,
  start: (place: Sandbox, args: string[]) => Promise<Ended>,
): Promise<Run> {
  const { plan, args } = planOf(task);
  return places.lend(plan, async (place) => {
    const { stdout, stderr, status, wav, hasWritten, refused, ...ended } = await start(place, args);
    const stoppedBy = ended.stoppedBy ?? undefined;
    const results = readResults(place, { wasStopped: !!stoppedBy, locate });
    const files = hasWritten ? place.copy.changes(DEFAULT_MAX_DISK) : new Map();
    for (const bytes of [stdout, ...files.values()]) if (bytes) hideName(place, bytes);
    return {
      ...{ stdout, stderr, status, stoppedBy, wav, files },
      ...results,
      refused: results.refused ?? refused,
      lackedFiles: !plan.isComplete,
    };
  });
}

/** Each side has a folder of its own, which is no difference if both print their full path. */
function hideName({ scratch }: Sandbox, bytes: Buffer): void {
  const name = path.basename(scratch.folder);
  for (let at = bytes.indexOf(name); at >= 0; at = bytes.indexOf(name, at + 1))
    bytes.write('place'.padEnd(name.length, '0'), at);
}
