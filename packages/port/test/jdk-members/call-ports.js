// Makes the calls that a file lists, on the ports beside this file, as CallMembers.java does on their originals.
import fs from 'node:fs';
import { StdOut, toThrowable } from '@course/stdlib';

function resetFiles() {
  for (const name of fs.readdirSync('.')) fs.rmSync(name, { recursive: true });
  fs.writeFileSync('data.txt', '12 ab\ncd');
  fs.mkdirSync('folder');
}

// Half of the calls throw, and their stacks would take most of the time.
Error.stackTraceLimit = 0;
const ports = new Map();
for (const line of fs.readFileSync(process.argv[2], 'utf8').split('\n')) {
  const [name, method, usesFiles, ...picks] = line.split(' ');
  if (usesFiles === '1') resetFiles();
  if (!ports.has(name)) ports.set(name, await import(`./${name}.ts`));
  try {
    (ports.get(name)[name] ?? ports.get(name))[method](picks.map(Number));
  } catch (error) {
    StdOut.print(`throws ${toThrowable(error)}`);
  }
  StdOut.print('\n-- end of call --\n');
}
