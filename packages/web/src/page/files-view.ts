import { type FileChange, type Job, MemoryFile } from '@course/stdlib/page';
import { download, element, part, pickFileWith, setText } from './dom.js';

/** A program may save a file for each of its frames. */
const MOST_LISTED = 200;
const RENDER_DELAY_MS = 100;
const MARKUP = `
  <section class="files card" aria-label="Files" hidden>
    <div class="card-head">
      <h2>Files</h2>
      <p></p>
      <button type="button" class="quiet add" title="The program can open it in its next run">Add a file</button>
    </div>
    <ul></ul>
  </section>`;
const ROW =
  '<li><span class="name"></span><span class="size"></span><button type="button" class="quiet">Download</button></li>';

function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The files that the program has written and the user has added. They last from run to run, until the page is left. */
export class FilesView {
  readonly root = element(MARKUP);
  /** By path. A file that has been deleted is undefined. */
  private readonly files = new Map<string, MemoryFile | undefined>();
  private readonly rows = new Map<string, HTMLElement>();
  private folder = '/';
  private canAdd = false;
  private timer: number | undefined;

  constructor() {
    pickFileWith(part(this.root, '.add'), async (file) => {
      this.files.set(this.folder + file.name, new MemoryFile(new Uint8Array(await file.arrayBuffer())));
      this.render();
    });
  }

  /** The files for a new run: those that were published, as earlier runs have left them. */
  prepare({ program, files }: Job, canAdd: boolean): Job['files'] {
    this.folder = program.slice(0, program.lastIndexOf('/') + 1);
    this.canAdd = canAdd;
    this.render();
    const all = { ...files };
    for (const [path, file] of this.files) {
      if (file) all[path] = file.bytes.slice();
      else delete all[path];
    }
    return all;
  }

  apply(path: string, change: FileChange | undefined): void {
    const file = change && (this.files.get(path) ?? new MemoryFile());
    if (change) file?.apply(change);
    this.files.set(path, file);
    this.timer ??= window.setTimeout(() => this.render(), RENDER_DELAY_MS);
  }

  render(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const paths = [...this.files.keys()].filter((path) => this.files.get(path));
    const listed = new Set(paths.slice(-MOST_LISTED));
    for (const [path, row] of this.rows) if (!listed.has(path) && this.rows.delete(path)) row.remove();
    for (const path of listed) {
      const row = this.rows.get(path) ?? this.addRow(path);
      setText(part(row, '.size'), sizeText(this.files.get(path)?.size ?? 0));
    }
    const note = paths.length > listed.size ? `The last ${listed.size} of ${paths.length}. ` : '';
    setText(
      part(this.root, 'p'),
      paths.length > 0 ? `${note}Kept until you leave this page.` : 'Add one, and name it in the arguments.',
    );
    part(this.root, '.add').hidden = !this.canAdd;
    this.root.hidden = paths.length === 0 && !this.canAdd;
  }

  private addRow(path: string): HTMLElement {
    const row = element(ROW);
    const name = path.startsWith(this.folder) ? path.slice(this.folder.length) : path;
    part(row, '.name').textContent = name;
    const button = part(row, 'button');
    button.ariaLabel = `Download ${name}`;
    button.addEventListener('click', () => {
      const file = this.files.get(path);
      if (file) download(path.slice(path.lastIndexOf('/') + 1), [file.bytes]);
    });
    part(this.root, 'ul').append(row);
    this.rows.set(path, row);
    return row;
  }
}
