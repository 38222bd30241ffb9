// Replays every recording of the real Java library on the stand-in.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pictureDistance } from '@course/stdlib/testing';
import { EDITIONS } from '@course/stdlib/tools';
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { RECORDINGS, REPO, scratchFolder } from '../../../test/support/programs.js';
import { toProperties } from '../src/java/launch.js';
import { firstMismatch } from '../src/judge/numbers.js';

const JAVA = path.join(REPO, 'packages/compare/java');
const recorded = (area) => JSON.parse(readFileSync(path.join(RECORDINGS, `${area}.json`), 'utf8'));
const AREAS = 'stdin stdout random color draw audio stats in-statics stereo text-and-sound-editions'.split(
  ' ',
);
const CASES = [
  ...AREAS.flatMap(recorded),
  ...recorded('binary').map(binaryCase),
  ...recorded('drawing-editions').flatMap(statementCases),
];
const RETURNS_VALUE =
  /^(In\.|binary\.(is|read)|Binary\w+\.(is|read)|Std\w+\.(get|has|is|mouse|next|read)|StdRandom\.(?!set|shuffle)|StdStats\.(?!plot)|Color|Double|Integer)/;

/** A recording of bits read or written. Java tells its writes apart by their types alone. */
function binaryCase({ name, class: type, bytes, steps }) {
  const isStatic = type.includes('Std');
  return {
    name,
    fields: isStatic ? '' : `static ${type} binary = new ${type}();`,
    steps: steps.map(({ method, ...step }) => ({
      ...step,
      call: `${isStatic ? type : 'binary'}.${method.replace(/^write\w+/, 'write')}`,
    })),
    [type.endsWith('In') ? 'stdin' : 'bytes']: Buffer.from(bytes, 'hex'),
  };
}

/** A recording of statements, for each edition that ran them. */
function statementCases({ name, code, editions }) {
  // The launcher runs timers, so their rates are not the stand-in's to check.
  const timers = code.filter((line) => line.includes('enableTimer')).length;
  return Object.entries(editions).map(([edition, { stdout, picture }]) => ({
    name: `${name} in ${edition}`,
    edition,
    fields: 'static Draw d, e; static GrayscalePicture g, h; static Picture p;',
    steps: [],
    code,
    stdout: stdout.replace('IllegalArgumentException\n'.repeat(timers), ''),
    picture: picture && { file: picture },
  }));
}

/** A recorded argument, as Java source. */
function literal(value) {
  if (Array.isArray(value)) {
    const type = (v) =>
      Array.isArray(v)
        ? `${type(v[0])}[]`
        : v?.doubles
          ? 'double[]'
          : typeof v === 'boolean'
            ? 'boolean'
            : 'int';
    return `new ${type(value)} {${value.map(literal)}}`;
  }
  if (typeof value === 'number')
    return Number.isInteger(value) && Math.abs(value) <= 2 ** 31 ? `${value}` : `${value}d`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if ('doubles' in value) return `new double[] {${value.doubles.map((number) => `${number}d`)}}`;
  if ('double' in value) return `Double.parseDouble("${value.double}")`;
  if ('float' in value) return `Float.parseFloat("${value.float}")`;
  if ('short' in value || 'byte' in value) return `(${Object.keys(value)}) ${Object.values(value)}`;
  if ('long' in value) return `${value.long}L`;
  if ('char' in value) return `${JSON.stringify(value.char)}.charAt(0)`;
  return value.constant ?? `new ${value.new}(${value.args.map(literal)})`;
}

function caseSource({ steps, picture, fields = '', code }, index) {
  const statements = steps.map(({ call, on, method, args, inPlace }) => {
    const [first, ...rest] = args.map(literal);
    const callee = call ?? `${literal(on)}.${method}`;
    if (inPlace) return `var a = ${first}; ${callee}(${['a', ...rest]}); return a;`;
    const expression = `${callee}(${args.map(literal)})`;
    return !call || RETURNS_VALUE.test(call) ? `return ${expression};` : `${expression}; return null;`;
  });
  const tried = (code ?? []).map(
    (line) =>
      `try { ${line.replace('out.png', `${index}.png`)}; } catch (RuntimeException error) { StdOut.println(error.getClass().getSimpleName()); }`,
  );
  return `import java.awt.Color; import java.awt.Font; import edu.princeton.cs.algs4.*;
    public class Case${index} { ${fields} public static Object run() { ${tried.join('\n')}
      ${statements.map((statement) => `Replay.step(() -> { ${statement} });`).join('\n')}
      ${picture && !code ? `StdDraw.save("${index}.png");` : ''} return Replay.outcomes; } }`;
}

/** A recorded or replayed result, as a plain value. */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value === null || typeof value !== 'object') return value;
  if ('double' in value) return Number(value.double);
  return 'long' in value
    ? BigInt(value.long)
    : plain(value.args ?? value.doubles ?? value.float ?? value.char);
}

