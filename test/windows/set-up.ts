// Sets up Wine for the suite. Its drive, with Node and a JDK, is kept between runs. The library is installed afresh.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../support/needs.js';
import { COURSE, DRIVE, JDK, NODE, PREFIX, WINE_ENV } from './places.js';

const REPO = fileURLToPath(new URL('../..', import.meta.url));
const TOOLS = ['wine', 'wineserver', 'ld', 'script', 'micromamba'];
/** Node 24 crashes under Wine 8. */
const PACKAGES = { node: 'nodejs=22', jdk: 'openjdk=21' };
/** Not every registry has a later binary for Windows. This one spaces letters wrongly, so no test here judges text. */
const CANVAS_BINARY = { 'canvas-win32-x64': '4.0.0-rc1' };

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle)|prefix$/.test(name),
);
const env = { ...Object.fromEntries(inherited), ...WINE_ENV };
const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, stdio: 'pipe' });
/** Wine's services would inherit a pipe, and hold it open. */
const wine = (command, ...args) => execFileSync(command, args, { env, stdio: 'ignore' });
const stopWine = () => spawnSync('wineserver', ['--kill'], { env, stdio: 'ignore' });

function makeDrive() {
  const library = path.join(DRIVE, 'windows/system32/bcryptprimitives.dll');
  if (existsSync(library) && existsSync(NODE) && existsSync(JDK)) return;
  rmSync(PREFIX, { recursive: true, force: true });
  mkdirSync(PREFIX, { recursive: true });
  wine('wine', 'wineboot', '--init');
  wine('wine', 'winecfg', '-v', 'win10');
  for (const [folder, name] of Object.entries(PACKAGES)) {
    const place = ['--platform', 'win-64', '--prefix', path.join(DRIVE, folder)];
    sh(DRIVE, 'micromamba', 'create', '--yes', '--no-deps', '--channel', 'conda-forge', ...place, name);
  }
  // esbuild needs one function from a library that Wine 8 lacks. This builds that library, forwarding to an equivalent.
  const exported = 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n';
  writeFileSync(path.join(PREFIX, 'random.def'), exported);
  sh(PREFIX, 'ld', '-m', 'i386pep', '--shared', '-e', '0', '-o', library, 'random.def');
}

function installLibrary() {
  rmSync(COURSE, { recursive: true, force: true });
  mkdirSync(COURSE);
  sh(REPO, 'npm', 'pack', '--pack-destination', COURSE);
  const [tarball] = readdirSync(COURSE);
  const { packages } = JSON.parse(readFileSync(path.join(REPO, 'package-lock.json'), 'utf8'));
  const locked = (...names) =>
    Object.fromEntries(names.map((name) => [name, packages[`node_modules/${name}`].version]));
  const manifest = {
    type: 'module',
    dependencies: { '@course/stdlib': `file:${tarball}`, ...locked('vitest') },
    overrides: { ...CANVAS_BINARY, ...locked('esbuild', 'tsx', 'vite', 'rolldown') },
  };
  writeFileSync(path.join(COURSE, 'package.json'), JSON.stringify(manifest));
  sh(COURSE, 'npm', 'install', '--os=win32', '--cpu=x64', '--ignore-scripts', '--no-bin-links', '--no-audit');
}

/** The first JVM starts Wine's desktop, which keeps that JVM's pipes open. So the first is one with no pipes. */
function startIdleJava() {
  const source =
    'class Idle { public static void main(String[] a) throws Exception { Thread.sleep(3_600_000); } }';
  writeFileSync(path.join(DRIVE, 'Idle.java'), source);
  spawn('wine', [path.join(JDK, 'bin/java.exe'), 'Idle.java'], { cwd: DRIVE, env, stdio: 'ignore' }).unref();
}

export default function setUp() {
  const missing = TOOLS.filter((name) => !findProgram(name));
  if (missing.length > 0) throw new Error(`The Windows suite needs ${missing.join(', ')}: see .ci/run.`);
  makeDrive();
  startIdleJava();
  try {
    installLibrary();
  } catch (error) {
    stopWine();
    throw error;
  }
  return stopWine;
}
