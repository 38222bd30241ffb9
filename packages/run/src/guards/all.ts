// All that compiled code calls.
export { divisor, element, present, setIndex } from './arithmetic.js';
export { index, lateIndex, range, store, storedIndex } from './indexes.js';
export { grown, memory, size } from './memory.js';
