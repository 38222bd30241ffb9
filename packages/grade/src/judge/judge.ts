// Compares a run with the model's.
import type { ProgramCheck } from '../assignment/checks.js';
import type { Aspect } from '../assignment/format.js';
import { failureOf, judgeStatus } from './ending.js';
import type { Finding } from './finding.js';
import { judgeFrames, lasting } from './frames.js';
import { judgePictures } from './pictures.js';
import type { Recording } from './recording.js';
import { judgeSound } from './sound.js';
import { judgeBytes, judgeText } from './text.js';
import { judgeFiles } from './written-files.js';

const JUDGES: Record<
  Aspect,
  (expected: Recording, actual: Recording, check: ProgramCheck) => Finding | undefined
> = {
  text: (expected, actual, check) => judgeBytes('the output', expected.stdout, actual.stdout, check),
  status: judgeStatus,
  stderr: (expected, actual, check) => judgeText('standard error', expected.stderr, actual.stderr, check),
  pictures: (expected, actual, { tolerance }) => judgePictures(expected.windows, actual.windows, tolerance),
  frames: (expected, actual, { tolerance }) => judgeFrames(expected, actual, tolerance),
  sound: (expected, actual, { tolerance }) => judgeSound(expected.sound, actual.sound, tolerance?.sound),
  files: judgeFiles,
};

/** What a test judges unless it says: text, status, and whatever else the model made. */
export function usualAspects({ windows, sound, files }: Recording): Aspect[] {
  const aspects: Aspect[] = ['text', 'status'];
  if (windows.length > 0)
    aspects.push(windows.some(({ frames }) => lasting(frames).length > 1) ? 'frames' : 'pictures');
  if (sound.some((byte) => byte !== 0)) aspects.push('sound');
  if (files.size > 0) aspects.push('files');
  return aspects;
}

/** All that is wrong with a run. With nothing, it has passed. */
export function judge(check: ProgramCheck, actual: Recording): Finding[] {
  const { expected } = check;
  // A program that was cut short fails whatever is judged. Its text may show how far it got, and the rest is noise.
  const failure = actual.stoppedBy || !expected.error ? failureOf(actual, check) : undefined;
  const aspects = failure ? check.judge.filter((aspect) => aspect === 'text') : check.judge;
  const findings = [failure, ...aspects.map((aspect) => JUDGES[aspect](expected, actual, check))].filter(
    (finding) => finding !== undefined,
  );
  return findings.length > 0 && actual.refused ? [{ message: actual.refused }, ...findings] : findings;
}
