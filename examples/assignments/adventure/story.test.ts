// Each student has a story of their own. These cases explore it, by playing it again for each way on from each place.
import { runProgram } from '@course/stdlib/testing';
import { assert, test } from 'vitest';

const OPTIONS = /Options: *\[(.*)\]/g;
const MOST_PLACES = 60;

/** What the program says at the end of a route. */
interface Visit {
  route: string[];
  /** Since the last choice. */
  text: string;
  /** Missing if it did not ask again. */
  options?: string[];
  hasFailed: boolean;
  output: string;
}

async function visit(route: string[]): Promise<Visit> {
  const input = route.map((place) => `${place}\n`).join('');
  // The input ends in mid-story, and what the program does then does not count.
  const { stdout, status } = await runProgram(`${process.env.SUBMISSION}/Adventure.ts`, {
    input,
    maxOutput: 2 ** 17,
  });
  const prompts = [...stdout.matchAll(OPTIONS)];
  const [before, now] = [prompts[route.length - 1], prompts[route.length]];
  return {
    route,
    text: stdout.slice(before ? before.index + before[0].length : 0, now?.index),
    options: now?.[1]
      .split(',')
      .map((option) => option.trim())
      .filter(Boolean),
    hasFailed: !now && status !== 0,
    output: stdout,
  };
}

/** Plays the route again, so that the feedback shows it. */
async function fail({ route }: Visit, message: string): Promise<never> {
  await visit(route);
  return assert.fail(message);
}

const key = (place: string) => place.toLowerCase();

async function explore() {
  const first = await visit([]);
  assert(first.options, 'The program should list where you can go, as in "Options: [Yard, Attic]".');
  const start = /You are (?:in|at|on) (?:the )?([^.\n]+)/i.exec(first.text)?.[1].trim() ?? 'the start';
  const places = new Map([[key(start), { name: start, ...first }]]);
  const steps: Visit[] = [];
  const endings = new Set<string>();
  for (const [from, here] of places) {
    for (const name of here.options ?? []) {
      const next = await visit([...here.route, name]);
      // The last place may list its options too, though no answer is read.
      if (next.output === here.output && !next.hasFailed) {
        endings.add(from);
        break;
      }
      steps.push(next);
      if (!next.options && !next.hasFailed) endings.add(key(name));
      if (!places.has(key(name)) && places.size < MOST_PLACES) places.set(key(name), { name, ...next });
    }
  }
  assert(steps.length > 0, 'The program should wait for an answer, and then go to that place.');
  return { places, steps, endings };
}

let explored: ReturnType<typeof explore> | undefined;
const story = () => (explored ??= explore());

test('It names a place, describes it, and lists the options', async () => {
  const { text, options } = await visit([]);
  assert(
    /You are (in|at|on) [^.\n]+\.\s+(?!Where would)\S/i.test(text),
    'It should start as in "You are in the Hall. It is dark.", with a name and a description.',
  );
  assert(options?.length, 'The program should list where you can go, as in "Options: [Yard, Attic]".');
});

test('Each option leads to the place that it names', async () => {
  const { places, steps } = await story();
  for (const step of steps) {
    const name = step.route[step.route.length - 1];
    if (step.hasFailed) await fail(step, `"${name}" is an option, but the program fails when it is chosen.`);
    if (step.options && !key(step.text).includes(key(name)))
      await fail(step, `After "${name}" is chosen, the program does not say that you are there.`);
    if (`${step.options}` !== `${places.get(key(name))?.options ?? step.options}`)
      await fail(step, `"${name}" has other options when you come to it by another way.`);
  }
});

test('There are at least five places', async () => {
  const names = [...(await story()).places.values()].map(({ name }) => name);
  assert(names.length >= 5, `Only ${names.length} places can be reached: ${names.join(', ')}.`);
});

test('The story has an end', async () => {
  const { places, endings } = await story();
  assert(
    endings.size > 0,
    `The program goes on asking in each of the ${places.size} places that can be reached.`,
  );
  const [start] = places.values();
  if (start.options?.every((name) => endings.has(key(name))))
    await fail(start, 'The story ends after one move, whichever it is.');
});

test('No place is a trap', async () => {
  const { places, endings } = await story();
  // The ways out of the last place are never offered, so it is enough that each place leads there.
  const leadsOn = new Set(endings.size > 0 ? endings : [...places.keys()].slice(0, 1));
  for (const target of leadsOn)
    for (const [from, { options = [] }] of places)
      if (options.some((name) => key(name) === target)) leadsOn.add(from);
  for (const [from, place] of places)
    if (!leadsOn.has(from))
      await fail(place, `From "${place.name}", there is no way on to the rest of the story.`);
});
