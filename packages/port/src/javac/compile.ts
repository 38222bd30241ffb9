// Decides which files javac sees together. A course is many small projects, whose class names repeat.

import { append } from '../collections.js';
import type { Course } from '../course/find.js';
import type { JavaFile } from '../course/java-file.js';
import type { Problem } from '../problems.js';
import { refusalOfArea } from '../tables/out-of-reach.js';
import { type CompileError, Compiler } from './compiler.js';
import { LIBRARY_CLASSES, LIBRARY_PACKAGES, libraryFile } from './library.js';
import { NAMES_TEST_FRAMEWORK, testFrameworkFiles } from './test-frameworks.js';
import type { SourceFile } from './tree.js';

/** The library's classes whose names java.util has too. */
const ALSO_IN_JDK = ['Stack', 'Queue'];
/** The JDK's classes whose names courses often give to their own. */
const JDK_NAMES =
  /^((Array|Linked)?List|((Linked)?Hash|Tree)?(Map|Set)|(Array)?Deque|PriorityQueue|Random|Scanner|Arrays|Vector|Date|Color|Font|Point|Rectangle|Polygon|File)$/;

/** Every file sees java.lang, so another folder's class of such a name is never the one that is meant. */
const JAVA_LANG =
  /^(Math|StrictMath|String(Builder|Buffer)?|Object|System|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Number|Void|Class|Enum|Record|Thread|Runtime|Process|Package|Module|IO|Comparable|Iterable|Runnable|Cloneable|CharSequence|Appendable|Readable|AutoCloseable|Override|Deprecated|Throwable|(Assertion|StackOverflow|OutOfMemory)?Error|(Runtime|Arithmetic|NullPointer|NumberFormat|ClassCast|Interrupted|Illegal(Argument|State|Access)|(Array|String)?IndexOutOfBounds|UnsupportedOperation|NegativeArraySize|CloneNotSupported|Security)?Exception)$/;

/** Types the course's files and those that they need. Returns them all, with javac's errors. */
export async function compileCourse(
  course: Course,
  java: string,
  onCompiled: (done: number, total: number) => void = () => {},
): Promise<{ files: JavaFile[]; errors: Map<SourceFile, Problem> }> {
  const declarers = new Map<string, JavaFile[]>();
  for (const file of course.files) {
    for (const name of file.declares) append(declarers, name, file);
  }
  const files = withNeedsByFolder(course.wanted, declarers);
  const errors = new Map<SourceFile, Problem>();
  const compiler = new Compiler(java);
  const compile = async (wanted: JavaFile[], withAllStubs = false) => {
    const all = withNeeds(wanted, declarers);
    const hasTests = all.some(({ code }) => NAMES_TEST_FRAMEWORK.test(code));
    const stubs = [...libraryFor(all, course, withAllStubs), ...(hasTests ? testFrameworkFiles() : [])];
    const found = await compiler.compile(wanted, [...all.slice(wanted.length), ...stubs]);
    for (const file of wanted) {
      const error = found.find(({ failed }) => failed === file.name);
      if (error) errors.set(file, compileProblem(error, file));
      else errors.delete(file);
    }
    return found;
  };
  try {
    let done = 0;
    for (const root of new Set(files.map((file) => file.root))) {
      const group = files.filter((file) => file.root === root);
      const found = await compile(group);
      // Two programs in one folder may each declare a class of the same name, or each mean another Stack.
      const hasClash = found.some(({ code }) => code.endsWith('duplicate.class'));
      for (const file of group.filter((each) => errors.has(each))) {
        if (hasClash || usesJdkNames(file).length > 0) await compile([file]);
        if (errors.has(file) && ALSO_IN_JDK.some((name) => file.words.has(name))) await compile([file], true);
      }
      done += group.length;
      onCompiled(done, files.length);
    }
  } finally {
    compiler.close();
  }
  return { files, errors };
}

/** Each folder needs its own classes, even if another of the folders has some of the same names. */
function withNeedsByFolder(files: JavaFile[], declarers: Map<string, JavaFile[]>): JavaFile[] {
  const roots = new Set(files.map(({ root }) => root));
  const inRoot = (root: string) => files.filter((file) => file.root === root);
  const all = new Set([...files, ...[...roots].flatMap((root) => withNeeds(inRoot(root), declarers))]);
  return all.size === files.length ? files : withNeedsByFolder([...all], declarers);
}

/** The files, and then those that declare a class whose name they use. */
function withNeeds(files: JavaFile[], declarers: Map<string, JavaFile[]>): JavaFile[] {
  const all = new Set(files);
  const declared = new Set(files.flatMap((file) => file.declares.map((name) => `${file.package}.${name}`)));
  for (const file of all) {
    for (const word of file.words) {
      const visible = (declarers.get(word) ?? []).filter(
        (other) =>
          !declared.has(`${other.package}.${word}`) &&
          (other.package === file.package || (other.package && file.code.includes(`${other.package}.`))) &&
          (other.root === file.root || mayBorrow(file, other, word)),
      );
      const [nearest] = visible.sort((a, b) => closeness(file, b, word) - closeness(file, a, word));
      if (!nearest) continue;
      all.add(nearest);
      for (const name of nearest.declares) declared.add(`${nearest.package}.${name}`);
    }
  }
  return [...all];
}

