// These keep real time, while the program's own are on its virtual clock.
import { after } from '@course/stdlib/worker';

export const setTimeout = (work: () => void, milliseconds: number): (() => void) => after(milliseconds, work);
export const clearTimeout = (cancel: () => void): void => cancel();
