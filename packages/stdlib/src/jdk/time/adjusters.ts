import { notNull } from '../../java/runtime-checks.js';
import { floorMod } from './calendar-math.js';
import type { Dated, TemporalAdjuster } from './dated.js';
import type { DayOfWeek } from './enums.js';
import { LocalDate } from './local-date.js';

/** Rules for a date's `with`, as `java.time.temporal.TemporalAdjusters`: `date.with(TemporalAdjusters.next(day))`. */
export class TemporalAdjusters {
  private constructor() {}

  /** The first day of the month. */
  static firstDayOfMonth(): TemporalAdjuster {
    return { adjustInto: (date) => date.withDayOfMonth(1) };
  }

  /** The last day of the month. */
  static lastDayOfMonth(): TemporalAdjuster {
    return { adjustInto: (date) => date.withDayOfMonth(LocalDate.from(date).lengthOfMonth()) };
  }

  /** The first day of the next month. */
  static firstDayOfNextMonth(): TemporalAdjuster {
    return { adjustInto: (date) => date.withDayOfMonth(1).plusMonths(1) };
  }

  /** 1 January. */
  static firstDayOfYear(): TemporalAdjuster {
    return { adjustInto: (date) => date.withDayOfYear(1) };
  }

  /** 31 December. */
  static lastDayOfYear(): TemporalAdjuster {
    return { adjustInto: (date) => date.withMonth(12).withDayOfMonth(31) };
  }

  /** The next such day. */
  static next(day: DayOfWeek): TemporalAdjuster {
    return seeking(day, 1, 1);
  }

  /** The date itself if it is such a day, and otherwise the next. */
  static nextOrSame(day: DayOfWeek): TemporalAdjuster {
    return seeking(day, 1, 0);
  }

  /** The last such day before the date. */
  static previous(day: DayOfWeek): TemporalAdjuster {
    return seeking(day, -1, 1);
  }

  /** The date itself if it is such a day, and otherwise the last before it. */
  static previousOrSame(day: DayOfWeek): TemporalAdjuster {
    return seeking(day, -1, 0);
  }

  /** The month's first such day. */
  static firstInMonth(day: DayOfWeek): TemporalAdjuster {
    return TemporalAdjusters.dayOfWeekInMonth(1, day);
  }

  /** The month's last such day. */
  static lastInMonth(day: DayOfWeek): TemporalAdjuster {
    return TemporalAdjusters.dayOfWeekInMonth(-1, day);
  }

  /** The month's `n`th such day. A negative `n` counts from its end. */
  static dayOfWeekInMonth(n: number, day: DayOfWeek): TemporalAdjuster {
    const edge = n < 0 ? TemporalAdjusters.lastDayOfMonth() : TemporalAdjusters.firstDayOfMonth();
    const nearest = seeking(day, n < 0 ? -1 : 1, 0);
    return {
      adjustInto: (date) =>
        date
          .with(edge)
          .with(nearest)
          .plusWeeks(n < 0 ? n + 1 : n - 1),
    };
  }
}

/** Goes forwards or backwards to a day of the week, by at least `least` days. */
function seeking(day: DayOfWeek, way: number, least: number): TemporalAdjuster {
  const wanted = notNull(day).ordinal();
  const distance = (date: Dated) =>
    floorMod(way * (wanted - date.getDayOfWeek().ordinal()) - least, 7) + least;
  return { adjustInto: (date) => date.plusDays(way * distance(date)) };
}
