export { Bag } from './bag.js';
export { MaxPQ, MinPQ, type PQStart } from './priority-queues.js';
export { Queue } from './queue.js';
export { SET } from './set.js';
export { ST } from './st.js';
export { Stack } from './stack.js';
