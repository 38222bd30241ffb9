import { reject } from '../../java/checks.js';
import { openNamed } from '../named-input.js';
import { standardBitInput, standardTokenizer } from '../standard-input.js';
import { Tokenizer } from '../tokenizer.js';
import { JavaFile, openJavaFile } from './java-file.js';

/** The type of `System.in`, to give to a {@link Scanner} or a {@link BufferedReader}. */
export class InputStream {
  /** The next byte of standard input, from 0 to 255, or -1 at its end. */
  read(): number {
    const bits = standardBitInput();
    return bits.isEmpty('System.in.read') ? -1 : bits.read('System.in.read', 8);
  }
}

/** Text that is being read. */
export interface OpenText {
  /** Its tokenizer, which will name this method in its messages. */
  input(owner: string, call: string): Tokenizer;
  close(): void;
}

/** Opens standard input or a file. */
export function openText(method: string, source: unknown, choices: string): OpenText {
  if (source instanceof InputStream)
    return { input: (owner, call) => standardTokenizer().calledBy(owner, call), close() {} };
  if (!(source instanceof JavaFile)) reject(method, 'source', source, `be ${choices}`);
  const named = openJavaFile(source, (name) => openNamed(method, name));
  const tokenizer = new Tokenizer(named.source, `"${source}"`);
  return { input: (owner, call) => tokenizer.calledBy(owner, call), close: () => named.close?.() };
}
