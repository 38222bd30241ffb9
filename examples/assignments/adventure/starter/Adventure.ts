// Adventure: a story of your own, with five places or more.

import { StdOut } from '@course/stdlib';

function main(): void {
  StdOut.println('You are in the Hall. It is empty so far. Where would you like to go?');
  StdOut.println('Options: [Yard, Attic]');
}

main();
