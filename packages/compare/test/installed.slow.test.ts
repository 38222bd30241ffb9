import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { REPO } from '../../../test/support/programs.js';
import { folderWith, pairOf, toolEnv } from './support/tool.js';

test('installed from packed tarballs, it is the command stdlib-compare', (context) => {
  needProgram(context, 'javac');
  const body = 'StdDraw.text(0.5, 0.5, "Hello");';
  const cwd = folderWith({ ...pairOf(body, body), 'package.json': '{}' });
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd, env: toolEnv(), encoding: 'utf8', stdio: 'pipe' });
  const packages = ['stdlib', 'compare'].map((name) => path.join(REPO, 'packages', name));
  run('npm', 'pack', '--ignore-scripts', ...packages);
  const tarballs = readdirSync(cwd).filter((name) => name.endsWith('.tgz'));
  // What they declare comes from the checkout, so that the test needs no network.
  const declared = packages.flatMap((folder) =>
    Object.keys(JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')).dependencies),
  );
  const linked = [...new Set(declared)].map((name) => path.join(REPO, 'node_modules', name));
  run(
    'npm',
    'install',
    '--offline',
    '--ignore-scripts',
    '--omit=optional',
    '--no-audit',
    ...tarballs,
    ...linked,
  );

  const said = run('npx', '--offline', 'stdlib-compare', 'Dots.java', 'Dots.ts', '--report', 'out.html');
  expect(said).toMatch(/✓ calls +1 call[\s\S]*✓ picture[\s\S]*Same\./);
  expect(readFileSync(path.join(cwd, 'out.html'), 'utf8')).toContain('hljs-keyword');
});
