// One student's feedback.
import { type Content, type Html, html } from '@course/compare/html';
import type { CaseResult } from '../judge/suite.js';
import { type Result, scoreOf, type TestResult, type Verdict, verdictOf } from '../marking/result.js';
import { findingPart, trialPart } from './findings.js';
import { passedOf, pointsOf, remarksOn, VERDICTS } from './wording.js';

export interface FeedbackOptions {
  title: string;
  student?: string;
  /** For the teacher's copy. Otherwise only the sum of the hidden tests is given. */
  showsHidden?: boolean;
}

const badge = (verdict: Verdict) => html`<span class="badge">${VERDICTS[verdict]}</span>`;

function casePart({ name, trial, findings }: CaseResult): Html {
  const verdict = findings.length > 0 ? 'failed' : 'passed';
  return html`<section class="case ${verdict}"><h3>${badge(verdict)} ${name}</h3>
${verdict === 'failed' && [trial && trialPart(trial), findings.map(findingPart)]}</section>`;
}

function testPart(test: TestResult, index: number): Html {
  const { name, hidden, hint, trial, findings, cases, wasNotRun } = test;
  const verdict = verdictOf(test);
  const body: Content = wasNotRun
    ? html`<p>It was not run. ${findings[0].message}</p>`
    : [trial && trialPart(trial), findings.map(findingPart), cases?.map(casePart)];
  return html`<details class="card ${verdict}" id="test-${index + 1}"${verdict !== 'passed' && !wasNotRun && html` open`}>
<summary>${badge(verdict)}<h2>${name}${hidden && html` <small>hidden</small>`}</h2><span class="points">${pointsOf([test])}</span></summary>
${body}${verdict === 'failed' && !wasNotRun && hint && html`<p class="hint"><b>Hint:</b> ${hint}</p>`}</details>`;
}

/** The body of the page, which needs page.css. */
export function studentPage(result: Result, { title, student, showsHidden }: FeedbackOptions): Html {
  const { tests, obstacles } = result;
  const shown = tests.filter(({ hidden }) => showsHidden || !hidden);
  const hidden = tests.filter((test) => !shown.includes(test));
  const remarks = [...remarksOn(result), ...(showsHidden ? result.refusals : [])];
  const summary = scoreOf(tests) === undefined ? 'Some of this work is not marked yet.' : passedOf(tests);
  return html`<header><div><h1>${title}</h1><p>${student}${showsHidden && html` <small>The teacher's copy, with the hidden tests</small>`}</p></div>
<p class="total"><b>${pointsOf(tests)}</b><small>${summary}</small></p></header>
<main>
${obstacles.length > 0 && html`<section class="card failed"><h2>Look at this first</h2>${obstacles.map(findingPart)}</section>`}
${shown.map(testPart)}
${hidden.length > 0 && html`<section class="card row"><h2>Hidden tests <small>${passedOf(hidden)}</small></h2><span class="points">${pointsOf(hidden)}</span></section>`}
${remarks.length > 0 && html`<section class="card"><h2>About the files</h2><ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul></section>`}
</main>`;
}
