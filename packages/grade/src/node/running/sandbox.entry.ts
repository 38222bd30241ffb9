// Loaded before a program that is being graded. It adds stdlib-run's guards to runProgram's, and limits what can be read.
import fs from 'node:fs';
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { explainError, formatMistake, installGuards } from '@course/run/guards';
import { heap } from '@course/run/heap';
import {
  atTimeLimit,
  type CompiledProgram,
  confineReading,
  explainErrorsWith,
  scratchAt,
} from '@course/stdlib/tools';
import { explainImport, useVirtualDate } from '../../graded-program.js';
import { isInside, relativeName } from '../disk.js';
import { isInstalled, lockDown } from './lock-down.js';
import {
  REPORT_FILE,
  type Report,
  SANDBOX,
  type Sandbox,
  type SandboxSettings,
  SETTINGS_VARIABLE,
} from './protocol.js';

function enterSandbox({ folder, seconds, user, isSuite }: SandboxSettings): void {
  const scratch = scratchAt(folder);
  const home = process.cwd();
  const read = new Set<string>();
  let error: Report['error'];
  function report(hasEnded: boolean): void {
    const { user, system } = process.cpuUsage();
    const content: Report = {
      error,
      read: [...read],
      processorSeconds: hasEnded ? (user + system) / 1e6 : undefined,
    };
    fs.writeFileSync(path.join(scratch.results, REPORT_FILE), JSON.stringify(content));
  }
  function onRefusal(attempt: string): void {
    if (!fs.existsSync(scratch.refusals)) fs.writeFileSync(scratch.refusals, `The program ${attempt}.`);
  }

  // The first module of a suite is the grader's, and the second is the teacher's.
  const modules = (JSON.parse(fs.readFileSync(scratch.program, 'utf8')) as CompiledProgram).slice(
    isSuite ? 2 : 0,
  );
  const sources = modules.map(({ file }) => ({
    file: relativeName(home, file),
    text: fs.readFileSync(file, 'utf8'),
    names: [file],
  }));
  const explain = (thrown: unknown) => {
    const mistake = explainError(thrown, sources);
    return { ...mistake, message: mistake.message.replaceAll(home, '.'), ...explainImport(mistake.message) };
  };
  Reflect.set(globalThis, SANDBOX, { explain, scratch } satisfies Sandbox);
  explainErrorsWith((thrown) => {
    const mistake = explain(thrown);
    error = { name: thrown instanceof Error ? thrown.name : typeof thrown, mistake };
    return formatMistake(mistake);
  });
  installGuards(heap);
  useVirtualDate();
  if (seconds) atTimeLimit(1000 * seconds, () => process.exit(0));

  if (user) {
    process.setgroups?.([]);
    process.setgid?.(user.gid);
    process.setuid?.(user.uid);
  }
  confineReading({
    mayRead(file) {
      if (isInside(scratch.copy, file)) read.add(relativeName(home, file));
      return isInside(folder, file) || isInstalled(file);
    },
    onRefusal,
  });
  lockDown({
    onRefusal,
    onOwnSignal: () => report(true),
    mayLoadAddon: (file) => isInstalled(path.resolve(file)) && !path.resolve(file).includes(folder),
    mayInspect: isSuite,
  });
  process.on('exit', () => report(true));
  report(false);
}

if (isMainThread) enterSandbox(JSON.parse(process.env[SETTINGS_VARIABLE] ?? ''));
