// Wine passes the sound of a Windows program on to a PulseAudio server.
import { expect, test } from 'vitest';
import { PATIENTLY, realTimeDevice } from '../../packages/stdlib/test/audio/devices.js';
import { scratchFolder } from '../support/programs.js';
import { run } from './wine.js';

test('sound reaches the device, each side at its own level', async (context) => {
  const { env, heard } = await realTimeDevice(context, scratchFolder());
  const body =
    'StdAudioStereo.play(Array(88200).fill(0.5), Array(88200).fill(-0.25)); StdAudioStereo.drain();';
  const result = await run(body, { env: { STDLIB_AUDIO: 'auto', PULSE_SERVER: env.PULSE_SERVER } });
  expect(result).toMatchObject({ status: 0, stderr: '' });
  // The samples are converted on the way, and a busy machine drops some.
  const count = (side, level) => side.filter((sample) => Math.abs(sample - level) < 50).length;
  const fewest = ({ left, right }) => Math.min(count(left, 16384), count(right, -8192));
  await expect.poll(() => fewest(heard()), PATIENTLY).toBeGreaterThan(44100);
});
