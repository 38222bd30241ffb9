// The page that a program on Node serves: one WindowView, fed through a WebSocket.
import { CLOSED_BY_PROGRAM } from '../protocol.js';
import { AppWindow } from './app-window.js';
import { connect } from './connection.js';
import { WindowView } from './window-view.js';

/** A tab has none, since a browser lets no page move or close it. */
let appWindow: AppWindow | undefined;

const view = new WindowView(document.body, {
  keyboard: window,
  onInput: (event) => send(event),
  onResize: () => appWindow?.fit(),
});

const send = connect({
  onState(state) {
    document.title = state.title || state.program;
    view.setState(state);
    if (state.isAppWindow && !appWindow) {
      appWindow = new AppWindow(view);
      appWindow.fit();
    }
    appWindow?.setLocation(state.location);
  },
  onFrame: (words) => view.showFrame(words),
  onUnreachable: () => view.showAbsence('The program has ended, or is out of reach.'),
  onBetweenRuns: () => view.showAbsence('The program has ended. It runs again when you save a change.'),
  onDismissed(code) {
    if (appWindow) close();
    view.showAbsence(
      code === CLOSED_BY_PROGRAM ? 'The program has closed this window.' : 'The program has ended.',
    );
  },
});
