/** Part of the screen. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const GAP = 8;
/** How far a window lies from one that it has to cover, so that both title bars show. */
const CASCADE = 40;

/** The box moved onto the screen, with its title bar there even if it is too large. */
export function onScreen(box: Box, screen: Box): Box {
  return {
    ...box,
    x: Math.max(screen.x, Math.min(box.x, screen.x + screen.width - box.width)),
    y: Math.max(screen.y, Math.min(box.y, screen.y + screen.height - box.height)),
  };
}

/** Where a window covers least of the others: where it is, beside one of them, or else a step down from one. */
export function freePlace(box: Box, others: Box[], screen: Box): Box {
  const corners = others.flatMap(({ x, y, width, height }) => [
    { x: x + width + GAP, y },
    { x: x - box.width - GAP, y },
    { x, y: y + height + GAP },
    { x: x + CASCADE, y: y + CASCADE },
    { x: x - CASCADE, y: y + CASCADE },
  ]);
  const places = [box, ...corners].map((corner) => onScreen({ ...box, ...corner }, screen));
  const cost = (place: Box) => others.reduce((sum, other) => sum + covered(place, other), 0);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

/** The area that two boxes share. Lying corner on corner is worse than any area. */
function covered(a: Box, b: Box): number {
  if (Math.abs(a.x - b.x) < CASCADE && Math.abs(a.y - b.y) < CASCADE) return Number.MAX_SAFE_INTEGER;
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
