// Translates small courses, and runs both languages on them.
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { needProgram } from '../../../test/support/needs.js';
import { REPO, scratchFolder, studentEnv } from '../../../test/support/programs.js';
import { folderWith, toolEnv } from '../../compare/test/support/tool.js';
import { findCourse } from '../src/course/find.js';
import { writeCourse } from '../src/course/write.js';
import { translate, typeCourse } from '../src/translate.js';

export { folderWith };

const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
const OUTPUT = { encoding: 'utf8', maxBuffer: 2 ** 26 };

/** A new folder with these files, in which a translation can run. `folderWith` makes a bare one, as a teacher's is. */
export function projectWith(files) {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** A program's file, from the body of its main. */
export function program(name, body, { comment = '', members = '' } = {}) {
  const text = `${comment}\nimport java.util.*;\npublic class ${name} {\n${members}\npublic static void main(String[] args) throws Exception {\n${body}\n}\n}\n`;
  return { [`${name}.java`]: text };
}

/** Starts stdlib-port. The promise has the process as `child`. */
export function runPort(args, cwd, env = {}) {
  const tool = path.join(REPO, 'packages/port/bin/stdlib-port.js');
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, [tool, ...args], { cwd, env: toolEnv(env) }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

export function typed(context, folder) {
  needProgram(context, 'javac');
  return typeCourse(findCourse([folder]), 'java');
}

/** The translations, by their Java names less `.java`. */
export async function translated(course, options) {
  const all = await translate(course, options);
  return Object.fromEntries(all.map((each) => [each.file.name.replace('.java', ''), each]));
}

/** Translates a course into a new folder. */
export async function written(course, options) {
  const folder = projectWith({});
  writeCourse(course.course, await translate(course, options), folder);
  return folder;
}

/** The names of all the files in a folder and below, with forward slashes. */
export function listing(folder) {
  const entries = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules');
  const below = ({ name }) => listing(path.join(folder, name)).map((inner) => `${name}/${inner}`);
  return entries.flatMap((entry) => (entry.isDirectory() ? below(entry) : entry.name)).sort();
}

function filesIn(folder, extension) {
  return listing(folder)
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name));
}

/** What `tsc --strict` says of some folders, held to the syntax that plain Node runs. */
export function typeErrorsIn(...folders) {
  const options = {
    strict: true,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [path.join(REPO, 'node_modules/@types')],
    paths: {
      '@course/stdlib': [path.join(REPO, 'packages/stdlib/src/index.ts')],
      '@course/stdlib/testing': [path.join(REPO, 'packages/stdlib/src/testing/index.ts')],
      vitest: [path.join(REPO, 'node_modules/vitest/dist/index.d.ts')],
      '@course/stdlib/jdk': [path.join(REPO, 'packages/stdlib/src/jdk/index.ts')],
    },
  };
  const files = folders.flatMap((folder) => filesIn(folder, '.ts'));
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(files, options, host);
  const errors = files
    .map((file) => program.getSourceFile(file))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  return ts.formatDiagnostics(errors, host);
}

/** What some programs print, one after the other, in one JVM. */
export function javaOutput(folder, programs) {
  const calls = programs.map((name) => `${name}.main(args);`).join(' ');
  const classes = projectWith({
    'All.java': `class All { public static void main(String[] args) throws Exception { System.setOut(new java.io.PrintStream(System.out, true, "UTF-8")); ${calls} } }`,
  });
  const sources = [...filesIn(folder, '.java'), path.join(classes, 'All.java')];
  execFileSync(
    'javac',
    [...QUICK.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-d', classes, ...sources],
    { stdio: 'pipe' },
  );
  return execFileSync('java', [...QUICK, '-cp', classes, 'All'], { ...OUTPUT, cwd: classes });
}

/** What their translations print, in one process. */
export function nodeOutput(folder, programs, env = {}) {
  fs.writeFileSync(
    path.join(folder, 'all.js'),
    programs
      .map(
        (name) => `await import('./${name}.ts').then((module) => (module.main ?? module.${name}.main)([]));`,
      )
      .join('\n'),
  );
  return execFileSync(process.execPath, ['--import', 'tsx', 'all.js'], {
    ...OUTPUT,
    cwd: folder,
    env: studentEnv(env),
  });
}
