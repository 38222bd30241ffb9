import { EndOfBytes } from '../runtime/bytes.js';

/** Why a file cannot be decoded. The message completes the sentence "cannot use this file: …". */
export class ImageError extends Error {}

/** The file breaks its format's rules. */
export function damaged(detail: string): ImageError {
  return new ImageError(`it is damaged: ${detail}`);
}

/** The file was cut short, as by a download that failed. */
export function endsTooEarly(): ImageError {
  return damaged('it ends too early');
}

/** The compressed pixels make no sense. */
export function undecodable(): ImageError {
  return damaged('its pixels cannot be decoded');
}

/** The file may be sound, but is of a rare kind, such as 'a lossless JPEG'. */
export function unsupported(kind: string): ImageError {
  return new ImageError(
    `it is ${kind}, which we cannot read. Use an image editor to export it as a PNG file`,
  );
}

/** The reason to give for a decoder's failure. An error that says nothing about the file is thrown again. */
export function explain(error: unknown): string {
  if (error instanceof ImageError) return error.message;
  if (error instanceof EndOfBytes) return endsTooEarly().message;
  if (error instanceof WebAssembly.RuntimeError) return undecodable().message;
  throw error;
}
