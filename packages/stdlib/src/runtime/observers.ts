// How the runner and the compare tool see what a program prints and shows.

/** Something that a canvas or a picture has just put on show. */
export interface ShownFrame {
  /** What showed it. */
  kind: 'StdDraw' | 'Draw' | 'Picture';
  /** 0 for StdDraw. Draws count from 1 in the order in which they were made, and pictures as they are first shown. */
  number: number;
  /** Whether the program called `show`. Without double buffering, each stroke is a frame too. */
  isExplicit: boolean;
  /** Milliseconds on the program's clock. */
  time: number;
  /** Its ARGB pixels, which cost a copy. They stay right until the same canvas shows its next frame. */
  bitmap(): { width: number; height: number; pixels: Int32Array };
}

/** Is told of things as they happen, on top of the program's own stack. */
export interface Observer {
  /** The library is about to write this many bytes to standard output. */
  output?(byteCount: number): void;
  /** A frame has been shown. */
  frame?(frame: ShownFrame): void;
  /** Whether it keeps the frames that it needs, so that a program with no window leaves no picture file. */
  keepsFrames?: boolean;
  /** A method such as `StdAudio.play` has found that its file is MIDI, whose samples cannot match Java's. */
  midi?(call: { method: string; filename: string }): void;
  /** Whether MIDI plays and reads as silence of the same length. */
  mutesMidi?: boolean;
}

/** Those who are watching: usually nobody. */
export const observers: Observer[] = [];

/** Starts telling an observer what the program does, and returns the way to stop. */
export function observe(observer: Observer): () => void {
  observers.push(observer);
  return () => {
    if (observers.includes(observer)) observers.splice(observers.indexOf(observer), 1);
  };
}
