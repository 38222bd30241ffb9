// Why there is no verdict, and what the user can do about it.
import { type Both, LANGUAGE, type Run, type Scenario, SIDES } from '../model.js';
import { DEFAULT_TIMEOUT } from '../sides/limits.js';
import { label } from '../source.js';
import { endingOf } from './ending.js';

export function explainUnfinished(runs: Both<Run>, scenario: Scenario): string {
  const opening = runs.ts.stoppedBy
    ? 'Neither program ended, though they agree as far as they got'
    : 'Java did not end, though they agree as far as it got';
  return `${opening}.\n${describeEndings(runs)}\n${howToBound(runs.java, scenario)}`;
}

/** Why a run that was kept from doing something proves nothing. */
export function explainRefusal(name: string, { refused = '', trace }: Run): string {
  const place = trace.refused[0]?.place;
  return `${refused.replace('The program', () => (place ? label(place) : name))} That was refused, and nothing of yours has changed.
Name a file from the working folder, or pass it as an argument. Then each program gets its own copy.`;
}

/** A line for each program. */
export function describeEndings(runs: Both<Run>): string {
  const lines = SIDES.map((side) => {
    const { place, text } = endingOf(runs[side]);
    return `${place ? label(place) : LANGUAGE[side]} ${text}`;
  });
  return lines.join('\n');
}

/** Advises only a bound that this program would reach, and that it has not been given. */
function howToBound({ trace }: Run, { frames, seconds, timeout = DEFAULT_TIMEOUT }: Scenario): string {
  const makes = (methods: RegExp) => trace.call.some(({ name }) => methods.test(name));
  const advice = [
    makes(/\.show$/) && (frames ? 'give fewer --frames' : 'bound the animation with --frames'),
    makes(/\.(pause|sleep|play|enableTimer)$/) &&
      (seconds ? 'give fewer --seconds' : 'bound it by its own clock with --seconds'),
    `allow more than ${timeout} s with --timeout`,
  ];
  return `You can ${advice.filter(Boolean).join(', or ')}.`;
}

/** Why a program could not be started. */
export function explainInability(name: string, { ending: { error }, stderr }: Run): string {
  const classes = error?.classes ?? [];
  if (classes.includes('NoMainException') || classes.includes('ClassNotFoundException')) {
    return `${name} needs a class of its own name with public static void main(String[] args), or another main that Java 25 could start.`;
  }
  const advice = classes.includes('HeadlessException')
    ? '\nIt opens a window of its own, and the comparison runs without a display.'
    : classes.includes('UnsatisfiedLinkError')
      ? '\nThis JDK lacks the parts that draw. Install a full one, not a "headless" package.'
      : '';
  const said = classes.length > 0 ? error?.text : `${error?.text}\n${stderr}`;
  return `${name} could not be run:\n\n${said?.trim()}${advice}`;
}
