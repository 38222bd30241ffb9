import { StdAudio } from '@course/stdlib';
import { report, secondsFor } from './report.js';

let samples: number[] = [];
const seconds = secondsFor(() => {
  samples = StdAudio.read(process.argv[2]);
});
report({ seconds, check: samples.reduce((sum, sample) => sum + Math.abs(sample), 0) });
