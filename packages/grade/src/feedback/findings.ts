// Findings and trials, as parts of a page.
import { type Content, Html, html } from '@course/compare/html';
import { formatMistakes } from '@course/run/mistake';
import type { Excerpt, Finding, Trial } from '../judge/finding.js';
import { commandOf } from './wording.js';

const WAVE_HEIGHT = 100;

function pngUrl(png: Uint8Array): Html {
  let binary = '';
  for (let at = 0; at < png.length; at += 2 ** 13)
    binary += String.fromCharCode(...png.subarray(at, at + 2 ** 13));
  return new Html(`data:image/png;base64,${btoa(binary)}`);
}

function listing(caption: string, { start, lines, mark, hasMore }: Excerpt, side = ''): Html {
  const rows = lines.map((line, i) => {
    const isMarked = i === mark?.line;
    const text = isMarked
      ? html`${line.slice(0, mark.from)}<mark>${line.slice(mark.from, mark.to)}</mark>${line.slice(mark.to)}`
      : line;
    return html`<li${isMarked && html` class="marked"`}><span class="number" aria-hidden="true">${start + i}</span><code>${text}</code></li>`;
  });
  return html`<figure class="listing ${side}"><figcaption>${caption}</figcaption>
<ol start="${start}">${rows}${hasMore && html`<li><span class="number" aria-hidden="true">⋮</span><small>and more</small></li>`}</ol></figure>`;
}

function wave(caption: string, samples: number[], mark: number, peak: number, side: string): Html {
  const points = samples.map(
    (sample, x) => `${x},${((WAVE_HEIGHT / 2) * (1 - (0.9 * sample) / peak)).toFixed(1)}`,
  );
  return html`<figure class="${side}"><figcaption>${caption}</figcaption>
<svg viewBox="0 0 ${samples.length} ${WAVE_HEIGHT}" role="img" aria-label="${caption}: the wave round the first difference">
<line x1="${mark}" x2="${mark}" y1="0" y2="${WAVE_HEIGHT}"/><polyline points="${points.join(' ')}"/></svg></figure>`;
}

function waves({ expected, actual, mark }: NonNullable<Finding['waves']>): Content {
  const peak = Math.max(...[...expected, ...actual].map(Math.abs));
  return [wave('Expected', expected, mark, peak, 'expected'), wave('Got', actual, mark, peak, 'actual')];
}

export function findingPart({ message, mistakes, texts, pictures, waves: sounds }: Finding): Html {
  const figures = [
    texts?.expected && listing('Expected', texts.expected, 'expected'),
    texts && listing(texts.expected ? 'Got' : 'Output', texts.actual, 'actual'),
    pictures?.map(
      ({ caption, png }) =>
        html`<figure><figcaption>${caption}</figcaption><img src="${pngUrl(png)}" alt="${caption}: a picture"></figure>`,
    ),
    sounds && waves(sounds),
  ];
  return html`<div class="finding"><p>${message}</p>
${mistakes && html`<pre>${formatMistakes(mistakes)}</pre>`}
${figures.some(Boolean) && html`<div class="figures">${figures}</div>`}</div>`;
}

export function trialPart(trial: Trial): Html {
  const { input, seed, events } = trial;
  return html`<div class="trial"><p><code>${commandOf(trial)}</code>${seed !== undefined && html` <small>with the seed ${seed}</small>`}</p>
${input && listing('Input', input)}
${events.length > 0 && listing('Keys and clicks', { start: 1, lines: events, hasMore: false })}</div>`;
}
