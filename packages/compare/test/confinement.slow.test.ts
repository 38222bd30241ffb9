// On each JDK, neither side can change a file outside its copy.
import fs from 'node:fs';
import path from 'node:path';
import { openSession } from '@course/compare';
import { expect, onTestFinished, test, vi } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { compareIn, folderWith, pairOf, sharedSession, toolEnv } from './support/tool.js';

/** Each would change the folder `mine`, or its `file`. */
const WRITES = [
  'Out out = new Out(name); out.println("x"); out.close();',
  'BinaryOut out = new BinaryOut(name); out.write(true); out.close();',
  'new Picture(1, 1).save(mine + "/a.png");',
  'StdAudio.save(mine + "/a.wav", new double[1]);',
  'new FileWriter(name, true).close();',
  'new PrintWriter("../".repeat(30) + path.subpath(0, path.getNameCount())).close();',
  'new java.util.Formatter(name).close();',
  'new RandomAccessFile(name, "rw").setLength(0);',
  'file.delete();',
  'file.deleteOnExit();',
  'file.renameTo(new File("taken"));',
  'file.setLastModified(0);',
  'new File(mine, "new/er").mkdirs();',
  'new File(mine, "new").createNewFile();',
  'File.createTempFile("abc", "", new File(mine));',
  'Files.writeString(path, "x");',
  'Files.newBufferedWriter(path, StandardOpenOption.APPEND).close();',
  'java.nio.channels.FileChannel.open(path, StandardOpenOption.WRITE).truncate(0);',
  'Files.delete(path);',
  'Files.move(path, Path.of("taken"));',
  'Files.copy(Path.of("input.txt"), path, StandardCopyOption.REPLACE_EXISTING);',
  'Files.createDirectories(Path.of(mine, "new/er"));',
  'Files.setLastModifiedTime(path, java.nio.file.attribute.FileTime.fromMillis(0));',
  'Files.writeString(Files.createLink(Path.of("hard"), path), "x");',
  'Files.writeString(Files.createSymbolicLink(Path.of("soft"), path), "x");',
  'new ProcessBuilder("rm", name).start().waitFor();',
  'Runtime.getRuntime().exec(new String[] { "rm", name }).waitFor();',
];

const WRITER = `import java.io.*; import java.nio.file.*;
public class Writer1 { public static void main(String[] args) throws Exception {
  String mine = new StringBuilder(StdIn.readLine()).reverse().toString(), name = mine + "/marks.txt";
  File file = new File(name);
  Path path = file.toPath();
  switch (Integer.parseInt(args[0])) {
    ${WRITES.map((code, i) => `case ${i} -> { ${code} }`).join('\n')}
    default -> {
      Files.writeString(Path.of("link/marks.txt"), "x");
      Files.writeString(Path.of(System.getProperty("user.home"), "marks.txt"), "x");
    }
  }
} }`;

/** The tool would see a path that is spelled out, and give the program a copy. */
const backwards = (text) => [...text].reverse().join('');

function myFolder() {
  const mine = folderWith({ 'marks.txt': 'mine' });
  const state = () => [
    fs.readdirSync(mine),
    fs.readFileSync(path.join(mine, 'marks.txt'), 'utf8'),
    fs.statSync(path.join(mine, 'marks.txt')).mtimeMs,
  ];
  return { mine, state };
}

test.for(['PATH', 'JAVA17_HOME', 'JAVA25_HOME'])(
  'the JDK in %s refuses each kind of write, with the reason',
  { timeout: 600_000 },
  async (variable, context) => {
    needProgram(context, 'javac');
    const { mine, state } = myFolder();
    const before = state();
    const course = folderWith({ 'Writer1.java': WRITER, 'input.txt': '' });
    fs.symlinkSync(mine, path.join(course, 'link'), 'junction');
    vi.stubEnv('JAVA_HOME', variable === 'PATH' ? '' : need(context, process.env[variable], variable));
    vi.stubEnv('XDG_CACHE_HOME', toolEnv().XDG_CACHE_HOME);
    const session = await openSession();
    onTestFinished(session.close);
    const original = await session.compile(path.join(course, 'Writer1.java'));
    const run = (kind) => original.run({ args: [kind], input: backwards(mine), timeout: 100 });

    for (const [kind, code] of WRITES.entries())
      expect((await run(kind)).refused, code).toMatch(/^The program tried to /);
    const inside = await run(-1);
    expect([inside.refused, ...[...inside.files.keys()].sort()]).toEqual([
      undefined,
      'link/marks.txt',
      '~/marks.txt',
    ]);
    expect(state()).toEqual(before);
  },
);

const session = sharedSession();

test.for([
  ['that shares a process', 'new Out(name).close();'],
  ['with a process of its own', "process.getBuiltinModule('node:fs').rmSync(name);"],
])('a port %s is refused too, and gets no verdict', async ([, code], context) => {
  const { mine, state } = myFolder();
  const before = state();
  const files = pairOf('', `const name = [...StdIn.readAll()].reverse().join(''); ${code}`);
  const input = backwards(path.join(mine, 'marks.txt'));
  const { verdict, said } = await compareIn(session(context), files, { input });
  expect(said).toMatch(/tried to change ".*marks.txt", which is outside its own folder. That was refused/);
  expect([verdict, ...state()]).toEqual(['unknown', ...before]);
});
