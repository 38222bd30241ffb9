// A program inside a link: `#share=1.` and then its JSON, gzipped, in URL-safe base64.
import { type Files, fromBase64, isGoodName, Problem, toBase64 } from './files.js';

export const SHARE_PREFIX = '#share=';
const FORMAT = 1;
/** Mail programs and forums cut longer links. */
const LONGEST_LINK = 16_000;
const MOST_UNPACKED = 2_000_000;

export interface Shared {
  title: string;
  files: Files;
  start?: string;
  args: string;
  /** The id of a project of the site, and those of its data files that the link leaves out. */
  borrowed?: { from: string; names: string[] };
}

async function transform(
  bytes: Uint8Array,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  let length = 0;
  const limit = new TransformStream({
    transform(piece: Uint8Array, next) {
      length += piece.length;
      if (length > MOST_UNPACKED) throw new RangeError('too large');
      next.enqueue(piece);
    },
  });
  const output = new Blob([bytes as BlobPart]).stream().pipeThrough(stream).pipeThrough(limit);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

const tooLarge = () =>
  new Problem(
    'This project is too large for a link. Remove its largest files, or download it and send the zip.',
  );

/** What follows the site's address. */
export async function toLink({ files, ...rest }: Shared): Promise<string> {
  if ([...files.values()].reduce((sum, { length }) => sum + length, 0) > MOST_UNPACKED) throw tooLarge();
  const entries = [...files].map(([name, content]) =>
    typeof content === 'string' ? { name, text: content } : { name, base64: toBase64(content) },
  );
  const json = new TextEncoder().encode(JSON.stringify({ ...rest, files: entries }));
  if (json.length > MOST_UNPACKED) throw tooLarge();
  const packed = toBase64(await transform(json, new CompressionStream('gzip')));
  if (packed.length > LONGEST_LINK) throw tooLarge();
  return `${SHARE_PREFIX}${FORMAT}.${packed.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '')}`;
}

function asText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('not text');
  return value;
}

export async function fromLink(link: string): Promise<Shared> {
  const [format, packed = ''] = link.slice(SHARE_PREFIX.length).split('.');
  if (Number(format) > FORMAT) throw new Problem('This link was made by a newer version of the site.');
  if (packed.length > LONGEST_LINK) throw new Problem('This link is too large to open. Ask for a zip.');
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const json = JSON.parse(
      new TextDecoder().decode(await transform(bytes, new DecompressionStream('gzip'))),
    );
    const files: Files = new Map();
    for (const { name, text, base64 } of json.files) {
      if (!isGoodName(name)) throw new TypeError('not a name');
      files.set(name, base64 === undefined ? asText(text) : fromBase64(base64));
    }
    const { title, start, args, borrowed } = json;
    return {
      title: asText(title).slice(0, 100),
      files,
      start: files.has(start) ? start : undefined,
      args: asText(args),
      borrowed: borrowed && { from: asText(borrowed.from), names: borrowed.names.map(asText) },
    };
  } catch {
    throw new Problem('This link is cut short or damaged. Copy all of it, or ask for it again.');
  }
}
