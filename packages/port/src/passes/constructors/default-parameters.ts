// Constructors that only add arguments, and call a longer one, become its default parameters.
import type { Sym } from '../../javac/tree.js';
import { local } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isConstructor, symbolOf } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import { eachFile } from '../context.js';
import { type Constructor, delegates } from './overloads.js';

export const useDefaultParameters = eachFile((file, { flows }) => {
  for (const node of find(file, 'Class')) {
    const all = node.members.filter(isConstructor);
    const [longest, ...shorter] = all.toSorted((a, b) => b.parameters.length - a.parameters.length);
    const isUneven = new Set(all.map(({ parameters }) => parameters.length)).size < all.length;
    if (shorter.length === 0 || isUneven || delegates(longest) || !shorter.every(onlyAddsArguments)) continue;
    const defaults = defaultsOf(shorter);
    if (
      !defaults ||
      shorter.some(({ parameters }) => parameters.some(({ symbol }) => flows.written.has(symbol)))
    )
      continue;
    const renamed = new Map<Sym, Sym>(
      shorter.flatMap(({ parameters }) =>
        parameters.map(({ symbol }, i) => [symbol, longest.parameters[i].symbol]),
      ),
    );
    for (const [i, value] of defaults) {
      for (const use of find(value, 'Variable')) use.symbol = renamed.get(use.symbol) ?? use.symbol;
      longest.parameters[i].value = value;
    }
    const comments = all.map((each) => [
      ...(each.leading ?? []),
      ...(each === longest ? [] : innerComments(each)),
    ]);
    // An editor shows only the last doc comment of a declaration.
    const keepsSignatures = shorter.some(({ leading }) =>
      leading?.some((comment) => comment.startsWith('/**')),
    );
    longest.signatures = keepsSignatures
      ? all.map((each, i) => ({
          ...each,
          leading: comments[i],
          trailing: undefined,
          body: undefined,
          parameters: each.parameters.map(({ symbol }) => local(symbol)),
        }))
      : undefined;
    longest.leading = keepsSignatures
      ? []
      : comments.flatMap((lines, i) => lines.filter((line) => line || i === 0));
    node.members = node.members.filter((member) => !shorter.includes(member as Constructor));
  }
});

function innerComments({ chained, body, trailing }: Constructor): string[] {
  return [...(chained?.leading ?? []), ...(body.closing ?? []), ...(trailing ?? [])];
}

function onlyAddsArguments(method: Constructor): boolean {
  const { chained, before, body, parameters } = method;
  if (!chained || !delegates(method) || before?.length || body.statements.length > 0) return false;
  const isPassedOn = ({ symbol }: Node<'Local'>, i: number) =>
    chained.arguments[i]?.kind === 'Variable' &&
    symbolOf(chained.arguments[i]) === symbol &&
    symbol.type === chained.signature.parameters[i];
  return chained.arguments.length > parameters.length && parameters.every(isPassedOn);
}

/** The value for each position, unless two constructors disagree. */
function defaultsOf(shorter: Constructor[]): Map<number, Expression> | undefined {
  const defaults = new Map<number, Expression>();
  for (const { parameters, chained } of shorter) {
    for (const [i, value] of [...(chained?.arguments ?? []).entries()].slice(parameters.length)) {
      const other = defaults.get(i);
      if (
        other &&
        !(other.kind === 'Literal' && value.kind === 'Literal' && Object.is(other.value, value.value))
      )
        return undefined;
      defaults.set(i, value);
    }
  }
  return defaults;
}
