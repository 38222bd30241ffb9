// Whatever a program imports that is not its own TypeScript: packages from npm, JavaScript and JSON.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import type { Finding, Inspection } from '@course/run/core';
import { type BuildFailure, buildSync } from 'esbuild';
import type { StringLiteralLikeNode } from 'typescript-7/ast';
import { builtInName, isTypeOnly, refusal } from '../inspect/refusals.js';
import { BUILT_IN_MODULES } from '../supported.js';

export class Packages {
  /** As CommonJS, by a name of our own, which gives away nothing of the user's folders. */
  readonly code: Record<string, string> = {};
  /** For each of the program's files, those names by the ones that it uses. */
  readonly imports = new Map<string, Record<string, string>>();
  /** The packages, and the user's own files, that have gone into them. */
  readonly contents = new Set<string>();
  private readonly names = new Map<string, string>();

  /** Bundles what a file imports, and reports what cannot be bundled. */
  *add({ file, checker }: Inspection): Iterable<Finding> {
    const imports: Record<string, string> = {};
    this.imports.set(file.fileName, imports);
    for (const node of file.imports as StringLiteralLikeNode[]) {
      const { text } = node;
      if (builtInName(text) || isTypeOnly(node.parent)) continue;
      if (isBuiltin(text)) yield refusal(node, text.replace(/^(node:)?/, 'node:'));
      else if (text.startsWith('@course/stdlib/')) yield refusal(node, text);
      else {
        const target = checker.getSymbolAtLocation(node)?.declarations[0]?.path ?? '';
        if (/(?<!\.d)\.[mc]?tsx?$/.test(target) && !target.includes('/node_modules/')) continue;
        try {
          imports[text] = this.bundle(text, path.dirname(file.fileName), target);
        } catch (error) {
          const [first] = (error as BuildFailure).errors ?? [];
          if (!first) throw error;
          yield { ...refusal(node, text), message: `${text} cannot work on a web page: ${first.text}.` };
        }
      }
    }
  }

  private bundle(specifier: string, resolveDir: string, target: string): string {
    const identity = target || path.join(resolveDir, specifier);
    const name = this.names.get(identity) ?? `/packages/${this.names.size + 1}.js`;
    this.names.set(identity, name);
    if (name in this.code) return name;
    const { outputFiles, metafile } = buildSync({
      stdin: { contents: `module.exports = require(${JSON.stringify(specifier)});`, resolveDir },
      bundle: true,
      format: 'cjs',
      platform: 'browser',
      external: Object.keys(BUILT_IN_MODULES).flatMap((each) => [each, each.replace('node:', '')]),
      keepNames: true,
      // It also drops each file's place on this computer.
      minify: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    this.code[name] = outputFiles[0].text;
    for (const file of Object.keys(metafile.inputs).filter((each) => each !== '<stdin>'))
      this.contents.add(/.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? path.normalize(file));
    return name;
  }
}
