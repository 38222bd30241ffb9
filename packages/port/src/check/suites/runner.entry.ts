// Is loaded before a port's tests, so that they run within a program's limits, and with no vitest installed.
import fs from 'node:fs';
import * as vitest from '@course/grade/vitest/api';
import { runCases, type Task } from '@course/grade/vitest/run-cases';
import * as testing from '@course/stdlib/testing';
import { type Case, RESULTS_FILE, RUNNER } from './protocol.js';

function casesIn(task: Task): Case[] {
  if (task.type === 'suite') return task.tasks.flatMap(casesIn);
  const { state, errors } = task.result ?? {};
  const outcome = state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : 'skipped';
  return [{ group: task.suite?.name, title: task.name, outcome, message: errors?.[0]?.message }];
}

async function runSuite(load: () => unknown): Promise<void> {
  fs.writeFileSync(RESULTS_FILE, JSON.stringify(casesIn(await runCases(load))));
  process.exit(0);
}

Reflect.set(globalThis, RUNNER, { ...vitest, ...testing, runSuite });
