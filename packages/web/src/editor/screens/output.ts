// Runs a project's program, and shows what it does.
import { isOver, Player, type Status } from '../../page/player.js';
import type { Step } from '../checker/protocol.js';
import type { Course } from '../course.js';
import { type Built, PROJECT_FOLDER } from '../model.js';
import { DebugView } from '../running/debug-view.js';
import { type Launch, sandboxed } from '../running/job.js';
import { button, create } from './widgets.js';

const NO_DEBUGGING = 'Breakpoints do not work on this page, so the program runs without them.';

interface Options {
  onStatus(status: Status): void;
  onPause(step: Step | undefined): void;
  goTo(file: string, line: number): void;
}

export interface Start {
  name: string;
  launch: Launch;
  built: Built;
  steps: Step[];
  breakpoints: Step[];
}

export class Output {
  readonly debugger: DebugView;
  private readonly note = create(
    'p',
    { className: 'nothing' },
    'Press Run, or Ctrl-Enter, to start the program.',
  );
  private readonly stage = create('div');
  private readonly link = create('p', { className: 'crash-link' });
  private player: Player | undefined;
  private input: string | undefined;

  constructor(
    root: HTMLElement,
    private readonly course: Course,
    private readonly options: Options,
  ) {
    this.debugger = new DebugView(options.onPause);
    root.append(this.note, this.debugger.root, this.link, this.stage);
  }

  /** Shows a sentence in place of a run. */
  say(text: string): void {
    this.stop();
    this.note.textContent = text;
    this.note.hidden = false;
    this.stage.hidden = true;
    this.link.replaceChildren();
  }

  async start({ name, launch, built, steps, breakpoints }: Start): Promise<void> {
    this.say(NO_DEBUGGING);
    this.note.hidden = breakpoints.length === 0 || steps.length > 0;
    this.stage.hidden = false;
    this.input = launch.input;
    const site = this.course.assets;
    const assets = { forWorker: () => sandboxed(site, this.input), text: (name: string) => site.text(name) };
    this.player ??= new Player(this.stage, assets, (status) => this.show(status));
    const { code, features } = built;
    this.player.keyboard.root.hidden = !(features.keys && matchMedia('(pointer: coarse)').matches);
    const debugMemory = steps.length > 0 ? this.debugger.start(steps, breakpoints) : undefined;
    await this.player.start({ name, features, job: launch.job, code: Object.assign({ debugMemory }, code) });
  }

  stop(): void {
    this.player?.stop();
  }

  private show(status: Status): void {
    const { file, line } = status.crash ?? {};
    if (file && line) {
      const name = file.slice(PROJECT_FOLDER.length + 1);
      this.link.replaceChildren(button(`Go to line ${line} of ${name}`, () => this.options.goTo(name, line)));
    }
    this.options.onStatus(status);
    if (isOver(status.phase)) this.debugger.stop();
  }
}
