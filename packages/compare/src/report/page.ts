// The HTML report: one file that fetches nothing.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Pixels, pixelsOf } from '@course/stdlib/tools';
import {
  type Both,
  both,
  type Comparison,
  type Difference,
  LANGUAGE,
  overallVerdict,
  type PairResult,
  type Scenario,
  SIDES,
  type Verdict,
} from '../model.js';
import { codeAt, label } from '../source.js';
import { count } from '../text.js';
import { type Content, Html, html } from './html.js';
import { pictures, sounds } from './media.js';
import { outputs, sources } from './side-by-side.js';
import { SIGNS, stateOf, summarize, titleOf, VERDICTS } from './wording.js';

const LONGEST_EXCERPT = 4000;
const MOST_PICTURES = 4;

export function htmlReport(results: PairResult[], basis: string): string {
  const [style, script] = ['page.css', 'page.js'].map((name) =>
    readFileSync(new URL(name, import.meta.url), 'utf8'),
  );
  const allowed = (code: string) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  const policy = `default-src 'none'; img-src data:; media-src data:; style-src ${allowed(style)}; script-src ${allowed(script)}`;
  const { verdict, sentence } = summarize(results);
  const title = results.length === 1 ? titleOf(results[0].pair) : 'Java originals and their TypeScript ports';
  const isSingle = results.length === 1 && results[0].comparisons.length === 1;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${VERDICTS[verdict]}: ${title}</title><style>${new Html(style)}</style></head>
<body><header class="${verdict}"><p class="verdict">${badge(verdict)} ${VERDICTS[verdict]}</p>
<h1>${title}</h1><p>${sentence} ${basis}</p></header>
<main>${isSingle ? single(results[0]) : suite(results)}</main>
<dialog aria-label="The picture at full size"><form method="dialog"><button>Close</button></form><img alt=""></dialog>
<script>${new Html(script)}</script></body></html>
`.markup;
}

function badge(verdict: Verdict): Html {
  return html`<span class="badge ${verdict}" role="img" aria-label="${VERDICTS[verdict]}">${SIGNS[verdict]}</span>`;
}

function section(title: string, content: Content): Content {
  return content && html`<section><h3>${title}</h3>${content}</section>`;
}

function single(result: PairResult): Content {
  const [comparison] = result.comparisons;
  return [findings(comparison), section('Sources', markedSources(result)), evidence(comparison)];
}

function suite(results: PairResult[]): Content {
  const links = results.map(({ pair, comparisons }, i) => {
    const agreeing = comparisons.filter(({ verdict }) => verdict === 'same').length;
    return html`<a href="#pair-${i}">${badge(overallVerdict(comparisons))} <b>${path.parse(pair.files.java).name}</b>
      <small>${agreeing} of ${count(comparisons.length, 'scenario')}</small></a>`;
  });
  const articles = results.map((result, i) => {
    const firstFailure = result.comparisons.find(({ verdict }) => verdict !== 'same');
    const scenarios = result.comparisons.map((each) => {
      const gist = [
        ...each.checks.filter((check) => !check.idle).map((check) => `${check.aspect}: ${check.summary}`),
        ...each.limits.map(({ text }) => text),
      ];
      return html`<details ${each === firstFailure && 'open'}><summary>${badge(each.verdict)} <b>${each.scenario.name}</b>
        <small>${gist.join(' · ')}</small></summary>${findings(each)}${evidence(each)}</details>`;
    });
    return html`<article id="pair-${i}"><h2>${titleOf(result.pair)}</h2><div class="scenarios">${scenarios}
      <details ${firstFailure && 'open'}><summary><b>Sources, side by side</b></summary>${markedSources(result)}</details></div></article>`;
  });
  return [links.length > 1 && html`<nav>${links}</nav>`, articles];
}

function settings({ args, seed = 1, frames, seconds, edition, events }: Scenario): Html {
  const given = {
    arguments: args?.join(' '),
    seed: `${seed}`,
    frames,
    seconds,
    edition,
    events: events?.length,
  };
  return html`<p class="settings">${Object.entries(given).map(([name, value]) => !!value && html`<span>${name} <code>${value}</code></span>`)}</p>`;
}

function findings({ scenario, checks, first, obstacle, notes }: Comparison): Content {
  const tiles = checks.map(
    (check) =>
      html`<li class="${stateOf(check)}"><b>${SIGNS[stateOf(check)]} ${check.aspect}</b>${check.summary}</li>`,
  );
  const remarks = [obstacle ?? [], notes].flat().map((text) => html`<p class="remark">${text}</p>`);
  return [
    settings(scenario),
    tiles.length > 0 && html`<ul class="checks">${tiles}</ul>`,
    first && differenceCard(first),
    remarks,
  ];
}

function differenceCard(difference: Difference): Content {
  const rows = SIDES.map((side) => {
    const { place, text, span: [start, end] = [0, 0] } = difference[side];
    const callers = place?.callers?.map(
      (caller) => html`<small class="caller">called from ${label(caller)}: ${codeAt(caller)}</small>`,
    );
    return html`<dt class="${side}">${place ? label(place) : LANGUAGE[side]}</dt>
      <dd>${text.slice(0, start)}${end > start && html`<mark>${text.slice(start, end)}</mark>`}${text.slice(end)}${callers}</dd>`;
  });
  const hints = difference.hints.map(({ text }) => html`<p class="hint"><b>Hint</b> ${text}</p>`);
  return section(
    'First difference',
    html`<div class="difference"><h4>${difference.title}</h4><dl>${rows}</dl>${hints}</div>`,
  );
}

/** The two programs, and any other files of theirs in which a difference lies. */
function markedSources({ pair, comparisons }: PairResult): Content {
  const differences = comparisons.flatMap(({ checks }) =>
    checks.flatMap(({ difference }) => difference ?? []),
  );
  const marked = differences.flatMap((difference) => SIDES.flatMap((side) => difference[side].place ?? []));
  const callers = marked.flatMap((place) => place.callers ?? []);
  const suspected = differences.flatMap(({ hints }) => hints.flatMap(({ places }) => places ?? []));
  const filesAt = (difference: Difference, depth: number) =>
    both((side) => {
      const { place } = difference[side];
      return (depth === 0 ? place : place?.callers?.[depth - 1])?.file ?? pair.files[side];
    });
  const couples = [
    ...differences.flatMap((difference) => [filesAt(difference, 0), filesAt(difference, 1)]),
    pair.files,
  ];
  const distinct = new Map(couples.map((files) => [JSON.stringify(files), files]));
  return [...distinct.values()].map((files) => sources(files, marked, [...callers, ...suspected]));
}

function savedPixels(png: Buffer | null | undefined): Pixels | undefined {
  try {
    return png ? pixelsOf(png) : undefined;
  } catch {
    // A program can write anything under any name.
    return undefined;
  }
}

function evidence({ runs, scenario, checks }: Comparison): Content {
  if (!runs) return undefined;
  const excerpt = (text: string) =>
    text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  const ifAny = (bytes: Both<Buffer | undefined>, show: () => Html) =>
    !!(bytes.java?.length || bytes.ts?.length) && show();
  const [stdout, wav] = [both((side) => runs[side].stdout), both((side) => runs[side].wav)];
  const lastOf = (window: string) =>
    both((side) => runs[side].frames.find((frame) => frame.window === window)?.pixels);
  const windows = [...new Set(SIDES.flatMap((side) => runs[side].frames.map(({ window }) => window)))];
  const wrongFrame = checks.find(({ difference }) => difference?.pictures)?.difference;
  const hasCanvas = windows.some((window) => window !== 'Picture');
  const input = Buffer.from(scenario.input?.slice(0, LONGEST_EXCERPT + 1) ?? '').toString();
  const errors = SIDES.map(
    (side) =>
      html`<figure><figcaption class="${side}">${LANGUAGE[side]}</figcaption><pre>${excerpt(runs[side].stderr)}</pre></figure>`,
  );
  const images = [...runs.java.files.keys()]
    .filter((name) => /\.(png|jpe?g|gif)$/i.test(name))
    .slice(0, MOST_PICTURES);
  return [
    section(
      'Output',
      ifAny(stdout, () => outputs(stdout)),
    ),
    wrongFrame?.pictures && section(wrongFrame.title, pictures(wrongFrame.pictures, true)),
    windows
      .slice(0, MOST_PICTURES)
      .map((window) =>
        section(
          window === 'StdDraw' ? 'Final picture' : `Final picture: ${window}`,
          pictures(lastOf(window), window === 'Picture'),
        ),
      ),
    images.map((name) => {
      const saved = both((side) =>
        savedPixels(runs[side].losslessCopies.get(name) ?? runs[side].files.get(name)),
      );
      return section(`Saved as ${name}`, pictures(saved, !hasCanvas));
    }),
    section(
      'Sound',
      ifAny(wav, () => sounds(wav)),
    ),
    section('Input', input && html`<pre>${excerpt(input)}</pre>`),
    section(
      'Standard error, which is not compared',
      !!(runs.java.stderr || runs.ts.stderr) && html`<div class="errors">${errors}</div>`,
    ),
  ];
}
