import { exit } from '#process';
import { perRun } from '../runtime/per-run.js';
import { programName } from '../runtime/program.js';
import { newWindowId, windows } from '../window/windows.js';

const made = perRun(() => ({ count: 0 }));

/** The window of one canvas, and the rules for when it opens. */
export class CanvasWindow {
  readonly id: number;
  /** The program's name, with a number from its second canvas on. */
  readonly defaultTitle = ++made().count === 1 ? programName() : `${programName()} ${made().count}`;
  private readonly windows = windows();
  private endsProgram = false;
  private isHidden = false;
  /** The count of closed windows when this one was last opened. If that has grown, this may be the one that closed. */
  private openedAt: number | undefined;

  constructor(private readonly kind: 'StdDraw' | 'Draw') {
    this.id = kind === 'StdDraw' ? 0 : newWindowId();
    this.setEndsProgram(kind === 'StdDraw');
    this.setTitle(this.defaultTitle);
  }

  setTitle(title: string): void {
    this.windows?.setTitle(this.id, title);
  }

  setLocation(x: number, y: number): void {
    this.windows?.setLocation(this.id, x, y);
  }

  setEndsProgram(endsProgram: boolean): void {
    this.endsProgram = endsProgram;
    this.windows?.setEndsProgram(this.id, endsProgram);
  }

  setVisible(isVisible: boolean): void {
    this.isHidden = !isVisible;
    this.openedAt = undefined;
    if (isVisible) this.appear();
    else this.windows?.setVisible(this.id, false);
  }

  /** Opens the window, or reopens it, unless the program has hidden it. */
  appear(): void {
    if (this.isHidden || !this.windows) return;
    const closings = this.endsProgram ? 0 : this.windows.closings();
    if (this.openedAt === closings) return;
    this.openedAt = closings;
    this.windows.setVisible(this.id, true);
  }

  /** A Draw's next drawing reopens its window. StdDraw's stays closed. */
  close(): void {
    this.isHidden ||= this.kind === 'StdDraw';
    this.openedAt = undefined;
    this.windows?.close(this.id);
  }

  /** Does what the user's closing of the window would do. */
  closeAsUser(): void {
    if (this.endsProgram) exit(0);
    this.close();
  }
}
