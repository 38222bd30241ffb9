export type { BaseStream } from './base-stream.js';
export { StreamBuilder } from './builder.js';
export { Collector } from './collector.js';
export { Collectors } from './collectors.js';
export { DoubleStream, IntStream, LongStream, type NumberStream } from './number-streams.js';
export { type BaseOptional, Optional, OptionalDouble, OptionalInt, OptionalLong } from './optional.js';
export {
  DoubleSummaryStatistics,
  IntSummaryStatistics,
  LongSummaryStatistics,
  type SummaryStatistics,
} from './statistics.js';
export { Stream } from './stream.js';