/** Another folder's class is taken only when nothing nearer can be meant. */
function mayBorrow(file: JavaFile, other: JavaFile, name: string): boolean {
  if (other.package !== file.package) return true;
  const isDeclaredOrImported = new RegExp(`(class|interface|enum|record)\\s+${name}\\b|\\.${name}\\s*;`);
  return (
    other.name.endsWith(`/${name}.java`) &&
    !LIBRARY_CLASSES.includes(name) &&
    !JAVA_LANG.test(name) &&
    !isDeclaredOrImported.test(file.code) &&
    !(JDK_NAMES.test(name) && /import\s+java[\w.]+\*/.test(file.code))
  );
}

/** Higher for a file in a nearer folder, and then for one that is named after the class. */
function closeness(file: JavaFile, other: JavaFile, name: string): number {
  const [ours, theirs] = [file.root.split('/'), other.root.split('/')];
  const shared = ours.findIndex((part, i) => part !== theirs[i]);
  return 2 * (shared < 0 ? ours.length + 1 : shared) + (`/${other.name}`.endsWith(`/${name}.java`) ? 1 : 0);
}

/** The names that a file may mean as java.util's, which the library's would hide. */
function usesJdkNames(file: JavaFile): string[] {
  return /import\s+java\.util\.\*/.test(file.code) ? ALSO_IN_JDK.filter((name) => file.words.has(name)) : [];
}

/** The stubs of the library that some files need. Unless `withAll`, java.util's Stack and Queue are left visible. */
function libraryFor(files: JavaFile[], course: Course, withAll: boolean): SourceFile[] {
  const hasCopy = (name: string) =>
    course.libraryCopies.some((copy) => copy.root === files[0].root && copy.declares.includes(name));
  const hidden = withAll ? [] : files.flatMap(usesJdkNames).filter((name) => !hasCopy(name));
  const isUsed = (name: string) => files.some((file) => file.words.has(name));
  const names = LIBRARY_CLASSES.filter((name) => isUsed(name) || (name === 'DrawListener' && isUsed('Draw')));
  const packages = new Set([...LIBRARY_PACKAGES, ...course.libraryCopies.map((copy) => copy.package)]);
  return [...packages]
    .filter((name) => files.some((file) => file.package === name || (name && file.code.includes(name))))
    .flatMap((packageName) =>
      // A package with no class in it could not be imported.
      [...new Set([...names, 'StdOut'])]
        .filter((name) => packageName || !hidden.includes(name))
        .filter((name) => !files.some((file) => file.package === packageName && file.declares.includes(name)))
        .map((name) => libraryFile(packageName, name)),
    );
}

function compileProblem({ failed, line, code, message }: CompileError, { text }: SourceFile): Problem {
  const said = message.replace(/\n\s*location:.*/, '').replace(/\s+/g, ' ');
  const [, missing] = /(?:package|symbol: +(?:class|variable)) ([\w.]+)/.exec(message) ?? [];
  const area = missing && !missing.startsWith('java.') ? refusalOfArea(undefined, missing) : undefined;
  if (area) return { file: failed, line, what: area.message, advice: area.advice, cause: area.cause };
  return {
    file: failed,
    line,
    what: `javac says: ${said}.`,
    cause: code.endsWith('doesnt.exist') ? `the missing package ${missing}` : 'Java that does not compile',
    advice: adviceOn(code, message, text.split('\n')[line - 1]),
  };
}

/** What an older javac says of compact source files, `IO`, module imports and the like. */
const TOO_NEW =
  /preview\.feature|feature\.not\.supported|symbol: +variable IO\b|class, interface, enum, or record expected|must be first statement|'_' is a keyword|underscore/;

function adviceOn(code: string, message: string, source = ''): string {
  if (TOO_NEW.test(`${code} ${message}`) || /^\s*import\s+module\s/.test(source))
    return 'If this is written in a newer Java than the installed JDK, install JDK 25 or later. Otherwise mend the Java first.';
  if (!/cant\.resolve|doesnt\.exist/.test(code)) return 'Mend the Java first.';
  if (
    NAMES_TEST_FRAMEWORK.test(message) ||
    /location: .*\b(Assertion<|Assert\b|Assertions\b|Matchers\b)/.test(message)
  )
    return 'That part of the test framework has no translation. Use plain tests and assertions in its place.';
  const holder =
    /symbol: +(?:method|variable)[\s\S]*location: .*(?:class|type) (?:\w+\.)*(\w+)/.exec(message)?.[1] ?? '';
  return LIBRARY_CLASSES.includes(holder)
    ? `The library's ${holder} has no such member. If the course has added it, move it to a class of its own, or add --keep ${holder}.`
    : 'If it comes from a jar other than the teaching library, put its Java source in the course.';
}
