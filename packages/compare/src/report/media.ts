// Pictures and sounds in the page.
import { comparePixels, differenceImage, encodePng, type Pixels, samplesOf } from '@course/stdlib/tools';
import { CHANNELS } from '../judge/sound.js';
import { type Both, both, LANGUAGE, SIDES, type Side } from '../model.js';
import { count } from '../text.js';
import { type Content, dataUrl, type Html, html } from './html.js';

const WAVE_COLUMNS = 800;
const LARGEST_PLAYABLE = 4 * 2 ** 20;

export function figure(side: Side | '', caption: string, content: Content): Html {
  return html`<figure><figcaption class="${side}">${caption}</figcaption>${content}</figure>`;
}

/** Both pictures, their wrong pixels, and a divider that wipes from one to the other. With `isExact`, any difference is wrong. */
export function pictures(pixels: Both<Pixels | undefined>, { isExact }: { isExact: boolean }): Html {
  const image = (source: Pixels, alt: string) =>
    html`<button type="button" class="zoom" title="Open at full size"><img alt="${alt}" src="${dataUrl('image/png', encodePng(source))}"></button>`;
  const figures = SIDES.map((side) =>
    figure(
      side,
      LANGUAGE[side],
      pixels[side]
        ? image(pixels[side], `The ${LANGUAGE[side]} picture`)
        : html`<p class="absent">No picture</p>`,
    ),
  );
  const { java, ts } = pixels;
  if (!java || !ts) return html`<div class="pictures">${figures}</div>`;

  if (java.width === ts.width && java.height === ts.height) {
    const difference = comparePixels(java, ts, isExact ? 0 : undefined);
    const overlay = image(differenceImage(java, difference), 'The pixels that differ, in red');
    figures.push(figure('', `Difference: ${count(difference.wrongPixels, 'pixel')} in red`, overlay));
  }
  // The page's script gives these the two pictures, so that the file need not carry them twice.
  const wipe = html`<div class="wipe"><img alt="" draggable="false"><img alt="" class="top" draggable="false"><span class="edge"></span></div>
    <input type="range" min="0" max="100" value="50" aria-label="Wipe between the Java and TypeScript pictures">`;
  return html`<div class="pictures">${figures}${figure('', 'Drag: Java | TypeScript', wipe)}</div>`;
}

function waveform(samples: Float32Array, step: number, side: Side, name: string): Html {
  const strokes = Array.from({ length: Math.ceil(samples.length / step) }, (_, column) => {
    const part = samples.subarray(column * step, (column + 1) * step);
    const [high, low] = [Math.max, Math.min].map((pick) => part.reduce((a, b) => pick(a, b)));
    return `M${column} ${(49.5 - 48 * high).toFixed(1)}V${(50.5 - 48 * low).toFixed(1)}`;
  });
  return html`<svg class="wave ${side}" viewBox="0 0 ${WAVE_COLUMNS} 100" preserveAspectRatio="none" role="img" aria-label="${name}"><path d="${strokes}"/></svg>`;
}

/** Both sounds on one time axis, by channel if either is stereo, with a player for each that is small enough to carry. */
export function sounds(wav: Both<Buffer | undefined>): Html {
  const channels = both((side) =>
    CHANNELS.map((channel) => (wav[side] ? samplesOf(wav[side], channel) : new Float32Array())),
  );
  const isStereo = SIDES.some((side) =>
    channels[side][0].some((sample, i) => sample !== channels[side][1][i]),
  );
  const step = Math.ceil(Math.max(channels.java[0].length, channels.ts[0].length, 1) / WAVE_COLUMNS);
  const figures = SIDES.map((side) => {
    const bytes = wav[side];
    const player =
      bytes &&
      bytes.length <= LARGEST_PLAYABLE &&
      html`<audio controls src="${dataUrl('audio/wav', bytes)}"></audio>`;
    const names = isStereo ? ['Left channel', 'Right channel'] : ['Waveform'];
    const waves = names.map((name, i) => waveform(channels[side][i], step, side, name));
    return figure(
      side,
      LANGUAGE[side] + (isStereo ? ': left above, right below' : ''),
      html`${waves}${player}`,
    );
  });
  return html`<div class="sounds">${figures}</div>`;
}
