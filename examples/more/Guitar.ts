// Guitar: a keyboard of plucked strings, by Karplus and Strong's method. Type the letters in the window, or q to quit.
//
//   npx tsx examples/more/Guitar.ts

import { Color, isMain, StdAudio, StdDraw, StdRandom } from '@course/stdlib';

/** One octave from middle C, laid out like a piano on two rows of the keyboard. */
const KEYS = 'awsedftgyhujk';
const BLACK_KEYS = 'wetyu';
const MIDDLE_C = 261.63;
const DECAY = 0.996;
const LIT = new Color(255, 190, 70);

/** A ring of samples that goes round once for each vibration. */
class GuitarString {
  private readonly ring: number[];
  private position = 0;

  constructor(hertz: number) {
    // Averaging with the next sample shortens the trip round the ring by half a sample.
    this.ring = new Array<number>(Math.round(StdAudio.SAMPLE_RATE / hertz + 0.5)).fill(0);
  }

  /** Fills the string with noise. */
  pluck(): void {
    for (let i = 0; i < this.ring.length; i++) this.ring[i] = StdRandom.uniformDouble(-0.3, 0.3);
  }

  /** Returns the next sample, and smooths it for its next time round. */
  nextSample(): number {
    const sample = this.ring[this.position];
    const next = (this.position + 1) % this.ring.length;
    this.ring[this.position] = (DECAY * (sample + this.ring[next])) / 2;
    this.position = next;
    return sample;
  }
}

/** Draws the keyboard, with the key that was played last lit up. */
function drawKeyboard(played: string): void {
  const whiteKeys = [...KEYS].filter((key) => !BLACK_KEYS.includes(key));
  StdDraw.clear(StdDraw.DARK_GRAY);
  for (const [i, key] of whiteKeys.entries()) {
    StdDraw.setPenColor(key === played ? LIT : StdDraw.WHITE);
    StdDraw.filledRectangle(i + 0.5, 0.5, 0.48, 0.48);
    StdDraw.setPenColor(StdDraw.BLACK);
    StdDraw.text(i + 0.5, 0.12, key);
  }
  for (const key of BLACK_KEYS) {
    const x = whiteKeys.indexOf(KEYS[KEYS.indexOf(key) + 1]);
    StdDraw.setPenColor(key === played ? LIT : StdDraw.BLACK);
    StdDraw.filledRectangle(x, 0.7, 0.3, 0.28);
    StdDraw.setPenColor(key === played ? StdDraw.BLACK : StdDraw.WHITE);
    StdDraw.text(x, 0.52, key);
  }
  StdDraw.show();
}

function main(): void {
  const strings = [...KEYS].map((_, i) => new GuitarString(MIDDLE_C * 2 ** (i / 12)));

  StdDraw.setCanvasSize(640, 240);
  StdDraw.setXscale(0, 8);
  StdDraw.setTitle('Type the letters to play, or q to quit');
  StdDraw.enableDoubleBuffering();
  drawKeyboard('');

  while (true) {
    if (StdDraw.hasNextKeyTyped()) {
      const key = StdDraw.nextKeyTyped().toLowerCase();
      if (key === 'q') break;
      if (KEYS.includes(key)) {
        strings[KEYS.indexOf(key)].pluck();
        drawKeyboard(key);
      }
    }
    let sample = 0;
    for (const string of strings) sample += string.nextSample();
    StdAudio.play(sample);
  }
  StdDraw.close();
}

if (isMain(import.meta.url)) main();
