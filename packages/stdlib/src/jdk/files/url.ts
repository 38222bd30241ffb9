import { fetchNow } from '#download';
import type { InputStream } from '../../io/jdk/input-stream.js';
import { FileNotFoundException, IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { MAX_DOWNLOAD_BYTES } from '../../runtime/download.js';
import { ByteArrayInputStream, FileInputStream } from './byte-inputs.js';

/** Some text is not a web address. */
export class MalformedURLException extends IOException {
  /** Its name in Java. */
  static readonly javaName = 'java.net.MalformedURLException';
}

/**
 * The address of a web page or a file, as `java.net.URL`.
 *
 * ```ts
 * const page = new Scanner(new JavaURL('https://example.com/words.txt').openStream());
 * ```
 */
export class JavaURL {
  /** Its name in Java. */
  static readonly javaName = 'java.net.URL';
  readonly #address: string;

  /**
   * Takes an address that starts with a protocol, such as `https:` or `file:`.
   * @throws MalformedURLException if it has none
   */
  constructor(address: string) {
    if (address === null) throw new MalformedURLException('The address must not be null.');
    const [, protocol, rest] = /^([a-z][a-z\d+.-]*):(.*)/is.exec(address.trim()) ?? [];
    if (!protocol) throw new MalformedURLException(`no protocol: ${address}`);
    if (!/^(https?|file|ftp|jar|mailto)$/i.test(protocol))
      throw new MalformedURLException(`unknown protocol: ${protocol.toLowerCase()}`);
    this.#address = `${protocol.toLowerCase()}:${rest}`;
  }

  /**
   * Opens what is at the address, to read it.
   * @throws IOException if that cannot be done: FileNotFoundException if there is no such page or file
   */
  openStream(): InputStream {
    const [, file] = /^file:(?:\/\/[^/]*)?(?:\/(?=[a-z]:))?([^#]*)/i.exec(this.#address) ?? [];
    if (file !== undefined) return new FileInputStream(decodeURIComponent(file));
    const reply = fetchNow(this.#address, MAX_DOWNLOAD_BYTES);
    if ('bytes' in reply) return new ByteArrayInputStream(reply.bytes);
    const problem = `URL.openStream: could not fetch "${this}": ${reply.problem}.${reply.advice}`;
    if (!/answered 4(04|10)/.test(reply.problem)) throw new IOException(problem);
    throw withJavaMessage(new FileNotFoundException(problem), this.#address);
  }

  /** The address. */
  toString(): string {
    return this.#address;
  }
}
