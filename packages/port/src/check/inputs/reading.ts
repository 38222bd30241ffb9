// Makes up what a program reads from one stream, by going through its reads in the order in which it would.
import {
  type Call,
  childrenOf,
  descendants,
  isCall,
  isLoop,
  loopStart,
  type Node,
  receiverOf,
  symbolOf,
} from '../../javac/tree.js';
import { isStatic } from '../../javac/types.js';
import { calleeOf, type Flow } from './flow.js';
import { type Kind, type Need, needOf } from './needs.js';
import { line, repeated, type Style, single } from './values.js';

const READ = /^(StdIn|In|BinaryStdIn|BinaryIn|StdArrayIO|Scanner|BufferedReader|InputStream)\.(read|next)/;
const KINDS: [methods: RegExp, kind: Kind][] = [
  [/Int|Short|Byte/, 'int'],
  [/Long/, 'long'],
  [/Double|Float/, 'double'],
  [/Boolean/, 'boolean'],
];
const MOST_VALUES = 5000;
const MOST_ROUNDS = 1000;

/** Standard input, or the file that an argument names. */
export type Stream = 'input' | Need;

export interface Text {
  text: string;
  /** What its words have to be, in order, up to the first that is read as part of a line. */
  kinds: Kind[];
}

/** The calls that read from a stream. */
export function readsOf(flow: Flow, stream: Stream): Call[] {
  return flow.calls(READ).filter((call) => {
    const sources = sourcesOf(flow, call);
    return stream === 'input'
      ? sources.includes('input')
      : stream.nodes.some((node) => sources.includes(node));
  });
}

/** The expressions that name what a call reads from. */
function sourcesOf(flow: Flow, call: Call): (Node | 'input')[] {
  const behind = (node: Node, depth: number): (Node | 'input')[] =>
    flow.origins(node).flatMap((origin) => {
      if (origin.kind !== 'NewClass') return symbolOf(origin)?.name === 'in' ? ['input'] : [origin];
      const [inner] = origin.arguments;
      return !inner ? ['input'] : depth < 5 ? behind(inner, depth + 1) : [];
    });
  if (!isStatic(call.symbol)) return behind(receiverOf(call) ?? call, 0);
  return calleeOf(call).startsWith('In.') && call.arguments[0] ? behind(call.arguments[0], 0) : ['input'];
}

/** `known` has the whole numbers that the run has been given so far, by the expressions that hold them. */
export function makeUpText(flow: Flow, reads: Call[], style: Style, known: Map<Node, number>): Text {
  const writer = new TextWriter(flow, reads, style, known);
  for (const node of [...flow.initializers, flow.main]) writer.visit(node, false);
  return { text: writer.text.replace(/[^\n]$/, '$&\n'), kinds: writer.kinds };
}

class TextWriter {
  text = '';
  readonly kinds: Kind[] = [];
  #hasLines = false;
  #count = 0;
  readonly #needs: Map<Node, Need>;
  readonly #leadsToRead = new Map<Node, boolean>();
  readonly #running = new Set<Node>();

  constructor(
    private readonly flow: Flow,
    reads: Call[],
    private readonly style: Style,
    private readonly known: Map<Node, number>,
  ) {
    const kindOf = (call: Call) => KINDS.find(([methods]) => methods.test(call.symbol.name))?.[1];
    this.#needs = new Map(reads.map((call) => [call, needOf(flow, [call], kindOf(call))]));
  }

