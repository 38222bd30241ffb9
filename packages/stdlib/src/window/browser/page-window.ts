import { type Bitmap, blankBitmap } from '../../image/bitmap.js';
import { Rasteriser, type Renderer } from '../../raster/rasteriser.js';
import type { SpriteStore } from '../../raster/sprite-store.js';
import { Outbox, post } from '../../runtime/browser/outbox.js';
import { encodeFrame } from '../frame-encoding.js';

/** A frame costs a few milliseconds, so only a short series of strokes is sent one by one. */
const BURST = 8;
/** A page that falls behind skips to the last key frame, so this bounds what it has to catch up on. */
const KEY_FRAME_INTERVAL = 16;
/** The commands that change the drawing, which is on show unless there is a front buffer. */
const DRAWS = ['clear', 'line', 'rectangle', 'ellipse', 'arc', 'polygon', 'text', 'sprite', 'xor'] as const;
/** Those that change what is on show in any case. */
const SHOWS = ['resize', 'present', 'stopBuffering'] as const;

/** The worker's side of one window on the page. */
export class PageWindow {
  private state = { title: '', isVisible: false, takesInput: false };
  private getFrame = () => ({ frame: blankBitmap(0, 0), density: 1 });
  /** What the page has. */
  private sent: Bitmap | undefined;
  private sinceKeyFrame = { frames: 0, words: 0 };
  private readonly frames = new Outbox(() => this.sendFrame(), BURST);
  private readonly states = new Outbox(() => post({ type: 'window', window: this.id, ...this.state }), BURST);

  constructor(private readonly id: number) {}

  get isVisible(): boolean {
    return this.state.isVisible;
  }

  update(changes: Partial<PageWindow['state']>): void {
    const appears = changes.isVisible && !this.isVisible;
    this.state = { ...this.state, ...changes };
    this.states.mark();
    if (appears) this.frames.mark();
  }

  showPicture(frame: Bitmap): void {
    this.getFrame = () => ({ frame, density: 1 });
    if (this.isVisible) this.frames.mark();
    else this.update({ isVisible: true });
  }

  /** A rasteriser on this thread, whose frames go to the page. */
  newRenderer(sprites: SpriteStore): Renderer {
    const rasteriser = new Rasteriser(sprites);
    // New memory for each frame would cost more than copying it does, so the one before last is used again.
    const recent: Bitmap[] = [];
    this.getFrame = () => {
      const frame = rasteriser.shownFrame(recent.length > 1 ? recent.shift() : undefined);
      recent.push(frame);
      return { frame, density: rasteriser.density };
    };
    this.update({ takesInput: true });
    const strokes = this.watched(rasteriser, DRAWS, () => !rasteriser.hasFrontBuffer);
    const shows = this.watched(rasteriser, SHOWS, () => true);
    return {
      shownFrame: () => rasteriser.shownFrame(),
      setColor: (argb) => rasteriser.setColor(argb),
      setStroke: (width) => rasteriser.setStroke(width),
      setFont: (name, style, size) => rasteriser.setFont(name, style, size),
      keepPace: () => void this.frames.sendIfIdle(),
      ...strokes,
      ...shows,
    };
  }

  private watched<Name extends (typeof DRAWS | typeof SHOWS)[number]>(
    rasteriser: Rasteriser,
    names: readonly Name[],
    isSeen: () => boolean,
  ): Pick<Rasteriser, Name> {
    const commands = names.map((name) => {
      const command = rasteriser[name];
      return [
        name,
        (...args: unknown[]) => {
          Reflect.apply(command, rasteriser, args);
          if (this.isVisible && isSeen()) this.frames.mark();
        },
      ];
    });
    return Object.fromEntries(commands);
  }

  private sendFrame(): void {
    const { frame, density } = this.getFrame();
    const since = this.sinceKeyFrame;
    const isKeyFrame =
      !this.sent || since.frames >= KEY_FRAME_INTERVAL || since.words > frame.pixels.length / 4;
    const words = encodeFrame(frame, isKeyFrame ? undefined : this.sent);
    this.sent = frame;
    this.sinceKeyFrame = isKeyFrame
      ? { frames: 1, words: 0 }
      : { frames: since.frames + 1, words: since.words + words.length };
    post({ type: 'frame', window: this.id, words, density, isKeyFrame }, [words.buffer]);
  }
}
