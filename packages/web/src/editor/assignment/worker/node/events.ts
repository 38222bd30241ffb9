type Listener = (value?: unknown) => void;

export class EventEmitter {
  private listeners: Array<{ event: string; listener: Listener; isOnce: boolean }> = [];

  on(event: string, listener: Listener): void {
    this.listeners.push({ event, listener, isOnce: false });
  }

  once(event: string, listener: Listener): void {
    this.listeners.push({ event, listener, isOnce: true });
  }

  emit(event: string, value?: unknown): void {
    const due = this.listeners.filter((each) => each.event === event);
    this.listeners = this.listeners.filter((each) => !(each.isOnce && each.event === event));
    for (const { listener } of due) listener(value);
  }

  setMaxListeners(): void {}
}
