// The command stdlib-init.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { DEEP_STACK_NPMRC, DEEP_STACK_PNPM } from '../../runtime/node/deep-stack.js';
import { commonJsFileIn, isInstalled, isTaken, readText, writeText } from './folder.js';
import { addScriptsAndTools, dependsOn, LIBRARY, manifestText, parseManifest, TOOLS } from './manifest.js';
import { packaged, template } from './template.js';

const { version } = JSON.parse(fs.readFileSync(packaged('../../../package.json'), 'utf8'));
const TARBALL = `course-stdlib-${version}.tgz`;

const USAGE = `Usage: npx stdlib-init [--no-install]
   or, in a new folder: npx --yes --package ./${TARBALL} stdlib-init

Makes this folder ready for programs and tests. It adds what is missing, and overwrites no file.

  --no-install   Do not fetch the library, TypeScript and vitest`;

/** Each group maps files to their templates. It is written whole or not at all, since a test fits only its own program. */
const GROUPS: Record<string, string>[] = [
  { 'tsconfig.json': 'tsconfig.json' },
  { '.vscode/launch.json': 'launch.json' },
  { '.gitignore': 'gitignore' },
  { 'Rings.ts': 'Rings.ts', 'Rings.test.ts': 'Rings.test.ts' },
];

const usesPnpm = process.env.npm_config_user_agent?.startsWith('pnpm') || isTaken('pnpm-lock.yaml');
const manager = usesPnpm ? 'pnpm' : 'npm';

/** Where a folder that lacks the library can get it: from the file here, or else from where npx has just got it. */
function librarySource(): string {
  const source = isTaken(TARBALL) ? `file:${TARBALL}` : process.env.npm_config_package;
  if (source) return source;
  throw new Error(`${LIBRARY} is not installed in ${process.cwd()}. Put ${TARBALL} here, and try again.`);
}

function updateManifest(): void {
  // With no name, since npm refuses one such as "Assignment #1".
  const text = readText('package.json') ?? '{ "private": true }';
  const manifest = parseManifest(text);
  const added: string[] = [];
  // "commonjs" is what `npm init` writes, so it stays only if a file depends on it.
  if (manifest.type !== 'module') {
    const file = commonJsFileIn('.');
    if (file) {
      throw new Error(
        `the folder needs "type": "module" in package.json, which would break ${file}. Rename that file to end in .cjs, and try again.`,
      );
    }
    manifest.type = 'module';
    added.push('"type": "module"');
  }
  if (!dependsOn(manifest, LIBRARY) && !isInstalled(LIBRARY)) {
    manifest.dependencies = { ...manifest.dependencies, [LIBRARY]: librarySource() };
    added.push(LIBRARY);
  }
  added.push(...addScriptsAndTools(manifest));
  if (added.length === 0) return;
  writeText('package.json', manifestText(manifest, text));
  console.log(`Added to package.json: ${added.join(', ')}`);
}

function copyTemplates(group: Record<string, string>): void {
  const files = Object.keys(group);
  const taken = files.filter(isTaken);
  for (const file of taken) console.log(`Kept your ${file}`);
  if (taken.length > 0) return;
  try {
    for (const file of files) writeText(file, template(group[file]));
  } catch (error) {
    for (const file of files.filter(isTaken)) fs.rmSync(file);
    throw error;
  }
  for (const file of files) console.log(`Wrote ${file}`);
}

function configureTests(): void {
  const own = fs.readdirSync('.').find((name) => /^vite(st)?\.config\.[cm]?[jt]s$/.test(name));
  if (!own) copyTemplates({ 'vitest.config.js': 'vitest.config.js' });
  else if (!readText(own)?.includes(LIBRARY)) {
    console.log(
      `Kept your ${own}. For toEqual to see #private fields, add the plugin from '${LIBRARY}/vitest'.`,
    );
  }
}

function deepenStack(): void {
  const [file, lines] = usesPnpm ? ['pnpm-workspace.yaml', DEEP_STACK_PNPM] : ['.npmrc', DEEP_STACK_NPMRC];
  const text = readText(file) ?? '';
  if (/^\s*node.?options\s*[=:]/im.test(text)) return;
  writeText(file, text + (/[^\n]$/.test(text) ? '\n' : '') + lines);
  console.log(text ? `Added to ${file}: room for deep recursion` : `Wrote ${file}`);
}

function install(): void {
  console.log(`Running "${manager} install"`);
  // npx passes its own options on in these, and they would apply to this command too.
  const env = { ...process.env, npm_config_package: undefined, npm_config_yes: undefined };
  // On Windows npm is a batch file, which only a shell can start.
  const command = usesPnpm ? 'pnpm install' : 'npm install --no-audit --no-fund';
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status !== 0) {
    throw new Error(
      `"${manager} install" failed. Check the connection and the free space, and run it again.`,
    );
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
  updateManifest();
  GROUPS.forEach(copyTemplates);
  configureTests();
  if (usesPnpm) copyTemplates({ 'pnpm-workspace.yaml': 'pnpm-workspace.yaml' });
  deepenStack();
  if (![LIBRARY, ...Object.keys(TOOLS)].every(isInstalled)) {
    if (values['no-install']) console.log(`Run "${manager} install" to fetch what is missing`);
    else install();
  }
  console.log(`
Run a program:   ${usesPnpm ? 'pnpm' : 'npx'} stdlib-run Rings.ts
Run the tests:   ${manager} test
The manual:      node_modules/${LIBRARY}/docs/getting-started.md`);
}

try {
  main();
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`stdlib-init: ${message}${code?.startsWith('ERR_PARSE_ARGS') ? `\n\n${USAGE}` : ''}`);
  process.exitCode = 1;
}
