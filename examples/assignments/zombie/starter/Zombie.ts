// Zombie: cross nine shrinking grids to the mall. Print the whole grid on each turn.

import { StdOut } from '@course/stdlib';

function main(): void {
  StdOut.println('!.........');
}

main();
