// The little that has to be read from Java source before javac sees it.

const NOT_CODE = /\/\*[\s\S]*?\*\/|\/\/.*|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** The same text, with spaces in place of its comments and quoted text, so that every offset stays. */
export function codeOnly(text: string): string {
  return text.replace(NOT_CODE, (match) => match.replace(/[^\r\n]/g, ' '));
}

/** The same, with its quoted text kept. */
export function withoutComments(text: string): string {
  return text.replace(NOT_CODE, (match) => (match.startsWith('/') ? codeOnly(match) : match));
}

/** The parts of a file's package name. */
export function packageOf(text: string): string[] {
  return (
    codeOnly(text)
      .match(/^\s*package\s+([\w.]+)\s*;/)?.[1]
      .split('.') ?? []
  );
}

/** The types that some code declares, at any depth. */
export function declaredIn(code: string): string[] {
  return [...code.matchAll(/(?<![\w.])(?:class|record|enum|interface)\s+(\w+)/g)].map(([, name]) => name);
}

/** Where the package and import lines end. */
export function endOfImports(code: string): number {
  return code.match(/^(?:\s*(?:(?:package|import)\s[^;]*)?;)*/)?.[0].length ?? 0;
}

/** Whether this is one of Java 25's compact source files, whose main is in no class. */
export function isCompact(code: string): boolean {
  let depth = 0;
  for (const [token] of code.matchAll(/[{}]|\bvoid\s+main\s*\(/g)) {
    if (token.length > 1 && depth === 0) return true;
    depth += Number(token === '{') - Number(token === '}');
  }
  return false;
}

/** The class to start: the one that the file is named after, or else the one that has its first `main`. */
export function mainClassIn(code: string, fileName: string): string {
  if (isCompact(code) || declaredIn(code).includes(fileName)) return fileName;
  let [depth, top] = [0, fileName];
  for (const [token, name] of code.matchAll(
    /[{}]|\b(?:class|record|enum|interface)\s+(\w+)|\bvoid\s+main\s*\(/g,
  )) {
    if (token.length === 1) depth += token === '{' ? 1 : -1;
    else if (name && depth === 0) top = name;
    else if (!name && depth === 1) return top;
  }
  return fileName;
}
