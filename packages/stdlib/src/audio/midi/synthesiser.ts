import { SAMPLE_RATE, type Stereo } from '../samples.js';
import { Channel, Controller } from './channel.js';
import { Limiter } from './limiter.js';
import { BLOCK_FRAMES, Note } from './note.js';
import type { Tune } from './tune.js';

/** More notes than this at once, and the quietest makes way. */
const MAX_NOTES = 64;
const DRUM_CHANNEL = 9;
/** Notes that a file never ends are let go this long before its end. */
const LAST_RELEASE_FRAMES = 3 * SAMPLE_RATE;

/** The top four bits of a message's status. */
enum Kind {
  NoteOff = 0x8,
  NoteOn = 0x9,
  Control = 0xb,
  Program = 0xc,
  PitchWheel = 0xe,
}

/** Turns a tune into sound as it is needed, so that a long one starts at once. Each call gives the next frames. */
export function synthesise(tune: Tune): (count: number) => Stereo {
  const synthesiser = new Synthesiser(tune);
  return (count) => synthesiser.render(count);
}

/** It works in blocks of its own, so how it is asked makes no difference. */
class Synthesiser {
  readonly #tune: Tune;
  readonly #channels = Array.from({ length: 16 }, () => new Channel());
  readonly #limiter = new Limiter();
  #notes: Note[] = [];
  #nextMessage = 0;
  #frame = 0;
  /** The block that is due, and the one after it. The first is silence, which the limiter may turn down. */
  #block = new Float32Array(2 * BLOCK_FRAMES);
  #ahead = new Float32Array(2 * BLOCK_FRAMES);
  readonly #ready = new Int16Array(2 * BLOCK_FRAMES);
  #taken = this.#ready.length;

  constructor(tune: Tune) {
    this.#tune = tune;
  }

  /** The next frames. */
  render(count: number): Stereo {
    const sound = new Int16Array(2 * count);
    const ready = this.#ready;
    for (let done = 0; done < sound.length; ) {
      if (this.#taken === ready.length) this.#renderBlock();
      const length = Math.min(ready.length - this.#taken, sound.length - done);
      sound.set(length === ready.length ? ready : ready.subarray(this.#taken, this.#taken + length), done);
      this.#taken += length;
      done += length;
    }
    return sound;
  }

  #renderBlock(): void {
    const { messages, frames } = this.#tune;
    this.#frame += BLOCK_FRAMES;
    for (; messages[this.#nextMessage] < this.#frame; this.#nextMessage += 2) {
      this.#apply(messages[this.#nextMessage + 1]);
    }
    const ahead = this.#ahead.fill(0);
    let anyIsOver = false;
    for (const note of this.#notes) {
      if (this.#frame > frames - LAST_RELEASE_FRAMES) note.release();
      note.addTo(ahead);
      anyIsOver ||= note.isOver;
    }
    if (anyIsOver) this.#notes = this.#notes.filter((note) => !note.isOver);
    this.#limiter.write(this.#block, ahead, this.#ready);
    this.#ahead = this.#block;
    this.#block = ahead;
    this.#taken = 0;
  }

  #apply(message: number): void {
    const kind = message >> 20;
    const number = (message >> 16) & 15;
    const first = (message >> 8) & 0x7f;
    const second = message & 0x7f;
    const channel = this.#channels[number];
    if (kind === Kind.NoteOn && second > 0)
      this.#start(new Note(channel, first, second, number === DRUM_CHANNEL));
    else if (kind === Kind.NoteOn || kind === Kind.NoteOff) this.#keyUp(channel, first);
    else if (kind === Kind.Program) channel.program = first;
    else if (kind === Kind.PitchWheel) channel.setWheel((second << 7) | first);
    else if (kind === Kind.Control) this.#control(channel, first, second);
  }

  #start(note: Note): void {
    const notes = this.#notes;
    if (notes.length < MAX_NOTES) notes.push(note);
    else notes[notes.indexOf(notes.reduce((a, b) => (b.importance < a.importance ? b : a)))] = note;
  }

  #keyUp(channel: Channel, key: number): void {
    for (const note of this.#notes) if (note.channel === channel && note.key === key) note.isHeld = false;
  }

  #control(channel: Channel, controller: number, value: number): void {
    channel.control(controller, value);
    for (const note of this.#notes) {
      if (note.channel !== channel) continue;
      if (controller >= Controller.AllNotesOff) note.isHeld = false;
      // The pedal may be down again before the next block.
      if (controller === Controller.AllSoundOff || !(note.isHeld || channel.isPedalDown)) note.release();
    }
  }
}
