import { assetModule } from '@course/stdlib/worker';

type Stream = { write(text: string): unknown };
type NewConsole = (write: (descriptor: 1 | 2, text: string) => void) => object;

export class Console {
  constructor({ stdout, stderr }: { stdout: Stream; stderr: Stream }) {
    const { newConsole } = assetModule<{ newConsole: NewConsole }>('console');
    Object.assign(
      this,
      newConsole((descriptor, text) => (descriptor === 1 ? stdout : stderr).write(text)),
    );
  }
}
