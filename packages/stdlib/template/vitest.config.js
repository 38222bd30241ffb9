import stdlib from '@course/stdlib/vitest';

export default {
  // Without this, toEqual cannot see #private fields.
  plugins: [stdlib()],
  // In milliseconds. On a slow computer, the first drawing can take longer than the usual 5 seconds.
  test: { testTimeout: 60_000 },
};
