import { load } from '../../runtime/modules.js';
import { native } from './native.js';

/** The bundled families, each with the ending of its files for plain, bold, italic and both. */
const FACES = {
  DejaVuSans: ['', '-Bold', '-Oblique', '-BoldOblique'],
  DejaVuSerif: ['', '-Bold', '-Italic', '-BoldItalic'],
  DejaVuSansMono: ['', '-Bold', '-Oblique', '-BoldOblique'],
};
type Family = keyof typeof FACES;

const LOGICAL_NAMES = new Map<string, Family>([
  ['sansserif', 'DejaVuSans'],
  ['dialog', 'DejaVuSans'],
  ['default', 'DejaVuSans'],
  ['dejavu sans', 'DejaVuSans'],
  ['serif', 'DejaVuSerif'],
  ['timesroman', 'DejaVuSerif'],
  ['dejavu serif', 'DejaVuSerif'],
  ['monospaced', 'DejaVuSansMono'],
  ['dialoginput', 'DejaVuSansMono'],
  ['dejavu sans mono', 'DejaVuSansMono'],
]);

/** How far DejaVu reaches below the baseline, as a share of its size. */
export const DESCENT = 483 / 2048;

const registered = new Set<string>();

/** Registers a bundled face under a name of its own, so that no system font can take its place. */
function bundled(family: Family, style: number): string {
  const file = family + FACES[family][style];
  const name = `Bundled ${file}`;
  if (!registered.has(name)) {
    const { fonts, FontFace } = native();
    const descriptors = { weight: style & 1 ? 'bold' : 'normal', style: style & 2 ? 'italic' : 'normal' };
    fonts.add(new FontFace(name, load.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`), descriptors));
    registered.add(name);
  }
  return name;
}

/** The CSS font for a Java font. Other families come from the system, and fall back to SansSerif. */
export function cssFont(name: string, style: number, size: number): string {
  const logical = LOGICAL_NAMES.get(name.toLowerCase());
  const first = logical ? bundled(logical, style) : name.replace(/[^\p{L}\p{N} ._-]/gu, '').slice(0, 100);
  const families = [first, bundled('DejaVuSans', style), bundled('DejaVuSans', 0)].filter(Boolean);
  return `${style & 2 ? 'italic ' : ''}${style & 1 ? 'bold ' : ''}${size}px ${families.map((family) => `"${family}"`).join(', ')}`;
}
