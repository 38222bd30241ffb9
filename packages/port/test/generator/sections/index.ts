// The subjects that a program is made of. Each takes a scope, and gives statements for main.
import { boxing } from './boxing.js';
import { callers } from './callers.js';
import { casts } from './casts.js';
import { collections } from './collections.js';
import { constructors } from './constructors.js';
import { counters } from './counters.js';
import { divisors } from './divisors.js';
import { enums, records } from './enums-and-records.js';
import { exceptions } from './exceptions.js';
import { flow, operators } from './flow.js';
import { formats } from './formats.js';
import { grids } from './grids.js';
import { inheritance } from './inheritance.js';
import { initialization } from './initialization.js';
import { lambdas } from './lambdas.js';
import { longs } from './longs.js';
import { lookups } from './lookups.js';
import { nulls } from './nulls.js';
import { order } from './order.js';
import { overloads } from './overloads.js';
import { products } from './products.js';
import { streams } from './streams.js';
import { strings } from './strings.js';
import { walks } from './walks.js';
import { zeros } from './zeros.js';

/** Those that test the analysis of ranges are chosen most often. */
const BY_WEIGHT = {
  10: { flow, walks },
  4: { operators, grids, lookups },
  3: { callers, nulls, streams },
  2: { counters, divisors, longs, products, zeros, order, strings, boxing, collections, exceptions, formats },
  1: { casts, constructors, enums, records, inheritance, initialization, lambdas, overloads },
};

export const SECTIONS = Object.fromEntries(
  Object.entries(BY_WEIGHT).flatMap(([weight, makers]) =>
    Object.entries(makers).map(([name, make]) => [name, { make, weight: Number(weight) }]),
  ),
);
