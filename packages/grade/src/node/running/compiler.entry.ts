// Checks and compiles programs as stdlib-run does. In a process of its own, it holds up no other work and can be stopped.
import { compileFiles } from '@course/run';

process.stdout.write(JSON.stringify(compileFiles(process.argv.slice(2))));
