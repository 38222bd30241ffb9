// A port, made ready for many runs.
import fs from 'node:fs';
import { type CompiledProgram, compileProgram, type Rewrite } from '@course/stdlib/tools';
import { readText } from '../files.js';
import { portSources } from '../source.js';
import { namesInSource } from './mentions.js';

/** What could outlast a run in a shared process, or needs that process's own event loop or streams. */
const NEEDS_OWN_PROCESS =
  /\b(async|await|Promise|set(Timeout|Interval|Immediate)|queueMicrotask|prototype|__proto__|eval|Function|global|Reflect|fetch)\b|\bglobalThis\b(?!\.__observed\b)|\bprocess\b(?!\.(argv\b|env\.\w+\b(?!\s*=[^=])|exit\(|std(out|err)\.write\())|\bconsole\b(?!\.(log|error|warn|info)\()|\bObject\.(assign|set|freeze|define(?!Property;))/;
const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const ASSIGNED_CLASS = /(?<![\w.])([A-Z]\w*)(?:\.\w+)+\s*=[^=]/g;
const READS_DESCRIPTOR = /\bprocess\.stdin\b|\breadline['"/]|\/dev\/stdin|\(\s*0\s*,\s*['"]utf-?8/;

export interface Port {
  file: string;
  /** With none, tsx runs it. */
  compiled: CompiledProgram | undefined;
  /** Whether it leaves no mark on a process, and so can share one with other runs. */
  canShare: boolean;
  /** Whether it may read its input in a way that the tracer cannot see. */
  hidesReads: boolean;
  /** Names in its source that may be of files. */
  mentioned: string[];
}

function canShare(compiled: CompiledProgram): boolean {
  const code = compiled.map((module) => module.code.replace(STRINGS, '""')).join('\n');
  const isOwn = (name: string) => new RegExp(`\\b(class|const|let|var|function) ${name}\\b`).test(code);
  return (
    compiled.every(({ imports }) => !Object.values(imports).some((target) => target.startsWith('node:'))) &&
    !NEEDS_OWN_PROCESS.test(code) &&
    [...code.matchAll(ASSIGNED_CLASS)].every(([, name]) => isOwn(name))
  );
}

/** The ports that have been compiled. One is compiled again only if the text of its files has changed. */
export class Ports {
  readonly #known = new Map<string, { texts: string; port: Promise<Port> }>();

  get(file: string, rewrite: Rewrite = (_, text) => text): Promise<Port> {
    const sources = portSources(file).map((source) => fs.realpathSync(source));
    const texts = JSON.stringify(sources.map((source) => rewrite(source, fs.readFileSync(source, 'utf8'))));
    let known = this.#known.get(file);
    if (known?.texts !== texts) {
      known = { texts, port: prepare(file, sources.map(readText), rewrite) };
      this.#known.set(file, known);
    }
    return known.port;
  }
}

async function prepare(file: string, texts: string[], rewrite: Rewrite): Promise<Port> {
  const compiled = await compileProgram(file, rewrite);
  return {
    file,
    compiled,
    canShare: !!compiled && canShare(compiled),
    hidesReads: texts.some((text) => READS_DESCRIPTOR.test(text)),
    mentioned: texts.flatMap(namesInSource),
  };
}
