// The points and rectangles of java.awt, which have int coordinates.
import { doubleToBits } from '../java/numbers/bits.js';
import { notNull } from '../java/runtime-checks.js';
import { classOf } from './java-class.js';

/** Java hashes coordinates as doubles, each with a weight. */
function hashOf(bits: bigint): number {
  return Number(BigInt.asIntN(32, bits ^ (bits >> 32n)));
}

function clamped(value: number): number {
  return Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1);
}

/** A place with whole coordinates, as `java.awt.Point`. It can be changed. */
export class Point {
  /** Its name in Java. */
  static readonly javaName: string = 'java.awt.Point';
  /** How far right it is. */
  x: number;
  /** How far down it is. */
  y: number;

  /** Starts at (0, 0), at some coordinates, or where another point is. */
  constructor(...place: [] | Place) {
    [this.x, this.y] = place.length === 0 ? [0, 0] : coordinatesOf(place);
  }

  /** The same as `x`. */
  getX(): number {
    return this.x;
  }

  /** The same as `y`. */
  getY(): number {
    return this.y;
  }

  /** A copy. */
  getLocation(): Point {
    return new Point(this);
  }

  /** Moves it to a place. Fractions are rounded. */
  setLocation(...place: Place): void {
    [this.x, this.y] = coordinatesOf(place).map((each) => clamped(Math.floor(each + 0.5)) | 0);
  }

  /** Moves it to some coordinates. */
  move(x: number, y: number): void {
    [this.x, this.y] = [x, y];
  }

  /** Moves it by some amounts. */
  translate(dx: number, dy: number): void {
    [this.x, this.y] = [(this.x + dx) | 0, (this.y + dy) | 0];
  }

  /** How far away a place is. */
  distance(...place: Place): number {
    return Math.sqrt(this.distanceSq(...place));
  }

  /** The square of how far away a place is. */
  distanceSq(...place: Place): number {
    const [x, y] = coordinatesOf(place);
    return (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y);
  }

  /** Whether the other is a point at the same place. */
  equals(other: unknown): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  /** A number that equal points share. */
  hashCode(): number {
    return hashOf(doubleToBits(this.x + 0) ^ (doubleToBits(this.y + 0) * 31n));
  }

  /** As Java prints it: `java.awt.Point[x=3,y=4]`. */
  toString(): string {
    return `${classOf(this).getName()}[x=${this.x},y=${this.y}]`;
  }
}

/** A point, or its coordinates. */
export type Place = [point: Point] | [x: number, y: number];
/** A rectangle, or its corner and size. */
export type Area = [rectangle: Rectangle] | [x: number, y: number, width: number, height: number];

function coordinatesOf(place: Place): [number, number] {
  return place.length === 2 ? place : [notNull(place[0]).x, place[0].y];
}

function boundsOf(area: Area): [number, number, number, number] {
  return area.length === 4 ? area : [notNull(area[0]).x, area[0].y, area[0].width, area[0].height];
}

/** A box with whole coordinates, as `java.awt.Rectangle`. It holds its top and left edges, but not the other two. */
export class Rectangle {
  /** Its name in Java. */
  static readonly javaName: string = 'java.awt.Rectangle';
  /** Its left edge. */
  x = 0;
  /** Its top edge. */
  y = 0;
  /** Its width. */
  width = 0;
  /** Its height. */
  height = 0;

  /** Starts with nothing, a size, a corner and a size, or a copy of another. */
  constructor(...given: [] | [width: number, height: number] | Area) {
    if (given.length === 2) [this.width, this.height] = given;
    else if (given.length !== 0) [this.x, this.y, this.width, this.height] = boundsOf(given);
  }

  /** The same as `x`. */
  getX(): number {
    return this.x;
  }

  /** The same as `y`. */
  getY(): number {
    return this.y;
  }

  /** The same as `width`. */
  getWidth(): number {
    return this.width;
  }

  /** The same as `height`. */
  getHeight(): number {
    return this.height;
  }

  /** Its left edge. */
  getMinX(): number {
    return this.x;
  }

  /** Its top edge. */
  getMinY(): number {
    return this.y;
  }

  /** Its right edge. */
  getMaxX(): number {
    return this.x + this.width;
  }

  /** Its bottom edge. */
  getMaxY(): number {
    return this.y + this.height;
  }

