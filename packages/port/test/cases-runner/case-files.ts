// Reads and rewrites the Markdown files of cases. cases/README.md describes them.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = process.env.CASES_FOLDER ?? fileURLToPath(new URL('../cases', import.meta.url));
const BLOCK = /^```(.+)\n([\s\S]*?)^```$\n*/gm;
const IS_PIN = /^(ts\b|text refused$)/;
const IMPORTS = 'util util.function util.stream io nio.file math text time time.format time.temporal'
  .split(' ')
  .map((name) => `import java.${name}.*;`)
  .join(' ');

/** The cases that were asked for, in the order of their files. */
export function readCases() {
  const wanted = new RegExp(process.env.CASES ?? '');
  const names = fs.readdirSync(FOLDER).filter((name) => name.endsWith('.md') && name !== 'README.md');
  const all = names.sort().flatMap((name) => {
    const file = path.join(FOLDER, name);
    return sectionsOf(file)
      .slice(1)
      .map((section) => parseCase(file, section));
  });
  const twin = all.find((each, i) => all.findIndex(({ id }) => id === each.id) < i);
  if (twin) throw new Error(`Two cases are called "${twin.title}"`);
  return all.filter(({ title }) => wanted.test(title));
}

/** Replaces the blocks that say what a case becomes. */
export function writePin({ file, section }, pin) {
  const kept = section.replace(BLOCK, (block, label) => (IS_PIN.test(label) ? '' : block));
  const sections = sectionsOf(file).map((each) => (each === section ? `${kept.trim()}\n\n${pin}` : each));
  fs.writeFileSync(file, `${sections.join('\n\n')}\n`);
}

export function fenced(label, text) {
  return `\`\`\`${label}\n${text.trimEnd()}\n\`\`\``;
}

function sectionsOf(file) {
  const text = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  return text.split(/^(?=## )/m).map((section) => section.trim());
}

function parseCase(file, section) {
  const title = `${path.basename(file, '.md')}: ${section.slice('## '.length, section.indexOf('\n'))}`;
  // It names the case's folder, and stays the same when other cases come and go.
  const id = `case${createHash('sha256').update(title).digest('hex').slice(0, 8)}`;
  const blocks = new Map([...section.matchAll(BLOCK)].map(([, label, text]) => [label, text]));
  const pins = [...blocks].filter(([label]) => IS_PIN.test(label));
  return {
    file,
    section,
    title,
    id,
    pin: pins.map(([label, text]) => fenced(label, text)).join('\n\n'),
    isRefused: blocks.has('text refused'),
    ...(blocks.has('java') ? fromMembers(id, blocks) : fromFiles(id, blocks)),
  };
}

/** Each such case is a package, so that javac can take them all at once. Its Java starts on line 2. */
function fromMembers(id, blocks) {
  const calls = linesOf(blocks.get('java calls') ?? '');
  const branches = calls.map((call, i) => {
    const statements = /[;}]$/.test(call) ? call : `System.out.println(${call});`;
    return `if (args[0].equals("${i}")) { ${statements} }\n`;
  });
  const main = `public static void main(String[] args) throws Exception {\n${branches.join('')}}`;
  const source = `package ${id}; ${IMPORTS} public class Main {\n${blocks.get('java')}\n${main}\n}\n`;
  return {
    isWhole: false,
    folder: `members/${id}`,
    sources: { 'Main.java': source },
    runs: calls.map((label, i) => ({ label, program: 'Main', args: [String(i)] })),
  };
}

function fromFiles(id, blocks) {
  const files = [...blocks].filter(([label]) => /^java \S+\.java$/.test(label));
  if (files.length === 0) throw new Error(`A case has no Java among its blocks: ${[...blocks.keys()]}`);
  const runs = linesOf(blocks.get('text runs') ?? 'Main').map((label) => {
    const [program, ...args] = label.split(' ');
    return { label, program, args };
  });
  return {
    isWhole: true,
    folder: `files/${id}`,
    sources: Object.fromEntries(files.map(([label, text]) => [label.slice('java '.length), text])),
    runs,
  };
}

function linesOf(text) {
  return text.split('\n').filter(Boolean);
}
