// Turns an assignment's folder into its checks.
import pLimit from 'p-limit';
import type { Checks } from '../../assignment/checks.js';
import { nodeRunner } from '../running/node-runner.js';
import type { AssignmentFolder } from './folder.js';
import { Model } from './model.js';
import { ModelRun, type Preparation } from './model-run.js';

/** What became of each test: its check, or why there can be none. */
export async function runModel(folder: AssignmentFolder, preparation: Preparation) {
  const { tests, provided = [] } = folder.assignment;
  for (const [i, name] of provided.entries())
    if (!folder.read(name) && !folder.starter.has(name))
      folder.refuse(['provided', i], `names ${name}, which is not there.`);
  // A vitest file asks for a program while it holds a place among the runs, so compiling must not wait for one.
  const model = new Model(folder, nodeRunner(pLimit(1)));
  model.compileAll(tests.flatMap(({ program }) => program ?? []));
  const [plan, listed] = [folder.plan(preparation.others), folder.listedData()];
  const outcomes = await Promise.allSettled(
    tests.map((test) => new ModelRun(folder, model, test, plan, preparation, listed).check()),
  );
  return { model, outcomes };
}

/** @throws Refusal if the assignment has a mistake, or its model fails a test */
export async function prepare(folder: AssignmentFolder, preparation: Preparation): Promise<Checks> {
  const { model, outcomes } = await runModel(folder, preparation);
  const tests = outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  });
  const written = await Promise.all(
    tests.flatMap(({ programs }) => programs).map((name) => model.toHandIn(name)),
  );
  const { title, edition, starter, assignment } = folder;
  return {
    title,
    edition,
    starter,
    tests,
    handIn: [...new Set([...written.flat(), ...(assignment.handIn ?? [])])],
  };
}
