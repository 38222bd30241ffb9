// The handout leaves the words and the order of the random numbers open. So these cases read the grids, and test the rules.
import { assert, test } from 'vitest';
import { type Cell, type Grid, play, routeThroughLevels, times } from './game.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const WAIT = 'x';

const distance = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const isGoingOn = (grid: Grid): grid is Required<Grid> => !!grid.player && !!grid.zombie;
const inWords = ([row, column]: Cell) => `row ${row + 1}, column ${column + 1}`;
const withoutRepeats = (items: string[]) => items.filter((item, i) => item !== items[i - 1]);

/** The grids of a game in which the zombie stays away from the first few moves. */
async function opening(moves: string[]): Promise<Required<Grid>[]> {
  for (const seed of SEEDS) {
    const grids = await play([...moves, ...times(3000, WAIT)], seed);
    const { zombie } = grids[0];
    if (zombie && distance(zombie, [0, 0]) > moves.length + 2) return grids.filter(isGoingOn);
  }
  return (await play([...moves, ...times(3000, WAIT)], 1)).filter(isGoingOn);
}

test('The first grid is 10 by 10, with you at the upper left and the mall at the lower right', async () => {
  const [{ size, player, mall, zombie }] = await play(times(3000, WAIT), 1);
  assert(size === 10, `The first grid is ${size} by ${size}.`);
  assert(`${player}` === '0,0', 'The first grid has no ! at its upper left.');
  assert(`${mall}` === '9,9', 'The first grid has no # at its lower right.');
  assert(zombie, 'The first grid has no zombie, which is *.');
});

test('n, s, e and w move you one cell', async () => {
  const moves = ['e', 's', 'w', 'n'];
  const wanted: Cell[] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [0, 0],
  ];
  const places = withoutRepeats((await opening(moves)).map(({ player }) => inWords(player))).slice(1);
  for (const [i, cell] of wanted.entries())
    assert(
      places[i] === inWords(cell),
      `After the moves ${moves.slice(0, i + 1).join(' ')}, you should be at ${inWords(cell)}, but ${places[i] ? `your next place is ${places[i]}` : 'you never get there'}.`,
    );
});

test('A move off the grid, or an unknown letter, loses your turn', async () => {
  const grids = await opening(['n', 'w', 'q', 'e']);
  const moved = grids.findIndex(({ player }) => `${player}` !== '0,0');
  assert(
    `${grids[moved]?.player}` === '0,1',
    'After n, w and q you should still be at the upper left, and then e should move you.',
  );
  const steps = withoutRepeats(grids.slice(0, moved).map(({ zombie }) => `${zombie}`)).length - 1;
  assert(
    steps >= 3,
    `The zombie should move in each of the 3 turns that you lose, but it moved in ${steps}.`,
  );
});

test('The zombie takes one random step on each turn, and stays out of the mall', async () => {
  const directions = new Set<string>();
  for (const seed of SEEDS) {
    const grids = await play(times(3000, WAIT), seed);
    assert(
      grids.every(({ zombie }) => `${zombie}` !== '9,9'),
      'The zombie went into the mall.',
    );
    // The last grid may show the zombie where you were, or the other way round.
    const hidden = grids.slice(0, -1).findIndex(({ zombie }) => !zombie);
    assert(hidden < 0, `Grid ${hidden + 1} shows no zombie. It must stay on the grid, and out of the mall.`);
    const cells = grids.flatMap(({ zombie }) => (zombie ? [zombie] : []));
    const moves = [...cells.keys()].filter((i) => i > 0 && distance(cells[i - 1], cells[i]) > 0);
    for (const [k, i] of moves.entries()) {
      const [from, to] = [cells[i - 1], cells[i]];
      assert(distance(from, to) === 1, `The zombie jumped from ${inWords(from)} to ${inWords(to)}.`);
      // A program may print the grid more than once a turn, but then it does so on every turn.
      assert(
        k < 2 || i - moves[k - 1] === moves[1] - moves[0],
        `The zombie stood still near ${inWords(from)}. It always chooses a valid move.`,
      );
      directions.add(`${to[0] - from[0]},${to[1] - from[1]}`);
    }
  }
  assert(
    directions.size === 4,
    `The zombie should go in all 4 directions, but it went in ${directions.size}.`,
  );
});

test('There are nine levels, from 10 by 10 down to 2 by 2', async () => {
  const grids = await play([...(await routeThroughLevels()).flat(), 'e', 's', 'e', 's'], 1);
  const sizes = withoutRepeats(grids.map(({ size }) => `${size}`)).join(' ');
  assert(sizes === '10 9 8 7 6 5 4 3 2', `The grids have the sizes ${sizes}.`);
});

/** The grids of the last level that come after a move, which is chosen by where the zombie starts. */
async function afterLastMove(choose: (zombie: Cell) => string): Promise<Grid[]> {
  const route = (await routeThroughLevels()).flat();
  const lastLevel = async (moves: string[]) =>
    (await play([...route, ...moves], 1)).filter(({ size }) => size === 2);
  const [first] = await lastLevel(times(20, WAIT));
  assert(first.zombie, 'The last level starts with no zombie in sight.');
  const grids = await lastLevel([choose(first.zombie), 'e', 's', ...times(20, WAIT)]);
  return grids.filter((grid) => JSON.stringify(grid) !== JSON.stringify(first));
}

test('If you walk into the zombie, you are eaten', async () => {
  const grids = await afterLastMove(([row]) => (row === 0 ? 'e' : 's'));
  assert(!grids.some(isGoingOn), 'On the last level you walked into the zombie, and the game went on.');
});

test('If the zombie walks into you, you are eaten', async () => {
  const grids = await afterLastMove(() => WAIT);
  assert(
    grids.every((grid) => !isGoingOn(grid) && `${grid.player ?? [0, 0]}` === '0,0'),
    "On the last level the zombie's only move was onto you, and the game went on.",
  );
});
