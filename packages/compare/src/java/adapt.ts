// Fits the copy of a source file to the library and the JDK at hand. Every line keeps its number.
import type { Library } from './library.js';
import { codeOnly, declaredIn, endOfImports, isCompact, packageOf } from './scan.js';

const FIRST_WITH_COMPACT_FILES = 25;
/** Names that both the library and a package of the JDK have. */
const JDK_NAMESAKES: Record<string, string> = {
  Stack: 'java.util',
  Queue: 'java.util',
  Date: 'java.util',
  Vector: 'java.util',
  Point2D: 'java.awt.geom',
};
/** The packages of java.base that a course could want, which a compact file need not import. */
const JAVA_BASE = `io math net nio.charset nio.file text time time.format util util.concurrent util.function
  util.random util.regex util.stream`.split(/\s+/);
/** What harness/Backports.java supplies. */
const BACKPORTED_METHOD =
  /(?<![\w.])(?:(StdRandom)\s*\.\s*(uniform(?:Int|Long|Double))|(StdAudio)\s*\.\s*((?:play|loop|stop)InBackground|drain))\b/g;

/** What a file is compiled with. */
export interface Context {
  library: Library;
  jdkVersion: number;
  /** Whether the program has a class of this name in a package: '' for the file's own. */
  hasOwn(packageName: string, name: string): boolean;
}

type Edit = [start: number, length: number, replacement: string];

export function adapt(text: string, className: string, context: Context): string {
  const code = codeOnly(text);
  const header = endOfImports(code);
  const lacksCompactFiles = context.jdkVersion < FIRST_WITH_COMPACT_FILES;
  const needsPackage = packageOf(text).length > 0;
  const edits = [...renamings(code, needsPackage, context), ...backports(code, context.library)];
  const imports = missingImports(code, needsPackage, context);
  let [opening, closing] = ['', ''];
  if (lacksCompactFiles) {
    const ofModule = /\bimport\s+module\s+java\.base\s*;/.exec(code);
    if (ofModule) edits.push([ofModule.index, ofModule[0].length, '']);
    if (ofModule || isCompact(code)) imports.push(...JAVA_BASE.map((name) => `java.${name}.*`));
    if (isCompact(code)) [opening, closing] = [` final class ${className} {`, '\n}'];
    const hasIo = context.hasOwn('', 'IO') || declaredIn(code).includes('IO') || /\.IO\s*;/.test(code);
    if (/(?<![\w.])IO\s*\./.test(code) && !hasIo) imports.push('harness.IO');
  }
  edits.push([header, 0, imports.map((name) => `import ${name}; `).join('') + opening]);
  return applyEdits(text + closing, edits);
}

/** The line breaks in what is replaced are kept. */
function applyEdits(text: string, edits: Edit[]): string {
  let edited = text;
  for (const [start, length, replacement] of edits.toSorted(([a], [b]) => b - a)) {
    const breaks = edited.slice(start, start + length).replace(/[^\r\n]/g, '');
    edited = edited.slice(0, start) + replacement + breaks + edited.slice(start + length);
  }
  return edited;
}

/** A program may name the library's package where this copy has another, or none. */
function renamings(code: string, needsPackage: boolean, { library, hasOwn }: Context): Edit[] {
  const mentions = /(\bimport\s+(static\s+)?)?\b(edu\.princeton\.cs\.\w+)\.(\w+|\*)(\s*;)?/g;
  return [...code.matchAll(mentions)].flatMap((match): Edit[] => {
    const [whole, importing = '', isStatic, packageName, name, end = ''] = match;
    const replaceWith = (replacement: string): Edit[] => [[match.index, whole.length, replacement]];
    if (name === '*') return library.hasPackage(packageName) ? [] : replaceWith('');
    const actual = library.resolve(name, { needsPackage: needsPackage || !!isStatic });
    if (!actual || library.has(`${packageName}.${name}`) || hasOwn(packageName, name)) return [];
    return replaceWith(importing && actual === name ? '' : importing + actual + end);
  });
}

/** Today's names for methods, on a copy of the library that is too old to have them. */
function backports(code: string, library: Library): Edit[] {
  return [...code.matchAll(BACKPORTED_METHOD)].flatMap((match): Edit[] => {
    const [owner, method] = match.slice(1).filter(Boolean);
    return library.lacksMethod(owner, method)
      ? [[match.index, match[0].length, `harness.Backports.${method}`]]
      : [];
  });
}

/** Most programs were written for a library in the default package, and import nothing. */
function missingImports(code: string, needsPackage: boolean, context: Context): string[] {
  const imported = [...code.matchAll(/\bimport\s+(?:static\s+)?([\w.]+)\.(\w+|\*)\s*;/g)];
  const taken = new Set([...declaredIn(code), ...imported.map(([, , name]) => name)]);
  const wildcards = imported.filter(([, , name]) => name === '*').map(([, packageName]) => packageName);
  const wantsLibrary = wildcards.some((name) => name.startsWith('edu.princeton.cs.'));
  const belongsToJdk = (name: string) => wildcards.includes(JDK_NAMESAKES[name]) && !wantsLibrary;
  return [...new Set(code.match(/(?<![\w.])[A-Z]\w*/g))].flatMap((name) => {
    const actual = context.library.resolve(name, { needsPackage });
    if (!actual || actual === name || taken.has(name) || belongsToJdk(name)) return [];
    return ['', ...wildcards].some((packageName) => context.hasOwn(packageName, name)) ? [] : [actual];
  });
}
