// Node's stack holds about 11,000 calls, which is less than Java's. Its size is fixed when Node starts, so only what
// starts a program can deepen it.

/** In kilobytes: over 50,000 calls, and still inside the 8 MB that each system gives Node's main thread. */
export const DEEP_STACK_FLAG = '--stack-size=6500';

/** It must hold no space, semicolon, backslash, # or ?, each of which would end it in an .npmrc, an option or a URL. */
const ADD_FLAG_TO_TSX =
  'if(/[./]bin[/]tsx$|tsx.dist.cli.mjs$/.test(process.argv[1]))' +
  `process.argv.splice(2+(process.argv[2]=='watch'),0,'${DEEP_STACK_FLAG}')`;

/**
 * Lines for a folder's .npmrc that give `npx tsx` the deep stack there. Node refuses the flag in NODE_OPTIONS, so a
 * preloaded line adds it to tsx's arguments.
 */
export const DEEP_STACK_NPMRC = `# Makes "npx tsx" run as "npx tsx ${DEEP_STACK_FLAG}", so that recursion can go as deep as in Java.
node-options=--import=data:text/javascript,${ADD_FLAG_TO_TSX} \${NODE_OPTIONS}
`;

/** The same for `pnpm tsx`, in pnpm-workspace.yaml. */
export const DEEP_STACK_PNPM = `# Makes "pnpm tsx" run as "pnpm tsx ${DEEP_STACK_FLAG}", so that recursion can go as deep as in Java.
nodeOptions: "--import=data:text/javascript,${ADD_FLAG_TO_TSX} \${NODE_OPTIONS:-}"
`;
