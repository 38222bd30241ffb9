import { StdDraw } from '@course/stdlib';
import { openCanvas } from './drawing.js';
import { showDiscs } from './moving-discs.js';
import { watchMemory } from './report.js';

let frame = 0;
openCanvas();
StdDraw.enableDoubleBuffering();
watchMemory(Number(process.argv[2]), () => showDiscs(frame++));
