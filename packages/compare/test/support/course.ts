// Builds jars of the made-up library in ../course.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needProgram } from '../../../../test/support/needs.js';

const SOURCES = path.join(import.meta.dirname, '../course');

/** Its files. With a density of 1 it is like the 2016 edition, and with 2 like 2020. The rest plant faults. */
export function courseSources({
  packaged = false,
  density = 2,
  circleScale = 1,
  volume = 1,
  pauses = true,
} = {}) {
  const traits = `class Traits { static final int DENSITY = ${density}; static final boolean PAUSES = ${pauses}; static final double CIRCLE_SCALE = ${circleScale}, VOLUME = ${volume}; }`;
  const files = readdirSync(SOURCES).map((name) => [name, readFileSync(path.join(SOURCES, name), 'utf8')]);
  const header = packaged ? 'package edu.princeton.cs.algs4; ' : '';
  return Object.fromEntries([...files, ['Traits.java', traits]].map(([name, text]) => [name, header + text]));
}

/** Makes `name` in a folder, and returns its path. */
export function courseJar(context, folder, name, options) {
  const cwd = path.join(folder, `${name}-sources`);
  const sources = courseSources(options);
  mkdirSync(cwd);
  for (const [file, text] of Object.entries(sources)) writeFileSync(path.join(cwd, file), text);
  const quick = '-J-XX:TieredStopAtLevel=1';
  execFileSync(needProgram(context, 'javac'), [quick, '-d', 'classes', ...Object.keys(sources)], { cwd });
  execFileSync(needProgram(context, 'jar'), ['cf', `../${name}`, '-C', 'classes', '.'], { cwd });
  return path.join(folder, name);
}
