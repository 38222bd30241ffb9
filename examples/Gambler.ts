// Gambler: how many double-or-nothing bets does it take to pay off a debt?
//
//   npx tsx examples/Gambler.ts 1000 100

import { Double, isMain, NumberFormatException, StdOut } from '@course/stdlib';

const USAGE = 'Usage: Gambler <debt> <cash>, where both are amounts above 0';

/** Explains what went wrong and ends the program. */
function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The amount that the text spells, or 0 if it is not a finite number. */
function parseAmount(text: string): number {
  try {
    const amount = Double.parseDouble(text);
    return Double.isFinite(amount) ? amount : 0;
  } catch (e) {
    if (!(e instanceof NumberFormatException)) throw e;
    return 0;
  }
}

/** Bets everything, and wins, until the cash covers the debt. */
function gamble(debt: number, cash: number): void {
  let bets = 0;
  let total = cash;
  while (total < debt) {
    total *= 2;
    bets++;
    StdOut.println(`After ${bets} bet(s), total: ${Double.toString(total)}`);
  }
  StdOut.println(`Number of bets: ${bets}`);
  StdOut.println(`Final amount: ${Double.toString(total)}`);
}

function main(args: string[]): void {
  if (args.length !== 2) fail(USAGE);
  const debt = parseAmount(args[0]);
  const cash = parseAmount(args[1]);
  if (debt <= 0 || cash <= 0) fail(USAGE);
  gamble(debt, cash);
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
