// Date, Calendar, SimpleDateFormat and java.time, against a live JDK.
import {
  Calendar,
  DateTimeFormatter,
  Instant,
  JavaDate,
  LocalDate,
  LocalDateTime,
  SimpleDateFormat,
} from '@course/stdlib/jdk';
import { expect, test, vi } from 'vitest';
import { below, expectSameAnswers, fill, many, pick, some, text } from './calls.js';

const UNITS =
  'NANOS MICROS MILLIS SECONDS MINUTES HOURS HALF_DAYS DAYS WEEKS MONTHS YEARS DECADES CENTURIES MILLENNIA';
const year = () => pick([2024, 2023, 2000, 1900, 1970 + below(100), 1970 + below(100), 1, -5, 12345]);
const MAKERS = {
  Y: () => `i${year()}`,
  M: () => `i${pick([1, 2, 2, 12, 1 + below(12)])}`,
  D: () => `i${pick([1, 28, 29, 31, 1 + below(28), 1 + below(28)])}`,
  H: () => `i${pick([0, 12, below(24)])}`,
  S: () => `i${pick([0, below(60)])}`,
  N: () => `i${pick([0, 0, 120_000_000, 5000, below(1e9)])}`,
  I: () => `i${below(70) - 3}`,
  L: () => `l${pick([1, -1, below(100) - 50, below(100_000) - 50_000])}`,
  U: () => `eChronoUnit.${pick(UNITS)}`,
  W: () => `eDayOfWeek.${pick('MONDAY THURSDAY SUNDAY')}`,
};
const call = (templates) => fill(pick(templates), MAKERS);
const shifts = (units) =>
  units
    .split(' ')
    .map((unit) => `plus${unit}(L) minus${unit}(L)`)
    .join(' ');

const COMMON =
  'toString hashCode equals($1) compareTo($1) isBefore($1) isAfter($1) until($1,U) until($1,U) plus(L,U) minus(L,U)';
const DATED = `${shifts('Days Weeks Months Years')} getDayOfWeek getDayOfYear getMonth withYear(Y) withMonth(I) withDayOfMonth(I) withDayOfYear(I) with(W)`;
const TIMED = `${shifts('Hours Minutes Seconds Nanos')} getHour getMinute getSecond getNano withHour(I) withMinute(I) withSecond(I) withNano(N) truncatedTo(U)`;
const KINDS = {
  LocalDate: [
    'of(Y,M,D)',
    `${COMMON} ${DATED} lengthOfMonth lengthOfYear toEpochDay until($1) until($1) atTime(H,I)`,
  ],
  LocalTime: ['of(H,S,S,N)', `${COMMON} ${TIMED} toSecondOfDay toNanoOfDay`],
  LocalDateTime: ['of(Y,M,D,H,S,S,N)', `${COMMON} ${DATED} ${TIMED}`],
  Instant: ['ofEpochSecond(L,L)', `${COMMON} ${shifts('Seconds Millis Nanos')} toEpochMilli truncatedTo(U)`],
  Duration: [
    'ofSeconds(L,L) ofMillis(L) ofHours(L) ofMinutes(L)',
    `toString hashCode compareTo($1) plus($1) minus(L,U) ${shifts('Days Millis')} multipliedBy(L) dividedBy(L) dividedBy($1) abs
    toDays toHours toMinutes toSeconds toMillis toNanos toHoursPart toMinutesPart toSecondsPart toMillisPart getNano`,
  ],
  Period: [
    'of(I,I,I) ofWeeks(I)',
    `toString hashCode normalized toTotalMonths isNegative ${shifts('Days Months Years')}`,
  ],
};

/** Two values of a class, if both exist. */
function pairOf(kind) {
  return some(2, () => `${kind} ${call(KINDS[kind][0])}`);
}
const exist = (calls) =>
  calls.every((each) => !/^LocalDate\w* of \S+ \S+ i(29|31)/.test(each) || /of \S+ i(1|12) /.test(each));
const existing = (kind) => some(20, () => pairOf(kind)).find(exist);

test('the classes of java.time answer as in Java', (context) => {
  const sessions = Object.entries(KINDS).flatMap(([kind, [, members]]) => [
    ...many(120, () => [...existing(kind), ...some(20, () => `$0 ${call(members)}`)]),
    ...many(30, () => pairOf(kind)),
  ]);
  expectSameAnswers(context, sessions);
});

test('amounts and rules move a date as in Java', (context) => {
  const rules =
    'firstDayOfMonth lastDayOfMonth firstDayOfNextMonth lastDayOfYear next(W) nextOrSame(W) previous(W) previousOrSame(W) firstInMonth(W) lastInMonth(W) dayOfWeekInMonth(I,W)';
  const session = () => [
    ...existing(pick('LocalDate LocalDateTime')),
    `Period ${call('of(I,I,I) ofYears(I)')}`,
    `TemporalAdjusters ${call(rules)}`,
    `Duration ${call('ofMillis(L) ofDays(L)')}`,
    ...['$0 plus $2', '$0 minus $2', '$0 with $3', '$0 plus $4', 'Duration between $0 $1'],
  ];
  expectSameAnswers(context, many(400, session));
});

