// Checks and compiles a program, given a TypeScript compiler. Nothing here needs Node: a browser passes the compiler's
// WebAssembly build. What the compiled code needs as it runs is in guards/.
export { checkProgram, findings } from './check/check-program.js';
export { checkingOptions } from './check/options.js';
export { type Finding, type Inspection, mayBe, type Rule } from './check/rule.js';
export { type CompileOptions, compileProgram } from './compile/compile-program.js';
export type { Rewriter } from './compile/rewriter.js';
export type { CompiledFile } from './compiled-file.js';
export { type Explanation, formatMistake, formatMistakes, type Mistake, type Place } from './mistake.js';
export { type Source, sourcesOf } from './sources.js';
export { calledName, enclosing, nodesIn, operatorOf, withoutBrackets } from './syntax.js';
