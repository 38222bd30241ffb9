// The command stdlib-run.
import { parseCommand, USAGE } from './command-line.js';
import { Refusal } from './refusal.js';
import { runOnce } from './run-once.js';
import { watch } from './watch.js';

try {
  const command = parseCommand(process.argv.slice(2));
  if (!command) console.log(USAGE);
  else await (command.watch ? watch(command) : runOnce(command));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
