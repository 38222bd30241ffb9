// Gambler: how many double-or-nothing bets does it take to pay off a debt?

import { Double, StdOut } from '@course/stdlib';

function main(args: string[]): void {
  const debt = Double.parseDouble(args[0]);
  StdOut.println(`You owe ${Double.toString(debt)}`);
}

main(process.argv.slice(2));
