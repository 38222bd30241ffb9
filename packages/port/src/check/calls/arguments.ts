// The arguments of direct calls. Each kind has Java that reads one from some words, and a way to make those words up.
import type { Sym, Type } from '../../javac/tree.js';
import { elementOf, isOwn, nameOf, primitiveOf } from '../../javac/types.js';
import { withNines } from '../search/boundaries.js';
import type { Chance } from '../search/chance.js';
import type { Classes, Method } from './members.js';

export interface Value {
  words: string[];
  /** As a reader would write it in Java. */
  label: string;
}

/** What the values of one series of calls have in common. */
export interface Draw {
  chance: Chance;
  /** The usual length of an array, so that two of them mostly fit together. */
  size: number;
  /** Whether extreme values may come. */
  isHard: boolean;
  /** An extreme value that every int is to have, or with `isHard`, every other. */
  edge?: number;
}

export interface Maker {
  /** The Java type. */
  type: string;
  /** A Java expression that reads one. */
  read: string;
  make(draw: Draw): Value;
}

export const HARD_INTS = [0, -1, -7, 50_000, 2 ** 31 - 1, -(2 ** 31)];
const HARD_LONGS = ['9007199254740993', '9223372036854775807', '-9223372036854775808', '3000000000'];
const HARD_DOUBLES = ['0.0', '-0.04', '-2.5', '3.0E9', 'NaN'];
const INT = 'Integer.parseInt(next())';
const ANY_OBJECT = ['java.lang.String', 'java.lang.Object', 'java.lang.Comparable', 'java.lang.CharSequence'];
const LISTS = /^java\.(util\.(List|ArrayList|Collection)|lang\.Iterable)$/;

const plain = (word: string | number | boolean): Value => ({ words: [`${word}`], label: `${word}` });

function int({ chance, size, isHard, edge }: Draw): number {
  if (edge !== undefined) return isHard && chance.oneIn(2) ? 2 + chance.below(9) : edge;
  if (isHard && chance.oneIn(2)) return chance.pick(HARD_INTS);
  return chance.oneIn(2) ? chance.below(size + 1) : chance.int();
}

function double({ chance, isHard }: Draw): Value {
  return plain(isHard && chance.oneIn(2) ? chance.pick(HARD_DOUBLES) : chance.double());
}

const PRIMITIVES: Record<string, Omit<Maker, 'type'>> = {
  int: { read: INT, make: (draw) => plain(int(draw)) },
  short: { read: `(short) ${INT}`, make: (draw) => plain(int(draw)) },
  byte: { read: `(byte) ${INT}`, make: (draw) => plain(int(draw)) },
  long: {
    read: 'Long.parseLong(next())',
    make: (draw) => plain(draw.isHard && draw.chance.oneIn(2) ? draw.chance.pick(HARD_LONGS) : int(draw)),
  },
  double: { read: 'Double.parseDouble(next())', make: double },
  float: { read: '(float) Double.parseDouble(next())', make: double },
  boolean: { read: 'next().equals("true")', make: ({ chance }) => plain(!chance.oneIn(3)) },
  char: { read: 'next().charAt(0)', make: ({ chance }) => quoted(chance.letter(), "'") },
};

const STRING: Maker = {
  type: 'String',
  read: 'next()',
  make: ({ chance, isHard }) => {
    const word = chance.word();
    return quoted(isHard ? chance.pick(['', word, word, ...withNines(word)]) : word, '"');
  },
};

const COLOR: Maker = {
  type: 'java.awt.Color',
  read: `new java.awt.Color(${INT}, ${INT}, ${INT})`,
  make: ({ chance }) =>
    joined(
      'new Color(',
      [0, 1, 2].map(() => plain(chance.pick([0, 255, 128, 30, 200]))),
      ')',
    ),
};

function quoted(text: string, mark: string): Value {
  return { words: [text], label: mark + text + mark };
}

/** Some values in a row, after any words that only the driver needs. */
export function joined(opening: string, values: Value[], closing: string, ...first: number[]): Value {
  return {
    words: [...first.map(String), ...values.flatMap(({ words }) => words)],
    label: opening + values.map(({ label }) => label).join(', ') + closing,
  };
}

/** Type variables are all taken to be String. */
export function javaType(symbol: Sym): string {
  const variables = symbol.typeParameters.map(() => 'String');
  return `${symbol.qualifiedName}${variables.length > 0 ? `<${variables.join(', ')}>` : ''}`;
}

export class Makers {
  /** The Java methods that the makers' expressions call. */
  readonly helpers: string[] = [];
  readonly #made = new Map<unknown, Maker | undefined>();

  constructor(private readonly classes: Classes) {}

