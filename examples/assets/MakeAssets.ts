// MakeAssets: draws Animation's cat and composes its waltz, into a folder.
//
//   npx tsx examples/assets/MakeAssets.ts examples/assets

import { Color, isMain, StdAudio, StdDraw } from '@course/stdlib';

const FUR = new Color(250, 250, 255);
const PATCH = new Color(240, 150, 60);
const PINK = new Color(245, 140, 160);
const INK = new Color(40, 32, 56);
const SCARF = new Color(40, 170, 175);

const SECONDS = 10;
const BEAT_SECONDS = 0.38;
/** Notes are numbered in semitones, with 69 for concert A. Each bar has three of melody, then three of its chord. */
const BARS = [
  [67, 72, 76, 48, 55, 64],
  [81, 79, 76, 45, 57, 64],
  [69, 77, 81, 41, 57, 60],
  [83, 79, 74, 43, 55, 62],
  [76, 79, 84, 40, 55, 60],
  [86, 84, 81, 41, 57, 62],
  [79, 83, 86, 43, 59, 65],
];
const LAST_CHORD = [48, 55, 64, 72, 79, 84];

/** Draws the cat's left side (-1) or right side (1). */
function drawSide(side: number): void {
  StdDraw.setPenColor(side < 0 ? PATCH : FUR);
  StdDraw.filledPolygon([side * 6, side * 31, side * 33], [26, 46, 8]);
  StdDraw.filledEllipse(side * 17, 8, 16, 17);
  StdDraw.setPenColor(PINK);
  StdDraw.filledPolygon([side * 17, side * 27, side * 28], [28, 37, 21]);

  StdDraw.setPenColor(INK);
  StdDraw.filledEllipse(side * 14, 6, 4.5, 6);
  StdDraw.arc(side * 5, -8, 5, 190, 350);
  StdDraw.line(side * 23, -5, side * 41, -2);
  StdDraw.line(side * 23, -9, side * 40, -12);
  StdDraw.setPenColor(FUR);
  StdDraw.filledCircle(side * 14 + 1.5, 8.5, 1.8);
}

/** Draws the head and shoulders of a cat in a scarf, with nothing behind them. */
function makeCat(filename: string): void {
  StdDraw.setCanvasSize(44, 44);
  StdDraw.setScale(-50, 50);
  StdDraw.clear(new Color(0, 0, 0, 0));
  StdDraw.setPenRadius(0.0014);

  StdDraw.setPenColor(FUR);
  StdDraw.filledEllipse(0, -48, 27, 30);
  StdDraw.setPenColor(SCARF);
  StdDraw.filledEllipse(0, -22, 27, 11);
  StdDraw.filledPolygon([-12, -24, -46, -38], [-28, -20, -26, -38]);
  StdDraw.setPenColor(FUR);
  StdDraw.filledEllipse(0, 2, 35, 27);
  drawSide(-1);
  drawSide(1);
  StdDraw.setPenColor(PINK);
  StdDraw.filledPolygon([-4.5, 4.5, 0], [-2, -2, -8]);
  StdDraw.save(filename);
}

/** Adds a music box's note: a few harmonics, of which the higher die away sooner. */
function addNote(samples: number[], note: number, beat: number, loudness: number): void {
  const hertz = 440 * 2 ** ((note - 69) / 12);
  const start = Math.round(beat * BEAT_SECONDS * StdAudio.SAMPLE_RATE);
  for (let i = start; i < samples.length; i++) {
    const t = (i - start) / StdAudio.SAMPLE_RATE;
    if (t > 4) return;
    const attack = Math.min(1, t / 0.004);
    for (let harmonic = 1; harmonic <= 4; harmonic++) {
      const strength = Math.exp(-2.2 * harmonic * t) / (harmonic * harmonic);
      samples[i] += loudness * attack * strength * Math.sin(2 * Math.PI * harmonic * hertz * t);
    }
  }
}

/** Composes a waltz that lasts exactly as long as the flight. */
function makeWaltz(filename: string): void {
  const samples = new Array<number>(SECONDS * StdAudio.SAMPLE_RATE).fill(0);
  for (let bar = 0; bar < BARS.length; bar++) {
    for (let beat = 0; beat < 3; beat++) {
      addNote(samples, BARS[bar][beat], 3 * bar + beat, 0.26);
      addNote(samples, BARS[bar][3 + beat], 3 * bar + beat, beat === 0 ? 0.2 : 0.11);
    }
  }
  for (let i = 0; i < LAST_CHORD.length; i++)
    addNote(samples, LAST_CHORD[i], 3 * BARS.length + 0.15 * i, 0.14);

  // A sound that stops short of silence ends with a click.
  const fade = StdAudio.SAMPLE_RATE / 2;
  for (let i = 0; i < fade; i++) samples[samples.length - 1 - i] *= i / fade;
  StdAudio.save(filename, samples);
}

function main(args: string[]): void {
  if (args.length !== 1) {
    console.error('Usage: MakeAssets <folder>');
    process.exit(1);
  }
  makeCat(`${args[0]}/cat.png`);
  makeWaltz(`${args[0]}/waltz.wav`);
  StdDraw.close();
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
