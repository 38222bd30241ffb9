// `#synthesiser` in a browser, where only a program that uses a MIDI file loads it.
import { assetModule } from '../../runtime/browser/assets.js';
import type * as Midi from '../midi/synthesiser.js';

export const synthesise: typeof Midi.synthesise = (tune) =>
  assetModule<typeof Midi>('synthesiser').synthesise(tune);
