// vitest's own runner, without Vite.
import { type File, startTests, type VitestRunner, type VitestRunnerConfig } from '@vitest/runner';

export type { Task } from '@vitest/runner';

const CONFIG = {
  root: '.',
  setupFiles: [],
  sequence: { seed: 1, hooks: 'stack', setupFiles: 'list' },
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
  tags: [],
} satisfies Partial<VitestRunnerConfig> as unknown as VitestRunnerConfig;

/** Runs the cases of the file that `load` imports. It throws what that throws. */
export async function runCases(load: () => unknown, hooks: Partial<VitestRunner> = {}): Promise<File> {
  let failure: { error: unknown } | undefined;
  const importFile = async () => {
    try {
      await load();
    } catch (error) {
      failure = { error };
    }
  };
  const [file] = await startTests(['suite'], { ...hooks, config: CONFIG, importFile });
  if (failure) throw failure.error;
  return file;
}
