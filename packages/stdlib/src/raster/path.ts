/** A line (x0, y0, x1, y1) or a cubic curve (its start, two control points and end), in device pixels. */
export type Segment = number[];

/** Segments that each start where the last one ended. */
export type Path = Segment[];

/** How far the control points of a quarter circle lie along its tangents. */
const QUARTER_TURN_HANDLE = 0.5522847498307933;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** The closed path through some points, given as x, y, x, y… */
export function polygonPath(points: ArrayLike<number>): Path {
  const path: Path = [];
  for (let i = 0; i < points.length; i += 2) {
    const next = (i + 2) % points.length;
    path.push([points[i], points[i + 1], points[next], points[next + 1]]);
  }
  return path;
}

/** The ellipse in a box, as four quarters. */
export function ellipsePath(left: number, top: number, width: number, height: number): Path {
  const [near, far] = [0.5 - QUARTER_TURN_HANDLE / 2, 0.5 + QUARTER_TURN_HANDLE / 2];
  const quarters = [
    [1, 0.5, 1, far, far, 1, 0.5, 1],
    [0.5, 1, near, 1, 0, far, 0, 0.5],
    [0, 0.5, 0, near, near, 0, 0.5, 0],
    [0.5, 0, far, 0, 1, near, 1, 0.5],
  ];
  return quarters.map((quarter) =>
    quarter.map((share, i) => (i % 2 ? top + share * height : left + share * width)),
  );
}

/** Part of the ellipse in a box, in equal pieces of at most 90°. Angles are degrees, anticlockwise on the screen. */
export function arcPath(
  left: number,
  top: number,
  width: number,
  height: number,
  start: number,
  extent: number,
): Path {
  const [radiusX, radiusY] = [width / 2, height / 2];
  const pieces = Math.ceil(extent / 90);
  const step = (-extent / pieces) * RADIANS_PER_DEGREE;
  const handle = (4 / 3) * Math.tan(step / 4);
  const along = (angle: number, tangent: number) => [
    left + radiusX + (Math.cos(angle) - tangent * Math.sin(angle)) * radiusX,
    top + radiusY + (Math.sin(angle) + tangent * Math.cos(angle)) * radiusY,
  ];
  let [from, corner] = [0, along(-start * RADIANS_PER_DEGREE, 0)];
  return Array.from({ length: pieces }, (_, piece) => {
    from = -start * RADIANS_PER_DEGREE + step * piece;
    const curve = [
      ...corner,
      ...along(from, handle),
      ...along(from + step, -handle),
      ...along(from + step, 0),
    ];
    corner = curve.slice(6);
    return curve;
  });
}

/** Moves each end point to the centre of its device pixel, and each control point with its end point, as Java2D does. */
export function snap(path: Path, bias: number): Path {
  return path.map((segment) =>
    segment.map((value, i) => {
      const end = segment[(i < segment.length / 2 ? 0 : segment.length - 2) + (i % 2)];
      return Math.floor(end + bias) + 0.5 + (value - end);
    }),
  );
}

/** The two halves of a segment, by de Casteljau's construction. */
export function halve(segment: Segment): [Segment, Segment] {
  const first: Segment = [];
  const second: Segment = [];
  for (let points = segment; points.length > 0; ) {
    first.push(points[0], points[1]);
    second.unshift(...points.slice(-2));
    const outer = points;
    points = outer.slice(2).map((value, i) => value / 2 + outer[i] / 2);
  }
  return [first, second];
}
