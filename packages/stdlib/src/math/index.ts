export { StdRandom } from './std-random.js';
export { StdStats } from './std-stats.js';
export { Stopwatch } from './stopwatch.js';
export { StopwatchCPU } from './stopwatch-cpu.js';
