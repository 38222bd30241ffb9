// Searches the code that fed a wrong value for the usual slips of a port. Each search gives the line that it blames.
import type { Both } from '../model.js';
import type { Line, Slice } from './slice.js';

const OPERAND = String.raw`\w+(?:\.\w+)*(?:\(\))?`;
const DIVISION = new RegExp(String.raw`(${OPERAND})(?:\[[^\]]*\])?\)*\s*/=?\s*\(*(${OPERAND})`, 'g');
const TRUNCATES = /Math\.(trunc|floor)|\|\s*0|intDiv|toInt|>>/;
/** Two factors as large as this have a product that a double cannot hold. */
const LARGE_FACTOR = 2 ** 26;

function isDeclared(java: Slice, types: string, name: string): boolean {
  return new RegExp(`\\b(${types})(\\[\\])* (\\w+( = [^,;]+)?, )*${name}\\b`).test(java.whole);
}

/** The value of a number, or of a name that is given one and never changed. */
function constantIn(java: Slice, operand: string): number | undefined {
  if (/^\d+$/.test(operand)) return Number(operand);
  if (!/^\w+$/.test(operand)) return undefined;
  const changes = [
    ...java.whole.matchAll(new RegExp(`\\b${operand}\\s*([-+*/%]?=(?!=)[^,;]*|\\+\\+|--)`, 'g')),
  ];
  const value = changes.length === 1 ? changes[0][1].match(/^=\s*(-?\d+)$/)?.[1] : undefined;
  return value === undefined ? undefined : Number(value);
}

/** A division that Java does on two ints, that may leave a remainder, and that the port does not truncate. */
export function findIntegerDivision({ java, ts }: Both<Slice>): Line | undefined {
  const isInt = (name: string) =>
    /^\d+$|\.(length|size)\b/.test(name) ||
    (isDeclared(java, 'int|long', name) && !isDeclared(java, 'double|float', name));
  const divisionsIn = ({ code }: Line) =>
    [...code.matchAll(DIVISION)].map(([, ...operands]) =>
      operands.map((name) => name.replace(/^this\.|\(\)$/g, '')),
    );
  const isExact = (code: string, [a, b]: string[]) =>
    !/\)\s*\//.test(code) && (constantIn(java, a) ?? Number.NaN) % (constantIn(java, b) ?? Number.NaN) === 0;
  const inexact = java.lines
    .filter(({ code }) => !/\((double|float)\)|\d\.\d* *\*/.test(code))
    .flatMap((line) =>
      divisionsIn(line).filter((operands) => operands.every(isInt) && !isExact(line.code, operands)),
    )
    .map(String);
  return ts.lines.find(
    (line) =>
      !TRUNCATES.test(line.code) && divisionsIn(line).some((operands) => inexact.includes(`${operands}`)),
  );
}

/** Whether the two have the same numbers in their code. If not, that is the plainer explanation of a wrong value. */
export function haveSameNumbers({ java, ts }: Both<Slice>): boolean {
  const numbersIn = ({ code }: Slice) =>
    new Set(
      code
        .replace(/\.slice\(2\)|argv\[\d\]/g, '')
        .match(/(?<![\w.])\d[\d_]*(\.\d+)?/g)
        ?.map((text) => Number(text.replaceAll('_', ''))),
    );
  const original = numbersIn(java);
  return [...numbersIn(ts)].every((number) => number === 0 || original.has(number));
}

/** The port's line, where Java does arithmetic on a char and the port never asks for a character's code. */
export function findCharArithmetic({ java, ts }: Both<Slice>): Line | undefined {
  const names = [...java.whole.matchAll(/\bchar(?:\[\])? (\w+)/g)].map(
    ([, name]) => `\\b${name}\\b(?:\\[[^\\]]*\\])?`,
  );
  const char = `(?:${["'c'", String.raw`(?:\w+|"")\.charAt\([^()]*\)`, ...names].join('|')})`;
  const arithmetic = new RegExp(
    `${char}\\s*([-*/%^]|\\+\\+|\\+=?\\s*(\\d|${char}))|([-*/%^]=?|\\+=|\\((int|long)\\)|\\bint \\w+ =)\\s*${char}|\\(char\\)`,
  );
  const isArithmetic = java.lines.some(({ code }) =>
    arithmetic.test(code.replace(/""\s*\+[^;]*?(?=\(|;)|\+\s*""(?!\.)/g, '')),
  );
  if (!isArithmetic || /[cC]harCode|[cC]odePoint|toInt|toChar/.test(ts.code)) return undefined;
  return ts.lines.find(({ code }) => /charAt|readChar|""\s*\[|[-+]\s*""|""\s*[-+]/.test(code)) ?? ts.lines[0];
}

/** A product that Java works out in a long, of factors large enough to pass 2⁵³, where the port has no bigint. */
export function findLongProduct({ java, ts }: Both<Slice>): Line | undefined {
  const hasLarge = (java.code.match(/\b\d[\d_]{7,}/g) ?? []).some(
    (text) => Number(text.replaceAll('_', '')) > LARGE_FACTOR,
  );
  if (!hasLarge || !/\blong\b|\dL\b/.test(java.code) || /BigInt|\dn\b/.test(ts.code)) return undefined;
  return ts.lines.find(({ code }) => code.includes('*'));
}

/** What can give −0 where Java's ints give 0. */
export function findMinusZero({ ts }: Both<Slice>): Line | undefined {
  const find = (pattern: RegExp) => ts.lines.find(({ code }) => pattern.test(code));
  return find(/Math\.(trunc|round|ceil)|%/) ?? find(/[=(,]\s*-[a-z(]|\*/i);
}

/** A loop or an index of the port's that goes further than any of Java's does. */
export function findIndexPastEnd({ java, ts }: Both<Slice>): Line | undefined {
  const squeezed = (code: string) => code.replace(/\s|this\.|\(\)/g, '');
  const original = squeezed(java.whole);
  const indexes = new Set(
    [...ts.code.matchAll(/[\w\]]\[([^[\]]+)\]/g)].flatMap(([, index]) => index.match(/\w+/g) ?? []),
  );
  const reaches =
    /\b(\w+)\s*<=\s*[^;)&|]+|\b(\w+)\s*=\s*[\w.]+\.length(?=;)|[\w\]]\[([^[\]]*(?:\.length|[-+]\s*\d+)|\d+)\]/g;
  return ts.lines.find(({ code }) =>
    [...code.matchAll(reaches)].some(([whole, bounded, started, index]) => {
      if (/args|argv/.test(code)) return false;
      if (index)
        return !original.includes(`[${squeezed(index)}]`) && !original.includes(`charAt(${squeezed(index)})`);
      return indexes.has(bounded ?? started) && !original.includes(`${squeezed(whole)};`);
    }),
  );
}

/** An array or a variable that the port leaves without a first value, and then reads. */
export function findUnfilled({ ts }: Both<Slice>): Line | undefined {
  const isUnfilled = (code: string) => {
    const empty = code.match(/(\w+)\s*(?::[^=]+)?=\s*\[\]/)?.[1];
    if (empty) return !ts.code.includes(`${empty}.push`);
    return (
      (/\bArray(<.*>)?\(/.test(code) && !/\.fill\(|newArray/.test(code)) || /\blet \w+(: \w+)?;/.test(code)
    );
  };
  return ts.lines.find(({ code }) => isUnfilled(code));
}
