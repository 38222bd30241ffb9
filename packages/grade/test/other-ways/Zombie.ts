import { StdIn, StdOut } from '@course/stdlib';

type Spot = { x: number; y: number };
const WAYS: Record<string, Spot | undefined> = {
  n: { x: 0, y: -1 },
  s: { x: 0, y: 1 },
  e: { x: 1, y: 0 },
  w: { x: -1, y: 0 },
};
const same = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y;
const plus = (a: Spot, b: Spot = { x: 0, y: 0 }) => ({ x: a.x + b.x, y: a.y + b.y });
const pick = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)];

function eaten(): never {
  StdOut.println('Braaains...');
  process.exit(0);
}

for (let n = 10; n >= 2; n--) {
  const spots = Array.from({ length: n * n }, (_, i) => ({ x: i % n, y: Math.floor(i / n) }));
  const isOnGrid = (spot: Spot) => spots.some((other) => same(spot, other));
  const mall = { x: n - 1, y: n - 1 };
  let me = { x: 0, y: 0 };
  let zombie = pick(spots.slice(1, -1));
  StdOut.println('A new street...');
  while (!same(me, mall)) {
    for (const spot of spots) {
      const symbol = same(spot, me) ? '!' : same(spot, zombie) ? '*' : same(spot, mall) ? '#' : '.';
      StdOut.print(symbol + (spot.x === n - 1 ? '\n' : ' '));
    }
    StdOut.print('Where to? ');
    const next = plus(me, WAYS[StdIn.readLine() ?? '']);
    if (isOnGrid(next)) me = next;
    if (same(me, zombie)) eaten();
    const steps = Object.values(WAYS).map((way) => plus(zombie, way));
    zombie = pick(steps.filter((spot) => isOnGrid(spot) && !same(spot, mall)));
    if (same(zombie, me)) eaten();
  }
}
StdOut.println('Safe at last!');
