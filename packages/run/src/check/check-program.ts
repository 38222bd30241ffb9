// Finds what must stop a program before it runs.
import * as ts from 'typescript-7/ast';
import { type Diagnostic, DiagnosticCategory, type Program } from 'typescript-7/sync';
import { type Mistake, placeIn } from '../mistake.js';
import type { Source } from '../sources.js';
import { enclosing, nodesIn } from '../syntax.js';
import { explainDiagnostic } from './compiler-errors.js';
import type { Inspection, Rule } from './rule.js';
import {
  assignmentsAsConditions,
  halfComparisons,
  orderedObjects,
  positionsAsConditions,
  repeatedCases,
} from './rules/conditions.js';
import { hiddenVariables, uncalledMain } from './rules/declarations.js';
import { bareReturns, isUnreachable, thrownValues, unusedValues } from './rules/statements.js';
import { loneExtremes, missingValues, uncalledMethods } from './rules/values.js';

/** Where the compiler complains of the same line, these come nearer to the cause. */
const BEFORE_COMPILER: Rule[] = [uncalledMethods, missingValues, assignmentsAsConditions, halfComparisons];
const AFTER_COMPILER: Rule[] = [
  unusedValues,
  thrownValues,
  repeatedCases,
  hiddenVariables,
  bareReturns,
  positionsAsConditions,
  orderedObjects,
  loneExtremes,
];

const UNREACHABLE = 7027;
const NO_RETURN = 7030;
const REDECLARED = 2451;

/** Whether Java would agree with an error that only the options of `checkingOptions` bring. */
function counts({ category, code, pos }: Diagnostic, file: ts.SourceFile): boolean {
  if (category !== DiagnosticCategory.Error) return false;
  if (code !== UNREACHABLE && code !== NO_RETURN) return true;
  const token = ts.getTokenAtPosition(file, pos);
  if (code === UNREACHABLE) return isUnreachable(enclosing(token, ts.isStatement) ?? token);
  // A declared type that allows undefined says that it is meant. So does a callback's, which is declared elsewhere.
  const owner = enclosing(token, (node) => ts.isFunctionLikeDeclaration(node) && !ts.isTypeNode(node));
  return owner !== undefined && !Reflect.get(owner, 'type') && !ts.isCallOrNewExpression(owner.parent);
}

/** The compiler marks both declarations of a name, and only the second is a mistake. */
const isFirstDeclaration = ({ code, pos, text }: Diagnostic, all: readonly Diagnostic[]) =>
  [REDECLARED, 2300, 2392, 2393].includes(code) &&
  all.find((other) => other.text === text)?.pos === pos &&
  all.filter((other) => other.text === text).length > 1;

/** The mistakes that some rules find in a file. */
export function findings(rules: Rule[], inspection: Inspection): Mistake[] {
  const { fileName, text } = inspection.file;
  return rules
    .flatMap((rule) => [...rule(inspection)])
    .map(({ node, ...explanation }) => ({
      ...explanation,
      place: placeIn(fileName, text, node.getStart(), node.end),
    }));
}

/** The first mistake that was found on each line, from the top of the file down. */
function oneForEachLine(mistakes: Mistake[]): Mistake[] {
  const lineOf = ({ place }: Mistake) => place?.line ?? 0;
  return mistakes
    .toSorted((a, b) => lineOf(a) - lineOf(b))
    .filter((mistake, i, sorted) => i === 0 || lineOf(sorted[i - 1]) !== lineOf(mistake));
}

/**
 * The mistakes in a program, which must have been made with `checkingOptions`.
 * @param sources from `sourcesOf`
 * @param libraryNames gives all that the library exports, and is called only if a name is unknown
 */
export function checkProgram(program: Program, sources: Source[], libraryNames: () => string[]): Mistake[] {
  const { checker } = program.getProject();
  const inspections = sources.map(({ file }): Inspection => ({ file, checker, nodes: nodesIn(file) }));

  // After one error of syntax, the compiler misreads the rest of the file.
  const unreadable = inspections.flatMap((inspection) => {
    const [first] = program
      .getSyntacticDiagnostics(inspection.file.fileName)
      .toSorted((a, b) => a.pos - b.pos);
    return first ? explainDiagnostic(first, inspection, libraryNames) : [];
  });
  if (unreadable.length > 0) return unreadable;

  const mistakes = inspections.flatMap((inspection) => {
    const all = program.getSemanticDiagnostics(inspection.file.fileName);
    const errors = all.filter((error) => counts(error, inspection.file) && !isFirstDeclaration(error, all));
    return oneForEachLine([
      ...findings(BEFORE_COMPILER, inspection),
      ...errors.map((error) => explainDiagnostic(error, inspection, libraryNames)),
      ...findings(AFTER_COMPILER, inspection),
    ]);
  });
  return mistakes.length > 0 ? mistakes : findings([uncalledMain], inspections[0]);
}
