export { StdRandom } from './std-random.js';
export { Stopwatch } from './stopwatch.js';
