// What a page has of Node. The worker supplies these, and the command refuses the rest.

/** Each module that can be imported, with its names unless it has them all. */
export const BUILT_IN_MODULES = {
  '@course/stdlib': undefined,
  '@course/stdlib/jdk': undefined,
  'node:path': 'basename delimiter dirname extname isAbsolute join normalize parse relative resolve sep',
  'node:process': 'argv cwd env exit exitCode hrtime nextTick on platform stderr stdout uptime',
  'node:timers/promises': 'setTimeout',
  'node:url': 'URL URLSearchParams fileURLToPath pathToFileURL',
} as const;

type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

export type BuiltIn = keyof typeof BUILT_IN_MODULES;
export type ProcessMember = Words<(typeof BUILT_IN_MODULES)['node:process']>;
