import { expect, test } from 'vitest';
import { pipelinesIn } from '../../src/check/sample-commands.js';

const java = (program, args = [], inputName = undefined) => ({ tool: 'java', program, args, inputName });

test.for([
  ['/*\n *  % java Foo 10 < in.txt\n */', [java('Foo', ['10'], 'in.txt')]],
  ['// % java-introcs -Xmx500m -cp .:stdlib.jar a.b.Foo -.5 "x y" \' \'', [java('Foo', ['-.5', 'x y', ' '])]],
  ['// src> java Foo.java 3 > out.txt', [java('Foo', ['3'])]],
  ['/* java Foo 3 */', [java('Foo', ['3'])]],
  ['// java Foo "//" 2 // a remark', [java('Foo', ['//', '2'])]],
  ['// java Foo http://host/a', [java('Foo', ['http://host/a'])]],
  ['// java Foo $(whoami) `id`; touch x', [java('Foo', ['$(whoami)', '`id`'])]],
  ['// java Make 5<a.txt | java Foo', [java('Make', ['5'], 'a.txt'), java('Foo')]],
  ['// % echo 1 2 | java Foo', [{ tool: 'echo', args: ['1', '2'] }, java('Foo')]],
])('%j is read as text', ([source, commands]) => {
  expect(pipelinesIn(source)).toEqual([commands]);
});

test('strings and the names of source files are no sample runs', () => {
  expect(pipelinesIn('print("java Foo 1"); // Dependencies: A.java Foo.java\n// javac Foo.java')).toEqual([]);
});
