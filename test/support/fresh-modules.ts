// Vitest runs this before each file, where files share a worker. Helpers then start afresh, as they do elsewhere.
import { vi } from 'vitest';

vi.resetModules();
