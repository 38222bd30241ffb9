// Annotations for linters and editors, such as @Nullable, change nothing in a program. Their jars are seldom in a course.
import { COMMENT_OR_LITERAL } from '../tokens.js';

const IMPORT =
  /\bimport\s+(?:org\.jetbrains|org\.jspecify|org\.checkerframework|org\.eclipse\.jdt|edu\.umd\.cs\.findbugs|com\.google\.errorprone|(?:javax|jakarta|androidx)\.annotation)\.(?:\w+\.)*(\w+|\*)\s*;/g;
const USUAL_NAMES = 'Nullable|NotNull|NonNull|Nonnull|Contract|SuppressFBWarnings';
const ARGUMENTS = String.raw`\s*\((?:"(?:\\.|[^"\\])*"|[^()"])*\)`;

/** Spaces, so that all else keeps its line and column. */
export function blanked(text: string): string {
  return text.replace(/./g, ' ');
}

export function withoutLinterAnnotations(text: string): string {
  const names = [...text.matchAll(IMPORT)].map(([, name]) => (name === '*' ? USUAL_NAMES : name));
  if (names.length === 0) return text;
  const use = new RegExp(`${COMMENT_OR_LITERAL.source}|@(?:${names.join('|')})\\b(?:${ARGUMENTS})?`, 'g');
  return text
    .replace(IMPORT, blanked)
    .replace(use, (found) => (found.startsWith('@') ? blanked(found) : found));
}
