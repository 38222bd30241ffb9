// The HTML report: the verdict, the findings on each scenario, and the sources.
import path from 'node:path';
import {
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
import { htmlDocument, readAsset } from './document.js';
import { type Content, type Html, html, section } from './html.js';
import { whatTheyDid } from './runs.js';
import { sources } from './side-by-side.js';
import { SIGNS, stateOf, summarize, titleOf, VERDICTS } from './wording.js';

export function htmlReport(results: PairResult[], basis: string): string {
  const { verdict, sentence } = summarize(results);
  const title = results.length === 1 ? titleOf(results[0].pair) : 'Java originals and their TypeScript ports';
  const isSingle = results.length === 1 && results[0].comparisons.length === 1;
  return htmlDocument({
    title: `${VERDICTS[verdict]}: ${title}`,
    style: readAsset('page.css'),
    script: readAsset('page.js'),
    body: html`<header class="${verdict}"><p class="verdict">${badge(verdict)} ${VERDICTS[verdict]}</p>
<h1>${title}</h1><p>${sentence} ${basis}</p></header>
<main>${isSingle ? single(results[0]) : suite(results)}</main>
<dialog aria-label="The picture at full size"><form method="dialog"><button>Close</button></form><img alt=""></dialog>`,
  });
}

function badge(verdict: Verdict): Html {
  return html`<span class="badge ${verdict}" role="img" aria-label="${VERDICTS[verdict]}">${SIGNS[verdict]}</span>`;
}

function single(result: PairResult): Content {
  const [comparison] = result.comparisons;
  return [findings(comparison), section('Sources', markedSources(result)), whatTheyDid(comparison)];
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
        <small>${gist.join(' · ')}</small></summary>${findings(each)}${whatTheyDid(each)}</details>`;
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
  const filePairs = [
    ...differences.flatMap((difference) => [filesAt(difference, 0), filesAt(difference, 1)]),
    pair.files,
  ];
  const distinct = new Map(filePairs.map((files) => [JSON.stringify(files), files]));
  return [...distinct.values()].map((files) => sources(files, marked, [...callers, ...suspected]));
}
