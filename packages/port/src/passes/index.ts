// The passes, in order.
import { prove } from '../proofs/prove.js';
import { useDefaultParameters } from './constructors/default-parameters.js';
import { mergeConstructors } from './constructors/merge-constructors.js';
import { type Pass, survey } from './context.js';
import { declareTemporaries } from './layout/declare-temporaries.js';
import { hoistSequences } from './layout/hoist-sequences.js';
import { liftMembers } from './layout/lift-members.js';
import { orderItems } from './layout/order-items.js';
import { resolveNames } from './layout/resolve-names.js';
import { rewordComments } from './layout/reword-comments.js';
import { splitCycles } from './layout/split-cycles.js';
import { tidyStatements } from './layout/tidy-statements.js';
import { checkGenericResults } from './meaning/check-generic-results.js';
import { deferNullReceivers } from './meaning/defer-null-receivers.js';
import { delayClassLoading } from './meaning/delay-class-loading.js';
import { delegateConstructors } from './meaning/delegate-constructors.js';
import { expandResources } from './meaning/expand-resources.js';
import { initializeFields } from './meaning/initialize-fields.js';
import { inlineConstants } from './meaning/inline-constants.js';
import { refuseArrayStores } from './meaning/refuse-array-stores.js';
import { refuseIdentityTests } from './meaning/refuse-identity-tests.js';
import { chooseArrays } from './relaxing/choose-arrays.js';
import { ignoreZeroSigns } from './relaxing/ignore-zero-signs.js';
import { narrowLongs } from './relaxing/narrow-longs.js';
import { annotateVariables } from './spelling/annotations.js';
import { spellBoxes } from './spelling/boxes.js';
import { spellCasts } from './spelling/casts.js';
import { mergeCatches } from './spelling/catches.js';
import { checkArrays } from './spelling/checked-arrays.js';
import { tidyComparisons } from './spelling/comparisons.js';
import { spellConversions } from './spelling/conversions.js';
import { writeHeadings } from './spelling/headings.js';
import { addImpliedMembers } from './spelling/implied-members.js';
import { spellIntArithmetic } from './spelling/int-arithmetic.js';
import { addJavaNames } from './spelling/java-names.js';
import { spellLambdas } from './spelling/lambdas.js';
import { spellLibraryCalls } from './spelling/library-calls.js';
import { checkLibrarySubclasses } from './spelling/library-subclasses.js';
import { spellLiterals } from './spelling/literals.js';
import { spellLogic } from './spelling/logic.js';
import { spellLongArithmetic } from './spelling/long-arithmetic.js';
import { spellMembers } from './spelling/members.js';
import { widenMixedArguments } from './spelling/mixed-arguments.js';
import { spellNewArrays } from './spelling/new-arrays.js';
import { spellOperators } from './spelling/operators.js';
import { startMain } from './spelling/start-main.js';
import { spellSwitchExpressions } from './spelling/switch-expressions.js';
import { spellConcatenations } from './spelling/text.js';
import { spellUpdates } from './spelling/updates.js';
import { spellVarargs } from './spelling/varargs.js';
import { resetFields } from './tests/reset-fields.js';
import { spellTests } from './tests/spell-tests.js';

/** These make plain what Java does unasked, and refuse what cannot be made right. */
const MEANING: Pass[] = [
  resetFields,
  expandResources,
  delegateConstructors,
  initializeFields,
  delayClassLoading,
  inlineConstants,
  checkGenericResults,
  survey,
  refuseIdentityTests,
  refuseArrayStores,
];

/** Every later pass writes a guard unless these have left a proof that it cannot matter. `--exact` skips them. */
const PROOFS: Pass[] = [
  ({ files, flows, shapes }) => prove(files, flows, shapes),
  ignoreZeroSigns,
  narrowLongs,
];

/** These turn Java's constructs into TypeScript's, a kind at a time. */
const SPELLING: Pass[] = [
  chooseArrays,
  deferNullReceivers,
  annotateVariables,
  checkLibrarySubclasses,
  addImpliedMembers,
  addJavaNames,
  startMain,
  spellVarargs,
  widenMixedArguments,
  spellLambdas,
  spellLogic,
  checkArrays,
  spellLibraryCalls,
  spellConcatenations,
  spellIntArithmetic,
  spellLongArithmetic,
  spellOperators,
  spellNewArrays,
  spellLiterals,
  spellConversions,
  spellBoxes,
  spellCasts,
  spellUpdates,
  spellSwitchExpressions,
  mergeCatches,
  useDefaultParameters,
  mergeConstructors,
  writeHeadings,
  spellMembers,
  tidyComparisons,
  spellTests,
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
  return [...MEANING, ...(isExact ? [] : PROOFS), ...SPELLING, ...LAYOUT];
}
