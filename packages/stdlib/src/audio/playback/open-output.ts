import { openDeviceOutput } from '#audio-output';
import { isVirtual } from '../../runtime/clock.js';
import { atExit, beforeExit } from '../../runtime/exit.js';
import { perRun } from '../../runtime/per-run.js';
import { settings } from '../../runtime/settings.js';
import { Capture } from './capture.js';
import { ClockOutput } from './clock-output.js';
import type { Output } from './output.js';

/** StdAudio and StdAudioStereo each have an output, and both go into one capture. */
const capture = perRun(() => {
  const { audio } = settings();
  return typeof audio === 'object' ? new Capture(audio.file) : undefined;
});

/** Opens the output that the settings choose, until the program ends. */
export function openOutput(): Output {
  const isHeard = settings().audio === 'auto' && !isVirtual();
  return keptToTheEnd(isHeard ? openDeviceOutput() : new ClockOutput(capture()));
}

/** An output that only keeps time, in place of a device that cannot be used. */
export function openSilence(): Output {
  return keptToTheEnd(new ClockOutput());
}

function keptToTheEnd(output: Output): Output {
  // This is skipped after an explicit exit, a closed window or an uncaught error, so those end promptly.
  beforeExit(() => output.waitForBackground());
  atExit(() => output.close());
  return output;
}
