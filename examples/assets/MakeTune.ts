// MakeTune: composes NBody's music, and writes it as a MIDI file.
//
//   npx tsx examples/assets/MakeTune.ts examples/assets/orbit.mid

import { BinaryOut, isMain } from '@course/stdlib';

const TICKS_PER_BEAT = 24;
const MICROSECONDS_PER_BEAT = 640_000;
const BEATS_PER_BAR = 4;

/** General MIDI's numbers for the instruments, one on each channel. */
const HORN = { channel: 0, program: 60, pan: 64 };
const HARP = { channel: 1, program: 46, pan: 36 };
const STRINGS = { channel: 2, program: 48, pan: 88 };

/** Notes are numbered in semitones, with 69 for concert A. Each bar has a chord, and a melody of [note, beats]. */
// biome-ignore format: a bar on each line
const BARS = [
  { chord: [50, 57, 65], melody: [[69, 3], [74, 1]] },
  { chord: [46, 53, 62], melody: [[77, 2], [76, 1], [74, 1]] },
  { chord: [41, 53, 57], melody: [[72, 3], [69, 1]] },
  { chord: [48, 55, 64], melody: [[67, 2], [72, 1], [76, 1]] },
  { chord: [43, 50, 58], melody: [[74, 1.5], [77, 0.5], [79, 2]] },
  { chord: [46, 53, 62], melody: [[81, 2], [77, 1], [74, 1]] },
  { chord: [45, 52, 61], melody: [[76, 2], [73, 1], [69, 1]] },
  { chord: [50, 57, 66], melody: [[74, 4]] },
];

interface Message {
  tick: number;
  bytes: number[];
}

/** The messages that start and end a note. */
function note(channel: number, key: number, beat: number, beats: number, velocity: number): Message[] {
  return [
    { tick: beat * TICKS_PER_BEAT, bytes: [0x90 + channel, key, velocity] },
    { tick: (beat + beats) * TICKS_PER_BEAT - 1, bytes: [0x80 + channel, key, 0] },
  ];
}

/** The whole piece, in order of time. */
function compose(): Message[] {
  const tempo = [16, 8, 0].map((shift) => (MICROSECONDS_PER_BEAT >> shift) & 0xff);
  const messages = [{ tick: 0, bytes: [0xff, 0x51, 3, ...tempo] }];
  for (const { channel, program, pan } of [HORN, HARP, STRINGS]) {
    messages.push(
      { tick: 0, bytes: [0xc0 + channel, program] },
      { tick: 0, bytes: [0xb0 + channel, 10, pan] },
    );
  }
  for (const [bar, { chord, melody }] of BARS.entries()) {
    const start = bar * BEATS_PER_BAR;
    let beat = start;
    for (const [key, beats] of melody) {
      messages.push(...note(HORN.channel, key, beat, beats, 104));
      beat += beats;
    }
    for (const key of chord) messages.push(...note(STRINGS.channel, key, start, BEATS_PER_BAR, 62));
    for (let i = 0; i < 2 * BEATS_PER_BAR; i++) {
      messages.push(...note(HARP.channel, chord[[0, 1, 2, 1][i % 4]] + 12, start + i / 2, 0.5, 78));
    }
  }
  messages.push({ tick: BARS.length * BEATS_PER_BAR * TICKS_PER_BEAT, bytes: [0xff, 0x2f, 0] });
  return messages.sort((a, b) => a.tick - b.tick);
}

/** Writes a file of one track. The wait before each message takes one byte, since none is as long as 128 ticks. */
function save(filename: string, messages: Message[]): void {
  const track = messages.flatMap(({ tick, bytes }, i) => [
    i === 0 ? 0 : tick - messages[i - 1].tick,
    ...bytes,
  ]);
  const out = new BinaryOut(filename);
  out.write('MThd');
  out.writeInt(6);
  for (const field of [0, 1, TICKS_PER_BEAT]) out.writeShort(field);
  out.write('MTrk');
  out.writeInt(track.length);
  for (const byte of track) out.writeByte(byte);
  out.close();
}

function main(args: string[]): void {
  if (args.length !== 1) {
    console.error('Usage: MakeTune <file.mid>');
    process.exit(1);
  }
  save(args[0], compose());
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
