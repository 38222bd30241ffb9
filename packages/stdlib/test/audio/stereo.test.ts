import { StdAudioStereo } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';
import { captured } from './sounds.js';

const CAPTURED = { STDLIB_AUDIO: 'heard.wav', STDLIB_CLOCK: 'virtual' };

async function heard(body, env) {
  const { folder, stdout, stderr } = await run(body, { env: { ...CAPTURED, ...env } });
  expect(stderr).toBe('');
  const { left, right } = captured(folder, 'heard.wav');
  return { stdout, values: left.flatMap((value, i) => [value, right[i]]) };
}

test('StdAudio and StdAudioStereo sound together, each from its own queue', async () => {
  const { values } = await heard(`for (let i = 0; i < 20000; i++) {
      StdAudioStereo.play(0.5, -0.5);
      if (i < 10000) StdAudio.play(0.25);
    }`);
  expect(values).toEqual(
    [...Array(10000).fill([24576, -8192]), ...Array(10000).fill([16384, -16384])].flat(),
  );
});

test('each class stops only its own background sounds', async () => {
  const { values } = await heard(`StdAudioStereo.save('a.wav', [0.5, 0.5], [0, -0.5]);
    StdAudioStereo.playInBackground('a.wav');
    StdAudio.loopInBackground('a.wav');
    StdAudio.stopInBackground();`);
  expect(values).toEqual([16384, 0, 16384, -16384]);
});

test('a recording keeps the clipped channels of samples and files, until the next one ends', async () => {
  const { stdout } = await heard(`const S = StdAudioStereo;
    S.save('a.wav', [0.25], [-0.5]);
    S.play(0.1);
    S.startRecording();
    S.play(2, 0); S.play([0.5], [-3]); S.play(0.75); S.play('a.wav'); StdAudio.play(0.1);
    S.stopRecording();
    S.startRecording();
    console.log(JSON.stringify([S.getRecordingLeft(), S.getRecordingRight(), S.getRecordingMono()]));`);
  expect(JSON.parse(stdout)).toEqual([
    [1, 0.5, 0.75, 0.25],
    [0, -1, 0.75, -0.5],
    [0.5, -0.25, 0.75, -0.125],
  ]);
});

test.for([
  ['2016', '0'],
  ['2020', '0'],
  ['2025', '1'],
])('in the %s edition, playing a file of one second takes %s', async ([edition, seconds]) => {
  const body = `StdAudio.save('a.wav', Array(44100).fill(0.5));
    const stopwatch = new Stopwatch(); StdAudio.play('a.wav'); StdOut.print(stopwatch.elapsedTime());`;
  const { stdout, values } = await heard(body, { STDLIB_EDITION: edition });
  expect([stdout, values.length]).toEqual([seconds, 88200]);
});

test.for([
  [() => StdAudioStereo.play([0, 0], [0]), /right.length must equal left.length \(2\), but it is 1/],
  [() => StdAudioStereo.play([0], [Number.NaN]), /right\[0\] must be a number from -1 to 1/],
  [() => StdAudioStereo.play([0], 0), /right must be an array/],
  [() => StdAudioStereo.play(0, '1'), /right must be a number/],
  [() => StdAudioStereo.play(), /takes \(sample\), \(samples\), \(left, right\) or \(filename\)/],
  [() => StdAudioStereo.save('a.wav', [0], undefined), /right must be an array/],
  [() => StdAudioStereo.getRecordingMono(), /getRecordingMono: no recording has been finished/],
])('a mistake is named: %s', ([mistake, message]) => {
  expect(mistake).toThrow(message);
});
