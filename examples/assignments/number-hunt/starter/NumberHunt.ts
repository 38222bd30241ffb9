// NumberHunt: guess a number from 1 to 100. An argument, if there is one, is the target.

import { StdOut } from '@course/stdlib';

function main(args: string[]): void {
  StdOut.println(args.length > 0 ? 'The target is given.' : 'The target is random.');
}

main(process.argv.slice(2));
