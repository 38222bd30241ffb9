import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { entryFile } from '../../../runtime/node/modules.js';
import { FOOTER_HEIGHT } from '../../protocol.js';
import type { Size } from './display.js';

const LINUX_BROWSERS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'brave-browser',
];
const MAC_BROWSERS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_BROWSERS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The one browser that shows all of the program's windows. */
export interface Browser {
  /** Whether it is a process of our own, with app windows. The user's own browser, with tabs, is not. */
  isOurs: boolean;
  open(address: string, size: Size): void;
  /** Ends a browser of our own. */
  close(): void;
}

/** Starts a Chromium-family browser at its first window, or else uses the default browser. */
export function startBrowser(onFailure: () => void, onExit: () => void): Browser {
  const chromium = findChromium();
  if (!chromium) {
    return {
      isOurs: false,
      open: (address) => void openTab(address, onFailure).catch(onFailure),
      close() {},
    };
  }
  // Detached, so that Ctrl-C spares the supervisor, which has to tidy up.
  const supervisor = spawn(process.execPath, [entryFile('browser-supervisor'), chromium], {
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
    windowsHide: true,
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  supervisor.on('error', onFailure).on('exit', onFailure);
  supervisor.stdin.on('error', onFailure);
  createInterface(supervisor.stdout).on('line', (line) => {
    if (line === 'failed') onFailure();
    onExit();
  });
  return {
    isOurs: true,
    open(address, { width, height }) {
      supervisor.stdin.write(
        `${JSON.stringify([`--app=${address}`, `--window-size=${width},${height + FOOTER_HEIGHT}`])}\n`,
      );
    },
    close: () => supervisor.stdin.destroy(),
  };
}

async function openTab(address: string, onFailure: () => void): Promise<void> {
  const { default: open } = await import('open');
  const opener: ChildProcess = await open(address);
  if (opener.exitCode) onFailure();
  opener.on('error', onFailure).on('exit', (status) => status && onFailure());
}

function findChromium(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, DISPLAY, WAYLAND_DISPLAY } = process.env;
  const within = (folders: Array<string | undefined>, names: string[]) =>
    names
      .flatMap((name) => folders.flatMap((folder) => (folder ? [path.join(folder, name)] : [])))
      .find(existsSync);
  switch (process.platform) {
    case 'darwin':
      return within(
        ['/Applications'],
        MAC_BROWSERS.map((name) => `${name}.app/Contents/MacOS/${name}`),
      );
    case 'win32':
      return within([PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA], WINDOWS_BROWSERS);
    default:
      return DISPLAY || WAYLAND_DISPLAY ? within(PATH.split(path.delimiter), LINUX_BROWSERS) : undefined;
  }
}
