/** A file of this package. It is one folder up from both src/ and dist/. */
export function packageFile(name: string): URL {
  return new URL(`../${name}`, import.meta.url);
}
