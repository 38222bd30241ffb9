// However the command is ended, it leaves no temporary folder, and no process that could make one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { compare, folderWith, pairOf, TOOL, toolEnv } from './support/tool.js';

const ENDLESS = pairOf('while (true) {}', "new Out('running').close(); while (true) {}");
const PATIENTLY = { timeout: 90_000, interval: 50 };

/** Starts the command. `interrupt` resolves to what it leaves in its temporary folder. */
function startTool(context, env = {}) {
  need(context, process.platform !== 'win32', 'signals that can be caught');
  const [cwd, temporary] = [folderWith(ENDLESS), folderWith({})];
  const started = path.join(cwd, 'started');
  const tool = spawn(process.execPath, [TOOL, 'Dots.java', 'Dots.ts', '--timeout', '100'], {
    cwd,
    env: toolEnv({ TMPDIR: temporary, STARTED: started, ...env }),
    stdio: 'ignore',
  });
  onTestFinished(() => {
    tool.kill('SIGKILL');
  });
  const interrupt = async (signal) => {
    tool.kill(signal);
    await once(tool, 'exit');
    return readdirSync(temporary);
  };
  return { temporary, started, interrupt };
}

const waitForFile = (folder, name) =>
  vi.waitFor(
    () => expect(readdirSync(folder, { recursive: true }).map((each) => path.basename(each))).toContain(name),
    PATIENTLY,
  );

test.for([
  ['is starting', 'work'],
  ['is running', 'running'],
])('Ctrl-C while the port %s leaves no temporary folder', async ([, sign], context) => {
  needProgram(context, 'javac');
  const { temporary, interrupt } = startTool(context);
  await waitForFile(temporary, sign);
  expect(await interrupt('SIGINT')).toEqual([]);
});

test('what a killed command leaves, the next one clears away', async (context) => {
  needProgram(context, 'javac');
  const { temporary, interrupt } = startTool(context);
  await waitForFile(temporary, 'running');
  const [left] = await interrupt('SIGKILL');
  expect(left).toMatch(/^stdlib-compare-/);
  await compare(context, pairOf('', ''), [], { env: { TMPDIR: temporary } });
  expect(readdirSync(temporary)).toEqual([]);
});

test('a signal while the stand-in is being compiled ends javac too', async (context) => {
  const jdk = folderWith({
    'bin/javac': `#!/bin/sh
      case "$*" in *-version) echo javac 99 ;; *) trap 'echo ended > "$STARTED"; exit' TERM
        echo compiling > "$STARTED"; while [ -e "$STARTED" ]; do sleep 0.1; done ;; esac`,
  });
  chmodSync(path.join(jdk, 'bin/javac'), 0o755);
  const { started, interrupt } = startTool(context, { JAVA_HOME: jdk });
  const javacIs = (state) => vi.waitFor(() => expect(readFileSync(started, 'utf8')).toBe(state), PATIENTLY);
  await javacIs('compiling\n');
  expect(await interrupt('SIGTERM')).toEqual([]);
  await javacIs('ended\n');
});
