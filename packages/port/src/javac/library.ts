// The teaching library as javac sees it. The course's own copy is never read for its types.
import { readFileSync } from 'node:fs';
import { packageFile } from '../paths.js';
import type { SourceFile } from './tree.js';
import { LIBRARY_FILE } from './types.js';

export const LIBRARY_PACKAGES = ['', 'edu.princeton.cs.algs4', 'edu.princeton.cs.introcs'];
const IMPORTS =
  'import java.awt.Color; import java.awt.Font; import java.io.*; import java.net.*; import javax.swing.JLabel; import java.util.Comparator; import java.util.Iterator; import java.util.Locale; import java.util.Scanner;';

const DECLARATIONS = new Map(
  readFileSync(packageFile('java/library.txt'), 'utf8')
    .split(/^(?=class|interface)/m)
    .slice(1)
    .map((text) => [text.split(/\W+/)[1], text]),
);

export const LIBRARY_CLASSES = [...DECLARATIONS.keys()];

/** Whether a class of the library has a member of this name. */
export function declaresWord(name: string, word: string): boolean {
  return (DECLARATIONS.get(name) as string).split(/\W+/).includes(word);
}

/** Source for one class of the library, with no bodies. */
export function libraryFile(packageName: string, name: string): SourceFile {
  const [heading, ...lines] = (DECLARATIONS.get(name) as string).split('\n');
  const members = lines.join('').split(';').slice(0, -1);
  const declare = (member: string) => {
    if (!member.includes('(')) return `public ${member};`;
    let count = 0;
    const named = member.replace(/(?<!\()[,)]/g, (mark) => ` p${count++}${mark}`);
    return `public ${heading.startsWith('interface') ? 'default' : ''} ${named} { throw null; }`;
  };
  const text = `${packageName && `package ${packageName};`} ${IMPORTS} public ${heading} {${members.map(declare).join('\n')}}`;
  return { name: `${LIBRARY_FILE}${packageName}.${name}`, text, classes: [] };
}
