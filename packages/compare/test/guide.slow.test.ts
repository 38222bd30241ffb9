import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../../../test/support/programs.js';
import { compare } from './support/tool.js';

test('the worked example in docs/comparing.md goes as it says', async (context) => {
  const guide = readFileSync(path.join(REPO, 'docs/comparing.md'), 'utf8');
  const blocks = (language) =>
    [...guide.matchAll(new RegExp(`\`\`\`${language}\n([^\`][\\s\\S]*?)\`\`\``, 'g'))].map(
      ([, code]) => code,
    );
  const [[java], [first], transcripts] = ['java', 'ts', 'text'].map(blocks);
  const second = first.replace('i / 2', 'Math.trunc(i / 2)');
  const third = second.replace('StdDraw,', 'Double, StdDraw,').replace('6 / 3.0', 'Double.toString(6 / 3.0)');
  for (const [step, port] of [first, second, third].entries()) {
    const { said } = await compare(context, { 'Dots.java': java, 'Dots.ts': port });
    // The count of wrong pixels may move by a few from one JDK to the next.
    const masked = (text) => text.replace(/distance .*/, '');
    expect(masked(said)).toContain(masked(transcripts[step]));
  }
});
