// Sawtooth: prints a zigzag of asterisks, given the width of a tooth and the number of teeth.

import { Integer, StdOut } from '@course/stdlib';

function main(args: string[]): void {
  const width = Integer.parseInt(args[0]);
  StdOut.println('*'.repeat(width));
}

main(process.argv.slice(2));