  visit(node: Node, isRepeated: boolean): void {
    if (this.#count > MOST_VALUES || this.#running.has(node) || !this.#reads(node)) return;
    this.#running.add(node);
    if (isLoop(node)) this.#loop(node, isRepeated);
    else {
      const skipped = node.kind === 'If' && this.#reads(node.thenStatement) ? node.elseStatement : undefined;
      for (const child of childrenOf(node)) if (child !== skipped) this.visit(child, isRepeated);
    }
    if (isCall(node)) {
      const [need, method] = [this.#needs.get(node), this.flow.symbols.declarationOf(node.symbol)];
      if (need) this.#read(node, need, isRepeated);
      else if (method) this.visit(method, isRepeated);
    }
    this.#running.delete(node);
  }

  #reads(node: Node): boolean {
    if (!this.#leadsToRead.has(node))
      this.#leadsToRead.set(
        node,
        this.flow.symbols.reachedFrom(node).some((each) => this.#needs.has(each)),
      );
    return !!this.#leadsToRead.get(node);
  }

  #loop(loop: Node, isRepeated: boolean): void {
    const once = loopStart(loop);
    for (const node of once) this.visit(node, isRepeated);
    const rounds = Math.min(this.#roundsOf(loop), MOST_ROUNDS);
    for (let round = 0; round < rounds; round++) {
      const before = this.#count;
      for (const child of childrenOf(loop)) if (!once.includes(child)) this.visit(child, true);
      if (this.#count > before + 1) this.#endLine();
      if (this.#count === before) break;
    }
    this.#endLine();
  }

  /** A loop that does not count reads to the end of the input. */
  #roundsOf(loop: Node): number {
    const test = loop.kind === 'ForLoop' ? loop.condition : undefined;
    if (test?.kind !== 'Binary' || !test.operator.startsWith('LESS_THAN'))
      return loop.kind === 'EnhancedForLoop' ? this.style.size : this.#listLength();
    const start = descendants(loop).find((node) => node.kind === 'Variable');
    const first = (start?.initializer && this.#valueOf(start.initializer)) ?? 0;
    const bound = this.#valueOf(test.rightOperand) ?? this.style.size;
    return bound - first + Number(test.operator.endsWith('EQUAL'));
  }

  #valueOf(node: Node): number | undefined {
    const constant = this.flow.symbols.constantOf(node);
    if (constant !== undefined) return constant;
    if (node.kind !== 'Binary') return this.known.get(node);
    const [a, b] = [this.#valueOf(node.leftOperand), this.#valueOf(node.rightOperand)];
    if (a === undefined || b === undefined) return undefined;
    return { PLUS: a + b, MINUS: a - b, MULTIPLY: a * b }[node.operator];
  }

  #listLength(): number {
    return 2 * this.style.size + 2;
  }

  #read(call: Call, need: Need, isRepeated: boolean): void {
    const { style } = this;
    const method = call.symbol.name;
    const dimensions = Number(method.match(/(\d)D$/)?.[1] ?? 0);
    if (dimensions > 0) {
      for (let i = 0; i < dimensions; i++) this.#word('int', `${style.size}`);
      for (let i = 0; i < style.size ** dimensions; i++) {
        if (i % style.size === 0) this.#endLine();
        this.#word(need.kind, repeated(need, style, this.#count));
      }
    } else if (/^read(All|AllLines)?$|Char$/.test(method) || calleeOf(call).startsWith('Binary')) {
      const lines = /All|String/.test(method) || !isRepeated ? style.size : 1;
      for (let i = 0; i < lines; i++) this.#line(line(need, style, this.#count));
    } else if (method.endsWith('Line')) {
      const isSkipped = call.parent.kind === 'ExpressionStatement' && /[^\n]$/.test(this.text);
      const isNumber = need.kind !== 'word' && !isRepeated;
      this.#line(isSkipped ? '' : isNumber ? this.#value(need, false) : line(need, style, this.#count));
    } else {
      const isList = method.endsWith('s');
      for (let i = 0; i < (isList ? this.#listLength() : 1); i++)
        this.#word(need.kind, this.#value(need, isRepeated || isList));
    }
  }

  #value(need: Need, isRepeated: boolean): string {
    const isCount = need.isCount && need.kind === 'int';
    const value = isCount
      ? `${this.style.size}`
      : (isRepeated ? repeated : single)(need, this.style, this.#count);
    remember(this.known, need, value);
    return value;
  }

  #word(kind: Kind, word: string): void {
    this.text += /[^\n]$/.test(this.text.slice(-1)) ? ` ${word}` : word;
    if (!this.#hasLines) this.kinds.push(kind);
    this.#count++;
  }

  #line(text: string): void {
    this.#hasLines = true;
    if (text) this.#word('word', text);
    this.text += '\n';
  }

  #endLine(): void {
    if (/[^\n]/.test(this.text.slice(-1))) this.text += '\n';
  }
}

export function remember(known: Map<Node, number>, need: Need, value: string): void {
  if (need.kind === 'int') for (const node of need.nodes) known.set(node, Number(value));
}
