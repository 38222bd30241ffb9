// Plays a student's Zombie, and reads the grids that it prints.
import { runProgram } from '@course/stdlib/testing';
import { assert } from 'vitest';

/** A row and a column, from 0. */
export type Cell = [number, number];

export interface Grid {
  size: number;
  player?: Cell;
  zombie?: Cell;
  mall?: Cell;
}

const MOST_TRIES = 25;

export const times = (count: number, move: string): string[] => new Array<string>(count).fill(move);

/** Cells may have spaces between them, and the first row may follow a prompt. */
function gridsIn(output: string): Grid[] {
  const lines = output.split('\n').map((line) => line.replace(/[\s|]/g, ''));
  const grids: Grid[] = [];
  for (let i = 0; i + 1 < lines.length; i++) {
    const size = lines[i + 1].length;
    const rows = [lines[i].slice(-size), ...lines.slice(i + 1, i + size)];
    const cells = rows.join('');
    if (size < 2 || rows.some((row) => row.length !== size) || rows.length < size || /[^.*#!]/.test(cells))
      continue;
    // The line before a grid may end in a dot or two, and is not its first row.
    const isOneTooSoon =
      !cells.endsWith('#') && lines[i + size]?.length === size && lines[i + size].endsWith('#');
    if (cells.endsWith('.') || isOneTooSoon) continue;
    const find = (symbol: string): Cell | undefined => {
      const at = cells.indexOf(symbol);
      return at < 0 ? undefined : [Math.floor(at / size), at % size];
    };
    grids.push({ size, player: find('!'), zombie: find('*'), mall: find('#') });
    i += size - 1;
  }
  return grids;
}

export async function play(moves: string[], seed: number): Promise<Grid[]> {
  const input = moves.map((move) => `${move}\n`).join('');
  const { stdout } = await runProgram(`${process.env.SUBMISSION}/Zombie.ts`, { input, seed });
  const grids = gridsIn(stdout);
  assert(
    grids.length > 0,
    'The program printed no square grid of . * # and !, with the mall at its lower right.',
  );
  return grids;
}

/** One of many ways across a grid. Each loses another number of turns first, so the zombie is elsewhere. */
function across(size: number, attempt: number): string[] {
  const [first, second] = attempt % 2 === 0 ? ['e', 's'] : ['s', 'e'];
  const bend = (attempt >> 1) % size;
  const wait = times(Math.floor(attempt / 6), 'x');
  return [...wait, ...times(bend, first), ...times(size - 1, second), ...times(size - 1 - bend, first)];
}

let found: string[][] | undefined;

/** The moves of each level but the last, with the seed 1. Where the zombie wins, another way is tried. */
export async function routeThroughLevels(): Promise<string[][]> {
  const attempts = new Map([10, 9, 8, 7, 6, 5, 4, 3].map((size) => [size, 0]));
  while (!found) {
    const route = [...attempts].map(([size, attempt]) => across(size, attempt));
    const reached = Math.min(
      ...(await play([...route.flat(), ...times(20, 'x')], 1)).map(({ size }) => size),
    );
    const attempt = (attempts.get(reached) ?? MOST_TRIES) + 1;
    if (reached === 2) found = route;
    else
      assert(
        attempt < MOST_TRIES,
        `No way to the mall on the grid of ${reached} by ${reached} led to a level that is one smaller.`,
      );
    attempts.set(reached, attempt);
  }
  return found;
}
