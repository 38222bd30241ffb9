/** In seconds. */
export const DEFAULT_TIMEOUT = 30;
export const MAX_OUTPUT = 2 ** 26;
/** How much of the user's folders is copied for a program to work in. */
export const MOST_FILES = 10_000;
export const MOST_BYTES = 2 ** 28;
