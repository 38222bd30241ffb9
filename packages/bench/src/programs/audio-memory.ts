import { StdAudio } from '@course/stdlib';
import { watchMemory } from './report.js';

const RATE = StdAudio.SAMPLE_RATE;
watchMemory(Number(process.argv[2]), () => {
  for (let i = 0; i < RATE; i++) StdAudio.play(0.01 * Math.sin((2 * Math.PI * 440 * i) / RATE));
});
