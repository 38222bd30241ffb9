// Each student has a figure of their own, so these cases test the timing, the clock and the sound. Whether there is a
// figure of three parts, and an image, is for the teacher to see.
import type { Picture } from '@course/stdlib';
import { runProgram } from '@course/stdlib/testing';
import { assert, test } from 'vitest';

const FLIGHT = 10_000;
const FRAME = 50;
/** A loop may show a frame or two more, or fewer. */
const SLACK = 3 * FRAME;
/** How far from the centre the clock may reach, in radii, with the text at the end of its hand. */
const CLOCK_REACH = 1.5;
const STRAY_POINTS = 20;

const {
  frames,
  sound = [],
  status,
} = await runProgram(`${process.env.SUBMISSION}/Animation.ts`, { framePictures: true });
const lasting = frames.filter(({ duration }) => duration > 0);
const end = (lasting.findLast(({ duration }) => duration < 500)?.time ?? 0) + FRAME;
const takeOff = end - FLIGHT;
const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

function pictureAt(time: number): Picture {
  assert(status === 0, 'The program should run to its end.');
  const picture = frames.findLast((frame) => frame.time <= time)?.picture;
  assert(picture, `Nothing is on show at ${seconds(time)}.`);
  return picture;
}

function checkHasCountdown(): void {
  assert(
    takeOff >= 1000 - SLACK,
    `The last move is at ${seconds(end)}, which is too soon for a countdown and then 10 s of moving.`,
  );
}

/** A smoothed edge comes out a little differently when it is drawn over the frame before. */
const isAlike = (a: number, b: number) =>
  [0, 8, 16].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) <= 48);

/** Where a picture differs from all of some others, in radii of the clock from the centre, with y upwards. */
function changes(picture: Picture, ...others: Picture[]): { x: number; y: number; reach: number }[] {
  const [width, height] = [picture.width(), picture.height()];
  const radius = Math.min(width, height) / 4;
  const points = [];
  for (let row = 0; row < height; row += 2) {
    for (let col = 0; col < width; col += 2) {
      if (others.some((other) => isAlike(other.getRGB(col, row), picture.getRGB(col, row)))) continue;
      const [x, y] = [(col - width / 2) / radius, (height / 2 - row) / radius];
      points.push({ x, y, reach: Math.hypot(x, y) });
    }
  }
  return points;
}

/** The middle of each second of the countdown. */
function countdown(): Picture[] {
  checkHasCountdown();
  return Array.from({ length: Math.min(Math.round(takeOff / 1000), 12) }, (_, i) =>
    pictureAt(1000 * i + 500),
  );
}

test('The last 10 seconds have a frame every 50 ms', () => {
  const last = lasting.filter(({ time }) => time < end).slice(-5);
  const odd = last.find(({ duration }, i) => duration !== FRAME && i < last.length - 1);
  assert(!odd, `A frame stays for ${odd?.duration} ms. Each should stay for 50.`);
  const steady = lasting.filter(({ time, duration }) => time >= takeOff && duration === FRAME).length;
  assert(
    steady * FRAME >= FLIGHT - SLACK,
    `The frames of 50 ms last for ${seconds(steady * FRAME)}. They should last for 10 s.`,
  );
});

test('The figure moves after the countdown', () => {
  const [first, second, third] = [200, 700, 1200].map((time) => pictureAt(Math.max(takeOff, 0) + time));
  assert(changes(second, first, third).length > 0, 'Nothing moves at the start of the last 10 seconds.');
});

test('During the countdown, only the clock at the centre changes', () => {
  const [first, ...rest] = [...countdown(), pictureAt(takeOff - SLACK)];
  const isStill = rest.every(
    (picture) => changes(picture, first).filter(({ reach }) => reach > CLOCK_REACH).length <= STRAY_POINTS,
  );
  assert(
    isStill,
    `Before the last 10 s, which start at ${seconds(takeOff)}, something changes far from the centre. The figure should be still until then, and the clock's radius is a quarter of the shorter side.`,
  );
});

test('The clock changes each second, and has the right size', () => {
  const pictures = countdown();
  let reach = 0;
  for (let i = 1; i < pictures.length; i++) {
    const points = changes(pictures[i], pictures[i - 1]);
    assert(points.length > 0, `The clock looks the same at ${i - 0.5} s and at ${i + 0.5} s.`);
    for (const point of points) reach = Math.max(reach, point.reach);
  }
  assert(
    pictures.length < 2 || reach >= 0.65,
    "The clock's hand is too short. Its radius is a quarter of the canvas's shorter side.",
  );
});

test('The hand turns clockwise', () => {
  const pictures = countdown();
  // With fewer than three places, a hand could have gone either way.
  if (pictures.length < 3) return;
  const angles = pictures.map((picture, i) => {
    const neighbours = [i + 1, i + pictures.length - 1].map((k) => pictures[k % pictures.length]);
    const hand = changes(picture, ...neighbours).filter(({ reach }) => reach > 0.2 && reach < 0.6);
    return Math.atan2(
      hand.reduce((sum, { y }) => sum + y, 0),
      hand.reduce((sum, { x }) => sum + x, 0),
    );
  });
  const turns = angles.slice(1).map((angle, i) => Math.sign(Math.sin(angles[i] - angle)));
  const balance = turns.reduce((sum, turn) => sum + turn);
  assert(
    balance > 0,
    balance < 0 ? 'The hand turns anticlockwise.' : 'No hand turns round the centre of the canvas.',
  );
});

test('The sound plays while the figure moves, and not before', () => {
  const first = sound.findIndex((sample) => sample !== 0);
  assert(first >= 0, 'The program plays no sound.');
  const time = first / 44.1;
  assert(
    time >= takeOff - SLACK && time < end,
    `The sound starts at ${seconds(time)}, but the 10 s of moving start at ${seconds(takeOff)}.`,
  );
});
