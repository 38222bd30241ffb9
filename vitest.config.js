import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const filesNamed = (name) => [`test/**/${name}`, `packages/*/test/**/${name}`];
const SLOW = filesNamed('*.slow.test.ts');
const WINDOWS = ['test/windows/*.test.ts'];
const PAGES = ['ending', 'errors', 'footer', 'host', 'input', 'picture', 'several', 'tab.slow'].map(
  (name) => `packages/stdlib/test/window/${name}.test.ts`,
);
const shared = {
  server: { deps: { external: [/packages\/[^/]+\/dist\//] } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
const tidy = { ...shared, globalSetup: ['test/support/temporary-folder.ts'] };

export default defineConfig({
  test: {
    // Most tests wait for a child process, so one more file than there are cores keeps them all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Tests run the built package, as users do, so it is rebuilt first.
    globalSetup: [
      'packages/stdlib/scripts/bundle.js',
      'packages/run/scripts/bundle.js',
      'packages/web/scripts/bundle.js',
      'packages/compare/scripts/bundle.js',
      'packages/port/scripts/bundle.js',
      'packages/grade/scripts/bundle.js',
    ],
    projects: [
      {
        test: { ...tidy, name: 'quick', include: filesNamed('*.test.ts'), exclude: [...SLOW, ...WINDOWS] },
      },
      { test: { ...tidy, name: 'slow', include: SLOW } },
      {
        test: {
          ...tidy,
          name: 'firefox',
          include: [...PAGES, 'packages/web/test/**/*.slow.test.ts'],
          globalSetup: [...tidy.globalSetup, 'test/support/sound-server.ts'],
          // Firefox takes seconds to start, so a worker keeps its own from file to file.
          isolate: false,
          setupFiles: ['test/support/shared-worker.ts'],
          provide: { browser: 'firefox' },
        },
      },
      { test: { ...shared, name: 'windows', include: WINDOWS, globalSetup: ['test/windows/set-up.ts'] } },
    ],
  },
});
