import { newWindowId, windows } from '../window/windows.js';

const TITLES = { StdDraw: 'Standard Draw', Draw: 'Draw' };

/** The window of one canvas, and the rules for when it opens. */
export class CanvasWindow {
  readonly id: number;
  private readonly windows = windows();
  private endsProgram = false;
  private isHidden = false;
  /** The count of closed windows when this one was last opened. If that has grown, this may be the one that closed. */
  private openedAt: number | undefined;

  constructor(private readonly kind: keyof typeof TITLES) {
    this.id = kind === 'StdDraw' ? 0 : newWindowId();
    this.setEndsProgram(kind === 'StdDraw');
    this.setTitle(this.defaultTitle());
  }

  defaultTitle(): string {
    return TITLES[this.kind];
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
    if (this.endsProgram) process.exit(0);
    this.close();
  }
}
