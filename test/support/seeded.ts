/** fast-check's parameters. For a long run, set FUZZ_SCALE=100 and any FUZZ_SEED. */
export function seeded(runs) {
  return { numRuns: runs * Number(process.env.FUZZ_SCALE ?? 1), seed: Number(process.env.FUZZ_SEED ?? 2025) };
}