const spoiled = (written) =>
  written.replace(new RegExp(`(?<=^.{${below(written.length)}}).`), pick(['', '0', '3', '9', 'x', '$&$&']));

test('a formatter writes and reads as in Java', (context) => {
  const patterns = [
    'yyyy-MM-dd',
    'd/M/y',
    'dd.MM.yy',
    'yyyyMMdd',
    'EEE, MMM d, uuuu',
    'EEEE d MMMM yyyy',
    'yyyy D',
    'YYYY-MM-dd',
    'yyyy-MM-dd HH:mm:ss',
    "M/d/yyyy 'at' h:mm a",
    'yyyy-MM-dd[ kk:mm:ss.SSS]',
    'hh:mm',
    'H:mm',
    "K 'o''clock' a",
  ];
  const sessions = many(700, () => {
    const pattern = pick(patterns);
    const value = LocalDateTime.of(
      year(),
      1 + below(12),
      1 + below(28),
      below(24),
      below(60),
      below(60),
      below(1e9),
    );
    const written = value.format(DateTimeFormatter.ofPattern(pattern));
    const kind = () => pick('LocalDate LocalDate LocalTime LocalDateTime');
    return [
      `DateTimeFormatter ofPattern ${text(pattern)}`,
      `LocalDateTime parse ${text(String(value))}`,
      ...[
        '$1 format $0',
        '$1 toLocalDate',
        '$3 format $0',
        '$1 format eDateTimeFormatter.ISO_LOCAL_DATE_TIME',
      ],
      ...some(4, (i) => `${kind()} parse ${text(i === 0 ? written : spoiled(written))} $0`),
      ...[value, value.toLocalDate(), value.toLocalTime()].map(
        (each) => `${each.constructor.name} parse ${text(spoiled(String(each)))}`,
      ),
    ];
  });
  expectSameAnswers(context, sessions);
});

const moment = () => `l${(below(2000) - 300) * 1_000_000_000 + below(1e9)}`;
const field = () => `i${below(15)}`;

function calendarSession() {
  const step = () =>
    pick([
      () => [`$0 set ${pick(['i1 i2024', `i${2 + below(13)} i${below(14) - 1}`, `i7 i${1 + below(7)}`])}`],
      () => [`$0 add i${1 + below(14)} i${below(80) - 40}`],
      () => [`$0 get ${field()}`, '$0 getTimeInMillis'],
      () => [`$0 getActualMaximum i${2 + below(13)}`],
    ])();
  const start = pick([
    () => [`GregorianCalendar new i${pick([2024, 1999, 1500])} i${below(13)} i${below(33)}`],
    () => ['GregorianCalendar new', `$0 setTimeInMillis ${moment()}`],
  ])();
  return [...start, ...some(6, step).flat(), '$0 getTimeInMillis'];
}

function formatSession() {
  const pattern = pick([
    'yyyy-MM-dd',
    'MM/dd/yy',
    'EEE, d MMM yyyy HH:mm:ss Z',
    "EEEE MMMM d, y G 'at' h:mm a",
    'yyyyMMddHHmm',
    'kk KK S u F w W D YYYY',
    "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
    'h:mm',
  ]);
  const time = moment();
  const written = new SimpleDateFormat(pattern).format(BigInt(time.slice(1)));
  const reads = pattern.startsWith('kk')
    ? []
    : some(3, (i) => `$0 parse ${text(i === 0 ? written : spoiled(written))}`);
  return [
    `SimpleDateFormat new ${text(pattern)}`,
    `$0 setLenient b${pick('true false')}`,
    `$0 format ${time}`,
    ...reads,
  ];
}

test.for(['UTC', 'America/New_York', 'Europe/Berlin'])(
  'Date, Calendar and their formats answer as in Java in %s',
  (zone, context) => {
    vi.stubEnv('TZ', zone);
    context.onTestFinished(() => vi.unstubAllEnvs());
    const dates = () => [
      `Date new ${moment()}`,
      `Date new i${below(130)} i${below(13)} i${below(32)}`,
      ...'getYear getMonth getDate getDay getHours hashCode toInstant'.split(' ').map((name) => `$0 ${name}`),
      '$0 compareTo $1',
    ];
    const styles = some(16, (i) => [
      `DateFormat getDateTimeInstance i${i % 4} i${i >> 2}`,
      `$0 format l${1_700_000_000_000 + i * 2e9}`,
    ]);
    expectSameAnswers(context, [
      ...many(300, calendarSession),
      ...many(150, formatSession),
      ...many(40, dates),
      ...styles,
    ]);
  },
);

test('every class reads the same clock', () => {
  const before = Date.now();
  const readings = [
    new JavaDate().getTime(),
    Calendar.getInstance().getTimeInMillis(),
    Instant.now().toEpochMilli(),
  ];
  const today = LocalDate.now();
  const after = Date.now();
  for (const reading of readings) expect(reading >= before && reading <= after).toBe(true);
  expect([before, after].map((time) => new Date(time).getDate())).toContain(today.getDayOfMonth());
});
