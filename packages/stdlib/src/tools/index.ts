/**
 * What the teacher's tools need of the library. A student's program never imports this.
 * @module
 */

export { wavHeader } from '../audio/formats/wav.js';
export { runNext } from '../runtime/after-main.js';
export { editionOfCourse } from '../runtime/current-edition.js';
export type { Edition, EditionName } from '../runtime/editions.js';
export { EDITIONS } from '../runtime/editions.js';
export { DEEP_STACK_FLAG, DEEP_STACK_NPMRC } from '../runtime/node/deep-stack.js';
export { explainErrorsWith } from '../runtime/node/errors.js';
export { replaceFile } from '../runtime/node/replace-file.js';
export type { Observer, ShownFrame } from '../runtime/observers.js';
export { observe } from '../runtime/observers.js';
export { readSettings } from '../runtime/settings.js';
export { compareCollectionsByContents } from '../runtime/test-runners.js';
export { decodeText } from '../runtime/text.js';
export { cleanUpOnExit } from '../testing/clean-up.js';
export { watchDisk } from '../testing/confinement/disk.js';
export { confine } from '../testing/confinement/guard.js';
export { DEFAULT_MAX_DISK } from '../testing/confinement/limits.js';
export { confineReading } from '../testing/confinement/read-guard.js';
export { removeTree, temporaryFolder } from '../testing/confinement/temporary-folder.js';
export { type Changes, WorkingCopy } from '../testing/confinement/working-copy.js';
export { statsOf, staysInside, WorkingPlan } from '../testing/confinement/working-plan.js';
export { inputEvents } from '../testing/events.js';
export type { FrameLog, LoggedFrame } from '../testing/frame-recorder.js';
export { heapFlag, launchProcess, launchProgram, programEnv } from '../testing/launch.js';
export { checkOptions, DEFAULT_MAX_MEMORY } from '../testing/options.js';
export { readOutcome } from '../testing/outcome.js';
export { comparePixels, differenceImage, type Pixels } from '../testing/pixel-difference.js';
export { encodePng, pixelsOf } from '../testing/pixels.js';
export { type CompiledProgram, compileProgram, type Rewrite } from '../testing/program/compile.js';
export { isLibraryFile, LIBRARY_MODULES } from '../testing/program/library.js';
export { linkProgram, sourcePosition, VM_MODULE_FLAGS } from '../testing/program/link.js';
export { startProgram } from '../testing/program/start.js';
export { runProcess } from '../testing/run-process.js';
export { prepareRun, type Scratch, scratchAt } from '../testing/scratch.js';
export { samplesOf } from '../testing/sound.js';
export { StandInProcess } from '../testing/stand-in-process.js';
export { supervise } from '../testing/supervise.js';
export { startWatchdog } from '../testing/watchdog.js';
export { hostWindows, type WindowHost } from '../window/node/display/host.js';
export { type CallRole, type LibraryCall, OBSERVED_CALLS, observeCalls } from './calls.js';
export { projectFiles } from './init/template.js';
export { atTimeLimit } from './time-limit.js';
