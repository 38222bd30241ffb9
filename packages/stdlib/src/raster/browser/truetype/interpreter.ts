// Runs those of TrueType's instructions that the bundled fonts use. The comments give their names in the specification.
import { GraphicsState } from './graphics-state.js';
import {
  AXES,
  contoursOf,
  difference,
  type HintedPoint,
  interpolateUntouched,
  intersection,
  normalize,
  PIXEL,
  round,
  UNIT,
} from './points.js';

const [ELSE, JMPR, FDEF, ENDF, NPUSHB, NPUSHW] = [0x1b, 0x1c, 0x2c, 0x2d, 0x40, 0x41];
const [IF, EIF, JROF, PUSHB, PUSHW, MDRP, MIRP] = [0x58, 0x59, 0x79, 0xb0, 0xb8, 0xc0, 0xe0];
/** The smallest size that a delta instruction can name. */
const DELTA_BASE = 9;

const OPERATORS: Record<number, (a: number, b: number) => number | boolean> = {
  80: (a, b) => a < b,
  81: (a, b) => a <= b,
  82: (a, b) => a > b,
  83: (a, b) => a >= b,
  84: (a, b) => a === b,
  85: (a, b) => a !== b,
  90: (a, b) => a !== 0 && b !== 0,
  91: (a, b) => a !== 0 || b !== 0,
  96: (a, b) => a + b,
  97: (a, b) => a - b,
  98: (a, b) => Math.trunc((a * PIXEL) / b),
  99: (a, b) => round((a * b) / PIXEL),
};

const ROUNDINGS: Record<number, (pixels: number) => number> = {
  24: Math.round,
  61: (pixels) => Math.round(2 * pixels) / 2,
  124: Math.ceil,
  125: Math.floor,
};

interface Instruction {
  opcode: number;
  /** What it pushes. */
  values: number[];
  /** Where the next one starts. */
  end: number;
}

function decode(code: Uint8Array, at: number): Instruction {
  const opcode = code[at];
  const isCounted = opcode === NPUSHB || opcode === NPUSHW;
  if (!isCounted && (opcode < PUSHB || opcode >= MDRP)) return { opcode, values: [], end: at + 1 };
  const [length, start] = isCounted ? [code[at + 1], at + 2] : [(opcode & 7) + 1, at + 1];
  const isWords = opcode === NPUSHW || opcode >= PUSHW;
  const word = (i: number) => ((code[start + 2 * i] << 24) >> 16) | code[start + 2 * i + 1];
  const values = Array.from({ length }, (_, i) => (isWords ? word(i) : code[start + i]));
  return { opcode, values, end: start + (isWords ? 2 : 1) * length };
}

/** The place after the next of some instructions that is not inside an IF. */
function after(code: Uint8Array, start: number, ...wanted: number[]): number {
  let at = start;
  for (let depth = 0; at < code.length; ) {
    const { opcode, end } = decode(code, at);
    at = end;
    if (depth === 0 && wanted.includes(opcode)) break;
    depth += Number(opcode === IF) - Number(opcode === EIF);
  }
  return at;
}

/** Runs the programs of a font at one size, or of one of its glyphs. */
export class Interpreter {
  private readonly stack: number[] = [];
  private readonly storage: number[] = [];
  /** How many points the next instruction takes. */
  private loop = 1;

  constructor(
    private readonly size: number,
    private readonly controlValues: number[],
    private readonly functions: Uint8Array[] = [],
    private readonly state = new GraphicsState([], 1),
  ) {}

  /** Hints a glyph. What its program changes does not reach the next one's. */
  hint(points: HintedPoint[], scale: number, code: Uint8Array): void {
    const state = new GraphicsState(points, scale);
    state.cutIn = this.state.cutIn;
    new Interpreter(this.size, [...this.controlValues], this.functions, state).run(code);
  }

  run(code: Uint8Array): void {
    for (let at = 0; at < code.length; ) {
      const { opcode, values, end } = decode(code, at);
      if (values.length > 0) this.stack.push(...values);
      at = values.length > 0 ? end : this.execute(opcode, code, at, end);
    }
  }

  private pop(): number {
    return this.stack.pop() ?? 0;
  }

  /** The top values, with the topmost last. */
  private take(count: number): number[] {
    return Array.from({ length: count }, () => this.pop()).reverse();
  }

