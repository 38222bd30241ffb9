// A project's screen.
import { openSearchPanel } from '@codemirror/search';
import { element, part, setText } from '../../page/dom.js';
import { isOver, type Phase, type Status } from '../../page/player.js';
import type { Step } from '../checker/protocol.js';
import { toggleBreakpoint } from '../code/marks.js';
import type { Course } from '../course.js';
import type { Starter } from '../model.js';
import { launchOf } from '../running/job.js';
import { isSource, likelyStart, Problem } from '../work/files.js';
import type { Project } from '../work/project.js';
import { downloadProject, type ProjectInfo, share } from './download-and-share.js';
import { addFiles, deleteFile, newFile, renameFile } from './file-actions.js';
import { FilesPane } from './files-pane.js';
import { showHistory } from './history.js';
import { Output } from './output.js';
import { SidePane } from './side-pane.js';
import { type Action, button, create, notify, tryAction } from './widgets.js';

const PHASES: Record<Phase, string> = {
  loading: 'Starting…',
  running: 'Running',
  reading: 'Waiting for input',
  listening: 'Waiting for keys and clicks',
  finished: 'Finished',
  crashed: 'Crashed',
  stopped: 'Stopped',
};
const MARKUP = `
  <div class="workspace">
    <header>
      <a class="back" href="#/">← All projects</a>
      <h1></h1>
      <p class="saved"></p>
      <div class="controls">
        <button type="button" popovertarget="menu">More</button>
        <div id="menu" class="card" popover></div>
      </div>
    </header>
    <main>
      <form class="run-bar">
        <button class="primary run">Run</button>
        <button type="button" class="stop" disabled>Stop</button>
        <select aria-label="The file to run"></select>
        <input aria-label="Arguments" placeholder="Arguments" autocapitalize="off" autocomplete="off" spellcheck="false">
        <p class="status" role="status"></p>
      </form>
    </main>
  </div>`;

export class Workspace {
  readonly root = element(MARKUP);
  readonly side = new SidePane();
  private readonly files: FilesPane;
  private readonly output: Output;
  private readonly choice = part<HTMLSelectElement>(this.root, 'select');
  private readonly args = part<HTMLInputElement>(this.root, '.run-bar input');
  private readonly stopButton = part<HTMLButtonElement>(this.root, '.stop');
  /** Counts presses of Run and Stop, so that a run that was overtaken never starts. */
  private runNumber = 0;

  constructor(
    private readonly course: Course,
    readonly project: Project,
    private readonly title: string,
    private readonly starter: Starter,
  ) {
    this.files = new FilesPane(course, project, () =>
      this.output.debugger.setBreakpoints(this.files.code.breakpoints),
    );
    if (starter.text) this.side.add('Handout', 'prose').innerHTML = starter.text;
    this.output = new Output(this.side.add('Output', 'output'), course, {
      onStatus: (status) => this.showStatus(status),
      onPause: (step) => this.showPause(step),
      goTo: (file, line) => this.files.goTo(file, line),
    });
    this.side.add('Help', 'prose', async (panel) => {
      panel.innerHTML = await course.assets.text('help');
    });
    this.side.show(starter.text ? 'Handout' : 'Output');
    part(this.root, 'h1').textContent = title;
    part(this.root, 'main').append(this.files.root, this.side.root);
    this.addControls();
    this.args.value = starter.args ?? '';
    project.onChange = () => this.refresh();
    this.refresh(starter.start ?? likelyStart(project.files));
  }

  get info(): ProjectInfo {
    const { project, title } = this;
    const edition = this.starter.edition ?? this.course.setup.edition;
    return {
      project,
      title,
      edition,
      checks: this.starter.checks,
      start: this.choice.value || undefined,
      args: this.args.value,
    };
  }

  /** Puts a button in the header, before the menu. */
  addButton(label: string, action: Action, className?: string): void {
    part(this.root, '[popovertarget]').before(button(label, action, className));
  }

  /** On a narrow screen they lie below the code. */
  scrollToPanels(): void {
    part(this.root, '.run-bar').scrollIntoView();
  }

