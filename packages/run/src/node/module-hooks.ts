// Makes Node import the compiled code under the names of the student's files, so that import.meta.url is theirs.
import type { LoadHook, ResolveHook } from 'node:module';

export interface Module {
  source: string;
  /** The URLs of the student's other files, by the names that this one imports them by. */
  imports: Map<string, string>;
}

/** Hooks for the modules that `find` knows by their URLs. They suit both of Node's ways to register hooks. */
export function hooksFor(find: (url: string) => Module | undefined): {
  resolve: ResolveHook;
  load: LoadHook;
} {
  return {
    resolve(specifier, context, next) {
      const url = find(specifier) ? specifier : find(context.parentURL ?? '')?.imports.get(specifier);
      return url ? { url, format: 'module', shortCircuit: true } : next(specifier, context);
    },
    load(url, context, next) {
      const source = find(url)?.source;
      return source ? { source, format: 'module', shortCircuit: true } : next(url, context);
    },
  };
}
