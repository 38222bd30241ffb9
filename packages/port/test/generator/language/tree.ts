// A program is a tree of Java text, written with tagged templates. A node's kind tells the shrinker what it may do.

let nodeCount = 0;

function tag(properties) {
  return (strings, ...values) => ({
    ...properties,
    id: nodeCount++,
    parts: strings.flatMap((string, i) => [string, values[i] ?? '']).flat(Number.POSITIVE_INFINITY),
  });
}

/** Stays as it is. What makes a loop end is written so. */
export const code = tag({ kind: 'code' });
/** A statement or a member. It can be removed, or replaced by the statements in it. */
export const statement = tag({ kind: 'statement' });
/** A part of a line that can be removed. */
export const optional = tag({ kind: 'optional' });
/** Can be replaced by a literal, or by an expression of the same type within it. */
export const expression = (type) => tag({ kind: 'expression', type });
/** A declaration that is left out if nothing else uses its name. */
export const helper = (name) => tag({ kind: 'helper', name });
/** A whole number whose range is measured: see probes.ts. */
export const measured = (properties) => tag({ kind: 'probe', ...properties });

export const joined = (items, separator = ', ') => items.map((item, i) => (i ? [separator, item] : item));

export const childrenOf = (node) => node.parts.filter((part) => part.kind);

export const nodesIn = (node) => [node, ...childrenOf(node).flatMap(nodesIn)];

/** A copy in which some nodes are replaced. `edits` maps their ids to the new nodes. */
export function edited(node, edits) {
  if (!node.kind) return node;
  if (edits.has(node.id)) return edited(edits.get(node.id), edits);
  return { ...node, parts: node.parts.map((part) => edited(part, edits)) };
}

export function textOf(node) {
  if (!node.kind) return String(node);
  const text = node.parts.map(textOf).join('');
  return ['statement', 'helper', 'probe'].includes(node.kind) ? `\n${text}\n` : text;
}

export function withoutUnusedHelpers(tree) {
  const whole = textOf(tree);
  const uses = (text, name) => text.match(new RegExp(`\\b${name}\\b`, 'g'))?.length;
  const unused = nodesIn(tree).filter(
    (node) => node.kind === 'helper' && uses(whole, node.name) === uses(textOf(node), node.name),
  );
  if (unused.length === 0) return tree;
  return withoutUnusedHelpers(edited(tree, new Map(unused.map(({ id }) => [id, code``]))));
}

/** The Java, indented, with each short block of one statement on one line. */
export function sourceOf(tree) {
  const lines = textOf(tree)
    .replace(/\s*\n\s*/g, '\n')
    .replace(/\{\n([^\n{}]{0,90};)\n\}/g, '{ $1 }')
    .trim()
    .split('\n');
  let depth = 0;
  const indented = lines.map((line) => {
    const indent = '  '.repeat(Math.max(0, line.startsWith('}') ? depth - 1 : depth));
    depth += line.split('{').length - line.split('}').length;
    return `${indent}${line}\n`;
  });
  return indented.join('');
}
