import type { Failure } from './player-process.js';

const ALTERNATIVES = 'STDLIB_AUDIO=sound.wav saves the sound instead, and STDLIB_AUDIO=off hides this line.';

/** The one line that says why no back end is playing, and how to get sound. */
export function explainSilence(failures: Failure[]): string {
  return `StdAudio: no sound, because ${causeAndCure(failures)}. ${ALTERNATIVES}`;
}

function causeAndCure(failures: Failure[]): string {
  if (failures.includes('crashed'))
    return 'the sound device stopped working. Check it, then run the program again';
  if (failures.includes('no device')) {
    return 'no sound device could be opened. Connect one, or run the program outside SSH and containers';
  }
  return 'neither speaker nor @audio/speaker is installed for this system. Run: npm install @audio/speaker';
}
