import { helper, optional, statement } from './tree.js';

/** Prints some values on one line. */
export function show(first, ...others) {
  return statement`System.out.println(${first}${others.map((value) => optional` + " " + ${value}`)});`;
}

/** An expression that prints all of a variable's value. A char may be half of a pair, so its number is printed. */
export function printable({ name, type }) {
  if (type.endsWith('[][]')) return `Arrays.deepToString(${name})`;
  if (type === 'char[]') return `Arrays.hashCode(${name})`;
  if (type.endsWith('[]')) return `Arrays.toString(${name})`;
  return type === 'char' ? `(int) ${name}` : name;
}

/** Runs some statements, and carries on if they throw. */
export function attempt(...body) {
  return statement`try { ${body} } catch (RuntimeException e) { report(e); }`;
}

/** Other exceptions' messages differ between JDKs, or describe the bytecode. So does the JVM's for arraycopy. */
export const REPORT = helper('report')`static void report(Throwable e) {
  boolean fixed = e instanceof ArithmeticException || e instanceof ArrayIndexOutOfBoundsException
  || e instanceof NegativeArraySizeException || e instanceof IllegalStateException;
  if (fixed && String.valueOf(e.getMessage()).contains("arraycopy")) fixed = false;
  System.out.println(e.getClass().getSimpleName() + (fixed ? ": " + e.getMessage() : ""));
}`;
