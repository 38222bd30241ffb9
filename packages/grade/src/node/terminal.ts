import { visible } from '@course/compare/text';

/** Names and messages come from students, and a terminal would obey their control characters. */
export const say = (text: string): void => console.log(visible(text));
export const warn = (text: string): void => console.error(visible(text));

/** Counts to a total on standard error: on one line in a terminal, and otherwise at each tenth. */
export function progress(total: number): () => void {
  let done = 0;
  const tenths = (count: number) => Math.floor((10 * count) / total);
  return () => {
    const line = `Marked ${++done} of ${total}`;
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    else if (tenths(done) > tenths(done - 1)) console.error(line);
  };
}
