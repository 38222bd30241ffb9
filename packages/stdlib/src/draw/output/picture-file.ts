import { fileInfo, path, remove } from '#files';
import { recordGif, saveImage } from '#image-formats';
import { exit } from '#process';
import { every } from '#timers';
import { isAutosaveDue, startAutosave } from '#window';
import { type Bitmap, blankBitmap } from '../../image/bitmap.js';
import type { GifRecorder } from '../../image/gif/recorder.js';
import { SHORTEST_FRAME_MS } from '../../image/gif/timing.js';
import { isVirtual, now, realTime } from '../../runtime/clock.js';
import { atExit } from '../../runtime/exit.js';
import { observers } from '../../runtime/observers.js';
import { perRun } from '../../runtime/per-run.js';
import { programName } from '../../runtime/program.js';
import { settings } from '../../runtime/settings.js';
import { notice } from '../../runtime/standard-streams.js';
import { whileWaiting } from '../../runtime/waiting.js';
import { explainNoWindow, mayHaveWindow } from '../../window/windows.js';

const REFRESH_INTERVAL_MS = 1000;
/** Refreshing a large picture takes no more than this share of the program's time. */
const REFRESH_SHARE = 0.1;
/** Spares a short program a refresh, and a notice about a file that its own `save` makes needless. */
const FIRST_REFRESH_MS = 250;

const run = perRun(() => ({ files: new Map<number, PictureFile>(), named: 0, explicitShows: 0 }));

/** The first canvas to show a frame gets the plain name, and the others a number: `ball.gif`, `ball-2.gif`. */
function numbered(file: string, place: number): string {
  const { dir, name, ext } = path.parse(file);
  return place === 1 ? file : path.join(dir, `${name}-${place}${ext}`);
}

/** Keeps what was last shown in STDLIB_PICTURE, or in `<Program>.out.png` when there is no window. */
class PictureFile {
  private chosenFile = settings().picture;
  private defaultFile = path.resolve(`${programName()}.out.png`);
  private recorder: GifRecorder | undefined;
  /** Fetches the frame that is on show, if the file does not have it yet. */
  private unwritten: (() => Bitmap) | undefined;
  private shownAt = 0;
  private nextRefresh: number | undefined;
  private wantsDefault = !settings().underTestRunner && !observers.some(({ keepsFrames }) => keepsFrames);
  private hasWrittenDefault = false;

  /** Says that a new frame is on show. */
  noteFrame(getFrame: () => Bitmap): void {
    this.unwritten = getFrame;
    if (this.nextRefresh === undefined) this.start();
    if (this.recorder) this.shownAt = now();
    else if (isAutosaveDue()) PictureFile.refreshAll();
  }

  /** Ends the program if this explicit show was the last that STDLIB_FRAMES allows. */
  countShow(): void {
    if (++run().explicitShows === settings().frames) exit(0);
  }

  /** Says that the program saved a picture itself, so it needs none from us. */
  noteOwnSave(file: string): void {
    if (this.hasWrittenDefault && path.resolve(file) !== this.defaultFile && fileInfo(this.defaultFile))
      remove(this.defaultFile);
    this.wantsDefault = this.hasWrittenDefault = false;
  }

  /** Adds the frame on show to the GIF, if it stays until the GIF has room for another. */
  recordIfDue(staysUntil: number): void {
    const { recorder, unwritten } = this;
    if (!recorder || !unwritten) return;
    const start = Math.max(this.shownAt, recorder.lastStart + SHORTEST_FRAME_MS);
    if (staysUntil <= start) return;
    this.unwritten = undefined;
    const frame = unwritten();
    // On the virtual clock the GIF starts with the program, as a captured sound does.
    if (recorder.lastStart < 0 && start >= SHORTEST_FRAME_MS && isVirtual()) {
      recorder.add(blankBitmap(frame.width, frame.height), 0);
    }
    recorder.add(frame, start);
    if (Number.isFinite(staysUntil)) recorder.endLastFrame(staysUntil);
  }

  private static refreshAll(evenIfEarly = false): void {
    for (const file of run().files.values()) {
      if (evenIfEarly) file.writeStill();
      else file.refresh(now());
    }
  }

  private start(): void {
    const place = ++run().named;
    this.defaultFile = numbered(this.defaultFile, place);
    this.chosenFile &&= numbered(this.chosenFile, place);
    if (this.chosenFile && /\.gif$/i.test(this.chosenFile)) this.recorder = recordGif(this.chosenFile);
    this.nextRefresh = realTime() + FIRST_REFRESH_MS;
    whileWaiting((until) => this.refresh(until ?? now()));
    // A program of timers or listeners waits in the event loop, where no hooks run.
    if (this.recorder && !isVirtual()) every(SHORTEST_FRAME_MS / 4, () => this.recordIfDue(now()));
    atExit(() => this.finish());
    const hasFile = this.chosenFile ? !isVirtual() : this.wantsDefault;
    if (hasFile && !this.recorder && !mayHaveWindow()) startAutosave(() => PictureFile.refreshAll(true));
  }

  private refresh(waitsUntil: number): void {
    if (this.recorder) this.recordIfDue(waitsUntil);
    else if (this.unwritten && realTime() >= (this.nextRefresh ?? 0)) {
      const start = realTime();
      this.writeStill();
      this.nextRefresh = start + Math.max(REFRESH_INTERVAL_MS, (realTime() - start) / REFRESH_SHARE);
    }
  }

  private finish(): void {
    const end = now();
    if (this.recorder) {
      this.recordIfDue(Number.POSITIVE_INFINITY);
      this.recorder.endLastFrame(end);
    } else this.writeStill();
  }

  private writeStill(): void {
    const { unwritten, chosenFile } = this;
    if (!unwritten || (!chosenFile && (!this.wantsDefault || mayHaveWindow()))) return;
    this.unwritten = undefined;
    if (chosenFile) saveImage('STDLIB_PICTURE', chosenFile, unwritten);
    else this.writeDefault(unwritten);
  }

  private writeDefault(getFrame: () => Bitmap): void {
    try {
      saveImage('StdDraw', this.defaultFile, getFrame);
      if (!this.hasWrittenDefault) explainNoWindow(`The picture is in ${path.basename(this.defaultFile)}`);
      this.hasWrittenDefault = true;
    } catch (error) {
      // The program did not ask for this file, so it must not fail over it.
      this.wantsDefault = false;
      notice((error as Error).message);
    }
  }
}

/** The picture file of a Draw, by its number. StdDraw shares number 0 with the pictures. */
export function pictureFile(number = 0): PictureFile {
  const { files } = run();
  const file = files.get(number) ?? new PictureFile();
  files.set(number, file);
  return file;
}
