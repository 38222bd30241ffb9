// The formatter spreads `{ return n; }` over three lines. Where that makes a file much longer than its Java, it is undone.

export const WIDTH = 110;
/** A translation should have at most this many lines for each of the original's. */
const GROWTH = 1.3;

/** A statement on one line, with no comment. */
const STATEMENT = String.raw`(?:(?!\/[/*])[^\n])*[;}]`;
const NOTE = String.raw`(?: \/\/[^\n]*)?`;
const opening = (head: string) => String.raw`^${head}(?:(?!\/[/*])[^\n])*\{\n`;

/** Each matches lines that can be joined. The mildest come first. */
const JOINS = [
  String.raw`${opening(String.raw`(?= *(?:(?:export|private|static|function) )*(?!if|for|while|switch)[\w$[\].]+[(<])`)} *${STATEMENT}\n *\}$`,
  String.raw`^ *(?:case .*|default):\n(?: *(?!case |default:|\})${STATEMENT}\n){0,2}? *(?:break|return|throw|continue)\b${STATEMENT}${NOTE}$`,
  String.raw`^( *)(const|let) \w+ = [\w.' -]+;(?:\n\1\2 \w+ = [\w.' -]+;)+$`,
  String.raw`${opening('(?! *switch)')}(?: *(?!\})${STATEMENT}\n){1,3} *\}$`,
].map((pattern) => new RegExp(pattern, 'gm'));

function lineCount(text: string): number {
  return text.trimEnd().split('\n').length;
}

function joined(lines: string): string {
  const line = lines.replace(/\n */g, ' ');
  return line.length <= WIDTH ? line : lines;
}

/** Fills the lines of a long import. */
function filled(text: string): string {
  return text.replace(/^(import (?:type )?\{)\n([^}]*)\n(?=\} from)/gm, (_, head, names: string) => {
    const rows = names.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${WIDTH - 4}},`, 'g')) ?? [];
    return `${head}\n${rows.map((row) => `  ${row}\n`).join('')}`;
  });
}

export function tightened(text: string, java: string): string {
  // Inside a text block, a line break is data.
  if (java.includes('"""')) return text;
  const steps = [
    filled,
    ...JOINS.map((pattern) => (each: string) => each.replace(pattern, joined)),
    // With each `else` at the start of a line, the branches of a chain can be joined one by one.
    (each: string) =>
      each
        .replace(/^( *)\} else /gm, '$1}\n$1else ')
        .replace(JOINS[3], joined)
        .replace(/^( *\})\n *else /gm, '$1 else '),
    (each: string) => each.replace(/\n(?=\nif \(isMain\()|(?<=^import .*;\n)\n/gm, ''),
  ];
  return steps.reduce((each, step) => (lineCount(each) > GROWTH * lineCount(java) ? step(each) : each), text);
}
