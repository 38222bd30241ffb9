// Imported before any of the source, this lets it find the files that the build puts in dist/.
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

vi.mock('../../src/runtime/node/modules.js', async (original) => ({
  ...(await original()),
  builtFile: (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url)),
}));
