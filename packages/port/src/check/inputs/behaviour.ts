// What a program does, apart from reading, that bears on how to run it.
import type { Scenario } from '@course/compare';
import { enclosing, isCall, type Node, symbolOf } from '../../javac/tree.js';
import { calleeOf, type Flow } from './flow.js';

const FRAMES = 20;
const SECONDS = 10;
/** Every sample is traced, so sound is dearer than waiting. */
const SECONDS_OF_SOUND = 2;
const MOST_KEYS = 8;

/** Ends an animation or a tune that would go on for ever. */
export function boundsOf(flow: Flow): Pick<Scenario, 'frames' | 'seconds'> {
  if (!flow.callsAny(/^(Std)?(Draw|Picture|Audio)|^(Thread|TimeUnit)\.sleep/)) return {};
  return { frames: FRAMES, seconds: flow.callsAny(/^StdAudio\w*\.play$/) ? SECONDS_OF_SOUND : SECONDS };
}

export function usesRandomness(flow: Flow): boolean {
  return flow.callsAny(/^(Std)?Random\.|^Math\.random|^Collections\.shuffle/);
}

/** Whether its work may double with each step of an argument, so that 25 would be far too much. */
export function mayBeExponential(flow: Flow): boolean {
  const recursive = flow.reached.filter(
    (node) => isCall(node) && node.symbol === enclosing(node, 'Method')?.symbol,
  );
  const methods = recursive.map((node) => enclosing(node, 'Method'));
  const isDoubling = (node: Node) =>
    (node.kind === 'Binary' && node.operator === 'LEFT_SHIFT' && node.rightOperand.kind !== 'Literal') ||
    (isCall(node) && calleeOf(node) === 'Math.pow' && node.arguments[0].kind === 'Literal');
  return (
    new Set(methods).size < methods.length ||
    recursive.some((node) => enclosing(node, 'ForLoop', 'EnhancedForLoop', 'WhileLoop')) ||
    flow.reached.some(isDoubling)
  );
}

/** Clicks, and presses of the keys that it names, if it looks for any. */
export function eventsFor(flow: Flow): Scenario['events'] {
  const keys = flow.reached.flatMap((node) => {
    if (node.kind === 'Literal' && node.type.kind === 'char') return node.value?.match(/^[a-z\d ]$/i) ?? [];
    return symbolOf(node)?.name.match(/(?<=^VK_)(UP|DOWN|LEFT|RIGHT|SPACE|ENTER|[A-Z\d])$/)?.[0] ?? [];
  });
  const presses = [...new Set([...keys, 'a', 'q'])]
    .slice(0, MOST_KEYS)
    .map((press, i) => ({ at: 10 + 40 * i, press, hold: 30 }));
  const clicks = [0, 1, 2, 3].map((i) => ({
    at: 20 + 80 * i,
    click: [100 + 90 * i, 120 + 70 * (i % 3)] as const,
    hold: 40,
    pixels: true,
  }));
  const events = [
    ...(flow.callsAny(/Draw\.(\w+KeyTyped|isKeyPressed|addListener)/) ? presses : []),
    ...(flow.callsAny(/Draw\.(mouse|isMouse|addListener)/) ? clicks : []),
  ];
  return events.length > 0 ? events : undefined;
}
