import { StdAudio } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const count = Number(process.argv[2]) * StdAudio.SAMPLE_RATE;
StdAudio.play(0);
const seconds = secondsFor(() => {
  for (let i = 0; i < count; i++) StdAudio.play((i % 100) / 100 - 0.5);
});
report({ seconds });
