// A `finally` does not run when the runner itself exits, as a command does on Ctrl-C.

const pending = new Set<() => void>();

/** The newest goes first, so that a program is killed before its folder is removed. */
function runPending(): void {
  for (const cleanUp of [...pending].reverse()) {
    try {
      cleanUp();
    } catch {
      // The others must still run, and the exit status must stay as it is.
    }
  }
}

/** Runs `cleanUp` if the process exits. Returns the way to call that off. */
export function cleanUpOnExit(cleanUp: () => void): () => void {
  // One listener serves any number of runs. It goes before those that remove the folders that the programs work in.
  if (pending.size === 0) process.prependListener('exit', runPending);
  pending.add(cleanUp);
  return () => {
    pending.delete(cleanUp);
    if (pending.size === 0) process.off('exit', runPending);
  };
}
