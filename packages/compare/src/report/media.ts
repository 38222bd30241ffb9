// Pictures and sounds in the page.
import { comparePixels, differenceImage, encodePng, pixelsOf, samplesOf } from '@course/stdlib/tools';
import { type Both, both, LANGUAGE, SIDES, type Side } from '../model.js';
import { count } from '../text.js';
import { dataUrl, type Html, html } from './html.js';

const WAVE_COLUMNS = 800;
const LARGEST_PLAYABLE = 4 * 2 ** 20;

function figure(side: Side | '', caption: string, content: Html): Html {
  return html`<figure><figcaption class="${side}">${caption}</figcaption>${content}</figure>`;
}

/** Both pictures, their wrong pixels, and a slider that wipes from one to the other. */
export function pictures(png: Both<Buffer | undefined>): Html {
  const image = (bytes: Buffer, alt: string, kind = '') =>
    html`<img class="${kind}" alt="${alt}" src="${dataUrl('image/png', bytes)}">`;
  const figures = SIDES.map((side) =>
    figure(
      side,
      LANGUAGE[side],
      png[side] ? image(png[side], `The ${LANGUAGE[side]} picture`) : html`<p class="absent">No picture</p>`,
    ),
  );
  if (!png.java || !png.ts) return html`<div class="pictures">${figures}</div>`;

  const [java, ts] = [png.java, png.ts].map(pixelsOf);
  if (java.width === ts.width && java.height === ts.height) {
    const difference = comparePixels(java, ts);
    const overlay = image(
      encodePng(differenceImage(java, difference)),
      'The pixels that differ, in red',
      'overlay',
    );
    figures.push(figure('', `Difference: ${count(difference.wrongPixels, 'pixel')} in red`, overlay));
  }
  const wipe = html`<div class="wipe">${image(png.ts, '')}${image(png.java, '', 'top')}<span class="edge"></span></div>
    <input type="range" min="0" max="100" value="50" aria-label="Wipe between the Java and TypeScript pictures">`;
  return html`<div class="pictures">${figures}${figure('', 'Slider: Java | TypeScript', wipe)}</div>`;
}

/** Both sounds on one time axis, with a player for each that is small enough to carry. */
export function sounds(wav: Both<Buffer | undefined>): Html {
  const samples = both((side) => (wav[side] ? samplesOf(wav[side]) : new Float32Array()));
  const step = Math.ceil(Math.max(samples.java.length, samples.ts.length, 1) / WAVE_COLUMNS);
  const figures = SIDES.map((side) => {
    const strokes = Array.from({ length: Math.ceil(samples[side].length / step) }, (_, column) => {
      const part = samples[side].subarray(column * step, (column + 1) * step);
      const [high, low] = [Math.max, Math.min].map((pick) => part.reduce((a, b) => pick(a, b)));
      return `M${column} ${(49.5 - 48 * high).toFixed(1)}V${(50.5 - 48 * low).toFixed(1)}`;
    });
    const bytes = wav[side];
    const player =
      bytes &&
      bytes.length <= LARGEST_PLAYABLE &&
      html`<audio controls src="${dataUrl('audio/wav', bytes)}"></audio>`;
    const wave = html`<svg class="wave ${side}" viewBox="0 0 ${WAVE_COLUMNS} 100" preserveAspectRatio="none" role="img" aria-label="Waveform"><path d="${strokes}"/></svg>`;
    return figure(side, LANGUAGE[side], html`${wave}${player}`);
  });
  return html`<div class="sounds">${figures}</div>`;
}
