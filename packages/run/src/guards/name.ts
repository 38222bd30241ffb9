/** The global variable through which compiled code reaches its guards. */
export const GUARDS_NAME = '$$guards';
