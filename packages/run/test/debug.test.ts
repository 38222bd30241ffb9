import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { readPage } from '../../../test/support/manual.js';
import { REPO } from '../../../test/support/programs.js';
import { DEEP_STACK_FLAG } from '../src/node/launch.js';
import { COMMAND, exercise, startCommand } from './support.js';

const LAUNCH = readFileSync(path.join(REPO, 'packages/stdlib/template/launch.json'), 'utf8');
const [F5] = JSON.parse(LAUNCH).configurations;
const PROGRAM = `import { StdOut } from '@course/stdlib';
interface Point { x: number }
function show(p: Point): void {
  StdOut.println(p.x);
}
const points: Point[] = [{ x: 7 }];
show(points[0]);
`;
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Attaches as an editor does. `stops` has the file and the line of each stop, as its source map gives them. */
async function attach(command) {
  const socket = new WebSocket(await eventually(() => command.stderr.match(/ws:\S+(?=\n)/)[0]));
  onTestFinished(() => socket.terminate());
  let id = 0;
  const send = (method, params) => socket.send(JSON.stringify({ id: ++id, method, params }));
  const [maps, stops] = [new Map(), []];
  socket.on('message', (data) => {
    const { method, params } = JSON.parse(data);
    if (method === 'NodeRuntime.waitingForDisconnect') socket.close();
    else if (method === 'Debugger.scriptParsed') maps.set(params.scriptId, params.sourceMapURL);
    // An editor only waits at the start, and does not stop there.
    else if (method === 'Debugger.paused' && params.reason === 'Break on start') send('Debugger.resume');
    else if (method === 'Debugger.paused') {
      const { scriptId, lineNumber, columnNumber } = params.callFrames[0].location;
      const map = new SourceMap(JSON.parse(atob(maps.get(scriptId).split(',')[1])));
      const { originalSource, originalLine } = map.findEntry(lineNumber, columnNumber);
      stops.push([originalSource, originalLine + 1]);
    }
  });
  await once(socket, 'open');
  send('Debugger.enable');
  send('NodeRuntime.notifyWhenWaitingForDisconnect', { enabled: true });
  send('Runtime.runIfWaitingForDebugger');
  return { send, stops };
}

test('the manual shows the configuration for F5, and that starts this command', () => {
  expect(readPage('debugging.md')).toContain(LAUNCH);
  expect(F5.program.replace(/.*@course.stdlib/, () => path.resolve(REPO))).toBe(COMMAND);
  expect(F5.runtimeArgs).toEqual([DEEP_STACK_FLAG]);
});

test.for([
  ['--debug', []],
  ['F5', [...F5.runtimeArgs, '--inspect-brk=127.0.0.1:0']],
])(
  "%s stops first at the top of the student's file, and steps to its first statement",
  async ([, nodeFlags]) => {
    const folder = exercise({ 'Show.ts': PROGRAM });
    const command = startCommand(folder, [F5.args[0], 'Show.ts'], { nodeFlags });
    const { send, stops } = await attach(command);
    const url = pathToFileURL(path.join(folder, 'Show.ts')).href;
    await eventually(() => expect(stops).toEqual([[url, 1]]));
    send('Debugger.stepOver');
    await eventually(() => expect(stops).toHaveLength(2));
    expect([stops[1], command.stdout]).toEqual([[url, 6], '']);
    send('Debugger.resume');
    expect(await command.ended).toMatchObject({ status: 0, stdout: '7\n' });
  },
);
