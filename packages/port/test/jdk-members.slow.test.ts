// Every member of the JDK that the translator accepts, inherited ones too, is called on boundary values in a live JDK
// and in its ports. A fault is mended in the library or a table, or the member goes in tables/missing-overloads.ts.
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { listMembers, SUBJECTS } from './jdk-members/members.js';
import { refusalsOf, tryMembers } from './jdk-members/trial.js';

/** `MEMBERS='^String\.'` keeps to the members that match. */
const WANTED = new RegExp(process.env.MEMBERS ?? '');
const LIMIT = { timeout: 1_800_000 };
// The first test to run does the work for all.
let batch;

async function tryAll() {
  const { version, members } = listMembers();
  if (version !== 21) return undefined;
  const refusals = await refusalsOf(members.filter(({ label }) => WANTED.test(label)));
  const accepted = [...refusals].flatMap(([member, refusal]) => (refusal ? [] : member));
  const hasSamples = ({ inputs }) => inputs.every(({ text, samples }) => text ?? samples);
  return {
    refusals,
    untried: accepted.filter((each) => !hasSamples(each)),
    ...(await tryMembers(accepted.filter(hasSamples))),
  };
}

async function results(context) {
  needProgram(context, 'javac');
  batch ??= tryAll();
  return need(context, await batch, 'JDK 21, whose results the library gives');
}

test('every member is tried, or is refused with a reason', LIMIT, async (context) => {
  const { refusals, untried, calls } = await results(context);
  expect(untried.map(({ label }) => label)).toEqual([]);
  expect(
    [...refusals].filter(([, refusal]) => /translator failed/.test(refusal)).map(([{ label }]) => label),
  ).toEqual([]);
  expect(calls.length).toBeGreaterThan(process.env.MEMBERS ? 0 : 40_000);
});

for (const subject of SUBJECTS) {
  test(`the members of ${subject.title} do what Java's do`, LIMIT, async (context) => {
    const faults = (await results(context)).faults.filter((fault) => fault.subject === subject);
    expect(faults.slice(0, 10).map(({ mode, text, ours, java }) => ({ mode, text, ours, java }))).toEqual([]);
  });
}
