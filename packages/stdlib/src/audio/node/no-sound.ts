import { createRequire } from 'node:module';
import { load } from '../../runtime/node/modules.js';
import type { Failure } from './player-process.js';

const ALTERNATIVES = 'STDLIB_AUDIO=sound.wav saves the sound instead, and STDLIB_AUDIO=off hides this line.';
/** The systems for which @audio/speaker comes compiled. */
const PREBUILT = ['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64', 'win32-x64'];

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
  const system = `${process.platform}-${process.arch}`;
  return adviceOnPackages(system, isInstalled(`@audio/speaker-${system}`));
}

/** Why neither package loads on a system such as `linux-x64`, and the cure. */
export function adviceOnPackages(system: string, hasPrebuilt: boolean): string {
  if (system.startsWith('win32') && !PREBUILT.includes(system)) {
    const node = system === 'win32-arm64' ? 'Node for Windows on Arm' : '32-bit Node';
    return `no sound package comes ready for ${node}. Install the x64 version of Node, which Windows 11 runs on Arm too. Then delete node_modules, and run: npm install`;
  }
  if (PREBUILT.includes(system) && !hasPrebuilt)
    return `its sound package is not installed. Run: npm install --no-save @audio/speaker @audio/speaker-${system}`;
  // A compiler alone is not enough: npm 12 builds only what has been approved.
  return "no ready-made sound package works on this system. Install a C++ compiler, and on Linux ALSA's headers. With npm 12, run: npm install-scripts approve speaker. Then delete node_modules, and run: npm install";
}

function isInstalled(binaryPackage: string): boolean {
  try {
    return Boolean(createRequire(load.resolve('@audio/speaker')).resolve(binaryPackage));
  } catch {
    return false;
  }
}
