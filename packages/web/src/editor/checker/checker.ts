// The page's side of the type checker, which is large, and so arrives while the student already types.
import type { CourseSetup } from '../model.js';
import type { Offline } from '../offline/offline.js';
import { Problem } from '../work/files.js';
import type { Answer, Question, Service, Start } from './protocol.js';

/** One worker, which answers in the order that it is asked. */
class Connection {
  private readonly worker: Worker;
  private readonly waiting: Array<(answer: Answer) => void> = [];

  constructor(script: string) {
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
    this.worker.onerror = ({ message = 'It could not start.' }) => this.close(message);
  }

  async ask(message: Start | Question): Promise<unknown> {
    this.worker.postMessage(message);
    const { value, error } = await new Promise<Answer>((answered) => this.waiting.push(answered));
    if (error !== undefined) throw new Error(error);
    return value;
  }

  close(error: string): void {
    this.worker.terminate();
    for (const answer of this.waiting.splice(0)) answer({ error });
  }
}

export class Checker {
  /** Is told how much has arrived, from 0 to 1, and then undefined when it is ready or has failed. */
  onProgress: (share: number | undefined) => void = () => {};
  private connection: Promise<Connection> | undefined;

  constructor(
    private readonly urls: CourseSetup['checker'],
    private readonly offline: Offline,
  ) {}

  async ready(): Promise<void> {
    await this.connect();
  }

  async ask<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<ReturnType<Service[Method]>> {
    const connecting = this.connect();
    const connection = await connecting;
    try {
      return (await connection.ask({ method, args })) as ReturnType<Service[Method]>;
    } catch (error) {
      // The compiler cannot go on after a fault of its own, so the next question starts another.
      const { message } = error as Error;
      connection.close(message);
      if (this.connection === connecting) this.connection = undefined;
      throw new Problem(`The type checker failed (${message}). Your work is not affected: try again.`);
    }
  }

  private connect(): Promise<Connection> {
    this.connection ??= this.load()
      .catch(() => {
        this.connection = undefined;
        throw new Problem('The type checker did not load. Check the connection, and try again.');
      })
      .finally(() => this.onProgress(undefined));
    return this.connection;
  }

  private async load(): Promise<Connection> {
    let arrived = 0;
    const count = (bytes: number) => {
      arrived += bytes;
      this.onProgress(arrived / this.urls.bytes);
    };
    const [compiler, types] = await Promise.all(
      [this.urls.compiler, this.urls.types].map((url) => this.offline.fetch(url, count)),
    );
    const connection = new Connection(this.urls.script);
    await connection.ask({ compiler, types });
    return connection;
  }
}
