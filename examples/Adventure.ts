// Adventure: the lighthouse has gone dark, and a ship is coming. Find your way up to the lamp.
//
//   npx tsx examples/Adventure.ts

import { Arrays, isMain, StdIn, StdOut } from '@course/stdlib';

const START = 'Boathouse';
const END = 'Lamp Room';

// Each place has its description first, and then the places that you can go to from it.
const places = new Map<string, string[]>();

/** Fills in the map of the island. */
function buildWorld(): void {
  places.set('Boathouse', [
    'Rain drums on the roof, and the lighthouse above you is dark.',
    'Garden',
    'Sea Cave',
  ]);
  places.set('Garden', [
    'The cabbages lie flat in the gale, and a door bangs ahead.',
    'Boathouse',
    'Kitchen',
    'Chapel',
  ]);
  places.set('Chapel', [
    'Someone has chalked a line on the wall: the stairs are behind the books.',
    'Garden',
  ]);
  places.set('Sea Cave', [
    'The tide tugs at your boots, and a rusty ladder leads up.',
    'Boathouse',
    'Cellar',
  ]);
  places.set('Cellar', ['Cans of lamp oil line the shelves, and one is missing.', 'Sea Cave', 'Kitchen']);
  places.set('Kitchen', [
    'The tea is still warm, but the keeper is nowhere to be seen.',
    'Garden',
    'Cellar',
    'Library',
  ]);
  places.set('Library', ['A cold draught blows from behind the atlases.', 'Kitchen', 'Spiral Stairs']);
  places.set('Spiral Stairs', ['Far out at sea, a ship sounds its horn.', 'Library', 'Balcony', 'Lamp Room']);
  places.set('Balcony', [
    'Lightning shows you the ship, heading straight for the rocks.',
    'Spiral Stairs',
    'Lamp Room',
  ]);
  places.set('Lamp Room', [
    'You wake the keeper, the great lamp blazes, and the ship turns away.',
    'Spiral Stairs',
    'Balcony',
  ]);
}

/** Explains what went wrong and ends the program. */
function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** What the map holds for a place. */
function entry(place: string): string[] {
  return places.get(place) ?? [];
}

/** A sentence or two that tell the player where they are. */
function describe(place: string): string {
  return `You are in the ${place}. ${entry(place)[0]}`;
}

/** Asks for a place, and tidies the spaces in the answer. */
function readAnswer(): string {
  StdOut.print('Input: ');
  if (!StdIn.hasNextLine()) fail('The input ended before the story did.');
  const answer = StdIn.readLine() ?? '';
  return answer.replaceAll(/\s+/g, ' ').trim();
}

/** Asks where to go, and returns that place, or the same place if the answer is not an option. */
function chooseNext(place: string): string {
  const options = entry(place).slice(1);
  StdOut.println(`${describe(place)} Where would you like to go?`);
  StdOut.println(`Options: ${Arrays.toString(options)}`);
  const answer = readAnswer();
  StdOut.println();
  for (const option of options) {
    if (option.toLowerCase() === answer.toLowerCase()) return option;
  }
  StdOut.println('You cannot go there from here.');
  return place;
}

/** Tells the story from its start to its end. */
function play(): void {
  let place = START;
  while (place !== END) place = chooseNext(place);
  StdOut.println(describe(END));
  StdOut.println('The end.');
}

function main(args: string[]): void {
  if (args.length !== 0) fail('Usage: Adventure, with no arguments');
  buildWorld();
  play();
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
