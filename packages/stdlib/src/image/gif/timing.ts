/** Browsers slow any shorter frame down to 100 ms. */
export const SHORTEST_FRAME_MS = 20;
