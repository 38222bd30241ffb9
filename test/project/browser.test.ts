// Bundles the layers above the seam for a browser, and runs them where nothing of Node exists.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { REPO, run, scratchFolder } from '../support/programs.js';

const PACKAGE = path.join(REPO, 'packages/stdlib');
const SEAM = Object.keys(JSON.parse(readFileSync(path.join(PACKAGE, 'package.json'), 'utf8')).imports);

/** For a browser, esbuild refuses Node's modules, and supplies nothing in their place. */
function bundle(contents, format) {
  return build({
    stdin: { contents, resolveDir: path.join(PACKAGE, 'src') },
    bundle: true,
    platform: 'browser',
    format,
    external: SEAM,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
}

test('the library bundles for a browser, and lacks only the seam', async () => {
  const { metafile, warnings } = await bundle(
    "export * from './index.ts'; export * from './jdk/index.ts';",
    'esm',
  );
  const [{ imports, exports }] = Object.values(metafile.outputs);
  expect(exports).toEqual(expect.arrayContaining(['StdIn', 'Draw', 'Picture', 'StdAudio']));
  expect(new Set(imports.map((each) => each.path))).toEqual(new Set(SEAM));
  expect(warnings).toEqual([]);
});

/** As much of a platform as a program of text needs, in memory. */
function platformWith(input, files, printed) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const chunks = [encoder.encode(input)];
  const sink = {
    write: (bytes) => printed.push(decoder.decode(bytes)),
    writeText: (text) => printed.push(text),
  };
  return {
    '#process': {
      isWindows: () => false,
      environment: () => ({ STDLIB_SEED: '7' }),
      sharedMemory: (bytes) => new ArrayBuffer(bytes),
      explainErrors() {},
      programFile: () => '/Program.ts',
      runsTests: () => false,
    },
    '#streams': {
      keepConsoleInOrder() {},
      endOfInputHint() {},
      outputStream: () => sink,
      readInput(buffer) {
        const [chunk = []] = chunks.splice(0);
        buffer.set(chunk);
        return chunk.length;
      },
    },
    '#files': {
      path: { ...path.posix, resolve: (...parts) => path.posix.resolve('/', ...parts) },
      fileInfo: (name) => files[name] && { kind: 'file', size: files[name].length },
      readFile: (name) => encoder.encode(files[name]),
    },
    '#encoding': {
      isAscii: (bytes) => bytes.every((byte) => byte < 128),
      toUtf8: (text) => encoder.encode(text),
      utf8Length: (text) => encoder.encode(text).length,
      utf8Ranges: (bytes) => (start, end) => decoder.decode(bytes.subarray(start, end)),
    },
  };
}

test('on another platform, a program prints what it does on Node', async () => {
  const input = '3 2.5 café\nthe rest';
  const program = `
    StdOut.printf('%d %.2f %s|', StdIn.readInt(), StdIn.readDouble(), StdIn.readString());
    StdOut.print(new In('words.txt').readAllStrings() + StdIn.readAll() + StdRandom.permutation(9));`;
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'words.txt'), 'to be');
  const { stdout } = await run(program, { folder, input, env: { STDLIB_SEED: '7' } });
  expect(stdout).toMatch(/^3 2.50 café\|to,be\nthe rest\d/);

  const { outputFiles } = await bundle(
    `import { In, StdIn, StdOut, StdRandom } from './index.ts'; ${program}`,
    'iife',
  );
  const printed = [];
  const seam = platformWith(input, { '/words.txt': 'to be' }, printed);
  vm.runInNewContext(outputFiles[0].text, {
    TextDecoder,
    TextEncoder,
    URL,
    require: (name) => seam[name] ?? {},
  });
  expect(printed.join('')).toBe(stdout);
});
