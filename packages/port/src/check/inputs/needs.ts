// What kind of value a program needs at each place where it takes one, judged by what it does with it.
import { type Call, enclosing, isComparison, type Node, receiverOf } from '../../javac/tree.js';
import { calleeOf, callOn, type Flow } from './flow.js';

export type Kind =
  | 'int'
  | 'long'
  | 'double'
  | 'boolean'
  | 'word'
  | 'delimiter'
  | 'colour'
  | 'file'
  | 'image'
  | 'sound'
  | 'output';

export interface Need {
  kind: Kind;
  /** The name of the first variable that holds it. */
  name: string;
  /** Whether it bounds a loop or sizes an array. */
  isCount: boolean;
  isIndex: boolean;
  /** The literals that it is compared with. */
  choices: string[];
  /** The characters that its own are compared with. */
  letters: string;
  /** What it is split at, and into what. */
  fields?: { separator: string; kinds: Kind[] };
  /** The expressions that hold it. */
  nodes: Node[];
}

const KINDS: [callees: RegExp, kind: Kind][] = [
  [/^(Integer|Short|Byte)\.(parse|valueOf|decode|new)/, 'int'],
  [/^(Long|BigInteger)\.(parse|valueOf|new)/, 'long'],
  [/^(Double|Float)\.(parse|valueOf|new)/, 'double'],
  [/^Boolean\.(parse|valueOf)/, 'boolean'],
  [/^((Grayscale)?Picture\.new|StdPicture\.read|(Std)?Draw\.picture)$/, 'image'],
  [/^StdAudio(Stereo)?\.(read|play|loop)/, 'sound'],
  [/^(Out|BinaryOut|PrintWriter|PrintStream|FileWriter|FileOutputStream)\.new$|\.save$/, 'output'],
  [/^(In|BinaryIn|File|FileReader|FileInputStream)\.new$|^In\.read/, 'file'],
  [/^String\.split$|^Scanner\.useDelimiter$/, 'delimiter'],
  [/^Color\.decode$/, 'colour'],
];
const MOST_INDEX = 100;
const USUAL_FIELDS = 4;
const PARSED: Kind[] = ['int', 'long', 'double', 'boolean'];
/** What a made-up line is split at, where the program is told by an argument. */
export const DELIMITER = ',';

/** What some expressions need. All of them stand for one value, which is text unless its kind is given. */
export function needOf(flow: Flow, sources: Node[], known: Kind = 'word'): Need {
  const { nodes, names } = flow.holders(sources);
  const use = known === 'word' ? firstUse(nodes) : undefined;
  if (use && PARSED.includes(use.kind)) {
    const parsed = needOf(flow, [use.call], use.kind);
    return { ...parsed, name: parsed.name || (names[0] ?? ''), nodes: [...nodes, ...parsed.nodes] };
  }
  const literals = nodes.flatMap((node) => comparedWith(node).flatMap((other) => flow.origins(other)));
  const texts = (isChar: boolean) => [
    ...new Set(
      literals.flatMap((node) =>
        node.kind === 'Literal' && node.value && (node.type.kind === 'char') === isChar ? [node.value] : [],
      ),
    ),
  ];
  return {
    kind: use?.kind ?? known,
    name: names[0] ?? '',
    isCount: nodes.some(isCount),
    isIndex: nodes.some((node) => node.parent.kind === 'ArrayAccess' && node.parent.index === node),
    choices: texts(false),
    letters: texts(true).join(''),
    fields: fieldsOf(flow, nodes),
    nodes,
  };
}

function firstUse(nodes: Node[]): { call: Call; kind: Kind } | undefined {
  for (const node of nodes) {
    const call = node.type?.kind === 'class' ? callOn(node) : undefined;
    const kind =
      call?.arguments.includes(node) && KINDS.find(([callees]) => callees.test(calleeOf(call)))?.[1];
    if (!call || !kind) continue;
    // A File is whatever it is given to.
    return (calleeOf(call) === 'File.new' && firstUse([call])) || { call, kind };
  }
  return undefined;
}

