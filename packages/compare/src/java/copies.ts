// A course's own copies of the library's classes. No one can tell an edited one by looking, so Java runs on them.
import fs from 'node:fs';
import path from 'node:path';
import { adapt } from './adapt.js';
import type { Toolchain } from './compile.js';
import { decodeSource } from './encoding.js';
import { isLibraryCopy, type Library, STANDARD_CLASSES } from './library.js';
import { packageOf } from './scan.js';

/** The copies in a folder. Of a source and its class file, the source counts. */
export function copiesIn(folder: string): string[] {
  return STANDARD_CLASSES.flatMap((name) => {
    const files = ['.java', '.class'].map((extension) => path.join(folder, name + extension));
    const file = files.find((each) => fs.existsSync(each));
    return file && isLibraryCopy(file) ? [file] : [];
  });
}

/** The toolchain's library, with some single sources and class files in the place of its own classes. */
export async function withCopies(files: string[], tools: Toolchain): Promise<Library> {
  const { library, compiler, scratch } = tools;
  const [sources, classes] = ['sources', 'classes'].map((name) => fs.mkdtempSync(path.join(scratch, name)));
  const byName = new Map(files.toReversed().map((file) => [path.parse(file).name, file]));
  const copies = new Map<string, string>();
  for (const [name, file] of byName) {
    if (file.endsWith('.class')) copyClass(file, classes);
    else
      copies.set(
        name,
        copySource(file, sources, (other) => byName.has(other), tools),
      );
  }
  const classPath = [classes, ...library.classPath].join(path.delimiter);
  // An edited copy may use a class of the course's own.
  const sourcePath = [sources, ...new Set(files.map((file) => path.dirname(file)))].join(path.delimiter);
  // By its usual policy, javac would leave the classes that came before an error.
  const flags = [
    '-XDcompilePolicy=simple',
    '-classpath',
    classPath,
    '-sourcepath',
    sourcePath,
    '-d',
    classes,
  ];
  const compile = (some: string[]) => compiler.javac([...flags, ...some]);
  const broken: string[] = [];
  if (copies.size > 0 && !(await compile([...copies.values()])).ok) {
    for (const [name, copy] of copies) if (!(await compile([copy])).ok) broken.push(name);
  }
  return library.under(classes, 'the copies beside the program', broken, compiler);
}

/** Its inner classes go with it. */
function copyClass(file: string, classes: string): void {
  const { dir, name } = path.parse(file);
  for (const each of fs.readdirSync(dir)) {
    if (each === `${name}.class` || (each.startsWith(`${name}$`) && each.endsWith('.class')))
      fs.copyFileSync(path.join(dir, each), path.join(classes, each));
  }
}

function copySource(
  file: string,
  sources: string,
  isCopy: (name: string) => boolean,
  tools: Toolchain,
): string {
  const { text } = decodeSource(file, tools.encoding);
  const copy = path.join(sources, ...packageOf(text), path.basename(file));
  const context = {
    library: tools.library,
    jdkVersion: Number.parseInt(tools.jdk.version, 10),
    hasOwn: (packageName: string, name: string) => packageName === '' && isCopy(name),
  };
  fs.mkdirSync(path.dirname(copy), { recursive: true });
  fs.writeFileSync(copy, adapt(text, path.parse(file).name, context));
  return copy;
}
