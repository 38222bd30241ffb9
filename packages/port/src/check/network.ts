// Tells which runs could reach the network. The library opens a web address wherever it opens a file.
import fs from 'node:fs';
import { isCall, type Node, nodesIn } from '../javac/tree.js';
import { isString } from '../javac/types.js';
import { calleeOf } from './inputs/flow.js';
import type { Trial } from './model.js';
import type { Subject } from './subject.js';

const OPENS =
  /^((Binary)?In|(Grayscale)?Picture|UR[LI])\.new$|^URI\.create|^In\.read|^StdPicture\.read$|Draw\.picture$|^StdAudio\w*\.(read|play|loop)/;
const ADDRESS = /\b(https?|ftp|jar):\S*|^https?$/i;

/** The first web address that a run could open, if there is one. It errs towards finding one. */
export function addressIn({ files, flow, data, inputs }: Subject, { scenario }: Trial): string | undefined {
  const nodes = files.flatMap(nodesIn);
  const names = nodes.flatMap((node) =>
    isCall(node) && OPENS.test(calleeOf(node)) ? node.arguments.filter(({ type }) => isString(type)) : [],
  );
  if (names.length === 0) return undefined;
  const literals = (among: Node[]) =>
    among.flatMap((node) => (node.kind === 'Literal' ? (node.value ?? []) : []));
  const args = (scenario.args ?? []).map(String);
  const { fixed, rest, last } = inputs.arguments;
  const isArgument = (node: Node) => [...fixed, rest, last].some((need) => need?.nodes.includes(node));
  const origins = names.flatMap((name) => flow.origins(name));
  const texts = [...args, ...literals(origins)];
  if (!origins.every((origin) => origin.kind === 'Literal' || isArgument(origin))) {
    // A name is worked out or read, so it may come from anything that the program sees.
    texts.push(...literals(nodes));
    const read = texts
      .flatMap((text) => data.named(text)?.path ?? [])
      .filter((file) => !/\.(png|jpe?g|gif|wav)$/i.test(file));
    texts.push(
      `${scenario.input ?? ''}`,
      ...[...new Set(read)].map((file) => fs.readFileSync(file, 'latin1')),
    );
  }
  return texts
    .map((text) => text.match(ADDRESS)?.[0])
    .find(Boolean)
    ?.slice(0, 80);
}
