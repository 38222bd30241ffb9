/**
 * Compares Java programs with their ports, for other tools. docs/comparing.md has an example.
 * @module
 */

export { startCommand } from './command.js';
export { readText } from './files.js';
export { checkEncoding, readSource } from './java/encoding.js';
export { findJdk } from './java/jdk.js';
export { isLibraryCopy } from './java/library.js';
export type { Source } from './java/source-tree.js';
export {
  type Both,
  CannotCompare,
  type Check,
  type Comparison,
  type Difference,
  type Ending,
  type LibraryUse,
  type Limit,
  type Reason,
  type Run,
  type Scenario,
  type Verdict,
} from './model.js';
export type { CompareOptions, JavaRunOptions, Original } from './original.js';
export { htmlDocument } from './report/document.js';
export { type Content, html } from './report/html.js';
export { inFull as describeComparison, styled } from './report/terminal.js';
export { verdictLine } from './report/wording.js';
export { readScenarios } from './scenarios.js';
export { type CompileOptions, openSession, type Session, type SessionOptions } from './session.js';
export { count, listOf, visible } from './text.js';
export type { Place } from './trace/format.js';
