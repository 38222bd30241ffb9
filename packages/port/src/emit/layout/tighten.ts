// The formatter spreads `{ return n; }` over three lines. Where that makes a file much longer than its Java, it is undone.

export const WIDTH = 110;
/** A translation should have at most this many lines for each of the original's. */
const GROWTH = 1.3;

/** Part of a line, with no comment in it. */
const CODE = String.raw`(?:(?!\/[/*])[^\n])*`;
const STATEMENT = `${CODE}[;}]`;
const COMMENT = String.raw`(?: \/\/[^\n]*)?`;
const FUNCTION_START = String.raw` *(?:(?:export|private|static|function) )*(?!if|for|while|switch)[\w$[\].]+[(<]`;
/** A line that starts no other case, and neither ends a block nor is one. */
const INNER_LINE = String.raw`(?! *(?:case |default:|\}))${CODE};\n`;

// Each of these matches lines that can be joined.
const ONE_LINE_FUNCTION = lines(String.raw`(?=${FUNCTION_START})${CODE}\{\n${STATEMENT}\n *\}`);
const SHORT_CASE = lines(
  String.raw` *(?:case .*|default):\n(?:${INNER_LINE}){0,2}? *(?:break|return|throw|continue)\b${STATEMENT}${COMMENT}`,
);
const SIMPLE_VARIABLES = lines(String.raw`( *)(const|let) \w+ = [\w.' -]+;(?:\n\1\2 \w+ = [\w.' -]+;)+`);
const SHORT_BLOCK = lines(String.raw`(?! *switch)${CODE}\{\n(?:${INNER_LINE}){1,3} *\}`);

function lines(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`, 'gm');
}

function lineCount(text: string): number {
  return text.trimEnd().split('\n').length;
}

function joined(text: string): string {
  const line = text.replace(/\n */g, ' ');
  return line.length <= WIDTH ? line : text;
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
  // The mildest come first.
  const steps = [
    filled,
    ...[ONE_LINE_FUNCTION, SHORT_CASE, SIMPLE_VARIABLES, SHORT_BLOCK].map(
      (pattern) => (each: string) => each.replace(pattern, joined),
    ),
    // With each `else` at the start of a line, the branches of a chain can be joined one by one.
    (each: string) =>
      each
        .replace(/^( *)\} else /gm, '$1}\n$1else ')
        .replace(SHORT_BLOCK, joined)
        .replace(/^( *\})\n *else /gm, '$1 else '),
    (each: string) => each.replace(/\n(?=\nif \(isMain\()|(?<=^import .*;\n)\n/gm, ''),
  ];
  return steps.reduce((each, step) => (lineCount(each) > GROWTH * lineCount(java) ? step(each) : each), text);
}
