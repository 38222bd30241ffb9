const LONGEST_NAME = 80;
/** Ample time for the browser to have read the file. */
const KEPT_MS = 60_000;

/** A title as the name of a PNG file that any system allows. A picture's title may be the path of its file. */
export function fileNameFor(title: string, program: string): string {
  const stem = /([^\\/]*)\.(png|jpe?g|gif|bmp|tiff?)$/i.exec(title)?.[1] ?? title;
  const plain = stem.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, ' ');
  return `${
    [...plain]
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^[ .]+|[ .]+$/g, '') || program
  }.png`;
}

/** Sends a canvas to the browser's downloads. Resolves to whether the browser could make the file. */
export async function savePicture(canvas: HTMLCanvasElement, fileName: string): Promise<boolean> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) return false;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(picture);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  return true;
}
