// The computer's time zone, as JavaScript's Date and Intl know it.
import { System } from '../../io/jdk/system.js';
import { DAY_MS, dayNumber, padded } from '../time/calendar-math.js';

/** Before 1900, Java's Date and Calendar use today's standard time, and not the local sun's. */
const FIRST_TIME = -2_208_988_800_000;
const LAST_TIME = 8e15;
const ENGLISH_SPEAKERS = ['en-US', 'en-GB', 'en-AU', 'en-IN', 'en-ZA', 'en-SG', 'en-CA'];

/** How many milliseconds the clocks are ahead of Greenwich at a moment. */
export function offsetAt(time: number): number {
  if (time < FIRST_TIME) return standardOffsetAt(Date.now());
  const date = new Date(Math.min(time, LAST_TIME));
  const day = dayNumber(date.getFullYear(), date.getMonth() + 1, date.getDate());
  const seconds = 3600 * date.getHours() + 60 * date.getMinutes() + date.getSeconds();
  return day * DAY_MS + 1000 * seconds + date.getMilliseconds() - date.getTime();
}

/** The same, without daylight saving. */
export function standardOffsetAt(time: number): number {
  return Math.min(...[-120, 0, 120].map((days) => offsetAt(time + days * DAY_MS)));
}

/** The offset of the moment at which the clocks show a time. Of two such moments, Java takes the later. */
export function offsetForWall(wall: number): number {
  const after = offsetAt(wall + DAY_MS);
  return offsetAt(wall - after) === after ? after : offsetAt(wall - DAY_MS);
}

/** What the clocks show now, in milliseconds since they showed the start of 1970. */
export function wallClock(): number {
  const now = System.currentTimeMillis();
  return now + offsetAt(now);
}

/** The zone's name at a moment: `EST`, or `Eastern Standard Time`. */
export function zoneName(time: number, isLong: boolean): string {
  // Java gives today's names to all times.
  const offset = offsetAt(time);
  const alike = [0, 120, 240]
    .map((days) => Date.now() + days * DAY_MS)
    .find((each) => offsetAt(each) === offset);
  const name = (locale: string, timeZoneName: 'long' | 'short') =>
    new Intl.DateTimeFormat(locale, { timeZoneName })
      .formatToParts(alike ?? Math.min(Math.max(time, FIRST_TIME), LAST_TIME))
      .find(({ type }) => type === 'timeZoneName')?.value ?? '';
  if (isLong) return name('en-US', 'long');
  // Each country's English abbreviates only the zones near it.
  for (const locale of ENGLISH_SPEAKERS)
    if (/^[A-Z]+$/.test(name(locale, 'short'))) return name(locale, 'short');
  const long = name('en-US', 'long');
  return /\d/.test(long) ? long : long.replace(/[^A-Z]/g, '');
}

/** An offset as `+05:30`. */
export function offsetText(offset: number): string {
  const minutes = Math.trunc(Math.abs(offset) / 60_000);
  return `${offset < 0 ? '-' : '+'}${padded(Math.floor(minutes / 60), 2)}:${padded(minutes % 60, 2)}`;
}
