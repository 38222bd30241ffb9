import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  BufferedReader,
  FileNotFoundException,
  InputMismatchException,
  IOException,
  JavaFile,
  NoSuchElementException,
  PrintWriter,
  Scanner,
  StdIn,
  StdOut,
  System,
  Thread,
} from '@course/stdlib';
import { runFunction } from '@course/stdlib/testing';
import { expect, test, vi } from 'vitest';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';

test('Scanner, BufferedReader and StdIn take turns at standard input, a line at a time', () => {
  const { value } = runFunction(
    () => {
      const scanner = new Scanner(System.in);
      const first = [scanner.nextInt(), scanner.nextLine(), scanner.hasNextInt(), scanner.nextLine()];
      const later = [new BufferedReader(System.in).readLine(), StdIn.readInt()];
      return [...first, ...later, scanner.useDelimiter('\\Z').next()];
    },
    { input: '1\r\n two\nthree\n4 five\nsix\n' },
  );
  expect(value).toEqual([1, '', false, ' two', 'three', 4, ' five\nsix']);
});

test('BufferedReader ends a line only at CR or LF, where Scanner knows three more line ends', () => {
  const input = 'a\u2028b\x85\r\n\u2029';
  const threeLines = (reader, read) => [reader[read](), reader[read](), reader[read]()];
  const buffered = runFunction(() => threeLines(new BufferedReader(System.in), 'readLine'), { input });
  expect(buffered.value).toEqual(['a\u2028b\x85', '\u2029', null]);
  expect(threeLines(new Scanner(input), 'nextLine')).toEqual(['a', 'b', '']);
});

test('Scanner takes commas between the digits of any base', () => {
  expect(new Scanner('11,1ff').nextInt(16)).toBe(0x111ff);
});

test('a Scanner answers as soon as a line has come', async () => {
  const program = start(
    'const s = new Scanner(System.in); while (s.hasNextInt()) System.out.println(2 * s.nextInt());',
  );
  program.child.stdin.write('21\n');
  await vi.waitUntil(() => program.stdout.includes('42'), 60_000);
  program.child.stdin.end('stop');
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
});

test('the wrong token is named, and stays to be read', () => {
  const scanner = new Scanner('3,5');
  expect(() => scanner.nextDouble()).toThrow(InputMismatchException);
  expect(() => scanner.nextDouble()).toThrow(
    /^Scanner.nextDouble: expected a number, but found "3,5".*decimal comma/,
  );
  expect(scanner.next()).toBe('3,5');
});

test('a file is written by PrintWriter, and read by Scanner even as Notepad saves it', () => {
  const file = new JavaFile(scratchFolder(), 'scores.txt');
  expect(() => new Scanner(file)).toThrow(FileNotFoundException);
  expect(() => new PrintWriter(path.join(file.getPath(), 'below'))).toThrow(FileNotFoundException);
  const writer = new PrintWriter(file);
  writer.format('%s;%d', 'é', 7);
  writer.close();
  expect([file.exists(), file.length(), file.getName()]).toEqual([true, 4n, 'scores.txt']);
  writeFileSync(file.getPath(), `\ufeff${readFileSync(file.getPath(), 'utf8')};\r\nend`, 'utf16le');
  const scanner = new Scanner(file).useDelimiter(';\\s*');
  expect([scanner.next(), scanner.nextInt(), scanner.next()]).toEqual(['é', 7, 'end']);
  expect([file.delete(), file.delete()]).toEqual([true, false]);
});

test("System's clock is the library's, so a sleep takes no real time and a spin ends", () => {
  const { value } = runFunction(() => {
    const [millis, nanos] = [System.currentTimeMillis(), System.nanoTime()];
    Thread.sleep(3_600_000);
    const slept = [System.currentTimeMillis() - millis, System.nanoTime() - nanos];
    while (System.currentTimeMillis() < millis + 3_600_050);
    return slept;
  });
  expect(value).toEqual([3_600_000, 3.6e12]);
});

test('System.out mixes with StdOut in order', () => {
  const { stdout } = runFunction(() => {
    System.out.print(1);
    StdOut.print(2);
    [3].forEach(System.out.println);
  });
  expect(stdout).toBe('123\n');
});

test('System.err and System.exit reach the process', async () => {
  const ending = await run("System.err.print('bad'); System.exit(3); System.out.print('late');");
  expect(ending).toMatchObject({ status: 3, stdout: '', stderr: 'bad' });
});

test('closing a Scanner closes System.in, so that others get only what they had taken', () => {
  const { value, stderr } = runFunction(
    () => {
      const [outer, inner] = [new Scanner(System.in), new Scanner(System.in)];
      const before = [outer.nextInt(), inner.nextInt()];
      inner.close();
      expect(() => new Scanner(System.in).nextInt()).toThrow(NoSuchElementException);
      expect(() => new BufferedReader(System.in).readLine()).toThrow(/System.in has been closed/);
      expect(() => System.in.read()).toThrow(IOException);
      return [...before, outer.nextInt(), outer.hasNext()];
    },
    { input: '1 2\n3\n4\n' },
  );
  expect(value).toEqual([1, 3, 2, false]);
  expect(stderr).toMatch(/^Warning: System.in has been closed.*\n$/);
});

test('closing a writer on System.out drops what is printed later, with one warning', () => {
  const { stdout, stderr } = runFunction(() => {
    const writer = new PrintWriter(System.out);
    writer.print('kept');
    writer.close();
    StdOut.println('lost');
    StdOut.println('lost too');
  });
  expect([stdout, stderr]).toEqual([
    'kept',
    expect.stringMatching(/^Warning: System.out has been closed.*\n$/),
  ]);
  expect(runFunction(() => StdOut.print('a new run')).stdout).toBe('a new run');
});
