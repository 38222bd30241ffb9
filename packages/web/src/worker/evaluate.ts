type Require = (specifier: string) => unknown;
type Body = (exports: unknown, require: Require, module: object, meta?: object) => unknown;

/** The lines that `evaluate` puts before a module's own. */
export const LINES_ADDED = 1;

/** Makes a function of a CommonJS module. Stacks and debuggers know it by `url`. */
export function evaluate(code: string, url: string, kind: 'function' | 'async function'): Body {
  // biome-ignore lint/security/noGlobalEval: running code is this worker's job, and only eval can while it blocks.
  const evaluateGlobally = globalThis.eval;
  // In two pieces, or it would be taken for this file's own.
  const comment = ['//# source', `URL=${url}`].join('');
  return evaluateGlobally(`(${kind} (exports, require, module, import_meta) {\n${code}\n})\n${comment}`);
}
