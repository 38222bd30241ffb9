/** How much of the user's folders is copied for a program to work in. */
export const MOST_FILES = 10_000;
export const MOST_BYTES = 2 ** 28;
/** How much a program may add to its copy, unless it is given another limit. */
export const DEFAULT_MAX_DISK = 2 ** 28;
/** The least that a file or a folder counts as, so that empty ones cannot be made without end. */
export const BLOCK_BYTES = 4096;
