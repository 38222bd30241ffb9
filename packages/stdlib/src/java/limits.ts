/** The longest array that the library makes. Node ends the whole process, with no exception, not far above it. */
export const MAX_ARRAY_LENGTH = 50_000_000;
