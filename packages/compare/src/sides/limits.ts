/** In seconds. */
export const DEFAULT_TIMEOUT = 30;
export const MAX_OUTPUT = 2 ** 26;
