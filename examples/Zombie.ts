// Zombie: cross nine shrinking grids to the mall without being eaten.
// You are !, the zombie is * and the mall is #. Move by typing n, s, e or w.
//
//   npx tsx examples/Zombie.ts

import { isMain, StdIn, StdOut, StdRandom } from '@course/stdlib';

const FIRST_SIZE = 10;
const LEVELS = 9;
const DIRECTIONS = ['n', 's', 'e', 'w'];

// Cells are numbered row by row: 0 is the upper left, and size * size - 1 is the lower right.
const START = 0;

/** Explains what went wrong and ends the program. */
function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The cell of the mall. */
function mall(size: number): number {
  return size * size - 1;
}

/** The cell one step away, or the same cell if the direction is unknown or leads off the grid. */
function step(cell: number, direction: string, size: number): number {
  const row = Math.trunc(cell / size);
  const column = cell % size;
  if (direction === 'n' && row > 0) return cell - size;
  if (direction === 's' && row < size - 1) return cell + size;
  if (direction === 'e' && column < size - 1) return cell + 1;
  if (direction === 'w' && column > 0) return cell - 1;
  return cell;
}

/** Where the zombie goes: a random neighbouring cell, but never the mall. */
function shamble(zombie: number, size: number): number {
  let next = zombie;
  while (next === zombie || next === mall(size)) {
    next = step(zombie, DIRECTIONS[StdRandom.uniformInt(DIRECTIONS.length)], size);
  }
  return next;
}

/** The character that shows what is in a cell. */
function symbol(cell: number, player: number, zombie: number, size: number): string {
  if (cell === zombie) return '*';
  if (cell === player) return '!';
  if (cell === mall(size)) return '#';
  return '.';
}

/** Prints the grid, one row to a line. */
function printGrid(player: number, zombie: number, size: number): void {
  for (let row = 0; row < size; row++) {
    let line = '';
    for (let column = 0; column < size; column++) {
      line += symbol(row * size + column, player, zombie, size);
    }
    StdOut.println(line);
  }
}

/** Asks for one move. */
function readMove(): string {
  StdOut.print('Your move (n, s, e, w)? ');
  if (StdIn.isEmpty()) fail('The input ended before the game did.');
  const move = StdIn.readString();
  StdOut.println();
  return move;
}

/** Plays one level, and returns whether the player reached the mall. */
function playLevel(size: number): boolean {
  let player = START;
  let zombie = StdRandom.uniformInt(START + 1, mall(size));
  printGrid(player, zombie, size);
  while (player !== mall(size) && player !== zombie) {
    const next = step(player, readMove(), size);
    if (next === player) StdOut.println('You stumble and lose your turn.');
    player = next;
    const walkedIn = player === zombie;
    if (player !== mall(size) && !walkedIn) zombie = shamble(zombie, size);
    printGrid(player, zombie, size);
    if (walkedIn) StdOut.println('You walked into the zombie and were eaten.');
    else if (player === zombie) StdOut.println('The zombie caught you, and you were eaten.');
  }
  return player === mall(size);
}

/** Plays level after level, and returns whether the player survived them all. */
function playGame(): boolean {
  for (let level = 1; level <= LEVELS; level++) {
    StdOut.println(`Level ${level} of ${LEVELS}`);
    if (!playLevel(FIRST_SIZE + 1 - level)) return false;
    StdOut.println('You reached the mall!');
  }
  return true;
}

function main(args: string[]): void {
  if (args.length !== 0) fail('Usage: Zombie, with no arguments');
  StdOut.println('You are ! and the zombie is *. Reach the mall, which is #, without being eaten.');
  StdOut.println(playGame() ? 'You survived the apocalypse. You win!' : 'Game over.');
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
