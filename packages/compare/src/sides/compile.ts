import fs from 'node:fs';
import path from 'node:path';
import { CannotCompare } from '../model.js';
import { readText } from '../text.js';
import { type Jdk, runJavac } from './jdk.js';
import { STAND_IN_SOURCES } from './stand-in.js';

const MOST_ERROR_LINES = 30;
const LIBRARY_CLASS = /^(Std(In|Out|Draw|Audio|Random|Stats|ArrayIO)|Stopwatch|In|Out|Picture)$/;
/** Students keep the library's source beside their own. These names could be theirs, unless the file has the word. */
const LIBRARY_WORDS: Record<string, string> = {
  Stopwatch: 'elapsedTime',
  In: 'readAll',
  Out: 'printf',
  Picture: 'JFrame',
};

/** What Java programs are compiled and run with. */
export interface Toolchain {
  jdk: Jdk;
  standIn: string;
  /** The course's own library, a jar or a folder, if it takes the stand-in's place. */
  course: string | undefined;
}

export interface JavaProgram {
  className: string;
  classPath: string[];
  readsInput: boolean;
  /** The path of a source file that a trace names by its package and file name. */
  locate(file: string): string;
}

/** Compiles a program, and those of its neighbours that it uses, into a folder. */
export async function compile(file: string, tools: Toolchain, scratch: string): Promise<JavaProgram> {
  const code = readText(file).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  const packages = code.match(/^\s*package\s+([\w.]+)\s*;/)?.[1].split('.') ?? [];
  const folder = path.dirname(file);
  const isInPackageFolder = folder.endsWith(path.join(path.sep, ...packages));
  const root = isInPackageFolder ? path.join(folder, ...packages.map(() => '..')) : folder;
  const [sources, classes] = ['sources', 'classes'].map((name) => path.join(scratch, name));
  const copies = path.join(sources, ...packages);
  const declared = [...code.matchAll(/^(?:\w+ )*(?:class|record|enum|interface) (\w+)/gm)].map(
    ([, name]) => name,
  );
  const ownClasses = [...copySources(file, copies), ...declared];

  const library = tools.course ?? tools.standIn;
  const courseFolder = tools.course && fs.statSync(tools.course).isDirectory() ? [tools.course] : [];
  const { ok, said } = await runJavac(tools.jdk.javac, [
    ...['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-Xprefer:source', '-d', classes],
    ...['-classpath', [library, root].join(path.delimiter)],
    ...['-sourcepath', [...courseFolder, sources, root].join(path.delimiter)],
    path.join(copies, path.basename(file)),
    ...(tools.course ? [] : [writeDefaultPackage(scratch, packages.length ? [] : ownClasses)]),
  ]);
  if (!ok) throw compileError(file, said.replaceAll(copies + path.sep, ''), tools);

  const compiled = fs
    .readdirSync(classes, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.class'));
  const own = compiled.filter((name) => !LIBRARY_CLASS.test(path.parse(name).name));
  return {
    className: [...packages, path.parse(file).name].join('.'),
    classPath: [...(tools.course ? [tools.course] : []), classes, root],
    readsInput: own.some((name) =>
      /StdIn|StdArrayIO|InputStream|\bIn\b/.test(fs.readFileSync(path.join(classes, name), 'latin1')),
    ),
    locate: (name) =>
      name === [...packages, path.basename(name)].join('/')
        ? path.join(folder, path.basename(name))
        : path.join(root, name),
  };
}

/** Copies the folder's sources as plain UTF-8, less any copy of the library. Returns their class names. */
function copySources(main: string, to: string): string[] {
  fs.mkdirSync(to, { recursive: true });
  const folder = path.dirname(main);
  return fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    if (!name.endsWith('.java') || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    const [text, className] = [readText(file), path.parse(name).name];
    if (file !== main && LIBRARY_CLASS.test(className) && text.includes(LIBRARY_WORDS[className] ?? ''))
      return [];
    fs.writeFileSync(path.join(to, name), text);
    return [className];
  });
}

/** Writes the stand-in's default-package classes, but for those whose names the program has taken. */
function writeDefaultPackage(folder: string, taken: string[]): string {
  const all = readText(path.join(STAND_IN_SOURCES, 'DefaultPackage.java'));
  const file = path.join(folder, 'DefaultPackage.java');
  fs.writeFileSync(
    file,
    all.replace(/^class (\w+) .*?(\{\}$|^\})/gms, (text, name) => (taken.includes(name) ? '' : text)),
  );
  return file;
}

function compileError(file: string, said: string, tools: Toolchain): CannotCompare {
  const lines = said.split(/\r?\n/);
  const advice =
    !tools.course && /cannot find symbol|does not exist/.test(said)
      ? "\nIf the missing name belongs to the course's library, and the stand-in lacks it, give that library with --stdlib course.jar."
      : '';
  const shown = [...lines.slice(0, MOST_ERROR_LINES), ...(lines.length > MOST_ERROR_LINES ? ['…'] : [])];
  return new CannotCompare(
    `${path.basename(file)} does not compile. The Java compiler says:\n\n${shown.join('\n')}\n${advice}`.trim(),
  );
}
