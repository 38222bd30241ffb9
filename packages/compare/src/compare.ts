// Runs pairs through their scenarios.
import fs from 'node:fs';
import path from 'node:path';
import { judge } from './judge/judge.js';
import { both, CannotCompare, type Comparison, type Pair, type Scenario } from './model.js';
import { compile, type JavaProgram, type Toolchain } from './sides/compile.js';
import { runOriginal, runPort } from './sides/run.js';

/** What a comparison needs from its surroundings. */
export interface Session {
  tools: Toolchain;
  scratch: string;
  /** Supplies the input of a scenario that has none, for a program that reads some. */
  readInput?: (() => Promise<Buffer>) | undefined;
}

/** Compiles the original once, and yields the outcome of each scenario in turn. */
export async function* comparePair(pair: Pair, session: Session): AsyncGenerator<Comparison> {
  let program: JavaProgram;
  try {
    program = await compile(
      pair.files.java,
      session.tools,
      fs.mkdtempSync(path.join(session.scratch, 'pair-')),
    );
  } catch (error) {
    if (!(error instanceof CannotCompare)) throw error;
    yield { scenario: pair.scenarios[0], verdict: 'unknown', checks: [], notes: [], obstacle: error.message };
    return;
  }
  for (const scenario of pair.scenarios) {
    const input = scenario.input ?? (program.readsInput ? await session.readInput?.() : undefined);
    yield await compareScenario(pair, { ...scenario, input }, program, session);
  }
}

async function compareScenario(
  pair: Pair,
  scenario: Scenario,
  program: JavaProgram,
  session: Session,
): Promise<Comparison> {
  const { tools } = session;
  const scratch = fs.mkdtempSync(path.join(session.scratch, 'scenario-'));
  const task = both((side) => ({ pair, scenario, results: path.join(scratch, side) }));
  const [java, ts] = await Promise.all([runOriginal(task.java, program, tools), runPort(task.ts)]);
  const comparison = judge(
    { java, ts },
    { files: pair.files, scenario, usesCourseLibrary: !!tools.course, scratch },
  );
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  return comparison;
}
