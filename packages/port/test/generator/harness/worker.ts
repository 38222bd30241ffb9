import { spawn } from 'node:child_process';

export const HANGS = 'never ends';
export const CRASHES = 'crashes';
const LONGEST_OUTPUT = 2 ** 20;

/**
 * A process that takes requests, one on a line with tabs between its words. To each it replies with some output, the
 * character 1E, an ending and the character 1F. If it hangs or dies, another takes the requests that are left.
 */
export class Worker {
  #child;

  constructor(program, args) {
    this.start = () => spawn(program, args, { stdio: ['pipe', 'pipe', 'pipe'] });
  }

  /** The replies, each `{ output, ending }`. `patience` is how many milliseconds one may take. */
  async ask(requests, patience) {
    const replies = [];
    while (replies.length < requests.length) {
      replies.push(...(await this.#askUntilStopped(requests.slice(replies.length), patience)));
    }
    return replies;
  }

  close() {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #askUntilStopped(requests, patience) {
    this.#child ??= this.start();
    const child = this.#child;
    return new Promise((resolve, reject) => {
      const replies = [];
      let [pending, complaints] = ['', ''];
      const finish = () => {
        clearTimeout(timer);
        for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data');
        child.removeAllListeners('close').removeAllListeners('error');
        resolve(replies);
      };
      const giveUp = (ending) => {
        replies.push({ output: pending.slice(0, 2000) + complaints.slice(0, 2000), ending });
        finish();
        this.close();
      };
      const timer = setTimeout(() => giveUp(HANGS), patience);
      child.on('error', reject).on('close', () => giveUp(CRASHES));
      child.stderr.on('data', (bytes) => (complaints += bytes));
      child.stdout.setEncoding('utf8').on('data', (text) => {
        const whole = (pending + text).split('\x1f');
        pending = whole.pop();
        for (const reply of whole) {
          const [output, ending] = reply.replaceAll('\r\n', '\n').split('\x1e');
          replies.push({ output, ending });
          timer.refresh();
        }
        if (replies.length === requests.length) finish();
        else if (pending.length > LONGEST_OUTPUT) giveUp(HANGS);
      });
      // If the process has died, the event `close` tells so.
      child.stdin.removeAllListeners('error').on('error', () => {});
      child.stdin.write(requests.map((words) => `${words.join('\t')}\n`).join(''));
    });
  }
}
