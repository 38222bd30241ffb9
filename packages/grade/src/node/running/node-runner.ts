import type { UserAction } from '@course/stdlib/testing';
import type { LimitFunction } from 'p-limit';
import type { Runner } from '../../marking/runner.js';
import { runSuite } from '../suites/run-suite.js';
import { compile } from './compile.js';
import { modulesOf } from './modules.js';
import { recordingOf } from './recording.js';
import { type Conditions, Session } from './session.js';

/** Runs each program in a process of its own. `limit` says how many may run at once. */
export function nodeRunner(limit: LimitFunction, conditions: Conditions = {}): Runner {
  return {
    compile: (programs) => limit(compile, programs),
    run: (job, use) =>
      limit(() =>
        Session.with(job, conditions, async (session) => {
          const { files, args, input, frames, seconds, maxOutput } = job;
          const ended = await session.launch({
            ...{ files, args, input, frames, seconds, maxOutput },
            events: job.events as UserAction[] | undefined,
            modules: modulesOf(files, session.copy.cwd),
            framePictures: job.recordsFrames,
          });
          return use(recordingOf(ended, session));
        }),
      ),
    runSuite: (job) => limit(runSuite, job, conditions),
  };
}