  private takePoints(count: number): HintedPoint[] {
    return this.take(count).map((index) => this.state.point(index));
  }

  private takeLoop(): HintedPoint[] {
    const points = this.takePoints(this.loop).reverse();
    this.loop = 1;
    return points;
  }

  /** Returns where to go on. */
  private execute(opcode: number, code: Uint8Array, at: number, next: number): number {
    switch (opcode) {
      case IF:
        return this.pop() ? next : after(code, next, ELSE, EIF);
      case ELSE:
        return after(code, next, EIF);
      case EIF:
        return next;
      case JMPR:
        return at + this.pop();
      case JROF: {
        const [offset, condition] = this.take(2);
        return condition ? next : at + offset;
      }
      case FDEF: {
        const end = after(code, next, ENDF);
        this.functions[this.pop()] = code.subarray(next, end - 1);
        return end;
      }
    }
    const isKnown = this.calculate(opcode) || this.setState(opcode) || this.move(opcode);
    if (!isKnown) throw new Error(`The font has the unknown instruction 0x${opcode.toString(16)}.`);
    return next;
  }

  /** This and the next two return whether the instruction was one of theirs. */
  private calculate(opcode: number): boolean {
    const { stack, state } = this;
    // biome-ignore format: a table
    switch (opcode) {
      case 0x0c: stack.push(state.projection.x, state.projection.y); break; // GPV
      case 0x0d: stack.push(state.freedom.x, state.freedom.y); break; // GFV
      case 0x20: stack.push(stack.at(-1) ?? 0); break; // DUP
      case 0x21: case 0x85: case 0x8d: this.pop(); break; // POP, and settings for text that is not smoothed
      case 0x22: stack.length = 0; break; // CLEAR
      case 0x23: stack.push(this.pop(), this.pop()); break; // SWAP
      case 0x25: stack.push(stack.at(-this.pop()) ?? 0); break; // CINDEX
      case 0x2b: this.run(this.functions[this.pop()] ?? []); break; // CALL
      case 0x42: case 0x44: { // WS, WCVTP
        const [index, value] = this.take(2);
        (opcode === 0x42 ? this.storage : this.controlValues)[index] = value;
        break;
      }
      case 0x43: stack.push(this.storage[this.pop()] ?? 0); break; // RS
      case 0x45: stack.push(this.controlValues[this.pop()] ?? 0); break; // RCVT
      case 0x46: stack.push(state.distance(state.point(this.pop()))); break; // GC
      case 0x49: { // MD
        const [to, from] = this.takePoints(2);
        stack.push(state.distance(to, from));
        break;
      }
      case 0x4b: case 0x4c: stack.push(this.size); break; // MPPEM, MPS
      case 0x64: stack.push(Math.abs(this.pop())); break; // ABS
      case 0x65: stack.push(-this.pop()); break; // NEG
      case 0x66: stack.push(this.pop() & -PIXEL); break; // FLOOR
      case 0x68: case 0x69: stack.push(state.round(this.pop())); break; // ROUND
      case 0x8a: stack.push(...stack.splice(-3, 1)); break; // ROLL
      default: {
        if (!OPERATORS[opcode]) return false;
        const [a, b] = this.take(2);
        stack.push(Number(OPERATORS[opcode](a, b)));
      }
    }
    return true;
  }

  private setState(opcode: number): boolean {
    const { state } = this;
    const isOdd = (opcode & 1) === 1;
    const axis = () => (isOdd ? { x: UNIT, y: 0 } : { x: 0, y: UNIT });
    const line = () => {
      const [to, from] = this.takePoints(2);
      const { x, y } = difference(to, from);
      return normalize(isOdd ? { x: -y, y: x } : { x, y });
    };
    const popped = () => normalize({ y: this.pop(), x: this.pop() });
    // biome-ignore format: a table
    switch (opcode) {
      case 0x00: case 0x01: state.projection = state.freedom = axis(); break; // SVTCA
      case 0x02: case 0x03: state.projection = axis(); break; // SPVTCA
      case 0x04: case 0x05: state.freedom = axis(); break; // SFVTCA
      case 0x06: case 0x07: state.projection = line(); break; // SPVTL
      case 0x08: case 0x09: state.freedom = line(); break; // SFVTL
      case 0x0a: state.projection = popped(); break; // SPVFS
      case 0x0b: state.freedom = popped(); break; // SFVFS
      case 0x0e: state.freedom = state.projection; break; // SFVTPV
      case 0x10: case 0x11: case 0x12: state.references[opcode & 3] = this.pop(); break; // SRP0, SRP1, SRP2
      case 0x17: this.loop = this.pop(); break; // SLOOP
      case 0x1a: state.minimumDistance = this.pop(); break; // SMD
      case 0x1d: state.cutIn = this.pop(); break; // SCVTCI
      default:
        if (!ROUNDINGS[opcode]) return false;
        state.rounding = ROUNDINGS[opcode];
    }
    return true;
  }

