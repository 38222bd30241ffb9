/** A MIDI file, ready to be synthesised. Other threads can share it. */
export interface Tune {
  /** Pairs, in order of time: the frame, then a message's status and two bytes of data, from the top down. */
  messages: Int32Array;
  /** How long it lasts, which is always whole seconds. */
  frames: number;
}

/** Tells a tune from samples, or from a file's layout. */
export function isTune(sound: object): sound is Tune {
  return 'messages' in sound;
}
