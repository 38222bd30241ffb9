// The program's own callbacks, such as a Draw's listeners and timer. They run one at a time, on the program's thread.
import { perRun } from './per-run.js';

/** Work that falls due again and again. */
export interface Task {
  /** When it next wants to run, on the program's clock: Infinity if it has nothing to do. */
  dueAt(): number;
  run(): void;
  /** Of two tasks that are due at the same time, the one with the lower rank runs first. */
  readonly rank: number;
}

const tasks = perRun(() => new Set<Task>());
const running = perRun((): { task?: Task } => ({}));

/** Has a task run whenever it falls due while the program waits. */
export function addTask(task: Task): void {
  tasks().add(task);
}

/** Forgets a task. */
export function removeTask(task: Task): void {
  tasks().delete(task);
}

/** The task that is running now, if any. */
export function runningTask(): Task | undefined {
  return running().task;
}

/** The first task that is due by a time. While one task runs there is none, so that callbacks never nest. */
export function nextTask(limit: number): Task | undefined {
  if (runningTask()) return undefined;
  let [first, firstDue]: [Task | undefined, number] = [undefined, Math.min(limit, Number.MAX_VALUE)];
  for (const task of tasks()) {
    const due = task.dueAt();
    if (due < firstDue || (due === firstDue && (!first || task.rank < first.rank)))
      [first, firstDue] = [task, due];
  }
  return first;
}

/** Runs one task. */
export function runTask(task: Task): void {
  running().task = task;
  try {
    task.run();
  } finally {
    running().task = undefined;
  }
}

/** Runs every task that is due by a time. */
export function runTasksDueBy(time: number): void {
  for (let task = nextTask(time); task; task = nextTask(time)) runTask(task);
}
