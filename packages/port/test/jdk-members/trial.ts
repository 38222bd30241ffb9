// Finds the members that the translator accepts, and calls each in Java and in its ports.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { studentEnv } from '../../../../test/support/programs.js';
import { findCourse } from '../../src/course/find.js';
import { outputsOf, translate, typeCourse } from '../../src/translate.js';
import { folderWith, projectWith, typeErrorsIn } from '../support.js';
import { agree } from './known-differences.js';
import { callerOf, callsOf, probeOf } from './members.js';

/** Nearly every argument here is unknown to the proofs, so `--exact` would add little. `MODES='plain exact'` tries it. */
const MODES = (process.env.MODES ?? 'plain').split(' ');
const SUIT = { 'Suit.java': 'public enum Suit { CLUBS, HEARTS, SPADES }' };
/** These would end the batch or take its streams. The cases and the library's own tests call them. */
const NOT_CALLED = /^System\.(exit|set(In|Out|Err))/;

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const typed = (files) => typeCourse(findCourse([folderWith({ ...SUIT, ...files })]), 'java');

/** For each member, why the translator refuses it, if it does. */
export async function refusalsOf(members) {
  const translations = await translate(
    await typed(Object.fromEntries(members.map((each) => [`${each.id}.java`, probeOf(each)]))),
  );
  const byName = new Map(translations.map(({ file, refusal }) => [file.name, refusal?.what]));
  return new Map(members.map((each) => [each, byName.get(`${each.id}.java`)]));
}

/** Calls the members. Returns the calls, and the faults: a refusal, a type error, or an outcome that is not Java's. */
export async function tryMembers(members) {
  const subjects = [...new Set(members.map(({ subject }) => subject))];
  const sources = Object.fromEntries(
    subjects.map((subject) => [
      `${subject.file}.java`,
      callerOf(
        subject,
        members.filter((each) => each.subject === subject),
      ),
    ]),
  );
  // Both languages work in one folder in turn, so that a file has the same full path in each.
  const folder = projectWith({ ...SUIT, ...sources });
  const all = members.filter(({ label }) => !NOT_CALLED.test(label)).flatMap(callsOf);
  execFileSync(
    'javac',
    [
      '-J-XX:TieredStopAtLevel=1',
      '-J-XX:+UseSerialGC',
      '-Xmaxerrs',
      '300',
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-d',
      'classes',
      ...Object.keys(sources),
      here('CallMembers.java'),
    ],
    { cwd: folder, stdio: 'pipe' },
  );
  const flags = [
    '-Xmx256m',
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-Djava.awt.headless=true',
    '-Duser.language=en',
    '-Duser.country=US',
  ];
  const answers = outcomesOf(folder, all, 'java', [...flags, '-cp', '../classes', 'CallMembers']);
  // How much memory there is, Java leaves open.
  const calls = all
    .map((call, i) => ({ ...call, java: answers[i] }))
    .filter(({ java }) => !java.includes('OutOfMemoryError'));

  const course = await typed(sources);
  const faults = [];
  for (const mode of MODES) {
    const translations = await translate(course, { mode });
    const ports = projectWith({
      ...Object.fromEntries(outputsOf(translations).map(({ name, text }) => [name, text])),
      'call-ports.js': fs.readFileSync(here('call-ports.js')),
    });
    const note = (file, text) =>
      faults.push({ subject: subjects.find((each) => file.startsWith(`${each.file}.`)), mode, text });
    const refused = translations.filter(({ refusal }) => refusal);
    for (const { file, refusal } of refused)
      note(file.name, `${refusal.what} ${file.text.split('\n')[refusal.line - 1]}`);
    for (const [, file, line, message] of typeErrorsIn(ports).matchAll(/(\w+\.ts)\((\d+),\d+\): (.*)/g))
      note(
        file,
        `${fs.readFileSync(path.join(ports, file), 'utf8').split('\n')[line - 1].trim()} ${message}`,
      );

    const made = calls.filter(
      ({ member }) => !refused.some(({ file }) => file.name === `${member.subject.file}.java`),
    );
    const loader = import.meta.resolve('tsx');
    const ours = outcomesOf(folder, made, process.execPath, [
      '--import',
      loader,
      path.join(ports, 'call-ports.js'),
    ]);
    for (const [i, { member, text, java }] of made.entries())
      if (!agree(member.label, text, ours[i], java))
        faults.push({ subject: member.subject, member, mode, text, ours: ours[i], java });
  }
  return { calls, faults };
}

function outcomesOf(folder, calls, command, args) {
  const cwd = path.join(folder, 'work');
  fs.rmSync(cwd, { recursive: true, force: true });
  fs.mkdirSync(cwd);
  fs.writeFileSync(path.join(folder, 'calls.txt'), calls.map(({ line }) => line).join('\n'));
  const options = {
    cwd,
    env: studentEnv({ TZ: 'UTC' }),
    input: '',
    stdio: ['pipe', 'pipe', 'ignore'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 600_000,
  };
  let output;
  try {
    output = execFileSync(command, [...args, '../calls.txt'], options);
  } catch (error) {
    output = error.stdout;
  }
  const outcomes = output.replaceAll('\r\n', '\n').split('\n-- end of call --\n').slice(0, -1);
  if (outcomes.length < calls.length)
    throw new Error(`${command} ended during ${calls[outcomes.length].text}`);
  return outcomes;
}
