// Java that turns the result of a direct call into text.
import type { Type } from '../../javac/tree.js';
import { asSuper, isOwn, isString, nameOf, primitiveOf } from '../../javac/types.js';
import type { Classes } from './members.js';

const MOST_ELEMENTS = 50;

export class Printer {
  #variables = 0;

  constructor(private readonly classes: Classes) {}

  /** Statements that add a variable's value to the StringBuilder `text`. */
  statementsFor(name: string, type: Type): string {
    const add = (value: string) => `text.append(" " + ${value});`;
    if (primitiveOf(type) || isString(type) || type.kind === 'variable') return add(name);
    return `if (${name} == null) ${add('"null"')} else { ${this.#object(name, type, add)} }`;
  }

  #object(name: string, type: Type, add: (value: string) => string): string {
    const element = type.kind === 'array' ? type.element : asSuper(type, 'java.lang.Iterable')?.arguments[0];
    const symbol = type.kind === 'class' ? type.symbol : undefined;
    if (element) {
      const [item, count] = [`item${++this.#variables}`, `count${this.#variables}`];
      const body = `if (++${count} > ${MOST_ELEMENTS}) break; ${this.statementsFor(item, element)}`;
      return `${add('"["')} int ${count} = 0; for (var ${item} : ${name}) { ${body} } ${add('"]"')}`;
    }
    if (symbol?.name === 'Picture' && !isOwn(symbol)) {
      const pixel = add(`${name}.get(n % ${name}.width(), n / ${name}.width()).getRGB()`);
      return `${add(`${name}.width()`)} for (int n = 0; n < Math.min(${name}.width() * ${name}.height(), ${MOST_ELEMENTS}); n++) ${pixel}`;
    }
    const hasText =
      this.classes.hasText(type) ||
      symbol?.kind === 'ENUM' ||
      /^java\.(awt\.Color|math\.Big\w+|lang\.StringBuilder)$/.test(nameOf(type));
    return add(hasText ? name : '"(an object)"');
  }
}
