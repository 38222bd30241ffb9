export { StdRandom } from './std-random.js';