  /** There is none for a type whose values cannot be made up. */
  of(type: Type): Maker | undefined {
    // A class that needs one of its own kind finds none here.
    if (!this.#made.has(type)) this.#made.set(type, undefined).set(type, this.#create(type));
    return this.#made.get(type);
  }

  /** One for each argument, if all have one. A method of variable arity gets two more. */
  forParameters({ symbol: { isVarArgs }, parameters }: Method): Maker[] | undefined {
    const types = parameters.flatMap(({ symbol: { type } }, i) =>
      isVarArgs && i === parameters.length - 1 ? [elementOf(type), elementOf(type)] : type,
    );
    const makers = types.map((type) => this.of(type));
    return makers.every((maker) => maker !== undefined) ? makers : undefined;
  }

  orNull(maker: Maker): Maker {
    return {
      type: maker.type,
      read: `next().equals("null") ? null : ${maker.read}`,
      make: (draw) => (draw.chance.oneIn(5) ? plain('null') : joined('', [maker.make(draw)], '', 1)),
    };
  }

  #create(type: Type): Maker | undefined {
    const primitive = primitiveOf(type);
    if (primitive) return { ...PRIMITIVES[primitive], type: nameOf(type) || primitive };
    if (type.kind === 'variable' || ANY_OBJECT.includes(nameOf(type))) return STRING;
    if (type.kind === 'array') return this.#array(type.element);
    if (type.kind !== 'class') return undefined;
    if (isOwn(type.symbol))
      return type.symbol.kind === 'ENUM' ? this.#constant(type.symbol) : this.#object(type.symbol);
    if (LISTS.test(nameOf(type))) return type.arguments[0] && this.#list(type.arguments[0]);
    if (type.symbol.name === 'Picture') return this.#picture(nameOf(type));
    return nameOf(type) === COLOR.type ? COLOR : undefined;
  }

  #helper(type: string, body: string): Omit<Maker, 'make'> {
    const name = `read${this.helpers.length}`;
    this.helpers.push(`private static ${type} ${name}() throws Exception { ${body} }`);
    return { type, read: `${name}()` };
  }

  #array(elementType: Type): Maker | undefined {
    const element = this.of(elementType);
    if (!element || element.type.includes('<')) return undefined;
    const creation = element.type.replace(/(\[\])*$/, `[${INT}]$&`);
    const body = `${element.type}[] a = new ${creation}; for (int i = 0; i < a.length; i++) a[i] = ${element.read}; return a;`;
    return { ...this.#helper(`${element.type}[]`, body), make: (draw) => several(element, draw, '{', '}') };
  }

  #list(elementType: Type): Maker | undefined {
    const element = this.of(elementType);
    if (!element) return undefined;
    const type = `java.util.ArrayList<${element.type}>`;
    const body = `${type} list = new ${type}(); for (int n = ${INT}; n > 0; n--) list.add(${element.read}); return list;`;
    return { ...this.#helper(type, body), make: (draw) => several(element, draw, 'List.of(', ')') };
  }

  #picture(type: string): Maker {
    const body = `${type} p = new ${type}(${INT}, 3); for (int x = 0; x < p.width(); x++) for (int y = 0; y < 3; y++) p.set(x, y, new java.awt.Color(40 * x, 100 * y, 250 - 9 * x * y)); return p;`;
    return {
      ...this.#helper(type, body),
      make: ({ size }) => joined('new Picture(', [plain(size + 1)], ', 3)'),
    };
  }

  #constant(symbol: Sym): Maker | undefined {
    const names = this.classes.constantsOf(symbol);
    const make = ({ chance }: Draw) => plain(chance.pick(names));
    return names.length > 0
      ? { type: javaType(symbol), read: `${javaType(symbol)}.valueOf(next())`, make }
      : undefined;
  }

  #object(symbol: Sym): Maker | undefined {
    const ways = this.classes
      .constructorsOf(symbol)
      .map((each) => this.forParameters(each))
      .filter((way) => way !== undefined);
    if (ways.length === 0) return undefined;
    const type = javaType(symbol);
    const cases = ways.map((way, i) => {
      const locals = way.map((maker, j) => `${maker.type} a${j} = ${maker.read};`).join(' ');
      return `if (way == ${i}) { ${locals} return new ${type}(${way.map((_, j) => `a${j}`).join(', ')}); }`;
    });
    const make = (draw: Draw) => {
      const i = draw.chance.below(ways.length);
      return joined(
        `new ${symbol.name}(`,
        ways[i].map((maker) => maker.make(draw)),
        ')',
        i,
      );
    };
    return {
      ...this.#helper(type, `int way = ${INT}; ${cases.join(' ')} throw new IllegalStateException();`),
      make,
    };
  }
}

function several(element: Maker, draw: Draw, opening: string, closing: string): Value {
  const { chance, size, isHard } = draw;
  const length = isHard && chance.oneIn(3) ? chance.below(size + 2) : size;
  const values = Array.from({ length }, () => element.make(draw));
  // Searches and merges need their input in order.
  if (chance.oneIn(4)) values.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  return joined(opening, values, closing, length);
}
