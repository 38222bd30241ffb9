// The stdlib-compare command.
import fs from 'node:fs';
import path from 'node:path';
import { startCommand } from './command.js';
import { HELP, parseCommandLine } from './command-line.js';
import { counterparts } from './java/counterparts.js';
import {
  CannotCompare,
  type Comparison,
  overallVerdict,
  type Pair,
  type PairResult,
  withoutVerdict,
} from './model.js';
import type { Original } from './original.js';
import { htmlReport } from './report/page.js';
import * as terminal from './report/terminal.js';
import { basisOf } from './report/wording.js';
import { pairFromCommandLine, pairsFromFile, scenarioFile } from './scenarios.js';
import { openSession, type Session } from './session.js';
import { visible } from './text.js';

const STATUS = { same: 0, different: 1, unknown: 2 };
const MAX_INPUT = 2 ** 28;
const REMINDER_DELAY_MS = 3000;

async function main(words: string[]): Promise<number> {
  const home = process.cwd();
  startCommand('compare');
  const { options, rest, wantsHelp } = parseCommandLine(words);
  if (wantsHelp) {
    console.log(HELP);
    return 0;
  }
  const single = pairFromCommandLine(rest, options);
  const pairs = single ? [single] : pairsFromFile(rest, options, home);
  if (options.report) checkReportName(options.report);

  const session = await openSession({ stdlib: options.stdlib, encoding: options.encoding });
  const results: PairResult[] = [];
  try {
    for (const whole of pairs) {
      console.log(terminal.heading(whole));
      const { pair, skipped } = forEdition(whole, session);
      const comparisons: Comparison[] = [];
      for await (const comparison of comparePair(pair, session, single && readPipe)) {
        console.log(single ? terminal.inFull(comparison) : terminal.inBrief(comparison));
        comparisons.push(options.report ? comparison : { ...comparison, runs: undefined });
      }
      for (const scenario of skipped) console.log(terminal.skipped(scenario));
      results.push({ pair, comparisons, skipped });
    }
  } finally {
    session.close();
  }
  const basis = basisOf(results, session.jdkVersion, options.stdlib ?? []);
  console.log(terminal.conclusion(results, basis));
  if (options.report) {
    fs.writeFileSync(options.report, htmlReport(results, basis));
    console.log(`The report is in ${options.report}`);
  }
  if (!single && fs.existsSync(path.join(path.dirname(scenarioFile(options, home)), 'results.json')))
    console.log(
      'This does not rewrite the report.html beside the scenarios: for that, run stdlib-port again.',
    );
  return STATUS[overallVerdict(results.flatMap((result) => result.comparisons))];
}

/** Leaves out the scenarios that are for another edition than the course's library, unless that is all of them. */
function forEdition(pair: Pair, session: Session): Pick<PairResult, 'pair' | 'skipped'> {
  const found = session.edition?.name;
  const scenarios = pair.scenarios.filter(({ edition }) => !found || !edition || edition === found);
  if (scenarios.length === 0) return { pair, skipped: [] };
  return {
    pair: { ...pair, scenarios },
    skipped: pair.scenarios.filter((each) => !scenarios.includes(each)),
  };
}

/** Compiles the original once, and yields the outcome of each scenario. `readInput` serves one that has no input. */
async function* comparePair(
  pair: Pair,
  session: Session,
  readInput?: () => Promise<Buffer>,
): AsyncGenerator<Comparison> {
  let original: Original;
  try {
    const uses = [...new Set([...(pair.build?.uses ?? []), ...counterparts(pair.files.java, pair.files.ts)])];
    original = await session.compile(pair.files.java, { ...pair.build, uses });
  } catch (error) {
    if (!(error instanceof CannotCompare)) throw error;
    // The compiler's message is shown only once.
    const [first, ...rest] = pair.scenarios.map((scenario) => withoutVerdict(scenario, error));
    yield* [first, ...rest.map((comparison) => ({ ...comparison, obstacle: undefined }))];
    return;
  }
  for (const scenario of pair.scenarios) {
    const input = scenario.input ?? (original.readsInput ? await readInput?.() : undefined);
    yield await original.compare(pair.files.ts, { ...scenario, input }, { folders: pair.folders });
  }
}

/** It is checked before any work is done. Insisting on .html means that a slip cannot overwrite a program. */
function checkReportName(name: string): void {
  if (!/\.html?$/i.test(name))
    throw new CannotCompare(`--report needs a name that ends in .html, but it is "${name}".`);
  if (!fs.existsSync(path.dirname(name)))
    throw new CannotCompare(`The report's folder, "${path.dirname(name)}", does not exist.`);
}

async function readPipe(): Promise<Buffer> {
  if (process.stdin.isTTY) {
    console.error('The programs read input, and will find none. Pipe some in, or give --input FILE.');
    return Buffer.alloc(0);
  }
  const reminder = setTimeout(
    () => console.error('Waiting for the end of the piped input…'),
    REMINDER_DELAY_MS,
  );
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_INPUT) break;
  }
  clearTimeout(reminder);
  if (size > MAX_INPUT)
    throw new CannotCompare(`The piped input is longer than ${MAX_INPUT / 2 ** 20} MiB, which is the limit.`);
  return Buffer.concat(chunks);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isExpected = error instanceof CannotCompare || (error instanceof Error && 'syscall' in error);
  console.error(isExpected ? `Could not compare. ${visible(error.message)}` : error);
  process.exitCode = STATUS.unknown;
}
