// As many lines as println.ts prints, and as long, with nothing to work out or check.
import { writeSync } from 'node:fs';
import { report, secondsFor } from './report.js';

const count = Number(process.argv[2]);
const seconds = secondsFor(() => {
  for (let i = 0; i < count; i++) writeSync(1, '387.2989801174281\n');
});
report({ seconds });
