import { isVirtual } from '../../runtime/clock.js';
import { atExit } from '../../runtime/exit.js';
import { host, perRun } from '../../runtime/per-run.js';
import { settings } from '../../runtime/settings.js';
import { notice } from '../../runtime/standard-streams.js';
import { DeviceOutput } from '../device/device-output.js';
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
  const output = chooseOutput();
  // Node skips beforeExit after process.exit, a closed window or an uncaught error, so those end promptly.
  (host() ?? process).on('beforeExit', () => output.waitForBackground());
  atExit(() => output.close());
  return output;
}

function chooseOutput(): Output {
  if (settings().audio !== 'auto' || isVirtual()) return new ClockOutput(capture());
  const device = new DeviceOutput();
  if (device.isAlive) return device;
  notice('StdAudio: no sound, because its player could not be started. Try installing @course/stdlib again.');
  return new ClockOutput();
}
