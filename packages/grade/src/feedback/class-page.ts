// The teacher's page: the class by student, and by test.
import { type Content, type Html, html } from '@course/compare/html';
import { count } from '@course/compare/text';
import type { Check } from '../assignment/checks.js';
import { maxOf, rounded, scoreOf } from '../marking/result.js';
import type { Entry } from '../marking/summary.js';
import { VERDICTS } from './wording.js';

export interface ClassReport {
  title: string;
  tests: Pick<Check, 'name' | 'points' | 'hidden'>[];
  entries: Entry[];
  /** Files that belong to no student. */
  strays: string[];
  /** The folder of the pages that the names link to. */
  folder: string;
}

const MOST_REASONS = 5;

function link({ folder }: ClassReport, { page }: Entry, text: Content, test?: number): Html {
  return html`<a href="${folder}/${encodeURIComponent(page)}${test !== undefined && `#test-${test + 1}`}">${text}</a>`;
}

function toLookAt(report: ClassReport): Content {
  const unmarked = report.entries.filter(({ tests }) => scoreOf(tests) === undefined);
  const items = [
    ...unmarked.map(
      (entry) =>
        html`<li>${link(report, entry, entry.name)} has no mark yet. ${entry.tests.find(({ score }) => score === undefined)?.reason}</li>`,
    ),
    ...report.strays.map((name) => html`<li><code>${name}</code> belongs to no student.</li>`),
  ];
  return (
    items.length > 0 && html`<section class="card unmarked"><h2>To look at</h2><ul>${items}</ul></section>`
  );
}

function byStudent(report: ClassReport): Html {
  const heads = report.tests.map(
    ({ name }, i) => html`<th scope="col"><a href="#test-${i + 1}" title="${name}">${i + 1}</a></th>`,
  );
  const rows = report.entries.map((entry) => {
    const cells = entry.tests.map(
      ({ score, verdict, reason }, i) =>
        html`<td class="mark ${verdict}" title="${reason ?? VERDICTS[verdict]}">${link(report, entry, score ?? '?', i)}</td>`,
    );
    return html`<tr><th scope="row">${link(report, entry, entry.name)}${entry.id !== entry.name && html` <small>${entry.id}</small>`}${entry.isLate && html` <small class="late">late</small>`}</th>
<td class="score">${scoreOf(entry.tests) ?? '–'}</td>${cells}<td class="remarks">${entry.remarks.join(' ')}</td></tr>`;
  });
  return html`<section class="card"><h2 id="by-student">By student</h2><div class="scrolls" role="region" aria-labelledby="by-student" tabindex="0">
<table><thead><tr><th scope="col">Student</th><th scope="col">Score</th>${heads}<th scope="col">Notes</th></tr></thead>
<tbody>${rows}</tbody></table></div></section>`;
}

function testPart(report: ClassReport, index: number): Html {
  const { name, points, hidden } = report.tests[index];
  const groups = new Map<string, Entry[]>();
  for (const entry of report.entries) {
    const reason = entry.tests[index].wasNotRun
      ? 'The work was missing, or could not be run.'
      : entry.tests[index].reason;
    if (reason) groups.set(reason, [...(groups.get(reason) ?? []), entry]);
  }
  const common = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const rest = common.slice(MOST_REASONS).flatMap(([, entries]) => entries);
  const shown = [
    ...common.slice(0, MOST_REASONS),
    ...(rest.length > 0 ? [['Other reasons.', rest] as const] : []),
  ];
  const passed = report.entries.filter(({ tests }) => tests[index].verdict === 'passed').length;
  const reasons = shown.map(
    ([reason, entries]) => html`<li><details><summary><b>${entries.length}</b> ${reason}</summary>
<p>${entries.map((entry, i) => html`${i > 0 && ' · '}${link(report, entry, entry.name, index)}`)}</p></details></li>`,
  );
  return html`<section class="by-test" id="test-${index + 1}"><div class="row"><h3>${index + 1}. ${name} <small>${count(points, 'point')}${hidden && ', hidden'}</small></h3>
<label>${passed} of ${report.entries.length} passed <progress max="${report.entries.length}" value="${passed}"></progress></label></div>
${reasons.length > 0 && html`<ul>${reasons}</ul>`}</section>`;
}

/** The body of the page, which needs page.css. */
export function classPage(report: ClassReport): Html {
  const scores = report.entries.flatMap(({ tests }) => scoreOf(tests) ?? []).sort((a, b) => a - b);
  const middle = (scores.length - 1) / 2;
  const median =
    scores.length > 0 ? rounded((scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2) : '–';
  return html`<header class="wide"><div><h1>${report.title}</h1><p>${count(report.entries.length, 'student')} <small>This page shows the hidden tests.</small></p></div>
<p class="total"><b>${median} of ${maxOf(report.tests)}</b><small>the median</small></p></header>
<main class="wide">${toLookAt(report)}${byStudent(report)}
<section class="card"><h2>By test</h2>${report.tests.map((_, i) => testPart(report, i))}</section></main>`;
}
