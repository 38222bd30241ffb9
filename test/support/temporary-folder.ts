// Vitest's global set-up. Every temporary file of a run of the tests goes in one folder, which is removed at the end.
// A test's own clean-up does not run on Ctrl-C, and this does.
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export default function useTemporaryFolder() {
  // The name is short, since sockets are made in it, and their paths have a limit.
  const folder = mkdtempSync(path.join(os.tmpdir(), 'tests-'));
  process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
