// Translates a batch of programs, and runs the ports.
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { findCourse } from '../../../src/course/find.js';
import { outputsOf, translate, typeCourse } from '../../../src/translate.js';
import { inFolder, runAll } from './batch.js';
import { typeErrors } from './type-check.js';
import { Worker } from './worker.js';

const RUNNER = fileURLToPath(new URL('run-ports.js', import.meta.url));
const AS_COMMONJS = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  keepNames: true,
  banner: "'use strict';",
  define: { 'import.meta.url': 'importMetaUrl' },
};

/**
 * By mode and then by program's name: the port's `text`, and its `refusal`, its `typeError` or its `runs`.
 * `spoil` edits each port's text, to test the harness.
 */
export async function runPorts(programs, options) {
  if (programs.length === 0) return {};
  const files = programs.flatMap((program) => program.files);
  return inFolder(files, async (folder) => {
    const typed = await typeCourse(findCourse([folder]), 'java');
    const results = {};
    for (const mode of options.modes) {
      const translations = await translate(typed, { mode, isFormatted: options.isFormatted });
      results[mode] = await runTranslations(programs, translations, options);
    }
    return results;
  });
}

async function runTranslations(programs, translations, { checksTypes, patience, spoil = (text) => text }) {
  const outputs = outputsOf(translations).map(({ name, text }) => ({ name, text: spoil(text) }));
  const errors = checksTypes ? await inFolder(outputs, typeErrors) : [];
  const scripts = await Promise.all(outputs.map(withoutTypes));
  const ports = new Map(
    programs.map(({ name }) => {
      const own = (files) => files.filter((file) => file.name.startsWith(name));
      const text = own(outputs)
        .map((file) => file.text)
        .join('\n');
      const refusal = own(translations).findLast((each) => each.refusal)?.refusal;
      return [name, { text, refusal, typeError: own(errors)[0]?.message }];
    }),
  );
  const worker = new Worker(process.execPath, ['--max-old-space-size=1024', RUNNER]);
  try {
    const translated = programs.filter(({ name }) => !ports.get(name).refusal);
    const runs = await inFolder(scripts, (folder) => runAll(worker, folder, translated, patience));
    for (const { name } of translated) ports.get(name).runs = runs.get(name);
    return ports;
  } finally {
    worker.close();
  }
}

async function withoutTypes({ name, text }) {
  try {
    return { name, text: (await transform(text, AS_COMMONJS)).code };
  } catch (error) {
    return { name, text: `throw new SyntaxError(${JSON.stringify(error.errors[0].text)});` };
  }
}
