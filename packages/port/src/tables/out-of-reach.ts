// What to say of the parts of the JDK that have no translation.
import type { Node, Sym } from '../javac/tree.js';
import { Refusal } from '../problems.js';

const AREAS: [names: RegExp, area: string, advice: string][] = [
  [
    /^(javax\.swing|javafx|java\.applet|java\.awt\.(event|Window|Frame|Container|Component))\./,
    'windows and widgets (Swing)',
    'Draw with StdDraw or Draw, and read keys and the mouse from it.',
  ],
  [/^(java\.awt\.image|javax\.imageio)\./, "Java's own images", 'Use Picture.'],
  [/^java\.awt\./, "Java's own graphics (AWT)", 'Draw with StdDraw or Draw.'],
  [/^javax\.sound\./, "Java's own sound", 'Use StdAudio.'],
  [
    /^java\.(lang\.Thread|util\.concurrent|util\.Timer|lang\.Object\.(wait|notify))/,
    'threads',
    'Do the work in one loop, with StdDraw.pause where it has to wait.',
  ],
  [
    /^java\.lang\.(reflect|invoke|Class)/,
    'reflection',
    'Call the methods by name, or choose between them with a switch.',
  ],
  [/Random\w*\.nextGaussian$/, "Java's newer generators", 'Write mean + deviation * random.nextGaussian().'],
  [/^java\.net\./, 'networking', 'Read a web page with new In(address).'],
  [
    /^java\.io\.Object\w+Stream/,
    'serialization',
    'Write each field with a PrintWriter or a DataOutputStream.',
  ],
  [/^java\.nio\.charset\./, 'encodings other than UTF-8', 'Leave it out, or pass StandardCharsets.UTF_8.'],
  [
    /^java\.util\.Locale$/,
    'text in other languages',
    'Leave the locale out, or pass Locale.US. A NumberFormat takes others.',
  ],
  [/^java\.(time\.(Zone|Offset|Clock)|util\.TimeZone)/, 'time zones', 'Use LocalDateTime or Instant.'],
];

export function outOfReach(node: Node | undefined, owner: Sym, member?: Sym): Refusal {
  const name = [owner.qualifiedName || owner.name, member?.name].filter(Boolean).join('.');
  const area = AREAS.find(([names]) => names.test(name));
  return area
    ? new Refusal(node, `${name} belongs to ${area[1]}, which cannot be translated.`, area[2])
    : new Refusal(
        node,
        `${name} has no translation.`,
        'Write this part another way in Java, or port the file by hand.',
      );
}
