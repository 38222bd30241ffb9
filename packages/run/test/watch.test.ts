import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BLUE, RED } from '../../../test/support/pictures.js';
import { writeProgram } from '../../../test/support/programs.js';
import { addressesOf, eventually, expectPixel, needBrowser, visit } from '../../stdlib/test/window/pages.js';
import { exercise, startCommand } from './support.js';

function watch(folder, words, env) {
  const command = startCommand(folder, ['--watch', ...words], { env });
  onTestFinished(async () => {
    command.child.kill();
    expect(await command.ended).toMatchObject({ signal: 'SIGTERM' });
  });
  return command;
}

/** As Vim and JetBrains' editors do. */
function saveByRenaming(folder, name, text) {
  const file = path.join(folder, name);
  writeFileSync(`${file}.new`, text);
  renameSync(file, `${file}~`);
  renameSync(`${file}.new`, file);
}

test('each save of a file or of what it imports runs it again, with the same arguments and input', async () => {
  const folder = exercise();
  const save = (body) => writeProgram(folder, `import { word } from './Word.ts';\n${body}`, 'Say.ts');
  save('StdOut.println([word, process.argv[2], StdIn.readAll()].join());\nfor (;;);');
  const command = watch(folder, ['Say.ts', 'arg']);
  command.child.stdin.end('in');
  const printed = (text) => eventually(() => expect(command.stdout).toBe(text));

  await eventually(() => expect(command.stderr).toContain("There is nothing to import at './Word.ts'."));
  writeFileSync(path.join(folder, 'Word.ts'), "export const word = 'one';");
  await printed('one,arg,in\n');
  saveByRenaming(folder, 'Word.ts', "export const word = 'two';");
  await printed('one,arg,in\ntwo,arg,in\n');
  saveByRenaming(folder, 'Word.ts', "export const word = 'six';");
  await printed('one,arg,in\ntwo,arg,in\nsix,arg,in\n');

  save('word[3];');
  await eventually(() => expect(command.stderr).toMatch(/Say.ts:3:1: .*Save Say.ts to run it again.*\n$/s));
  save('StdOut.println(word[3]);');
  await eventually(() =>
    expect(command.stderr).toMatch(/Index 3 is past.*Save Say.ts to run it again.*\n$/s),
  );
  expect(command.stderr.match(/Running Say.ts again/g)).toHaveLength(5);
});

test('the window stays at its address through a new run and a mistake, and shows an error', async (context) => {
  needBrowser(context);
  const folder = exercise();
  const save = (body) => writeProgram(folder, body, 'Paint.ts');
  save('StdDraw.clear(StdDraw.RED);\nfor (;;) StdDraw.pause(20);');
  const command = watch(folder, ['Paint.ts'], { STDLIB_WINDOW: 'link' });
  const page = await visit(context, (await addressesOf(command))[0]);
  await expectPixel(page, 0, 0, RED);
  await page.evaluate('window.isSamePage = true');

  save('StdDraw.clear(StdDraw.BLEU);');
  await eventually(() => expect(command.stderr).toContain('BLEU'));
  save('StdDraw.clear(StdDraw.BLUE);\nconst a = [1];\na[1]++;');
  await expectPixel(page, 0, 0, BLUE);
  await eventually(async () =>
    expect(await page.textContent('pre')).toMatch(/^Paint.ts:4:3: .*\n.*a\[1\]\+\+/),
  );
  expect(await page.evaluate('isSamePage')).toBe(true);
  expect(new Set(command.stderr.match(/http:\S+/g)).size).toBe(1);
});
