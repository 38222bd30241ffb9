// The passes, in order.
import { prove } from '../proofs/prove.js';
import { useDefaultParameters } from './constructors/default-parameters.js';
import { mergeConstructors } from './constructors/merge-constructors.js';
import { analyseFlows, type Pass } from './context.js';
import { declareTemporaries } from './layout/declare-temporaries.js';
import { hoistSequences } from './layout/hoist-sequences.js';
import { liftMembers } from './layout/lift-members.js';
import { orderItems } from './layout/order-items.js';
import { resolveNames } from './layout/resolve-names.js';
import { rewordComments } from './layout/reword-comments.js';
import { splitCycles } from './layout/split-cycles.js';
import { tidyStatements } from './layout/tidy-statements.js';
import { annotateVariables } from './lowering/annotations.js';
import { lowerBoxes } from './lowering/boxes.js';
import { lowerCasts } from './lowering/casts.js';
import { mergeCatches } from './lowering/catches.js';
import { checkArrays } from './lowering/checked-arrays.js';
import { tidyComparisons } from './lowering/comparisons.js';
import { lowerConversions } from './lowering/conversions.js';
import { writeHeadings } from './lowering/headings.js';
import { addImpliedMembers } from './lowering/implied-members.js';
import { lowerIntArithmetic } from './lowering/int-arithmetic.js';
import { addJavaNames } from './lowering/java-names.js';
import { lowerLambdas } from './lowering/lambdas.js';
import { lowerLibraryCalls } from './lowering/library-calls.js';
import { checkLibrarySubclasses } from './lowering/library-subclasses.js';
import { lowerLiterals } from './lowering/literals.js';
import { lowerLogic } from './lowering/logic.js';
import { lowerLongArithmetic } from './lowering/long-arithmetic.js';
import { lowerMembers } from './lowering/members.js';
import { widenMixedArguments } from './lowering/mixed-arguments.js';
import { lowerNewArrays } from './lowering/new-arrays.js';
import { lowerOperators } from './lowering/operators.js';
import { startMain } from './lowering/start-main.js';
import { lowerSwitchExpressions } from './lowering/switch-expressions.js';
import { lowerConcatenations } from './lowering/text.js';
import { lowerUpdates } from './lowering/updates.js';
import { lowerVarargs } from './lowering/varargs.js';
import { checkGenericResults } from './normalizing/check-generic-results.js';
import { deferNullReceivers } from './normalizing/defer-null-receivers.js';
import { delayClassLoading } from './normalizing/delay-class-loading.js';
import { delegateConstructors } from './normalizing/delegate-constructors.js';
import { dropInterrupts } from './normalizing/drop-interrupts.js';
import { expandResources } from './normalizing/expand-resources.js';
import { initializeFields } from './normalizing/initialize-fields.js';
import { inlineConstants } from './normalizing/inline-constants.js';
import { refuseArrayStores } from './normalizing/refuse-array-stores.js';
import { refuseGenericArrays } from './normalizing/refuse-generic-arrays.js';
import { refuseIdentityTests } from './normalizing/refuse-identity-tests.js';
import { chooseArrays } from './optimizing/choose-arrays.js';
import { ignoreZeroSigns } from './optimizing/ignore-zero-signs.js';
import { narrowLongs } from './optimizing/narrow-longs.js';
import { lowerTests } from './tests/lower-tests.js';
import { resetFields } from './tests/reset-fields.js';

/** These make plain what Java does unasked, and refuse what cannot be made right. */
const NORMALIZING: Pass[] = [
  resetFields,
  dropInterrupts,
  expandResources,
  delegateConstructors,
  initializeFields,
  delayClassLoading,
  inlineConstants,
  checkGenericResults,
  analyseFlows,
  refuseIdentityTests,
  refuseArrayStores,
  refuseGenericArrays,
];

/** Every later pass writes a guard unless these have left a proof that it cannot matter. `--exact` skips them. */
const PROOFS: Pass[] = [
  ({ files, flows, shapes }) => prove(files, flows, shapes),
  ignoreZeroSigns,
  narrowLongs,
];

/** These turn Java's constructs into TypeScript's, a kind at a time. */
const LOWERING: Pass[] = [
  chooseArrays,
  deferNullReceivers,
  annotateVariables,
  checkLibrarySubclasses,
  addImpliedMembers,
  addJavaNames,
  startMain,
  lowerVarargs,
  widenMixedArguments,
  lowerLambdas,
  lowerLogic,
  checkArrays,
  lowerLibraryCalls,
  lowerConcatenations,
  lowerIntArithmetic,
  lowerLongArithmetic,
  lowerOperators,
  lowerNewArrays,
  lowerLiterals,
  lowerConversions,
  lowerBoxes,
  lowerCasts,
  lowerUpdates,
  lowerSwitchExpressions,
  mergeCatches,
  useDefaultParameters,
  mergeConstructors,
  writeHeadings,
  lowerMembers,
  tidyComparisons,
  lowerTests,
];

/** These make a module of the result, and give everything its name. */
const LAYOUT: Pass[] = [
  hoistSequences,
  declareTemporaries,
  tidyStatements,
  liftMembers,
  orderItems,
  rewordComments,
  resolveNames,
  splitCycles,
];

export function passesFor(isExact: boolean): Pass[] {
  return [...NORMALIZING, ...(isExact ? [] : PROOFS), ...LOWERING, ...LAYOUT];
}
