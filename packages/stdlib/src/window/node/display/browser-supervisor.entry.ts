// Opens an app window for each line of standard input, all in one browser on a profile of its own, and removes both
// when standard input closes. That happens however the program ends, even when it is killed.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

const GRACE_MS = 1500;
const SETTLE_MS = 100;

const [program] = process.argv.slice(2);
const folder = mkdtempSync(path.join(os.tmpdir(), 'stdlib-window-'));
const FLAGS = [
  // A second launch on the same profile hands its window to the first, and exits.
  `--user-data-dir=${folder}`,
  '--process-per-site',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-extensions',
  '--disable-sync',
  '--disable-breakpad',
  // No prompt for the user's keyring.
  '--password-store=basic',
  '--use-mock-keychain',
  // Otherwise Chrome and Edge relaunch themselves, out of our reach, from an administrator's terminal or an editor.
  '--do-not-de-elevate',
  '--edge-skip-compat-layer-relaunch',
  // Chromium refuses to run as root otherwise. The second flag hides the banner about the first.
  ...(process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : []),
];

const running = new Set<ChildProcess>();
/** The first launch, whose process group holds the browser's helpers even after it has exited. */
let first: ChildProcess | undefined;
let isClosing = false;

function launch(line: string): void {
  const flags: string[] = JSON.parse(line);
  // Its own process group lets us end its helpers too, and its scratch files go where we can remove them.
  const browser = spawn(program, [...flags, ...FLAGS], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, TMPDIR: folder },
  });
  first ??= browser;
  running.add(browser);
  const onEnd = (hasFailed: boolean) => {
    running.delete(browser);
    if (isClosing && running.size === 0) tidyUp();
    else if (!isClosing && (hasFailed || running.size === 0)) console.log(hasFailed ? 'failed' : 'exited');
  };
  // A launcher that exits with 0 has passed the window on. On Windows one that relaunches itself may give any status,
  // so there only a page that never connects shows a failure.
  browser.on('error', () => onEnd(true));
  browser.on('exit', (status) => onEnd(status !== 0 && process.platform !== 'win32'));
}

function signalBrowser(signal: NodeJS.Signals): void {
  for (const browser of new Set([first, ...running])) {
    // Windows has no process groups, and soon gives the id of an ended process to another.
    if (process.platform === 'win32') browser?.kill(signal);
    else if (browser?.pid) signalGroup(browser.pid, signal);
  }
}

function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // It has gone already.
  }
}

function tidyUp(): void {
  signalBrowser('SIGKILL');
  setTimeout(() => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    process.exit();
  }, SETTLE_MS);
}

function closeBrowser(): void {
  isClosing = true;
  signalBrowser('SIGTERM');
  setTimeout(tidyUp, running.size === 0 ? 0 : GRACE_MS);
}

createInterface(process.stdin).on('line', launch).on('close', closeBrowser).on('error', closeBrowser);
process.stdout.on('error', () => {});
process.on('SIGTERM', closeBrowser).on('SIGHUP', closeBrowser);
