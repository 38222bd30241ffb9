// The command stdlib-init.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { addScriptsAndTools, type Manifest, manifestText, TOOLS } from './manifest.js';

const USAGE = `Usage: npx stdlib-init [--no-install]

Makes this folder ready for programs and tests. It adds what is missing, and overwrites no file.

  --no-install   Do not run "npm install" to fetch TypeScript and vitest`;

/** Each group maps files to their templates. It is written whole or not at all, since a test fits only its own program. */
const GROUPS: Record<string, string>[] = [
  { 'tsconfig.json': 'tsconfig.json' },
  { '.vscode/launch.json': 'launch.json' },
  { '.gitignore': 'gitignore' },
  { 'Rings.ts': 'Rings.ts', 'Rings.test.ts': 'Rings.test.ts' },
];

const packaged = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));
/** A broken link counts too: writing would go through it. */
const isTaken = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;

function isInstalled(name: string): boolean {
  const folders = createRequire(path.resolve('package.json')).resolve.paths(name) ?? [];
  return folders.some((folder) => fs.existsSync(path.join(folder, name)));
}

/** A .js file that would stop working as a module. */
function commonJsFileIn(folder: string): string | undefined {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
    if (entry.isDirectory() && !isTaken(path.join(file, 'package.json'))) {
      const found = commonJsFileIn(file);
      if (found) return found;
    } else if (entry.isFile() && file.endsWith('.js')) {
      if (/\brequire\(|\bmodule\.exports\b/.test(fs.readFileSync(file, 'utf8'))) return file;
    }
  }
  return undefined;
}

function parseManifest(text: string): Manifest {
  try {
    const manifest = JSON.parse(text);
    if (manifest?.constructor !== Object) throw new TypeError('it must begin with {');
    return manifest;
  } catch (cause) {
    throw new Error(`package.json cannot be read (${(cause as Error).message}). Mend it, and try again.`);
  }
}

function updateManifest(): void {
  const text = isTaken('package.json') ? new TextDecoder().decode(fs.readFileSync('package.json')) : '{}';
  const manifest = parseManifest(text);
  const added = addScriptsAndTools(manifest);
  // "commonjs" is what `npm init` writes, so it stays only if a file depends on it.
  if (manifest.type !== 'module') {
    const file = commonJsFileIn('.');
    if (file) {
      throw new Error(
        `the folder needs "type": "module" in package.json, which would break ${file}. Rename that file to end in .cjs, and try again.`,
      );
    }
    manifest.type = 'module';
    added.unshift('"type": "module"');
  }
  if (added.length === 0) return;
  fs.writeFileSync('package.json', manifestText(manifest, text));
  console.log(`Added to package.json: ${added.join(', ')}`);
}

function copyTemplates(group: Record<string, string>): void {
  const taken = Object.keys(group).filter(isTaken);
  for (const file of taken) console.log(`Kept your ${file}`);
  if (taken.length > 0) return;
  for (const [file, template] of Object.entries(group)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, fs.readFileSync(packaged(`template/${template}`)), { flag: 'wx' });
    console.log(`Wrote ${file}`);
  }
}

function installTools(): void {
  console.log('Running "npm install", to fetch TypeScript and vitest');
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync('npm install --no-audit --no-fund', { shell: true, stdio: 'inherit' });
  if (status !== 0) {
    throw new Error('"npm install" failed. Programs can run already; run it again before "npm test".');
  }
}

function main(): void {
  const { values } = parseArgs({
    options: { 'no-install': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (!isInstalled('@course/stdlib')) {
    throw new Error(`@course/stdlib is not installed in ${process.cwd()}. Install it here first.`);
  }
  updateManifest();
  GROUPS.forEach(copyTemplates);
  if (!Object.keys(TOOLS).every(isInstalled)) {
    if (values['no-install']) console.log('Run "npm install" to fetch TypeScript and vitest');
    else installTools();
  }
  console.log(`
Run a program:     npx tsx Rings.ts
Run the tests:     npm test
Check the types:   npx tsc
The cheat sheet:   ${path.relative('.', packaged('cheat-sheet.md'))}`);
}

try {
  main();
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`stdlib-init: ${message}${code?.startsWith('ERR_PARSE_ARGS') ? `\n\n${USAGE}` : ''}`);
  process.exitCode = 1;
}
