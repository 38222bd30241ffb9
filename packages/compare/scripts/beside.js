/**
 * An esbuild plugin for the packages that use this one. It finds its files from its own bundle, so it stays out of
 * theirs. It lies beside them, however they are installed.
 */
export const compareBeside = {
  name: 'compare-beside',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@course\/compare$/ }, () => ({
      path: '../../compare/dist/index.js',
      external: true,
    })),
};
