// The part of the page that shows what the two programs printed, drew and played.
import { type Pixels, pixelsOf } from '@course/stdlib/tools';
import { type Both, both, type Check, type Comparison, type KeptRun, LANGUAGE, SIDES } from '../model.js';
import { type Content, html, section } from './html.js';
import { figure, pictures, sounds } from './media.js';
import { outputs } from './side-by-side.js';

const LONGEST_EXCERPT = 4000;
const MOST_PICTURES = 4;

export function whatTheyDid({ runs, scenario, checks }: Comparison): Content {
  if (!runs) return undefined;
  const [stdout, wav] = [both((side) => runs[side].stdout), both((side) => runs[side].wav)];
  const hasAny = ({ java, ts }: Both<Buffer | undefined>) => !!(java?.length || ts?.length);
  const input = Buffer.from(scenario.input?.slice(0, LONGEST_EXCERPT + 1) ?? '').toString();
  return [
    section('Output', hasAny(stdout) && outputs(stdout)),
    pictureSections(runs, checks),
    section('Sound', hasAny(wav) && sounds(wav)),
    section('Input', input && excerpt(input)),
    section('Standard error, which is not compared', errors(runs)),
  ];
}

/** The first wrong frame, the last frame of each window, and the images that were saved. */
function pictureSections(runs: Both<KeptRun>, checks: Check[]): Content {
  const wrongFrame = checks.find(({ difference }) => difference?.pictures)?.difference;
  const windows = [...new Set(SIDES.flatMap((side) => runs[side].frames.map(({ window }) => window)))];
  const hasCanvas = windows.some((window) => window !== 'Picture');
  const images = [...runs.java.files.keys()].filter((name) => /\.(png|jpe?g|gif)$/i.test(name));
  return [
    wrongFrame?.pictures && section(wrongFrame.title, pictures(wrongFrame.pictures, { isExact: true })),
    windows.slice(0, MOST_PICTURES).map((window) => {
      const last = both((side) => runs[side].frames.find((frame) => frame.window === window)?.pixels);
      const title = window === 'StdDraw' ? 'Final picture' : `Final picture: ${window}`;
      return section(title, pictures(last, { isExact: window === 'Picture' }));
    }),
    images.slice(0, MOST_PICTURES).map((name) => {
      const saved = both((side) => savedPixels(runs[side], name));
      return section(`Saved as ${name}`, pictures(saved, { isExact: !hasCanvas }));
    }),
  ];
}

function savedPixels({ losslessCopies, files }: KeptRun, name: string): Pixels | undefined {
  const png = losslessCopies.get(name) ?? files.get(name);
  try {
    return png ? pixelsOf(png) : undefined;
  } catch {
    // A program can write anything under any name.
    return undefined;
  }
}

function errors(runs: Both<KeptRun>): Content {
  if (!runs.java.stderr && !runs.ts.stderr) return undefined;
  const figures = SIDES.map((side) => figure(side, LANGUAGE[side], excerpt(runs[side].stderr)));
  return html`<div class="errors">${figures}</div>`;
}

function excerpt(text: string): Content {
  return html`<pre>${text.slice(0, LONGEST_EXCERPT)}${text.length > LONGEST_EXCERPT && '…'}</pre>`;
}
