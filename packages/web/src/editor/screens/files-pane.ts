// The left half of a project's screen: its files, the one that is open, and its mistakes.
import type { Mistake } from '@course/run/core';
import { element, part, setText } from '../../page/dom.js';
import type { Sources } from '../checker/protocol.js';
import { CodeView } from '../code/code-view.js';
import type { Course } from '../course.js';
import type { AssetFile } from '../model.js';
import { bytesOf, type Content, isAssetFile, isSource, Problem } from '../work/files.js';
import type { Project } from '../work/project.js';
import { button, create, tryAction } from './widgets.js';

/** Long enough that a half-typed line is seldom called a mistake. */
const CHECK_DELAY_MS = 600;
const MOST_LISTED = 20;
const MARKUP = `
  <section class="pane files-pane card" aria-label="Code">
    <div class="tabs"><nav aria-label="Files"></nav></div>
    <div class="text"></div>
    <div class="preview" hidden></div>
    <div class="mistakes"><p role="status"></p><ul></ul></div>
  </section>`;

export class FilesPane {
  readonly root = element(MARKUP);
  readonly code: CodeView;
  /** The file that is open. */
  name = '';
  private timer: number | undefined;
  private previewed: Content | AssetFile | undefined;
  private previewUrl = '';

  constructor(
    private readonly course: Course,
    private readonly project: Project,
    onBreakpoints: () => void,
  ) {
    const { checker } = course;
    this.code = new CodeView({
      isReadOnly: project.isReadOnly,
      onBreakpoints,
      onTyped: (name, text) => {
        project.type(name, text);
        this.checkSoon(CHECK_DELAY_MS);
      },
      helper: {
        complete: (position) => checker.ask('complete', this.sources, this.name, position),
        describe: (position, name) => checker.ask('describe', this.sources, this.name, position, name),
      },
    });
    part(this.root, '.text').append(this.code.view.dom);
    checker.onProgress = (share) => {
      // In coarse steps, since a screen reader says each.
      if (share !== undefined)
        this.say(`Loading the checks: ${20 * Math.floor(share * 5)}%. You can type meanwhile.`);
    };
  }

  /** With the editor's ends of lines, so that its positions hold. */
  get sources(): Sources {
    const texts = [...this.project.files].filter(
      ([name, content]) => isSource(name) && typeof content === 'string',
    );
    return new Map(texts.map(([name, text]) => [name, String(text).replace(/\r\n?/g, '\n')]));
  }

  /** Opens a file, or else the first that there is. */
  open(wanted = this.name): void {
    const { files } = this.project;
    const names = [...files.keys()].sort(
      (a, b) => Number(isSource(b)) - Number(isSource(a)) || a.localeCompare(b),
    );
    this.name = files.has(wanted) ? wanted : (names[0] ?? '');
    const list = part(this.root, 'nav');
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(
      ...names.map((name) =>
        Object.assign(
          button(name, () => this.open(name)),
          { ariaCurrent: String(name === this.name) },
        ),
      ),
    );
    if (hadFocus) part(list, '[aria-current=true]')?.focus();
    const content = files.get(this.name);
    part(this.root, '.text').hidden = typeof content !== 'string';
    part(this.root, '.preview').hidden = typeof content === 'string';
    if (typeof content === 'string') this.code.show(this.name, content);
    else void tryAction(() => this.preview(content));
    this.checkSoon(0);
  }

  goTo(file: string, line: number, column?: number): void {
    if (file !== this.name) this.open(file);
    if (file === this.name) this.code.goTo(line, column);
  }

  showMistakes(mistakes: Mistake[]): void {
    this.code.markMistakes(mistakes);
    const count = mistakes.length;
    this.say(
      count === 0 ? 'No mistakes found.' : `${count} ${count === 1 ? 'mistake' : 'mistakes'} to mend.`,
    );
    const rows = mistakes.slice(0, MOST_LISTED).map(({ place, message, advice }) => {
      const label = place?.file === this.name ? `Line ${place.line}` : `${place?.file}, line ${place?.line}`;
      const link = place ? button(label, () => this.goTo(place.file, place.line, place.column), 'quiet') : '';
      return create('li', {}, link, create('span', {}, create('strong', {}, message), ` ${advice}`));
    });
    part(this.root, '.mistakes ul').replaceChildren(...rows);
  }

  async format(): Promise<void> {
    const { name } = this;
    const text = this.sources.get(name);
    if (text === undefined) throw new Problem('Only TypeScript can be formatted.');
    const { formatSource } = await import(new URL(this.course.setup.formatter, document.baseURI).href);
    const formatted = await formatSource(text).catch(() => {
      throw new Problem('This file cannot be formatted until its mistakes are mended.');
    });
    if (name === this.name && text === this.sources.get(name)) this.code.replace(formatted);
  }

  close(): void {
    clearTimeout(this.timer);
    URL.revokeObjectURL(this.previewUrl);
    this.code.view.destroy();
  }

  private say(text: string): void {
    setText(part(this.root, '.mistakes p'), text);
  }

  private checkSoon(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), delay);
  }

  private async check(): Promise<void> {
    const { timer, name } = this;
    try {
      // Edits that are made while it loads must not each leave a question waiting.
      await this.course.checker.ready();
      if (timer !== this.timer) return;
      const { sources } = this;
      part(this.root, '.mistakes').hidden = !sources.has(name);
      const mistakes = sources.has(name) ? await this.course.checker.ask('check', sources, name) : [];
      if (timer === this.timer) this.showMistakes(mistakes);
    } catch (error) {
      this.say((error as Error).message);
    }
  }

  private async preview(content: Content | AssetFile | undefined): Promise<void> {
    const place = part(this.root, '.preview');
    if (content === undefined) return place.replaceChildren('This project has no files.');
    if (content === this.previewed) return;
    const { name } = this;
    const size = isAssetFile(content) ? content.size : content.length;
    const why = isSource(name) ? ' To edit it here, save it as UTF-8 and add it again.' : '';
    place.replaceChildren(create('p', {}, `${name} has ${size.toLocaleString('en')} bytes.${why}`));
    this.previewed = content;
    const isImage = /\.(png|jpe?g|gif|bmp)$/i.test(name);
    if (!isImage && !/\.wav$/i.test(name)) return;
    const bytes = bytesOf(await this.course.content(content));
    if (content !== this.previewed) return;
    URL.revokeObjectURL(this.previewUrl);
    const src = URL.createObjectURL(new Blob([bytes as BlobPart]));
    this.previewUrl = src;
    place.prepend(isImage ? create('img', { src, alt: name }) : create('audio', { src, controls: true }));
  }
}
