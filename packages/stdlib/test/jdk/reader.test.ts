import fc from 'fast-check';
import { test, vi } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { readerOf } from '../io/in-memory.js';
import { inputBytes, numeral } from './arbitraries.js';
import { expectAgreement, outcome } from './oracle.js';

// Keeps the warning about bytes that are not UTF-8 off the screen.
vi.mock('../../src/runtime/standard-streams.js');

const NUMBERS = ['readInt', 'readLong', 'readShort', 'readByte', 'readDouble', 'readDouble', 'readFloat'];
const TEXT = ['isEmpty', 'hasNextLine', 'hasNextChar', 'readChar', 'readChar', 'readLine', 'readString'];
const TO_THE_END = ['readAll', 'readAllStrings', 'readAllInts', 'readAllLongs', 'readAllDoubles'];

function expectSameReads(context, runs, question) {
  const questions = fc.sample(question, seeded(runs)).map((parts) => parts.flat());
  expectAgreement(context, 'scan', questions, ([bytes, ...calls], index) => {
    const reader = readerOf(Buffer.from(bytes, 'latin1'), [1, 2, 3, 7, 65536][index % 5]);
    return calls.map((call) => outcome(() => reader[call]())).join(' ');
  });
}

test('every spelling of a number reads as Scanner reads it', (context) => {
  const bytes = numeral.map((text) => Buffer.from(`${text}\n`).toString('latin1'));
  expectSameReads(
    context,
    6000,
    fc.tuple(bytes, fc.constantFrom(...NUMBERS, ...TO_THE_END), fc.constant('isEmpty')),
  );
});

test('any mix of reads follows Scanner, however the bytes are split', (context) => {
  const calls = fc.array(fc.constantFrom(...NUMBERS, ...TEXT, ...TEXT), { maxLength: 20, size: 'max' });
  expectSameReads(
    context,
    2000,
    fc.tuple(inputBytes, calls, fc.constantFrom(...TO_THE_END), fc.constant('readLine')),
  );
});
