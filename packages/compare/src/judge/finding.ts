import { type Aspect, type Both, both, type Check, type Difference, type Run } from '../model.js';
import type { Entry } from '../trace/format.js';

/** What was found, and what each side has if they differ. */
export interface Finding {
  summary: string;
  sides?: Both<string>;
  advice?: string | undefined;
}

/** Turns a finding into a check, placed at each side's last call of the kind that could have caused it. */
export function checkOf(
  aspect: Aspect,
  title: string,
  finding: Finding,
  runs: Both<Run>,
  isCause: (call: Entry) => boolean,
): Check {
  const { summary, sides, advice } = finding;
  const difference: Difference | undefined = sides && {
    title,
    ...both((side) => ({ place: runs[side].trace.call.findLast(isCause)?.place, text: sides[side] })),
    hints: advice ? [{ text: advice }] : [],
  };
  return { aspect, summary, difference };
}
