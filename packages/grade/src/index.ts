// Judges work and words its feedback. Nothing here needs Node: a browser passes a `Runner` of its own.
export { type Check, type Checks, packChecks, unpackChecks, withoutHidden } from './assignment/checks.js';
export { type Assignment, parseAssignment } from './assignment/parse.js';
export { resultText } from './feedback/plain-text.js';
export { studentPage } from './feedback/student-page.js';
export { passedOf } from './feedback/wording.js';
export { type Files, joinNames, toBytes, toText } from './files.js';
export { MAX_DISK_MIB } from './judge/ending.js';
export { closing } from './judge/excerpt.js';
export { MOST_SOUND_BYTES, WAV_HEADER, windowsOf } from './judge/library-files.js';
export type { Ending, Recording } from './judge/recording.js';
export type { CaseRecording, SuiteRecording } from './judge/suite.js';
export { trialOf } from './judge/trial.js';
export { handInZip } from './marking/hand-in.js';
export { markWork } from './marking/mark.js';
export { maxOf, type Result, scoreOf } from './marking/result.js';
export type { Compiled, Job, ProgramJob, Runner, SuiteJob } from './marking/runner.js';
export type { HandedFile, Program } from './marking/work.js';
export { Refusal } from './refusal.js';