  private move(opcode: number): boolean {
    const { state, controlValues } = this;
    const isOdd = (opcode & 1) === 1;
    /** Shifts points as far as a reference point has moved. */
    function follow(points: HintedPoint[], touches: boolean): void {
      const leader = state.reference(isOdd ? 1 : 2);
      const step = state.stepOf(state.distance(leader, leader.original));
      for (const point of points) if (point !== leader) state.shift(point, step, touches);
    }
    // biome-ignore format: a table
    switch (opcode) {
      case 0x0f: { // ISECT
        const [point, a0, a1, b0, b1] = this.takePoints(5);
        Object.assign(point, intersection(a0, a1, b0, b1), { isTouched: { x: true, y: true } });
        break;
      }
      case 0x29: { // UTP
        const { isTouched } = state.point(this.pop());
        for (const axis of AXES) isTouched[axis] &&= state.freedom[axis] === 0;
        break;
      }
      case 0x2e: case 0x2f: { // MDAP
        const index = this.pop();
        state.placeAbsolute(index, state.distance(state.point(index)), opcode);
        break;
      }
      case 0x30: case 0x31: // IUP
        for (const contour of contoursOf(state.points)) interpolateUntouched(contour, isOdd ? 'x' : 'y');
        break;
      case 0x32: case 0x33: follow(this.takeLoop(), true); break; // SHP
      case 0x34: case 0x35: follow(contoursOf(state.points)[this.pop()] ?? [], true); break; // SHC
      case 0x36: case 0x37: this.pop(); follow(contoursOf(state.points).flat(), false); break; // SHZ
      case 0x38: { // SHPIX
        const length = this.pop() / UNIT;
        const step = { x: round(length * state.freedom.x), y: round(length * state.freedom.y) };
        for (const point of this.takeLoop()) state.shift(point, step);
        break;
      }
      case 0x39: for (const point of this.takeLoop()) state.interpolate(point); break; // IP
      case 0x3a: case 0x3b: { // MSIRP
        const [index, distance] = this.take(2);
        state.placeRelative(index, distance, isOdd);
        break;
      }
      case 0x3c: for (const point of this.takeLoop()) state.place(point, 0, state.reference(0)); break; // ALIGNRP
      case 0x3f: { // MIAP
        const [index, entry] = this.take(2);
        const [was, wanted] = [state.distance(state.point(index)), controlValues[entry]];
        state.placeAbsolute(index, Math.abs(wanted - was) <= state.cutIn ? wanted : was, opcode);
        break;
      }
      case 0x48: { // SCFS
        const [index, distance] = this.take(2);
        state.place(state.point(index), distance);
        break;
      }
      case 0x5d: this.applyDeltas(DELTA_BASE); break; // DELTAP1
      case 0x71: this.applyDeltas(DELTA_BASE + 16); break; // DELTAP2
      default: {
        if (opcode < MDRP) return false;
        const controlValue = opcode < MIRP ? undefined : (controlValues[this.pop()] ?? 0);
        state.link(this.pop(), opcode, controlValue);
      }
    }
    return true;
  }

  /** Each delta nudges a point at one size, by up to 8 eighths of a pixel either way. */
  private applyDeltas(smallestSize: number): void {
    for (let left = this.pop(); left > 0; left--) {
      const [delta, index] = this.take(2);
      if (smallestSize + ((delta >> 4) & 15) !== this.size) continue;
      const eighths = (delta & 15) - (delta & 8 ? 7 : 8);
      this.state.shift(this.state.point(index), this.state.stepOf((eighths * PIXEL) / 8));
    }
  }
}
