// Sizes and places a window of our own. Each notes its box in localStorage, where later ones find it.
import { FOOTER_HEIGHT } from '../protocol.js';
import { type Box, freePlace, onScreen } from './placement.js';
import type { WindowView } from './window-view.js';

/** A window learns the size of its frame, and of its neighbours, only some time after it has appeared. */
const SETTLING_MS = 1500;
/** On Linux the desktop may add a title bar of up to this height, and not tell the browser. */
const TITLE_BAR = 40;
/** The status and an error need room to be read, however small the picture is. */
const [LEAST_WIDTH, LEAST_WIDTH_OF_ERROR] = [240, 480];

/** Keeps the browser's window the size of the picture, on the screen, and off the program's other windows. */
export class AppWindow {
  private readonly key = location.pathname;
  /** A reloaded page keeps its turn, and its place. */
  private readonly openedAt = Number(sessionStorage.getItem('openedAt') ?? Date.now());
  private mustFindPlace = sessionStorage.getItem('openedAt') === null;
  private location: [x: number, y: number] | undefined;
  private settlesAt = 0;

  constructor(private readonly view: WindowView) {
    sessionStorage.setItem('openedAt', String(this.openedAt));
    for (const type of ['resize', 'storage'])
      addEventListener(type, () => performance.now() < this.settlesAt && this.arrange());
    // No event says that the user has moved a window, but it loses the focus to a new one.
    for (const type of ['resize', 'blur']) addEventListener(type, () => this.publish(currentBox()));
    addEventListener('pagehide', () => localStorage.removeItem(this.key));
  }

  /** Puts the window where the program wants it, if that has changed. */
  setLocation(location: AppWindow['location']): void {
    if (!location || String(location) === String(this.location)) return;
    this.location = location;
    this.mustFindPlace = false;
    moveTo(...location);
    this.publish({ ...currentBox(), x: location[0], y: location[1] });
  }

  /** Call when the picture or the footer has a new size. */
  fit(): void {
    if (this.settlesAt > 0 && performance.now() > this.settlesAt) this.mustFindPlace = false;
    this.settlesAt = performance.now() + SETTLING_MS;
    this.arrange();
  }

  private arrange(): void {
    const picture = this.view.measure();
    if (picture.width === 0) return;
    const room = screenBox();
    const [sides, above] = [outerWidth - innerWidth, outerHeight - innerHeight + picture.footer];
    const scale = Math.min(1, (room.width - sides) / picture.width, (room.height - above) / picture.height);
    const leastWidth = picture.footer > FOOTER_HEIGHT ? LEAST_WIDTH_OF_ERROR : LEAST_WIDTH;
    const now = currentBox();
    const sized = {
      ...now,
      width: Math.max(Math.round(picture.width * scale), leastWidth) + sides,
      height: Math.round(picture.height * scale) + above,
    };
    const box = this.mustFindPlace ? freePlace(sized, this.earlierWindows(), room) : onScreen(sized, room);
    if (box.width !== now.width || box.height !== now.height) resizeTo(box.width, box.height);
    if (box.x !== now.x || box.y !== now.y) moveTo(box.x, box.y);
    this.publish(box);
  }

  private publish(box: Box): void {
    localStorage.setItem(this.key, JSON.stringify({ ...box, openedAt: this.openedAt }));
  }

  private earlierWindows(): Box[] {
    const all: Array<Box & { openedAt: number }> = Object.values(localStorage).map((text) =>
      JSON.parse(text),
    );
    return all.filter(({ openedAt }) => openedAt < this.openedAt);
  }
}

function currentBox(): Box {
  return { x: screenX, y: screenY, width: outerWidth, height: outerHeight };
}

/** The screen, less any task bar, and less room for a frame that the browser does not count. */
function screenBox(): Box {
  const { availLeft = 0, availTop = 0 } = screen as { availLeft?: number; availTop?: number };
  const margin = outerHeight - innerHeight < TITLE_BAR / 2 ? TITLE_BAR : 0;
  return {
    x: availLeft,
    y: availTop + margin,
    width: screen.availWidth,
    height: screen.availHeight - 2 * margin,
  };
}
