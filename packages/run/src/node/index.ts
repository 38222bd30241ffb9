// What the other commands use of stdlib-run. They bundle this source.
export { type CompiledFile, formatMistake, formatMistakes, type Mistake } from '../index.js';
export { findProgram } from './command-line.js';
export { type Compilation, checkFiles, compileFile, compileFiles } from './compiler.js';
export { shortName } from './names.js';
export { Refusal } from './refusal.js';
