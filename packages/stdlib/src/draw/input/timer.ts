import { scheduleTasks } from '../../runtime/after-main.js';
import { now, timerSlack } from '../../runtime/clock.js';
import { addTask, removeTask, type Task } from '../../runtime/tasks.js';

/** Ticks at once, and then at a steady rate. A slow tick delays the next, with no catching up. */
export class Timer implements Task {
  readonly rank = 1;
  private next = now();

  /** `tick` returns whether to go on. */
  constructor(
    private readonly period: number,
    private readonly tick: () => boolean,
  ) {
    addTask(this);
    scheduleTasks();
  }

  dueAt(): number {
    return this.next;
  }

  run(): void {
    // Counting from when a tick was due keeps small delays from adding up.
    const isOnTime = now() - this.next < this.period + timerSlack();
    this.next = (isOnTime ? this.next : now()) + this.period;
    if (!this.tick()) this.stop();
    this.next = Math.max(this.next, now() - timerSlack());
  }

  stop(): void {
    removeTask(this);
    scheduleTasks();
  }
}
