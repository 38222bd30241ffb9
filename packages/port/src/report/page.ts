// The findings on one page, which needs no other file.
import fs from 'node:fs';
import { type Content, count, html, htmlDocument } from '@course/compare';
import { linesReached, percent, shareReached } from '../check/coverage.js';
import type { CheckedRun, CourseCheck, Finding, Verdict } from '../check/model.js';
import { packageFile } from '../paths.js';
import { describeProblem } from '../problems.js';
import { codeOf, type Translation } from '../translate.js';
import { differenceIn, having, translatedOf, VERDICTS } from './wording.js';

const MOST_LINES_SHOWN = 30;
const MOST_INPUT_SHOWN = 300;
const ORIGINS = { given: 'your scenario', sample: 'from a comment', 'made up': 'made up' };
const SIGNS = { same: '✓', different: '✗', unfinished: '?', undecided: '?' };
const MEANINGS: Record<Verdict, string> = {
  different:
    'The port does not do what the original does. Mend it at the line shown, and replay the saved scenarios.',
  refused: 'These files have no translation. Change the Java as advised, or port them by hand.',
  'not checked': 'These were translated, but no run proved anything. Give each a run with --scenarios.',
  same: 'Output, exit status, drawing, sound and files agree in these runs. Nothing is known of the lines that no run reached.',
};

export function reportPage(title: string, { translations, findings, basis }: CourseCheck): string {
  const tiles = VERDICTS.map((verdict) => {
    const { length } = having(findings, verdict);
    const content = html`<b>${length}</b> ${verdict}`;
    return length > 0
      ? html`<a class="${idOf(verdict)}" href="#${idOf(verdict)}">${content}</a>`
      : html`<span>${content}</span>`;
  });
  return htmlDocument({
    title: `${title} in TypeScript`,
    style: fs.readFileSync(packageFile('dist/page.css'), 'utf8'),
    body: html`<header>
<h1>${title} in TypeScript</h1>
<p>${translatedOf(translations)}. ${basis.join(' ')}</p>
<nav>${tiles}</nav>
</header>
<main>
${VERDICTS.map((verdict) => section(verdict, having(findings, verdict)))}
${classes(translations, findings)}
${cautions(translations)}
</main>`,
  });
}

function idOf(verdict: Verdict): string {
  return verdict.replace(' ', '-');
}

function section(verdict: Verdict, findings: Finding[]): Content {
  if (findings.length === 0) return undefined;
  const heading = verdict[0].toUpperCase() + verdict.slice(1);
  return html`<section id="${idOf(verdict)}" class="${idOf(verdict)}">
<h2>${heading}</h2><p>${MEANINGS[verdict]}</p>
<div class="list">${findings.map(verdict === 'refused' ? refusal : program)}</div></section>`;
}

function refusal({ translation: { file, refusal } }: Finding): Content {
  const code = file.text.split('\n')[(refusal?.line ?? 0) - 1]?.trim();
  return html`<div class="row"><b>${file.name}:${refusal?.line}</b><span>${refusal?.what} ${refusal?.advice}</span>
${code && html`<pre>${code}</pre>`}</div>\n`;
}

function program({ translation, verdict, summary, runs, leftOut }: Finding): Content {
  const agreeing = runs.filter(({ outcome }) => outcome === 'same');
  return html`<details${verdict === 'different' && html` open`}>
<summary class="row"><b>${translation.file.name}</b><span>${summary}</span></summary>
<ul>${runs.map((each) => run(each, each === runs.find(({ outcome }) => outcome === 'different')))}
${leftOut.map(({ name, why }) => html`<li><i>·</i><code>${name}</code> <small>left out: ${why}</small></li>`)}</ul>
${unreached(translation, agreeing)}</details>\n`;
}

function run(checked: CheckedRun, isInFull: boolean): Content {
  const { trial, outcome, remark } = checked;
  const { name, input } = trial.scenario;
  const isShown = typeof input === 'string' && input !== '';
  const cut = isShown && input.length > MOST_INPUT_SHOWN ? '…' : '';
  return html`<li><i class="${outcome}">${SIGNS[outcome]}</i><code>${name}</code>
<small>${ORIGINS[trial.origin]}${remark && ` · ${remark}`}</small>
${isShown && html`<pre class="input">${input.slice(0, MOST_INPUT_SHOWN).trimEnd()}${cut}</pre>`}
${isInFull && html`<pre>${differenceIn(checked)}</pre>`}</li>`;
}

function unreached(translation: Translation, runs: CheckedRun[]): Content {
  const { name, text } = codeOf(translation);
  const lines = [...linesReached(runs, name)]
    .flatMap(([line, isReached]) => (isReached ? [] : line))
    .sort((a, b) => a - b);
  if (lines.length === 0) return undefined;
  const source = text.split('\n');
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => `${`${line}`.padStart(4)} ${source[line - 1]}`);
  if (lines.length > shown.length) shown.push(`     and ${lines.length - shown.length} more`);
  return html`<h3>No run reached ${count(lines.length, 'line')} of ${name}</h3><pre>${shown.join('\n')}</pre>`;
}

function classes(translations: Translation[], findings: Finding[]): Content {
  const runs = findings.flatMap((finding) => finding.runs).filter(({ outcome }) => outcome === 'same');
  const rows = translations
    .filter(({ hasMain, refusal }) => !hasMain && !refusal)
    .map((translation) => {
      const [{ file }, { name }] = [translation, codeOf(translation)];
      const hasLines = linesReached(runs, name).size > 0;
      const summary = hasLines
        ? `${percent(shareReached(runs, name))} of its lines reached`
        : 'no line of it ran';
      const [row, lines] = [html`<b>${file.name}</b><span>${summary}</span>`, unreached(translation, runs)];
      return lines
        ? html`<details><summary class="row">${row}</summary>${lines}</details>\n`
        : html`<div class="row">${row}</div>\n`;
    });
  return (
    rows.length > 0 &&
    html`<section><h2>Classes with no main</h2><p>These are checked through the programs that use them.</p>
<div class="list">${rows}</div></section>`
  );
}

function cautions(translations: Translation[]): Content {
  const all = translations.flatMap((translation) => translation.cautions);
  return (
    all.length > 0 &&
    html`<section class="not-checked"><h2>Cautions</h2><p>Read these lines, whatever the runs showed.</p>
<div class="list">${all.map((caution) => html`<div class="row">${describeProblem(caution)}</div>\n`)}</div></section>`
  );
}
