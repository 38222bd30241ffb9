import type { InputEvent } from '../../input/events.js';
import * as protocol from '../protocol.js';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
const LONGEST_SILENCE_MS = 3 * protocol.HEARTBEAT_MS;

interface ConnectionEvents {
  onState(state: protocol.WindowState): void;
  onFrame(words: Int32Array): void;
  /** The program cannot be reached, and we keep trying. */
  onUnreachable(): void;
  /** The program has ended, and may run again in this page. */
  onBetweenRuns(): void;
  /** The program sent the page away for good. */
  onDismissed(code: number): void;
}

/** Stays connected to the program through sleep and broken tunnels. Returns the way to send it an event. */
export function connect(events: ConnectionEvents): (event: InputEvent) => void {
  const address = `ws://${location.host}${location.pathname}?page=${Math.random().toString(36).slice(2)}`;
  let socket: WebSocket;
  let retryDelay = FIRST_RETRY_MS;
  let silence: number | undefined;

  function open(): void {
    const current = new WebSocket(address);
    socket = current;
    current.binaryType = 'arraybuffer';
    current.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      retryDelay = FIRST_RETRY_MS;
      expectMore();
      if (typeof data !== 'string') {
        events.onFrame(new Int32Array(data));
        // Asking only when the browser is about to paint means that no frame is sent in vain.
        requestAnimationFrame(() => current.readyState === WebSocket.OPEN && current.send(protocol.READY));
      } else if (data === protocol.BETWEEN_RUNS) events.onBetweenRuns();
      else if (data !== protocol.HEARTBEAT) events.onState(JSON.parse(data));
    };
    current.onclose = ({ code }) => {
      const isFinal = [protocol.CLOSED_BY_PROGRAM, protocol.ENDED, protocol.REFUSED].includes(code);
      if (!isFinal) return retry();
      hangUp();
      events.onDismissed(code);
    };
    expectMore();
  }

  function expectMore(): void {
    clearTimeout(silence);
    silence = setTimeout(retry, LONGEST_SILENCE_MS);
  }

  function hangUp(code?: number): void {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  function retry(): void {
    hangUp(protocol.RECONNECTING);
    if (retryDelay > FIRST_RETRY_MS) events.onUnreachable();
    setTimeout(open, retryDelay);
    retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_MS);
  }

  open();
  addEventListener('pagehide', () => hangUp());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return (event) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(event));
}
