// The text of the console. However much a program prints, the page lays out only the end of it, and only now and then.

export type Kind = 'stdout' | 'stderr' | 'typed';

const [MOST_CHARACTERS, MOST_LINES, MOST_PIECES] = [100_000, 2000, 2000];
const SHORTEST_INTERVAL_MS = 16;
/** Laying text out takes no more than this share of the page's time. */
const LAYOUT_SHARE = 0.2;
/** Within this many pixels of the end, the reader is taken to be following it. */
const NEAR_END = 24;

interface Piece {
  kind: Kind;
  text: string;
  /** Missing until it has been shown. */
  span?: HTMLElement;
}

export class Transcript {
  private pieces: Piece[] = [];
  private timer: number | undefined;
  private nextRender = 0;

  /** `onCut` is called when text at the start is dropped. */
  constructor(
    private readonly log: HTMLElement,
    private readonly onCut: () => void,
  ) {}

  add(kind: Kind, text: string): void {
    if (text === '') return;
    const last = this.pieces.at(-1);
    if (last?.kind === kind && !last.span) last.text += text;
    else this.pieces.push({ kind, text });
    // A tab in the background renders seldom.
    if (this.pieces.length > 2 * MOST_PIECES || (last?.text.length ?? 0) > 4 * MOST_CHARACTERS) this.cut();
    this.timer ??= window.setTimeout(() => this.render(), this.nextRender - performance.now());
  }

  clear(): void {
    this.pieces = [];
    this.log.replaceChildren();
  }

  /** Shows all that has been added. */
  render(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { log } = this;
    const start = performance.now();
    const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
    this.cut();
    for (const piece of this.pieces.filter(({ span }) => !span)) {
      piece.span = Object.assign(document.createElement('span'), {
        className: piece.kind,
        textContent: piece.text,
      });
      log.append(piece.span);
    }
    const end = log.scrollHeight;
    if (isFollowing) log.scrollTop = end;
    this.nextRender = start + Math.max(SHORTEST_INTERVAL_MS, (performance.now() - start) / LAYOUT_SHARE);
  }

  private cut(): void {
    const room = { characters: MOST_CHARACTERS, lines: MOST_LINES };
    for (let i = this.pieces.length - 1; i >= 0; i--) {
      const piece = this.pieces[i];
      const start = this.pieces.length - i > MOST_PIECES ? piece.text.length : startOfTail(piece.text, room);
      if (start === 0) continue;
      piece.text = piece.text.slice(start);
      if (piece.span) piece.span.textContent = piece.text;
      for (const { span } of this.pieces.splice(0, piece.text ? i : i + 1)) span?.remove();
      this.onCut();
      return;
    }
  }
}

/** Where the end of a text that fits some room starts. It uses that much of the room up. */
function startOfTail(text: string, room: { characters: number; lines: number }): number {
  let start = text.length;
  for (; start > 0 && room.characters > 0; start--, room.characters--) {
    if (text[start - 1] === '\n' && room.lines-- <= 0) break;
  }
  return start;
}
