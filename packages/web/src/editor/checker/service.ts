// Checks, builds and explains a project, with a compiler whose files are in memory.
import {
  checkingOptions,
  checkProgram,
  compileProgram,
  findings,
  type Inspection,
  type Mistake,
  nodesIn,
  sourcesOf,
} from '@course/run/core';
import type { StringLiteralLikeNode } from 'typescript-7/ast';
import { API, type Program, type Snapshot } from 'typescript-7/sync';
import { type WasmReactorInstance, WasmTransport } from 'typescript-7/wasm';
import { Uses } from '../../inspect/features.js';
import { builtInName, isTypeOnly, missingNames, refusal, waitingOnImport } from '../../inspect/refusals.js';
import { PROJECT_FOLDER, type Types } from '../model.js';
import { toCommonJs } from './common-js.js';
import { completionsAt, describeAt } from './names.js';
import { listPrivateFields } from './private-fields.js';
import type { Service, Sources, Step } from './protocol.js';
import { addSteps } from './steps.js';

const pathOf = (name: string) => `${PROJECT_FOLDER}/${name}`;
const nameOf = (path: string) => path.slice(PROJECT_FOLDER.length + 1);

/** Node's types are there for `process`, and so the compiler knows modules that a page lacks. */
function* missingModules({ file }: Inspection) {
  for (const node of file.imports as StringLiteralLikeNode[]) {
    const { text } = node;
    if (text.startsWith('.') || builtInName(text) || isTypeOnly(node.parent)) continue;
    yield refusal(node, text.replace(/^(?!node:|@)/, 'node:'));
  }
}

export function newService(instance: WasmReactorInstance, { files, libraryNames }: Types): Service {
  const transport = new WasmTransport({ instance, cwd: PROJECT_FOLDER });
  for (const [path, text] of Object.entries(files)) transport.setFile(path, text);
  const api = new API({ transport });
  const options = checkingOptions(api.parseConfigFile('/tsconfig.json').options);
  let last: { sources: Sources; program: Program; snapshot: Snapshot } | undefined;

  function programOf(sources: Sources): Program {
    const known = last?.sources ?? new Map();
    const changed = [...sources].filter(([name, text]) => known.get(name) !== text);
    if (last && changed.length === 0 && known.size === sources.size) return last.program;
    for (const name of known.keys()) if (!sources.has(name)) transport.removeFile(pathOf(name));
    for (const [name, text] of changed) transport.setFile(pathOf(name), text);
    const snapshot = api.createSnapshot({
      createPrograms: [{ rootFiles: [...sources.keys()].map(pathOf), compilerOptions: options }],
      // The editor offers the library's names itself, and a beginner needs none of Node's.
      userPreferences: {
        includeCompletionsForModuleExports: false,
        includeCompletionsForImportStatements: false,
      },
    });
    const [program] = snapshot.operation.createdPrograms;
    // Only now, so that the library's files need not be parsed again.
    last?.snapshot.dispose();
    last = { sources, program, snapshot };
    return program;
  }

  function inspect(sources: Sources, file: string) {
    const program = programOf(sources);
    const used = sourcesOf(program, pathOf(file));
    const { checker } = program.getProject();
    const inspections = used.map(({ file }): Inspection => ({ file, checker, nodes: nodesIn(file) }));
    const refused = () =>
      inspections.flatMap((each, i) =>
        findings([missingModules, missingNames, ...(i > 0 ? [waitingOnImport] : [])], each),
      );
    const found = checkProgram(program, used, () => libraryNames);
    const mistakes = (found.length > 0 ? found : refused()).map(
      ({ place, ...rest }): Mistake => ({ ...rest, place: place && { ...place, file: nameOf(place.file) } }),
    );
    return { program, used, inspections, mistakes };
  }

  // The first program is the slow one.
  inspect(
    new Map([['First.ts', "import { StdOut } from '@course/stdlib';\nStdOut.println(1);"]]),
    'First.ts',
  );

  return {
    check: (sources, file) => inspect(sources, file).mistakes,
    build(sources, file, forDebugging) {
      const { program, used, inspections, mistakes } = inspect(sources, file);
      const steps: Step[] = [];
      if (mistakes.length > 0) return { mistakes, steps };
      const uses = new Uses();
      for (const inspection of inspections) uses.add(inspection);
      const files = compileProgram(api, program, used, {
        forWorker: true,
        instrument(inspection, rewriter) {
          listPrivateFields(inspection, rewriter);
          const file = nameOf(inspection.file.fileName);
          if (forDebugging) addSteps(inspection, rewriter, (line) => steps.push({ file, line }) - 1);
        },
      });
      const { keys, mouse, args } = uses;
      return {
        mistakes,
        steps,
        built: { code: { files }, features: { keys, mouse, args, readsFiles: false } },
      };
    },
    toCommonJs(module) {
      const [{ file }] = sourcesOf(programOf(new Map([['Tests.ts', module]])), pathOf('Tests.ts'));
      return toCommonJs(api, file);
    },
    complete: (sources, file, position) =>
      completionsAt(programOf(sources), pathOf(file), position, libraryNames),
    describe: (sources, file, position, completion) =>
      describeAt(programOf(sources), pathOf(file), position, completion),
  };
}
