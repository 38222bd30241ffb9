// The library and the page, which scripts/bundle.js has built for a browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { AssetList } from '../model.js';
import type { Site } from './site.js';

const FOLDER = 'stdlib';
const require = createRequire(import.meta.url);

const DRAWS_TEXT = ['text', 'textLeft', 'textRight'];
const CHOOSES_FONT = ['Font', 'setFont'];
/** For a site whose programs have yet to be written. */
export const WITH_ALL_FONTS: Set<string> = new Set([...DRAWS_TEXT, ...CHOOSES_FONT]);
const STYLES = { DejaVuSans: 'Oblique', DejaVuSerif: 'Italic', DejaVuSansMono: 'Oblique' };
const FACES = Object.entries(STYLES).flatMap(([family, slanted]) =>
  ['', '-Bold', `-${slanted}`, `-Bold${slanted}`].map((style) => `${family}${style}.ttf`),
);

const builtFile = (name: string) => new URL(`./browser/${name}`, import.meta.url);

/** A file that the build has made for the page. */
export function builtText(name: string): string {
  return readFileSync(builtFile(name), 'utf8');
}

/** Adds such a file to a site, and returns its path. */
export function addBuilt(site: Site, name: string): string {
  return site.add(FOLDER, name, builtText(name));
}

/** The fonts that a program with these names in it might draw with. Each is fetched only when it is used. */
function fontsFor(names: Set<string>): string[] {
  if (!DRAWS_TEXT.some((name) => names.has(name))) return [];
  return CHOOSES_FONT.some((name) => names.has(name)) ? FACES : FACES.slice(0, 1);
}

/** Adds what a worker needs for a program with some names in it. The URLs are from the top of the site. */
export function addLibrary(site: Site, names: Set<string>): AssetList {
  const { eager, modules, binaries }: Record<string, string[]> = JSON.parse(builtText('assets.json'));
  const fonts = path.join(require.resolve('dejavu-fonts-ttf/package.json'), '../ttf');
  const assets: Array<[string, string | Buffer]> = [
    ...modules.map((name): [string, string] => [name, builtText(`worker/${name}.js`)]),
    ...binaries.map((name): [string, Buffer] => [name, readFileSync(builtFile(name))]),
    ...fontsFor(names).map((name): [string, Buffer] => [name, readFileSync(path.join(fonts, name))]),
  ];
  site.files.set(`${FOLDER}/LICENSES.txt`, builtText('LICENSES.txt'));
  const urls = assets.map(([name, content]) => [name, site.addAsset(FOLDER, name, content)]);
  return { eager, urls: Object.fromEntries(urls) };
}
