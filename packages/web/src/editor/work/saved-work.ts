// Keeps work in the browser's database. A tab only ever writes versions of its own, so it can overwrite no other's.
import type { Content } from './files.js';

/** Of the database. A later format must read this one. */
const FORMAT = 1;
const STORE = 'versions';
const RETRY_MS = 3000;

/** One state of one file. With no content and not deleted, the file is as it was handed out. */
export interface Version {
  id: string;
  project: string;
  name: string;
  /** Of two versions of a file, the later one counts. */
  time: number;
  content?: Content;
  isDeleted?: boolean;
}

export type SaveState = 'saved' | 'saving' | 'full' | 'blocked';

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class SavedWork {
  onState: (state: SaveState) => void = () => {};
  /** Is told what another tab has saved. */
  onElsewhere: (version: Version) => void = () => {};
  private database: IDBDatabase | undefined;
  private readonly channel: BroadcastChannel | undefined;
  /** All that this tab has seen, by id. It stands in for a database that is blocked, or has been wiped. */
  private readonly known = new Map<string, Version>();
  private readonly unsaved = new Set<string>();
  private failure: 'full' | 'blocked' | undefined;
  private retry: number | undefined;

  /** `name` keeps one site's work apart from that of others on the same host. */
  constructor(private readonly name: string) {
    try {
      this.channel = new BroadcastChannel(name);
      this.channel.onmessage = ({ data }: MessageEvent<Version>) => {
        this.known.set(data.id, data);
        this.onElsewhere(data);
      };
    } catch {
      // Where storage is blocked, Firefox refuses this too.
    }
  }

  get state(): SaveState {
    return this.failure ?? (this.unsaved.size > 0 ? 'saving' : 'saved');
  }

  /** Whether closing the page would lose something. */
  get isAtRisk(): boolean {
    return this.failure !== undefined && this.unsaved.size > 0;
  }

  async open(): Promise<void> {
    try {
      const request = indexedDB.open(this.name, FORMAT);
      request.onupgradeneeded = () =>
        request.result.createObjectStore(STORE, { keyPath: 'id' }).createIndex('project', 'project');
      this.database = await resultOf(request);
      this.database.onclose = this.database.onversionchange = () => this.onDatabaseDeleted();
    } catch (error) {
      this.fail(error);
    }
  }

  /** The ids of the projects that have saved work. */
  async projects(): Promise<string[]> {
    const ids = new Set([...this.known.values()].map(({ project }) => project));
    await this.read(async (index) => {
      const request = index.openKeyCursor(null, 'nextunique');
      for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
        ids.add(String(cursor.key));
        cursor.continue();
      }
    });
    return [...ids];
  }

  /** Oldest first. */
  async versionsOf(project: string): Promise<Version[]> {
    await this.read(async (index) => {
      for (const version of await resultOf<Version[]>(index.getAll(project)))
        if (!this.unsaved.has(version.id)) this.known.set(version.id, version);
    });
    return [...this.known.values()]
      .filter((each) => each.project === project)
      .sort((a, b) => a.time - b.time);
  }

  save(version: Version): void {
    this.known.set(version.id, version);
    this.unsaved.add(version.id);
    this.write(version);
    this.channel?.postMessage(version);
    this.onState(this.state);
  }

  forget(versions: Version[]): void {
    for (const { id } of versions) {
      this.known.delete(id);
      this.unsaved.delete(id);
      this.database?.transaction(STORE, 'readwrite').objectStore(STORE).delete(id);
    }
  }

  private async read(use: (index: IDBIndex) => Promise<void>): Promise<void> {
    try {
      if (this.database) await use(this.database.transaction(STORE).objectStore(STORE).index('project'));
    } catch (error) {
      this.fail(error);
    }
  }

  private write(version: Version): void {
    try {
      if (!this.database) throw new Error('There is no database.');
      const transaction = this.database.transaction(STORE, 'readwrite');
      transaction.objectStore(STORE).put(version);
      transaction.onabort = () => this.fail(transaction.error);
      transaction.oncomplete = () => {
        if (this.known.get(version.id) === version) this.unsaved.delete(version.id);
        if (this.unsaved.size === 0) this.failure = undefined;
        this.onState(this.state);
      };
      // Otherwise it would wait for a turn of the page, which a reload or a crash does not give.
      transaction.commit();
    } catch (error) {
      this.fail(error);
    }
  }

  /** The browser has deleted the database under us. */
  private onDatabaseDeleted(): void {
    this.database?.close();
    this.database = undefined;
    for (const id of this.known.keys()) this.unsaved.add(id);
    this.fail();
  }

  private fail(error?: unknown): void {
    this.failure = Object(error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    this.onState(this.state);
    this.retry ??= window.setTimeout(() => void this.tryAgain(), RETRY_MS);
  }

  private async tryAgain(): Promise<void> {
    this.retry = undefined;
    if (!this.database) await this.open();
    for (const id of this.unsaved) this.write(this.known.get(id) as Version);
    if (this.database && this.unsaved.size === 0) this.failure = undefined;
    this.onState(this.state);
  }
}
