import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examplePath, expectFailure, outputOf, runExample, testUsage } from './run-example.js';

/** Each place's exits, from the source: a run never shows the exits of the place where it ends. */
function world() {
  const entries = readFileSync(examplePath('Adventure'), 'utf8').matchAll(
    /places\.set\('(.+?)', \[(.+?)\]\)/gs,
  );
  return new Map(
    [...entries].map(([, name, list]) => [
      name,
      list
        .match(/'.+?'/g)
        .slice(1)
        .map((exit) => exit.slice(1, -1)),
    ]),
  );
}

test('there are at least eight places, each reachable from every other', () => {
  const exits = world();
  expect(exits.size).toBeGreaterThanOrEqual(8);
  for (const start of exits.keys()) {
    const reached = new Set([start]);
    for (const place of reached) for (const next of exits.get(place)) reached.add(next);
    expect(reached, `from the ${start}`).toEqual(new Set(exits.keys()));
  }
});

test("a tour shows every place in the handout's form, with the exits on the map", async () => {
  const tour =
    'Boathouse,Garden,Chapel,Garden,Boathouse,Sea Cave,Cellar,Kitchen,Library,Spiral Stairs,Balcony,Lamp Room'.split(
      ',',
    );
  const exits = world();
  expect(new Set(tour)).toEqual(new Set(exits.keys()));
  const output = await outputOf('Adventure', '', { input: tour.slice(1).join('\n') });
  const turns = output.matchAll(
    /^You are in the (.+?)\. .+ Where would you like to go\?\nOptions: \[(.+)\]\nInput: /gm,
  );
  expect([...turns].map(([, place, options]) => [place, options.split(', ')])).toEqual(
    tour.slice(0, -1).map((place) => [place, exits.get(place)]),
  );
  expect(output).toMatch(/You are in the Lamp Room\. .+\nThe end\.\n$/);
});

test('case and stray spaces are forgiven, another place asks again, and input that ends is reported', async () => {
  const result = await runExample('Adventure', '', { input: 'Lamp Room\r\n\r\n  sEA   cave \r\n' });
  expect(result.stdout.match(/(?<=You are in the )[^.]+/g)).toEqual([
    'Boathouse',
    'Boathouse',
    'Boathouse',
    'Sea Cave',
  ]);
  expectFailure(result, 'input ended');
});

testUsage('Adventure', ['extra']);
