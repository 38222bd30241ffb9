// The thread that feeds the device, so that sound goes on while the program pauses, spins or reads.
import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { notice } from '../../runtime/standard-streams.js';
import { Mixer } from '../playback/mixer.js';
import { MAX_FRAMES_AT_EXIT } from '../playback/output.js';
import { Pacer } from '../playback/pacer.js';
import { SampleQueue } from '../playback/queue.js';
import { explainSilence } from './no-sound.js';
import { type Failure, PlayerProcess } from './player-process.js';
import { type BackEnd, type MixerData, Phase, Status, type ToMixer } from './protocol.js';

const TICK_MS = 10;
/** The device is closed after this much quiet. speaker leaks a little on each write, and a window may stay open for days. */
const IDLE_TIMEOUT_MS = 30_000;
/** On Windows, speaker hands over sound only in pieces of more than a third of a second. */
const BACK_ENDS: BackEnd[] =
  process.platform === 'win32' ? ['@audio/speaker', 'speaker'] : ['speaker', '@audio/speaker'];

const { queue: memory, status }: MixerData = workerData;
const queue = new SampleQueue(memory);
const mixer = new Mixer(queue);
const pacer = new Pacer(queue, mixer);
const ticker = setInterval(tick, TICK_MS);
/** Undefined once every back end has failed. Time then passes just the same. */
let player: PlayerProcess | undefined;
let messages = 0;
let lastSound = performance.now();

async function tryEachBackEnd(): Promise<void> {
  const failures: Failure[] = [];
  for (const backEnd of BACK_ENDS) {
    failures.push(await playUntilFailure(backEnd));
  }
  player = undefined;
  notice(explainSilence(failures));
}

async function playUntilFailure(backEnd: BackEnd): Promise<Failure> {
  for (;;) {
    player = new PlayerProcess(backEnd);
    const failure = await player.ended;
    if (failure) return failure;
    do await delay(TICK_MS);
    while (mixer.untilSilence === 0);
  }
}

function tick(): void {
  const time = performance.now();
  if (mixer.untilSilence > 0) lastSound = time;
  if (!player || player.isOpen) {
    const frames = pacer.next(time, player?.waiting ?? 0);
    if (frames.length > 0) player?.write(frames);
    if (time - lastSound > IDLE_TIMEOUT_MS) void player?.close();
    Atomics.store(status, Status.heard, pacer.heard);
    Atomics.store(status, Status.phase, Phase.playing);
  }
  if (mixer.untilBackgroundEnds === 0) Atomics.store(status, Status.settled, messages);
}

async function close(): Promise<void> {
  clearInterval(ticker);
  const rest = Math.min(queue.length, MAX_FRAMES_AT_EXIT);
  if (rest > 0) {
    while (player && !player.isOpen) await delay(TICK_MS);
    player?.write(mixer.mix(rest));
  }
  await player?.close();
  process.exit();
}

process.on('exit', () => Atomics.store(status, Status.phase, Phase.ended));
parentPort?.on('message', (message: ToMixer) => {
  messages++;
  if (message === 'close') void close();
  else mixer.apply(message);
});
void tryEachBackEnd();
