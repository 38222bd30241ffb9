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

/** The file may be sound, but is of a rare kind, such as 'a lossless JPEG'. */
export function unsupported(kind: string): ImageError {
  return new ImageError(
    `it is ${kind}, which we cannot read. Use an image editor to export it as a PNG file`,
  );
}