  async run(): Promise<void> {
    const number = ++this.runNumber;
    const { start, args, edition } = this.info;
    const { sources } = this.files;
    if (!start || !sources.has(start))
      throw new Problem('There is no program to run. Make a file whose name ends in .ts.');
    const launch = launchOf(this.project.files, start, args, edition);
    const { breakpoints } = this.files.code;
    const isDebugged = breakpoints.length > 0 && crossOriginIsolated;
    this.side.show('Output');
    this.output.say('Checking the program…');
    this.showStatus({ phase: 'loading' });
    const { built: given } = this.starter;
    const isGiven = given && !isDebugged && start === this.starter.start && this.project.isUntouched;
    try {
      const { mistakes, built, steps } = isGiven
        ? { mistakes: [], built: given, steps: [] }
        : await this.course.checker.ask('build', sources, start, isDebugged);
      if (number !== this.runNumber) return;
      if (built) return await this.output.start({ name: this.title, launch, built, steps, breakpoints });
      this.stop(
        'The program has not run, because it has a mistake. It is marked in the code, and explained under it.',
      );
      const [{ place }] = mistakes;
      if (place) this.files.goTo(place.file, place.line, place.column);
      this.files.showMistakes(mistakes);
    } catch (error) {
      if (number === this.runNumber) this.stop((error as Error).message);
    }
  }

  close(): void {
    this.stop();
    this.project.onChange = () => {};
    this.files.close();
  }

  private stop(reason?: string): void {
    this.runNumber++;
    const isChecking = part(this.root, '.status').dataset.phase === 'loading';
    if (reason || isChecking) this.output.say(reason ?? 'The program has not run.');
    this.output.stop();
    this.showStatus({ phase: 'stopped' });
  }

  private addControls(): void {
    const { course, project, files } = this;
    part(this.root, 'form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.scrollToPanels();
      void tryAction(() => this.run());
    });
    this.stopButton.addEventListener('click', () => this.stop());
    const open = (name: string | undefined) => name && files.goTo(name, 1);
    const changing: Record<string, Action> = {
      'Format this file': () => files.format(),
      'Rename this file': async () => open(await renameFile(course, project, files.name)),
      'Delete this file': () => files.name && deleteFile(project, files.name),
      History: () => showHistory(project),
    };
    if (project.handedOut.size > 0)
      changing['Start again'] = () => notify('The files are as they were handed out.', project.reset());
    const actions: Record<string, Action> = {
      'Find and replace': () => openSearchPanel(files.code.view),
      'Breakpoint on this line': () => toggleBreakpoint(files.code.view),
      ...(project.isReadOnly ? {} : changing),
      'Share by link': () => share(course, this.info),
      Download: () => downloadProject(course, this.info),
    };
    const menu = part(this.root, '#menu');
    menu.append(...Object.entries(actions).map(([label, action]) => button(label, action)));
    menu.addEventListener('click', () => menu.hidePopover(), { capture: true });
    if (project.isReadOnly) return;
    part(files.root, '.tabs').append(
      button('New file', async () => open(await newFile(project)), 'quiet'),
      button('Add files', () => addFiles(project), 'quiet'),
    );
  }

  private refresh(start = this.choice.value): void {
    const { files } = this.project;
    const names = [...files.keys()].filter(isSource);
    const chosen = names.includes(start) ? start : likelyStart(files);
    this.choice.replaceChildren(
      ...names.map((name) => create('option', { value: name, selected: name === chosen }, name)),
    );
    this.choice.hidden = names.length < 2;
    this.files.open(this.files.name || chosen);
  }

  private showStatus({ phase, status }: Status): void {
    const label = part(this.root, '.status');
    const hasFailed = phase === 'finished' && status;
    label.dataset.phase = hasFailed ? 'failed' : phase;
    setText(label, hasFailed ? `Ended with status ${status}` : PHASES[phase]);
    // A button that is disabled or hidden would lose a keyboard's place on the page.
    if (isOver(phase) && document.activeElement?.matches('.stop, .paused button'))
      part(this.root, '.run').focus();
    this.stopButton.disabled = isOver(phase);
  }

  private showPause(step: Step | undefined): void {
    this.files.code.markPause(undefined);
    const label = part(this.root, '.status');
    if (label.dataset.phase === 'running') setText(label, step ? 'Paused' : PHASES.running);
    if (!step) return;
    if (step.file !== this.files.name) this.files.open(step.file);
    this.files.code.markPause(step.line);
    this.side.show('Output');
  }
}