function comparedWith(node: Node): Node[] {
  const { parent } = node;
  if (parent.kind === 'Binary' && isComparison(parent)) return [parent.leftOperand, parent.rightOperand];
  if (parent.kind === 'Switch' || parent.kind === 'SwitchExpression')
    return parent.cases.flatMap((each) => each.expressions);
  const call = callOn(node);
  return call && /^String\.(equals|startsWith)/.test(calleeOf(call))
    ? [receiverOf(call) ?? node, ...call.arguments]
    : [];
}

/** Whether a value is part of a loop's bound or of an array's size. */
function isCount(node: Node): boolean {
  let whole = node;
  while (whole.parent.kind === 'Binary' && !/EQUAL_TO/.test(whole.parent.operator)) whole = whole.parent;
  const { parent } = whole;
  return parent.kind === 'NewArray' ? parent.dimensions.includes(whole) : parent.kind === 'ForLoop';
}

function fieldsOf(flow: Flow, nodes: Node[]): Need['fields'] {
  const split = nodes
    .map((node) => [node, callOn(node)] as const)
    .find(([node, call]) => call && calleeOf(call) === 'String.split' && receiverOf(call) === node)?.[1];
  if (!split) return undefined;
  const [pattern] = flow.origins(split.arguments[0]);
  const text = pattern?.kind === 'Literal' ? (pattern.value ?? '') : DELIMITER;
  const plain = text
    .replace(/\\[sWD]|\[\^.*\]/g, ' ')
    .replace('\\t', '\t')
    .replace(/[\\[\]]|(?<=.)[+*]/g, '');
  const kindOf = (start: Node[]) => firstUse(flow.holders(start).nodes)?.kind ?? 'word';
  const byIndex: Node[][] = [];
  const others: Node[] = [];
  for (const node of flow.holders([split], { isWhole: true }).nodes) {
    const { parent } = node;
    const index = parent.kind === 'ArrayAccess' ? (flow.symbols.constantOf(parent.index) ?? -1) : -1;
    if (index >= 0 && index < MOST_INDEX) byIndex[index] = [...(byIndex[index] ?? []), parent];
    else if (parent.kind === 'ArrayAccess') others.push(parent);
    else if (parent.kind === 'EnhancedForLoop') others.push(node);
  }
  const length = Math.max(byIndex.length, others.length > 0 || byIndex.length === 0 ? USUAL_FIELDS : 0);
  return {
    separator: plain.trim()[0] ?? plain[0] ?? '',
    kinds: Array.from({ length }, (_, i) => kindOf(byIndex[i] ?? others)),
  };
}

/** What a program takes on its command line. */
export interface Arguments {
  /** Those that it asks for by number. */
  fixed: Need[];
  /** What it goes through in a loop. */
  rest?: Need;
  /** What it asks for by counting from the end. */
  last?: Need;
  /** The numbers that it compares their count with. */
  counts: number[];
}

export function argumentsOf(flow: Flow): Arguments {
  const arrays = flow.holders(
    flow.main.parameters.flatMap(({ symbol }) => flow.usesOf(symbol)),
    { isWhole: true },
  ).nodes;
  const [fixed, rest, last, counts]: [Node[][], Node[], Node[], number[]] = [[], [], [], []];
  for (const node of arrays) {
    const { parent } = node;
    if (parent.kind === 'ArrayAccess' && parent.expression === node) {
      const index = flow.symbols.constantOf(parent.index) ?? -1;
      const isInLoop = enclosing(parent, 'ForLoop', 'WhileLoop', 'DoWhileLoop');
      if (index >= 0 && index < MOST_INDEX) fixed[index] = [...(fixed[index] ?? []), parent];
      else (isInLoop ? rest : last).push(parent);
    } else if (parent.kind === 'EnhancedForLoop') rest.push(node);
    else if (parent.kind === 'MemberSelect')
      counts.push(...comparedWith(parent).flatMap((other) => flow.symbols.constantOf(other) ?? []));
  }
  const others = (nodes: Node[]) => (nodes.length > 0 ? needOf(flow, nodes) : undefined);
  return {
    fixed: Array.from(fixed, (nodes = rest) => needOf(flow, nodes)),
    rest: others(rest),
    last: others(last),
    counts: counts.filter((each) => each >= 0 && each < MOST_INDEX),
  };
}
