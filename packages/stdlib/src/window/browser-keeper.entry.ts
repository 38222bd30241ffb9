// Runs a browser on a profile of its own, and removes both when standard input closes.
// That happens however the program ends, even when it is killed.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const POLITE_MS = 1500;
const SETTLE_MS = 100;

const [program, ...flags] = process.argv.slice(2);
const folder = mkdtempSync(path.join(os.tmpdir(), 'stdlib-window-'));
const browser = spawn(
  program,
  [
    ...flags,
    `--user-data-dir=${folder}`,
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
    // Chromium refuses to run as root otherwise. The second flag hides the banner about the first.
    ...(process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : []),
  ],
  // Its own process group lets us end its helpers too, and its scratch files go where we can remove them.
  { stdio: 'ignore', detached: true, env: { ...process.env, TMPDIR: folder } },
);

function signalBrowser(signal: NodeJS.Signals): void {
  try {
    if (browser.pid) process.kill(process.platform === 'win32' ? browser.pid : -browser.pid, signal);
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
  signalBrowser('SIGTERM');
  setTimeout(tidyUp, POLITE_MS);
}

browser.on('error', tidyUp).on('exit', tidyUp);
process.stdin.on('close', closeBrowser).on('error', closeBrowser).resume();
process.on('SIGTERM', closeBrowser).on('SIGHUP', closeBrowser);
