// Hue, saturation and brightness. Java works in floats here, and so must we to land on the same colours.
const float = Math.fround;

/** A level from 0 to 1, as a channel from 0 to 255. */
function channel(level: number): number {
  return Math.trunc(float(float(level * 255) + 0.5));
}

/** Packs a hue, saturation and brightness as an opaque ARGB int. */
export function hsbToRgb(hue: number, saturation: number, brightness: number): number {
  const turn = float(float(hue) - Math.floor(float(hue)));
  const position = float(turn * 6);
  const sector = Math.floor(position);
  const progress = float(position - sector);
  const top = float(brightness);
  const dimmedBy = (share: number) => float(top * float(1 - float(float(saturation) * share)));
  const [bottom, falling, rising] = [dimmedBy(1), dimmedBy(progress), dimmedBy(float(1 - progress))];
  const sectors = [
    [top, rising, bottom],
    [falling, top, bottom],
    [bottom, top, rising],
    [bottom, falling, top],
    [rising, bottom, top],
    [top, bottom, falling],
  ];
  // A hue just below 0 rounds to a whole turn, which Java paints black unless it is a grey.
  const levels = float(saturation) === 0 ? [top, top, top] : (sectors[sector] ?? [0, 0, 0]);
  const [red, green, blue] = levels.map(channel);
  return 0xff000000 | (red << 16) | (green << 8) | blue;
}

/** The hue, saturation and brightness of a colour, each from 0 to 1. */
export function rgbToHsb(red: number, green: number, blue: number): number[] {
  const top = Math.max(red, green, blue);
  const spread = top - Math.min(red, green, blue);
  if (spread === 0) return [0, 0, float(top / 255)];
  const channels = [red, green, blue];
  const strongest = channels.indexOf(top);
  const lack = (offset: number) => float((top - channels[(strongest + offset) % 3]) / spread);
  const hue = float(float(float(2 * strongest + lack(2)) - lack(1)) / 6);
  return [hue < 0 ? float(hue + 1) : hue, float(spread / top), float(top / 255)];
}
