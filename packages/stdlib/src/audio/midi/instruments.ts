// Simple likenesses of General MIDI's instruments and drums. They are computed, so there is no sound bank to install.
import { SAMPLE_RATE } from '../samples.js';

/** How a note's loudness moves: it rises, falls towards a level while it is held, and dies when it is let go. */
export interface Envelope {
  /** The seconds to reach full loudness. */
  attack: number;
  /** The seconds in which the distance to `sustain` shrinks to about a third. */
  decay: number;
  sustain: number;
  /** The same, towards silence, after the note is let go. */
  release: number;
}

/** An instrument that has a pitch. */
export interface Instrument extends Envelope {
  /** Harmonic n has 1 / n^rolloff of the first one's strength. */
  rolloff: number;
  /** The share of that which the even harmonics keep. Few of them sounds hollow, as a clarinet does. */
  even: number;
}

// biome-ignore format: a table
const INSTRUMENTS: Array<[first: number, rolloff: number, even: number, attack: number, decay: number, sustain: number, release: number]> = [
  [0,   1.4, 1,   0.002, 0.9,  0,    0.08], // pianos
  [8,   2.4, 0.2, 0.001, 0.45, 0,    0.3],  // bells and mallets
  [16,  1.2, 1,   0.015, 1,    0.8,  0.06], // organs
  [24,  1.2, 0.8, 0.002, 0.7,  0,    0.07], // guitars
  [29,  0.8, 0.6, 0.004, 1.2,  0.3,  0.06], // distorted guitars
  [32,  1.5, 1,   0.004, 0.9,  0.15, 0.05], // basses
  [40,  1,   1,   0.05,  1,    0.8,  0.12], // bowed strings
  [45,  1.6, 1,   0.002, 0.18, 0,    0.12], // plucked strings
  [46,  1.9, 1,   0.002, 0.7,  0,    0.4],  // harp
  [47,  1.8, 1,   0.002, 0.4,  0,    0.35], // timpani
  [48,  1.1, 1,   0.07,  1,    0.8,  0.2],  // string ensembles
  [52,  1.8, 1,   0.07,  1,    0.8,  0.2],  // choirs
  [55,  0.9, 1,   0.003, 0.2,  0,    0.15], // orchestra hit
  [56,  0.8, 1,   0.025, 0.3,  0.75, 0.07], // brass
  [64,  0.9, 0.7, 0.02,  0.4,  0.75, 0.05], // saxophones and double reeds
  [71,  1.2, 0.1, 0.025, 1,    0.8,  0.05], // clarinet
  [72,  2.6, 0.6, 0.035, 1,    0.8,  0.07], // flutes and pipes
  [80,  1,   0,   0.003, 1,    0.7,  0.03], // square lead
  [81,  1,   1,   0.003, 1,    0.7,  0.03], // other leads
  [88,  1.6, 1,   0.15,  1,    0.8,  0.35], // pads and effects
  [104, 1,   1,   0.002, 0.4,  0,    0.12], // sitar, banjo and their kin
  [109, 0.9, 0.9, 0.025, 1,    0.75, 0.06], // bagpipe, fiddle and shanai
  [112, 1.8, 0.3, 0.001, 0.15, 0,    0.12], // tuned percussion and sound effects
];

// biome-ignore format: a table
const DRUMS: Array<[keys: number[], hertz: number, noise: number, hiss: number, decay: number]> = [
  [[35, 36],                 55,   0.04, 0,   0.09],  // bass drums
  [[38, 40],                 190,  0.65, 0.4, 0.06],  // snares
  [[39],                     900,  0.9,  0.5, 0.04],  // clap
  [[41, 43],                 85,   0.08, 0,   0.12],  // low toms
  [[45, 47],                 120,  0.08, 0,   0.11],  // middle toms
  [[48, 50, 64, 66],         170,  0.08, 0,   0.1],   // high toms, low conga
  [[60, 61, 62, 63, 65],     280,  0.08, 0,   0.05],  // bongos and congas
  [[42, 44, 54, 69, 70, 82], 0,    0.3,  1,   0.025], // closed hi-hat, shakers
  [[46, 51, 53, 59],         0,    0.25, 1,   0.12],  // open hi-hat, ride
  [[49, 52, 55, 57],         0,    0.45, 0.8, 0.18],  // crashes
  [[80, 81],                 4200, 0.02, 1,   0.12],  // triangle
  [[],                       800,  0.2,  0.5, 0.025], // sticks, blocks and the rest
];

const WAVE_LENGTH = 2048;
/** Long enough for any drum to die away before its samples would repeat. */
const DRUM_LENGTH = 2 ** 17;
const MAX_HARMONICS = 24;
const HIGHEST_HERTZ = 16_000;

const waves = new Map<string, Float32Array>();

function cachedWave(key: string, make: () => Float32Array): Float32Array {
  const wave = waves.get(key) ?? make();
  waves.set(key, wave);
  return wave;
}

/** The instrument for a General MIDI program, from 0 to 127. */
export function instrumentOf(program: number): Instrument {
  const [, rolloff, even, attack, decay, sustain, release] =
    INSTRUMENTS.filter(([first]) => first <= program).at(-1) ?? INSTRUMENTS[0];
  return { rolloff, even, attack, decay, sustain, release };
}

/** One cycle of an instrument's wave, without the harmonics that would be too high at a pitch. */
export function waveOf({ rolloff, even }: Instrument, hertz: number): Float32Array {
  const count = Math.max(1, Math.min(Math.floor(HIGHEST_HERTZ / hertz), MAX_HARMONICS));
  return cachedWave(`${rolloff} ${even} ${count}`, () => {
    const wave = new Float32Array(WAVE_LENGTH);
    const strengths = Array.from({ length: count }, (_, i) => (i % 2 === 1 ? even : 1) / (i + 1) ** rolloff);
    const total = Math.hypot(...strengths);
    for (const [index, strength] of strengths.entries()) {
      const step = (2 * Math.PI * (index + 1)) / WAVE_LENGTH;
      for (let i = 0; i < WAVE_LENGTH; i++) wave[i] += (strength / total) * Math.sin(step * i);
    }
    return wave;
  });
}

/** The samples of the drum on a key, which its envelope has yet to shape. */
export function drumOf(key: number): { wave: Float32Array; envelope: Envelope } {
  const index = DRUMS.findIndex(([keys]) => keys.includes(key) || keys.length === 0);
  const [, hertz, noise, hiss, decay] = DRUMS[index];
  const wave = cachedWave(`drum ${index}`, () => drumWave(hertz, noise, hiss));
  return { wave, envelope: { attack: 0, decay, sustain: 0, release: decay } };
}

/** A tone that sags, as a struck skin does, and noise that is the same on every run. */
function drumWave(hertz: number, noise: number, hiss: number): Float32Array {
  const wave = new Float32Array(DRUM_LENGTH);
  const sagPerFrame = Math.exp(-1 / (0.02 * SAMPLE_RATE));
  for (let i = 0, phase = 0, sag = hertz < 500 ? 0.8 : 0, random = 1; i < DRUM_LENGTH; i++) {
    const previous = random;
    random = (Math.imul(random, 1664525) + 1013904223) | 0;
    sag = sag > 1e-6 ? sag * sagPerFrame : 0;
    phase += (2 * Math.PI * hertz * (1 + sag)) / SAMPLE_RATE;
    wave[i] = 1.6 * ((1 - noise) * Math.sin(phase) + (noise * (random - hiss * previous)) / 2 ** 31);
  }
  return wave;
}
