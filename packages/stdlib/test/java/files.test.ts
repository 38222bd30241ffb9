// What a program that was written by hand sees of files and streams. The translator's tests compare them with Java's.
import fs from 'node:fs';
import path from 'node:path';
import { IOException, JavaFile, PrintWriter, Scanner, StdOut, System } from '@course/stdlib';
import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  EOFException,
  FileInputStream,
  FileOutputStream,
  Files,
  FileWriter,
  MalformedInputException,
  NoSuchFileException,
  Observable,
  Path,
  PrintStream,
  StandardCopyOption,
  StandardOpenOption,
} from '@course/stdlib/jdk';
import { runFunction } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../test/support/programs.js';

const newPath = (name = 'notes.txt') => Path.of(scratchFolder(), name);

test('a file is written, added to and written over', () => {
  const notes = Files.writeString(newPath(), 'one\n');
  Files.writeString(notes, 'two\n', StandardOpenOption.APPEND);
  Files.writeString(notes, 'O', StandardOpenOption.WRITE);
  const more = new FileWriter(notes.toFile(), true);
  more.write('three');
  expect([...Files.readAllLines(notes)]).toEqual(['One', 'two']);
  more.close();
  expect([...Files.readAllLines(notes)]).toEqual(['One', 'two', 'three']);
});

test('a file as Notepad saves it reads like a clean one, and another encoding is refused by name', () => {
  const notes = newPath();
  fs.writeFileSync(String(notes), '\ufeffa\r\nb\r\n');
  expect(Files.lines(notes).toArray()).toEqual(['a', 'b']);
  fs.writeFileSync(String(notes), Buffer.from('café', 'latin1'));
  expect(() => Files.readString(notes)).toThrow(MalformedInputException);
  expect(() => Files.readString(notes)).toThrow('is not in UTF-8');
  expect(() => Files.readString(newPath())).toThrow(NoSuchFileException);
});

test('a copy onto the same file under another name loses nothing', () => {
  const notes = Files.writeString(newPath(), 'kept');
  const link = notes.resolveSibling('link.txt');
  fs.linkSync(String(notes), String(link));
  Files.copy(notes, link, StandardCopyOption.REPLACE_EXISTING);
  expect([notes, link].map((each) => Files.readString(each))).toEqual(['kept', 'kept']);
});

test('folders are made, listed and walked', () => {
  const top = new JavaFile(scratchFolder(), 'a');
  const file = new JavaFile(top, 'b/c.txt');
  expect([file.getParentFile().mkdirs(), file.createNewFile(), file.createNewFile()]).toEqual([
    true,
    true,
    false,
  ]);
  expect([top.list(), file.list()]).toEqual([['b'], null]);
  expect(
    Files.walk(Path.from(top))
      .map((each) => path.basename(String(each)))
      .toArray(),
  ).toEqual(['a', 'b', 'c.txt']);
});

test('data comes back as it was written, across many chunks', () => {
  const name = String(newPath());
  const output = new DataOutputStream(new FileOutputStream(name));
  const filler = Array.from({ length: 200_000 }, (_, i) => (i << 24) >> 24);
  output.write(filler);
  output.writeUTF('é\0😀');
  output.writeLong(-5n);
  output.close();
  const input = new DataInputStream(new FileInputStream(name));
  expect(input.readNBytes(filler.length)).toEqual(filler);
  expect([input.readUTF(), input.available(), input.readLong()]).toEqual(['é\0😀', 8, -5n]);
  expect(() => input.readInt()).toThrow(EOFException);
});

test('after close, a FileWriter throws, and a PrintWriter warns and goes on', () => {
  const name = String(newPath());
  const writer = new FileWriter(name);
  writer.close();
  expect(() => writer.write('late')).toThrow(IOException);
  const { stderr } = runFunction(() => {
    const printer = new PrintWriter(name);
    printer.close();
    printer.println('late');
  });
  expect(stderr).toContain('PrintWriter.println was called after close()');
  expect(fs.readFileSync(name, 'utf8')).toBe('');
});

test("System's streams can be replaced, for one run", () => {
  const bytes = new ByteArrayOutputStream();
  const { stdout } = runFunction(() => {
    System.setOut(new PrintStream(bytes));
    System.setIn(new ByteArrayInputStream(Buffer.from('41')));
    System.out.print(new Scanner(System.in).nextInt() + 1);
    StdOut.print('seen');
  });
  expect([String(bytes), stdout]).toEqual(['42', 'seen']);
  expect(runFunction(() => System.out.print('back')).stdout).toBe('back');
});

test('observers hear of a change once, the newest first', () => {
  class Bell extends Observable {
    ring() {
      this.setChanged();
      this.notifyObservers('ding');
      this.notifyObservers('dong');
    }
  }
  const [bell, heard] = [new Bell(), []];
  for (const name of ['old', 'new'])
    bell.addObserver({ update: (_, sound) => heard.push(`${name} ${sound}`) });
  bell.ring();
  expect(heard).toEqual(['new ding', 'old ding']);
});