/** Before JDK 19 some doubles print with more digits than they need, which the tool has to forgive. */
function expectPrinted(actual, recorded, label, isBefore19) {
  // It cannot forgive %.0f, whose digits might be those of a long.
  const asDoubles = (text) =>
    text.replace(/(?<![\d.])\d[\d,]{16,}/g, (digits) => Number(digits.replaceAll(',', '')));
  const tolerance = { isInexact: true, printsLong: true };
  if (isBefore19)
    expect.soft(firstMismatch(asDoubles(actual), asDoubles(recorded), tolerance), label).toBeUndefined();
  else expect.soft(actual, label).toBe(recorded);
}

function checkStep(step, { value, thrown }, { name, tolerance }, isBefore19) {
  const label = `${name}: ${JSON.stringify(step).slice(0, 200)}`;
  if (step.throws) return expect.soft(thrown, label).toContain(step.throws);
  expect.soft(thrown, label).toBeUndefined();
  const [actual, recorded] = [plain(value), plain(step.returns)];
  if (step.returnsSamples) {
    const samples = new Int16Array(
      new Uint8Array(readFileSync(path.join(RECORDINGS, step.returnsSamples))).buffer,
    );
    expect.soft(actual, label).toEqual(Array.from(samples, (sample) => sample / 32768));
  } else if (tolerance && Number.isFinite(recorded)) {
    expect.soft(Math.abs(actual - recorded), label).toBeLessThanOrEqual(tolerance * Math.abs(recorded));
  } else if (step.call === 'Double.toString') expectPrinted(actual, recorded, label, isBefore19);
  else if ('returns' in step) expect.soft(actual, label).toEqual(recorded);
}

function replayOn(bin) {
  const folder = scratchFolder();
  const inFolder = (name) => path.join(folder, name);
  symlinkSync(path.join(RECORDINGS, 'inputs'), inFolder('inputs'), 'junction');
  writeFileSync(inFolder('no-fonts.conf'), '<fontconfig></fontconfig>');
  for (const [i, recording] of CASES.entries()) {
    const ownName = recording.writes
      ? caseSource(recording, i).replaceAll(`"${recording.writes.file}`, `"${i}.${recording.writes.file}`)
      : caseSource(recording, i);
    writeFileSync(inFolder(`Case${i}.java`), ownName);
    writeFileSync(inFolder(`${i}.in`), recording.stdin ?? '');
    const fonts = path.join(REPO, 'node_modules/dejavu-fonts-ttf/ttf');
    writeFileSync(
      inFolder(`${i}.settings`),
      toProperties({ edition: EDITIONS[recording.edition ?? '2025'], fonts }),
    );
  }
  const sourcesIn = (root) =>
    readdirSync(root, { recursive: true })
      .filter((name) => name.endsWith('.java'))
      .map((name) => path.join(root, name));
  const sources = [
    ...['edu', 'standin'].flatMap((name) => sourcesIn(path.join(JAVA, name))),
    ...CASES.map((_, i) => `Case${i}.java`),
    path.join(import.meta.dirname, 'support/Replay.java'),
  ];
  const options = {
    cwd: folder,
    env: { ...process.env, FONTCONFIG_FILE: inFolder('no-fonts.conf') },
    encoding: 'utf8',
  };
  execFileSync(path.join(bin, 'javac'), ['-encoding', 'UTF-8', '-d', 'classes', ...sources], options);
  const properties = [
    '-Djava.awt.headless=true',
    `-Dsun.awt.fontconfig=${path.join(JAVA, 'fontconfig.properties')}`,
  ];
  execFileSync(
    path.join(bin, 'java'),
    [...properties, '-cp', 'classes', 'Replay', 'classes', `${CASES.length}`],
    options,
  );
  return inFolder;
}

test.for(['the JDK on the PATH', 'JDK 17'])(
  'on %s, with no system fonts, it does all that was recorded',
  (jdk, context) => {
    const inFolder = replayOn(
      jdk === 'JDK 17'
        ? path.join(need(context, process.env.JAVA17_HOME, 'JAVA17_HOME'), 'bin')
        : path.dirname(needProgram(context, 'javac')),
    );
    const isBefore19 = Number(readFileSync(inFolder('version'), 'utf8')) < 19;
    for (const [i, recording] of CASES.entries()) {
      const { name, steps, stdout = '', picture, writes, bytes } = recording;
      const outcomes = JSON.parse(readFileSync(inFolder(`${i}.json`), 'utf8'));
      for (const [n, step] of steps.entries()) checkStep(step, outcomes[n], recording, isBefore19);
      if (bytes) expect.soft(readFileSync(inFolder(`${i}.out`)), name).toEqual(bytes);
      else expectPrinted(readFileSync(inFolder(`${i}.out`), 'utf8'), stdout, name, isBefore19);
      if (writes)
        expect
          .soft(readFileSync(inFolder(`${i}.${writes.file}`)), name)
          .toEqual(readFileSync(path.join(RECORDINGS, writes.sameAs)));
      if (picture)
        expect
          .soft(pictureDistance(path.join(RECORDINGS, picture.file), inFolder(`${i}.png`)), name)
          .toBeLessThanOrEqual(0.002);
    }
  },
);
