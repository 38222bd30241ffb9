import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/test/**/*.test.ts'],
    // Tests run the built package, as users do, so it is rebuilt first.
    globalSetup: ['packages/stdlib/scripts/bundle.js', 'packages/compare/scripts/bundle.js'],
    server: { deps: { external: [/packages\/[^/]+\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
