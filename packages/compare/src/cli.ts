// The stdlib-compare command.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { existing, HELP, parseCommandLine } from './command-line.js';
import { comparePair } from './compare.js';
import { CannotCompare, type Comparison, overallVerdict, type PairResult } from './model.js';
import { htmlReport } from './report/page.js';
import * as terminal from './report/terminal.js';
import { pairFromCommandLine, pairsFromFile } from './scenarios.js';
import { findJdk } from './sides/jdk.js';
import { buildStandIn } from './sides/stand-in.js';
import { visible } from './text.js';

const STATUS = { same: 0, different: 1, unknown: 2 };
const MAX_INPUT = 2 ** 28;
const PATIENCE_MS = 3000;

async function main(words: string[]): Promise<number> {
  const { options, rest, wantsHelp } = parseCommandLine(words);
  if (wantsHelp) {
    console.log(HELP);
    return 0;
  }
  // `npm run` moves to the project's root, but the user names files from where they are.
  const home = process.cwd();
  if (process.env.npm_lifecycle_event === 'compare' && process.env.INIT_CWD)
    process.chdir(process.env.INIT_CWD);
  const single = pairFromCommandLine(rest, options);
  const pairs = single ? [single] : pairsFromFile(rest, options, home);
  const course = options.stdlib && existing(options.stdlib, '.', { mayBeFolder: true });
  if (options.report) checkReportName(options.report);

  const jdk = await findJdk();
  const scratch = makeScratch();
  const tools = { jdk, course, standIn: await buildStandIn(jdk, scratch) };
  const basis = `Java ran on JDK ${jdk.version} with ${course ? `the course's own library, ${path.basename(course)}` : 'the stand-in library'}.`;
  const results: PairResult[] = [];
  for (const pair of pairs) {
    console.log(terminal.heading(pair));
    const comparisons: Comparison[] = [];
    for await (const comparison of comparePair(pair, { tools, scratch, readInput: single && readPipe })) {
      console.log(single ? terminal.inFull(comparison) : terminal.inBrief(comparison));
      comparisons.push(options.report ? comparison : { ...comparison, runs: undefined });
    }
    results.push({ pair, comparisons });
  }
  console.log(terminal.conclusion(results, basis));
  if (options.report) {
    fs.writeFileSync(options.report, htmlReport(results, basis));
    console.log(`The report is in ${options.report}`);
  }
  return STATUS[overallVerdict(results.flatMap((result) => result.comparisons))];
}

/** Found out before the work is done, and so that a slip cannot overwrite a program. */
function checkReportName(name: string): void {
  if (!/\.html?$/i.test(name))
    throw new CannotCompare(`--report needs a name that ends in .html, but it is "${name}".`);
  if (!fs.existsSync(path.dirname(name)))
    throw new CannotCompare(`The report's folder, "${path.dirname(name)}", does not exist.`);
}

function makeScratch(): string {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'stdlib-compare-')));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }
  return scratch;
}

async function readPipe(): Promise<Buffer> {
  if (process.stdin.isTTY) {
    console.error('The programs read input, and will find none. Pipe some in, or give --input FILE.');
    return Buffer.alloc(0);
  }
  const reminder = setTimeout(() => console.error('Waiting for the end of the piped input…'), PATIENCE_MS);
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

// A reader such as `head` may stop listening. The exit status still matters.
process.stdout.on('error', () => {});
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isExpected = error instanceof CannotCompare || (error instanceof Error && 'syscall' in error);
  console.error(isExpected ? `Could not compare. ${visible(error.message)}` : error);
  process.exitCode = STATUS.unknown;
}
