// A hint needs both the values and the code to support it.
import path from 'node:path';
import { expect, test } from 'vitest';
import { explainText } from '../src/hints/values.js';
import { firstMismatch, NO_TOLERANCE } from '../src/judge/numbers.js';
import { folderWith } from './support/tool.js';

/** The hints for two printed texts, each from the last line of its code. */
function hintsFor(java, ts, javaCode, tsCode) {
  const folder = folderWith({ 'A.java': javaCode, 'A.ts': tsCode });
  const lastLine = (name, code) => ({ file: path.join(folder, name), line: code.split('\n').length });
  const places = { java: lastLine('A.java', javaCode), ts: lastLine('A.ts', tsCode) };
  return explainText({ java, ts }, firstMismatch(java, ts, NO_TOLERANCE).pieces, places).map(
    (hint) => hint.text,
  );
}

const LCG = 'long x = 1;\nx = (x * 1103515245 + 12345) % 2147483648L;\nprint(x);';

test.for([
  ['1.0E-5', '0.00001', 'print(x);', 'print(x);', /Number formatting/],
  ['cost 1.01', 'cost 1.00', 'printf("%.2f", x);', 'print(x.toFixed(2));', /rounded differently/],
  [
    '3',
    '3.5',
    'int n = read();\nprint(n / 2);',
    'const n = read();\nprint(n / 2);',
    /Integer division.*A.ts:2/,
  ],
  [
    '30',
    '35',
    'int n = 7;\nint h = n / 2;\nprint(h * 10);',
    'let n = 7;\nlet h = n / 2;\nprint(h * 10);',
    /division.*A.ts:2/,
  ],
  ['3', '3.5', 'print((int) x);', 'print(x);', /missing cast/],
  ['-3', '-4', 'print(a / 2);', 'print(Math.floor(a / 2));', /not Math.floor/],
  ['-2147483648', '2147483648', 'print(a + b);', 'print(a + b);', /A Java int wraps/],
  ['-647483648', '1500000000', 'print((a + b) / 2);', 'print(Math.trunc((a + b) / 2));', /A Java int wraps/],
  ['1932053504', '6227020800', 'print(f);', 'print(f);', /A Java int wraps/],
  ['9007199254740993', '9007199254740992', 'print(x);', 'print(x);', /bigint/],
  ['-4249290049419214848', '5.109094217170944E19', 'long f = 1;\nprint(f);', 'print(f);', /bigint/],
  ['662824084', '662824064', LCG, LCG.replace('long', 'let').replace('L;', ';'), /Precision.*A.ts:2/],
  ['0.10000000149011612', '0.1', 'float x = 0.1f;\nprint(x);', 'print(x);', /Math.fround/],
  ['[1, 2]', '1,2', 'print(a);', 'print(a);', /Arrays.toString/],
  ['a b\n', 'a b', 'println(s);', 'print(s);', /println/],
  ['0.0', '-0.0', 'print(r);', 'const r = a % b;\nprint(r);', /Minus zero.*A.ts:1/],
  ['Infinity', '-Infinity', 'print(1.0 / r);', 'const r = a % b;\nprint(1 / r);', /Minus zero/],
  ['98', 'a1', "char c = 'a';\nprint(c + 1);", "const c = 'a';\nprint(c + 1);", /Char arithmetic/],
  ['2', 'NaN', "print(s.charAt(i) - 'a');", "print(s[i] - 'a');", /Char arithmetic/],
  ['b', 'a1', "char c = 'a';\nprint((char) (c + 1));", "const c = 'a';\nprint(c + 1);", /Char arithmetic/],
  ['6', 'undefined', 'print(a[a.length - 1]);', 'print(a[a.length]);', /index past the end/],
  [
    '6',
    'NaN',
    'for (int i = 0; i < n; i++)\nprint(a[i]);',
    'for (let i = 0; i <= n; i++)\nprint(a[i]);',
    /past the end.*A.ts:1/,
  ],
  [
    'sum 0',
    'sum NaN',
    'int[] a = new int[3];\nprint(a[k]);',
    'const a = new Array(3);\nprint(a[k]);',
    /fill\(0\).*A.ts:1/,
  ],
])('%j against %j has a hint', ([java, ts, javaCode, tsCode, advice]) => {
  expect(hintsFor(java, ts, javaCode, tsCode)).toEqual([expect.stringMatching(advice)]);
});

test.for([
  ['a number that is just wrong', '17', '42', 'print(x);', 'print(x);'],
  [
    'a division that feeds another line',
    '3',
    '4',
    'int n = 7;\nint h = n / 2;\nprint(k);',
    'let n = 7;\nlet h = n / 2;\nprint(k);',
  ],
  ['an exact division', '6', '4', 'int n = 10;\nprint(n / 2 + k);', 'const n = 10;\nprint(n / 2 - k);'],
  [
    'a division beside a wrong number',
    '12',
    '75',
    'int n = read();\nprint(n / 2 + 7);',
    'const n = read();\nprint(n / 2 + 70);',
  ],
  ['a wrong sign', '-5000', '5000', 'print(-a * b);', 'print(a * b);'],
  ['a huge wrong double', '5.0', '5.0E12', 'double x = 5;\nprint(x);', 'print(x * 1e12);'],
  ['a near miss with no rounding', '1.01', '1.02', 'printf("%.2f", x);', "printf('%.2f', x);"],
  ['NaN from a root', '2.0', 'NaN', 'print(Math.sqrt(a[i]));', 'print(Math.sqrt(-a[i]));'],
  [
    'chars that are only joined',
    'ab',
    'ba',
    'char c = \'a\';\nprint(c + "b");',
    "const c = 'a';\nprint('b' + c);",
  ],
])('%s gets no guess', ([, java, ts, javaCode, tsCode]) => {
  expect(hintsFor(java, ts, javaCode, tsCode)).toEqual([]);
});
