// What to say of the parts of the JDK, and the libraries, that have no translation.
import { type Node, nodesIn, type SourceFile, type Sym } from '../javac/tree.js';
import { classesIn, isOwn } from '../javac/types.js';
import { Refusal } from '../problems.js';
import { libraryNameOf } from './classes.js';

type Area = [names: RegExp, area: string, advice: string];

/** A file that uses one of these has to be written another way, whatever else is wrong with it. */
const TOOLKITS: Area[] = [
  [
    /^(javax\.swing|java\.applet|java\.awt\.(event|Window|Frame|Container|Component|Canvas))\b/,
    'windows and widgets (Swing)',
    'Draw with StdDraw or Draw, and read keys and the mouse from it.',
  ],
  [
    /^javafx\b/,
    'JavaFX',
    'Draw with StdDraw or Draw, in a loop with show and pause, and read keys and the mouse from it.',
  ],
  [
    /^PennDraw\b/,
    "Penn's drawing library",
    'Write StdDraw in its place: most methods have the same names. For enableAnimation and advance, use enableDoubleBuffering, show and pause.',
  ],
  [/^(java\.awt\.image|javax\.imageio)\./, "Java's own images", 'Use Picture.'],
  [
    /^java\.awt\.(geom\.|Dimension|Polygon)/,
    "Java's own geometry (AWT)",
    'Use Point or Rectangle, or write a small class with the coordinates.',
  ],
  [/^java\.awt\./, "Java's own graphics (AWT)", 'Draw with StdDraw or Draw.'],
  [/^javax\.sound\./, "Java's own sound", 'Use StdAudio.'],
];

const AREAS: Area[] = [
  ...TOOLKITS,
  [
    /^java\.util\.concurrent\.(atomic\.|Concurrent|CopyOnWrite|\w+Blocking(Queue|Deque))/,
    'the containers for threads',
    'Use a plain one, such as HashMap, ArrayList, ArrayDeque or an array of one element.',
  ],
  [/^java\.util\.logging\./, 'logging', 'Print with System.err.println, or call e.printStackTrace().'],
  [
    /^java\.(lang\.Thread\b|util\.concurrent|util\.Timer|lang\.Object\.(wait|notify))/,
    'threads',
    'Do the work in one loop, with StdDraw.pause where it has to wait.',
  ],
  [
    /^java\.lang\.(reflect|invoke|Class)/,
    'reflection',
    'Call the methods by name, or choose between them with a switch.',
  ],
  [/Random\w*\.nextGaussian$/, "Java's newer generators", 'Write mean + deviation * random.nextGaussian().'],
  [/^java\.net\./, 'networking', 'Read a web page with new In(address), or new URL(address).openStream().'],
  [/^javax?\.sql\./, 'databases', 'Keep the data in a file.'],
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

/** For a package, a class or a member, by its full name. */
export function refusalOfArea(node: Node | undefined, name: string): Refusal | undefined {
  const [, area, advice = ''] = AREAS.find(([names]) => names.test(name)) ?? [];
  return area
    ? new Refusal(node, `${name} belongs to ${area}, which cannot be translated.`, advice, area)
    : undefined;
}

export function outOfReach(node: Node | undefined, owner: Sym, member?: Sym): Refusal {
  const name = [owner.qualifiedName || owner.name, member?.name].filter(Boolean).join('.');
  const advice = 'Write this part another way in Java, or port the file by hand.';
  return refusalOfArea(node, name) ?? new Refusal(node, `${name} has no translation.`, advice, name);
}

/** The first use that a file makes of a toolkit, if there is one. */
export function refusalOfToolkit(file: SourceFile): Refusal | undefined {
  for (const node of nodesIn(file)) {
    const types = node.kind === 'Class' ? node.symbol.supertypes : node.type ? [node.type] : [];
    const used = types
      .flatMap(classesIn)
      .find(
        (symbol) =>
          !isOwn(symbol) &&
          !libraryNameOf(symbol) &&
          TOOLKITS.some(([names]) => names.test(symbol.qualifiedName ?? '')),
      );
    if (used) return outOfReach(node, used);
  }
  return undefined;
}
