// The findings on one page, which needs no other file.
import fs from 'node:fs';
import { type Content, count, html, htmlDocument } from '@course/compare';
import type { Finding, RunSummary, Verdict } from '../check/model.js';
import { LEAST_SHARE, percent } from '../check/verdict.js';
import { packageFile } from '../paths.js';
import type { Commands } from './commands.js';
import { sideBySide } from './sources.js';
import { having, rankedCauses, VERDICTS } from './wording.js';

const ORIGINS = {
  given: 'your scenario',
  sample: 'from a comment',
  'made up': 'made up',
  calls: 'of its methods',
  test: 'a test',
};
const OUTCOMES = {
  same: '✓ same',
  different: '✗ different',
  unfinished: '? unfinished',
  undecided: '? no verdict',
};
const ADD_RUNS = 'Add a run of your own to checks/scenarios.json, or give one with --scenarios.';
const MEANINGS: Record<Verdict, string> = {
  different: 'The port does not do what the original does. Mend it at the marked line, and check again.',
  refused:
    'These files have no translation. Change the Java as advised and check again, or port them by hand.',
  'not checked': `No run proved anything of these. ${ADD_RUNS}`,
  'partly checked': `The runs agree, but they reached under ${percent(LEAST_SHARE)} of the statements, or none was a good run of main, or some could not be judged. ${ADD_RUNS}`,
  same: `Output, exit status, drawing, sound and files agree in runs that reached at least ${percent(LEAST_SHARE)} of the statements. Nothing is known of the rest. A class of tests is the same if each test ends as under JUnit.`,
};

export interface Report {
  title: string;
  findings: Finding[];
  /** Sentences on the user's edits, the JDK and the library. */
  notes: string[];
  commands: Commands;
}

export function reportPage(report: Report): string {
  const { title, findings, notes, commands } = report;
  const tiles = VERDICTS.map((verdict) => {
    const { length } = having(findings, verdict);
    const content = html`<b>${length}</b> ${verdict}`;
    return length > 0
      ? html`<a class="${idOf(verdict)}" href="#${idOf(verdict)}">${content}</a>`
      : html`<span>${content}</span>`;
  });
  const time = new Date().toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'medium' });
  const asset = (name: string) => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');
  return htmlDocument({
    title: `${title} in TypeScript`,
    style: asset('page.css'),
    script: asset('page.js'),
    body: html`<header>
<h1>${title} in TypeScript</h1>
<p>As of ${time}.</p>
<nav aria-label="Verdicts">${tiles}</nav>
${notes.map((note) => html`<p>${note}</p>\n`)}
<p>After you edit a port or its Java, check again and reload this page. Your edits are kept. Commands start in <code>${commands.folder}</code>.</p>
${toCopy([commands.checkAgain], 'the command that checks again')}
<p class="legend">In the code: <span class="differs">the first difference, and the calls that led to it</span>
<span class="unreached"><mark>a statement that no run reached</mark></span></p>
</header>
<main>
${causes(findings)}
${VERDICTS.map((verdict) => section(verdict, report))}
</main>`,
  });
}

function idOf(verdict: Verdict): string {
  return verdict.replace(' ', '-');
}

function toCopy(lines: string[], what: string): Content {
  return html`<div class="command"><code>${lines.join('\n')}</code><button type="button" aria-label="Copy ${what}" aria-live="polite">Copy</button></div>`;
}

function causes(findings: Finding[]): Content {
  const rows = rankedCauses(findings).map(({ cause, findings: [first, ...others] }) => {
    const place = `${first.names.java}:${first.refusal?.line}`;
    return html`<div class="row"><b>${count(others.length + 1, 'file')}: ${cause}</b><span>${first.refusal?.advice} See <a href="#file-${findings.indexOf(first)}">${place}</a>.</span></div>\n`;
  });
  return (
    rows.length > 0 &&
    html`<section class="causes"><h2>What stops the most files</h2><div class="list">${rows}</div></section>`
  );
}

function section(verdict: Verdict, report: Report): Content {
  const findings = having(report.findings, verdict);
  if (findings.length === 0) return undefined;
  const heading = verdict[0].toUpperCase() + verdict.slice(1);
  return html`<section id="${idOf(verdict)}" class="${idOf(verdict)}">
<h2>${heading}</h2><p>${MEANINGS[verdict]}</p>
<div class="list">${findings.map((finding) => (finding.refusal ? refusal(finding, report) : file(finding, report)))}</div></section>`;
}

function refusal(finding: Finding, { findings }: Report): Content {
  const { names, refusal } = finding;
  return html`<div class="row" id="file-${findings.indexOf(finding)}"><b>${names.java}:${refusal?.line}</b><span>${refusal?.what} ${refusal?.advice}</span>
${refusal?.code && html`<code class="block">${refusal.code}</code>`}</div>\n`;
}

function file(finding: Finding, { findings, commands }: Report): Content {
  const { names, verdict, summary, runs, leftOut, difference } = finding;
  const id = `file-${findings.indexOf(finding)}`;
  const failing = runs.find(({ outcome }) => outcome === 'different');
  const example = failing ?? runs.find(({ args, javaSucceeded }) => args && javaSucceeded);
  const isInvolved = ({ sources }: Finding) =>
    difference?.places.some((place) => [sources?.java.file, sources?.ts.file].includes(place.file));
  const shown = [finding, ...findings.filter((other) => other !== finding && isInvolved(other))];
  return html`<details id="${id}"${verdict === 'different' && html` open`}>
<summary class="row"><b>${names.java}</b><span>${summary}</span></summary><div class="body">
${failing && html`<p>The run: <code>${failing.name}</code></p>${inputOf(failing)}`}
${difference && html`<code class="block difference">${difference.text}</code>`}
${shown.map((each, i) => each.sources && sideBySide(each.sources, each.names, `${id}-${i}`, difference))}
${example?.args && html`<p>To run the port:</p>${toCopy(commands.run(finding, example), `the command that runs ${names.ts}`)}`}
${runs.length === 0 && html`<p>To check it:</p>${toCopy([commands.checkAgain], `the command that checks ${names.ts}`)}`}
${
  runs.length + leftOut.length > 0 &&
  html`<details class="runs"><summary>${count(runs.length, 'run')}${leftOut.length > 0 && `, and ${leftOut.length} left out`}</summary><ul>${runs.map(run)}
${leftOut.map(({ name, why }) => html`<li><i>left out</i><div><code>${name}</code> <small>${why}</small></div></li>`)}</ul></details>`
}</div></details>\n`;
}

function inputOf({ input }: RunSummary): Content {
  return input && html`<code class="block input">${input}</code>`;
}

function run(summary: RunSummary): Content {
  const { name, origin, outcome, remark } = summary;
  return html`<li><i class="${outcome}">${OUTCOMES[outcome]}</i><div><code>${name}</code>
<small>${ORIGINS[origin]}${remark && ` · ${remark}`}</small>${inputOf(summary)}</div></li>`;
}
