// One project: the files that were handed out, under the student's own versions of them.
import type { AssetFile } from '../model.js';
import type { Content } from './files.js';
import type { SavedWork, Version } from './saved-work.js';

/** Typing starts a new version after this long, so that there are earlier ones to go back to. */
const VERSION_MS = 5 * 60_000;
/** So does removing this many characters. */
const LARGE_CUT = 100;
const MOST_VERSIONS = 100;

type State = Pick<Version, 'content' | 'isDeleted'>;

export class Project {
  /** Is called when files change, other than by typing here. */
  onChange: () => void = () => {};
  private readonly latest = new Map<string, Version>();
  /** The version that typing goes on in. */
  private draft: { id: string; since: number; longest: number } | undefined;

  /** With no `work`, the project can only be read. */
  constructor(
    readonly id: string,
    readonly handedOut: Map<string, Content | AssetFile>,
    private readonly work?: SavedWork,
  ) {}

  get isReadOnly(): boolean {
    return !this.work;
  }

  /** Whether every file is as it was handed out. */
  get isUntouched(): boolean {
    const { files, handedOut } = this;
    return (
      files.size === handedOut.size && [...files].every(([name, content]) => handedOut.get(name) === content)
    );
  }

  get files(): Map<string, Content | AssetFile> {
    const files = new Map(this.handedOut);
    for (const [name, { content, isDeleted }] of this.latest) {
      if (isDeleted) files.delete(name);
      else if (content !== undefined) files.set(name, content);
    }
    return files;
  }

  async load(): Promise<void> {
    const versions = await this.history();
    const counts = new Map<string, number>();
    const surplus = versions.filter(({ name }) => {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return Number(counts.get(name)) > MOST_VERSIONS;
    });
    this.work?.forget(surplus);
    for (const version of versions) this.applyIfNewer(version);
  }

  /** Newest first. */
  async history(): Promise<Version[]> {
    return ((await this.work?.versionsOf(this.id)) ?? []).reverse();
  }

  /** Takes in a version that another tab has saved. */
  receive(version: Version): void {
    if (version.project === this.id && this.applyIfNewer(version)) this.onChange();
  }

  type(name: string, text: string): void {
    const { draft } = this;
    const goesOn =
      draft &&
      draft.id === this.latest.get(name)?.id &&
      Date.now() - draft.since < VERSION_MS &&
      text.length > draft.longest - LARGE_CUT;
    const next = goesOn ? draft : { id: newId(), since: Date.now(), longest: 0 };
    this.draft = { ...next, longest: Math.max(next.longest, text.length) };
    this.save(name, { content: text }, next.id);
  }

  /** Gives some files a content, or deletes those that have none. Returns the way to undo that. */
  write(files: Iterable<[string, Content | undefined]>): () => void {
    return this.change(
      [...files].map(([name, content]) => [name, { content, isDeleted: content === undefined }]),
    );
  }

  /** Goes back to what was handed out. Returns the way to undo that. */
  reset(): () => void {
    return this.change([...this.latest.keys()].map((name) => [name, {}]));
  }

  private change(states: Array<[string, State]>): () => void {
    const before = states.map(([name]): [string, State] => [name, this.latest.get(name) ?? {}]);
    for (const [name, state] of states) this.save(name, state, newId());
    this.onChange();
    return () => void this.change(before);
  }

  private save(name: string, { content, isDeleted }: State, id: string): void {
    // The clock may have been put back.
    const time = Math.max(Date.now(), (this.latest.get(name)?.time ?? 0) + 1);
    const version = { id, project: this.id, name, time, content, isDeleted };
    this.latest.set(name, version);
    this.work?.save(version);
  }

  private applyIfNewer(version: Version): boolean {
    const isLater = version.time > (this.latest.get(version.name)?.time ?? 0);
    if (isLater) this.latest.set(version.name, version);
    return isLater;
  }
}

/** `crypto.randomUUID` is missing on plain http. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
