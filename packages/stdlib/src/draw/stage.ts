import type { Bitmap } from '../image/bitmap.js';
import { Color } from '../java/color.js';
import { Font } from '../java/font.js';
import type { Renderer } from '../raster/commands.js';
import { now } from '../runtime/clock.js';
import { edition } from '../runtime/current-edition.js';
import { settings } from '../runtime/settings.js';
import { STD_DRAW_WINDOW } from '../window/shared-state.js';
import { windows } from '../window/windows.js';
import { pictureFile } from './output/picture-file.js';
import { renderer } from './renderer.js';
import { ShowReminder } from './show-reminder.js';
import { Axis, DEFAULT_SIZE } from './viewport.js';

export const DEFAULT_PEN_RADIUS = 0.002;
export const DEFAULT_TITLE = 'Standard Draw';

export function defaultFont(): Font {
  return new Font(Font.SANS_SERIF, Font.PLAIN, 16);
}

/** All that StdDraw remembers between calls, and the rules for when a frame is shown. */
class Stage {
  readonly x = new Axis(false);
  readonly y = new Axis(true);
  readonly renderer: Renderer = renderer();
  penColor = Color.BLACK;
  penRadius = DEFAULT_PEN_RADIUS;
  background = Color.WHITE;
  font = defaultFont();
  /** Off, on, or on only until the next `show()`, as the classic `show(ms)` leaves it. */
  private buffering: 'off' | 'on' | 'until-show' = 'off';
  private isFrozen = false;
  private hasShown = false;
  private hasChosenVisibility = false;
  private readonly unshown = new ShowReminder(() => this.hasShown);
  private readonly output = pictureFile();

  constructor() {
    this.resize(DEFAULT_SIZE, DEFAULT_SIZE);
    this.setTitle(DEFAULT_TITLE);
  }

  readonly shownFrame = (): Bitmap => this.renderer.ask('shownFrame');

  resize(width: number, height: number): void {
    this.x.pixels = width;
    this.y.pixels = height;
    this.penColor = Color.BLACK;
    this.penRadius = DEFAULT_PEN_RADIUS;
    this.background = Color.WHITE;
    this.renderer.send('resize', width, height, edition().density);
    if (this.hasShown) this.output.noteFrame(this.shownFrame);
  }

  setFont(font: Font): void {
    this.font = font;
    this.renderer.send('setFont', font.getName(), font.getStyle(), font.getSize2D());
  }

  setTitle(title: string): void {
    windows()?.setTitle(STD_DRAW_WINDOW, title);
  }

  setVisible(isVisible: boolean): void {
    this.hasChosenVisibility = true;
    windows()?.setVisible(STD_DRAW_WINDOW, isVisible);
  }

  /** Opens the window, unless the program has said for itself whether it wants one. */
  private appear(): void {
    if (!this.hasChosenVisibility) this.setVisible(true);
  }

  /** Reading the keyboard or mouse needs the window, even a blank one. If there is none, the picture's notice says why. */
  appearForInput(): void {
    if (settings().window === 'auto' && !this.hasShown) this.noteFrame();
    else this.appear();
  }

  /** Call after each stroke. */
  showUnlessBuffering(): void {
    if (this.buffering !== 'off') {
      if (!this.hasShown) this.unshown.noteStroke();
      return;
    }
    if (this.isFrozen) this.renderer.send('thaw');
    this.isFrozen = false;
    this.noteFrame();
  }

  setBuffering(buffering: Stage['buffering']): void {
    if (buffering !== 'off' && !this.isFrozen) this.freeze();
    if (buffering !== 'until-show' || this.buffering === 'off') this.buffering = buffering;
  }

  show(): void {
    this.output.recordIfDue(now());
    if (this.isFrozen) this.freeze();
    if (this.buffering === 'until-show') this.buffering = 'off';
    this.noteFrame();
    this.renderer.keepPace();
    this.output.countShow();
  }

  private freeze(): void {
    this.renderer.send('freeze');
    this.isFrozen = true;
  }

  private noteFrame(): void {
    this.hasShown = true;
    this.appear();
    this.output.noteFrame(this.shownFrame);
  }
}

let current: Stage | undefined;

/** The state of StdDraw, made at its first call. */
export function stage(): Stage {
  current ??= new Stage();
  return current;
}
