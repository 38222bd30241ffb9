// What TrueType's instructions remember, and the ways in which they move a glyph's points.
import { AXES, difference, type HintedPoint, PIXEL, round, UNIT, type Vector } from './points.js';

/** The bits of an instruction that moves a point relative to another. */
const [BECOMES_REFERENCE, KEEPS_MINIMUM, ROUNDS] = [16, 8, 4];

export class GraphicsState {
  /** The direction in which distances are measured. */
  projection: Vector = { x: UNIT, y: 0 };
  /** The direction in which points move. */
  freedom: Vector = { x: UNIT, y: 0 };
  /** The numbers of the three reference points. */
  references = [0, 0, 0];
  minimumDistance = PIXEL;
  /** How far a distance may be from its control value, and still take it. */
  cutIn = (17 / 16) * PIXEL;
  /** Rounds a positive number of pixels. */
  rounding: (pixels: number) => number = Math.round;

  /** `scale` turns the points' unscaled coordinates into 64ths of a pixel. */
  constructor(
    readonly points: HintedPoint[],
    private readonly scale: number,
  ) {}

  /** Some glyphs name a point that they lack. A spare one takes the move. */
  point(index: number): HintedPoint {
    return this.points[index] ?? structuredClone(this.points[0]);
  }

  reference(which: number): HintedPoint {
    return this.point(this.references[which]);
  }

  round(distance: number): number {
    return Math.sign(distance) * PIXEL * this.rounding(Math.abs(distance) / PIXEL);
  }

  distance(to: Vector, from: Vector = { x: 0, y: 0 }): number {
    const { x, y } = difference(to, from);
    return round((x * this.projection.x + y * this.projection.y) / UNIT);
  }

  unhintedDistance(to: HintedPoint, from: HintedPoint): number {
    return round(this.distance(to.unscaled, from.unscaled) * this.scale);
  }

  /** The step along the freedom vector that measures this much. */
  stepOf(distance: number): Vector {
    const { freedom, projection } = this;
    const dot = (freedom.x * projection.x + freedom.y * projection.y) >> 14;
    const divisor = Math.abs(dot) < UNIT / 16 ? UNIT : dot;
    return { x: round((distance * freedom.x) / divisor), y: round((distance * freedom.y) / divisor) };
  }

  shift(point: HintedPoint, step: Vector, touches = true): void {
    for (const axis of AXES) {
      if (this.freedom[axis] === 0) continue;
      point[axis] += step[axis];
      point.isTouched[axis] ||= touches;
    }
  }

  /** Moves a point until it measures a distance from another, or from the origin. */
  place(point: HintedPoint, distance: number, from?: Vector): void {
    this.shift(point, this.stepOf(distance - this.distance(point, from)));
  }

  /** Puts a point at a distance from the origin, which is rounded if the instruction is odd. */
  placeAbsolute(index: number, distance: number, opcode: number): void {
    this.place(this.point(index), opcode & 1 ? this.round(distance) : distance);
    this.references[0] = this.references[1] = index;
  }

  /** Puts a point at a distance from reference point 0. */
  placeRelative(index: number, distance: number, becomesReference: boolean): void {
    const [from] = this.references;
    this.place(this.point(index), distance, this.point(from));
    this.references = [becomesReference ? index : from, from, index];
  }

  /** Keeps a point's distance from reference point 0, or gives it a control value that is near enough. */
  link(index: number, opcode: number, controlValue?: number): void {
    const [point, from] = [this.point(index), this.reference(0)];
    const was =
      controlValue === undefined
        ? this.unhintedDistance(point, from)
        : this.distance(point.original, from.original);
    const sign = was < 0 ? -1 : 1;
    let distance = controlValue === undefined ? was : sign * Math.abs(controlValue);
    if (opcode & ROUNDS) distance = this.round(Math.abs(distance - was) > this.cutIn ? was : distance);
    if (opcode & KEEPS_MINIMUM) distance = sign * Math.max(sign * distance, this.minimumDistance);
    this.placeRelative(index, distance, (opcode & BECOMES_REFERENCE) > 0);
  }

  /** Keeps a point's share of the way between reference points 1 and 2. */
  interpolate(point: HintedPoint): void {
    const [from, to] = [this.reference(1), this.reference(2)];
    const [part, whole] = [point, to].map(({ unscaled }) => this.distance(unscaled, from.unscaled));
    this.place(
      point,
      round(whole === 0 ? part * this.scale : (part * this.distance(to, from)) / whole),
      from,
    );
  }
}
