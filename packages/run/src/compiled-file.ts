/** One of the student's files, ready to run once `installGuards` has been called. */
export interface CompiledFile {
  file: string;
  /** What the student wrote. */
  text: string;
  /** An ES module, unless it was compiled `forWorker`. */
  code: string;
  /** A source map's `mappings`, from `code` to `text`. */
  mappings: string;
  /** The student's other files that it imports, by the names that it uses for them. */
  imports: Record<string, string>;
}
