// A program's arguments as one line, with quotes round any that has a space in it.

export function joinArguments(args: string[]): string {
  const quoted = (word: string) => `"${word.replaceAll('"', `"'"'"`)}"`;
  return args.map((word) => (/^[^\s"']+$/.test(word) ? word : quoted(word))).join(' ');
}

/** A quote with no partner is an ordinary character. */
export function splitArguments(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