  /** Halfway across. */
  getCenterX(): number {
    return this.x + this.width / 2;
  }

  /** Halfway down. */
  getCenterY(): number {
    return this.y + this.height / 2;
  }

  /** Its top left corner. */
  getLocation(): Point {
    return new Point(this.x, this.y);
  }

  /** Moves its top left corner to a place. */
  setLocation(...place: Place): void {
    [this.x, this.y] = coordinatesOf(place);
  }

  /** Sets its size. */
  setSize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
  }

  /** A copy. */
  getBounds(): Rectangle {
    return new Rectangle(this);
  }

  /** Sets its corner and its size. */
  setBounds(...area: Area): void {
    [this.x, this.y, this.width, this.height] = boundsOf(area);
  }

  /** Moves it by some amounts. */
  translate(dx: number, dy: number): void {
    [this.x, this.width] = moved(this.x + dx, this.width);
    [this.y, this.height] = moved(this.y + dy, this.height);
  }

  /** Moves the left and right edges out by `dx`, and the others by `dy`. */
  grow(dx: number, dy: number): void {
    [this.x, this.width] = grown(this.x - dx, this.width + 2 * dx);
    [this.y, this.height] = grown(this.y - dy, this.height + 2 * dy);
  }

  /** Whether it has no area. */
  isEmpty(): boolean {
    return this.width <= 0 || this.height <= 0;
  }

  /** Whether a point, or all of another rectangle, is inside it. */
  contains(...given: Place | Area): boolean {
    if (given.length === 2 || given[0] instanceof Point) {
      const [x, y] = coordinatesOf(given as Place);
      return x >= this.x && y >= this.y && x < this.getMaxX() && y < this.getMaxY();
    }
    const [x, y, width, height] = boundsOf(given as Area);
    return (
      width > 0 &&
      height > 0 &&
      x >= this.x &&
      y >= this.y &&
      x + width <= this.getMaxX() &&
      y + height <= this.getMaxY()
    );
  }

  /** Whether it shares some area with another. */
  intersects(...area: Area): boolean {
    const [x, y, width, height] = boundsOf(area);
    return (
      !this.isEmpty() &&
      width > 0 &&
      height > 0 &&
      x < this.getMaxX() &&
      y < this.getMaxY() &&
      x + width > this.x &&
      y + height > this.y
    );
  }

  /** The area that it shares with another. If there is none, the result is empty. */
  intersection(other: Rectangle): Rectangle {
    return spanning(this, notNull(other), Math.max, Math.min);
  }

  /** The smallest rectangle that holds both. One with a negative size does not count. */
  union(other: Rectangle): Rectangle {
    if (this.width < 0 || this.height < 0) return new Rectangle(other);
    return notNull(other).width < 0 || other.height < 0
      ? new Rectangle(this)
      : spanning(this, other, Math.min, Math.max);
  }

  /** Whether the other is a rectangle with the same corner and size. */
  equals(other: unknown): boolean {
    return other instanceof Rectangle && String(boundsOf([other])) === String(boundsOf([this]));
  }

  /** A number that equal rectangles share. */
  hashCode(): number {
    const weights = [1n, 37n, 43n, 47n];
    return hashOf(boundsOf([this]).reduce((sum, part, i) => sum + doubleToBits(part + 0) * weights[i], 0n));
  }

  /** As Java prints it: `java.awt.Rectangle[x=0,y=0,width=4,height=3]`. */
  toString(): string {
    return `${classOf(this).getName()}[x=${this.x},y=${this.y},width=${this.width},height=${this.height}]`;
  }
}

/** An edge that has left the ints is put back, and the far edge stays where it is as nearly as it can. */
function moved(start: number, size: number): [start: number, size: number] {
  return [clamped(start), size < 0 ? size : clamped(size + start - clamped(start))];
}

function grown(start: number, size: number): [start: number, size: number] {
  return [clamped(start), clamped(size < 0 ? size : size + start - clamped(start))];
}

function spanning(a: Rectangle, b: Rectangle, near: typeof Math.min, far: typeof Math.min): Rectangle {
  const [x, y] = [near(a.x, b.x), near(a.y, b.y)];
  return new Rectangle(
    x,
    y,
    clamped(far(a.getMaxX(), b.getMaxX()) - x),
    clamped(far(a.getMaxY(), b.getMaxY()) - y),
  );
}
