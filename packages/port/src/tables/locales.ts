// Locales, encodings and the patterns of dates. The library has only some of each, so the translator has to see which.
import { UnsupportedOperationException } from '@course/stdlib';
import { DateTimeFormatter, Locale, NumberFormat } from '@course/stdlib/jdk';
import type { ClassType, Type } from '../javac/tree.js';
import { nameOf, signatureOf } from '../javac/types.js';
import { Refusal } from '../problems.js';
import { literal } from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import { symbolOf, unwrapped } from '../tree/queries.js';
import { formatNumber } from './formats.js';
import { outOfReach } from './out-of-reach.js';
import { forEachName, forEachOf, type Rule, type Rules, refuse } from './rule.js';

/** For the members that match, the locales that they can take, and whether the library's member is given one. */
const LOCALES: [members: RegExp, locales: RegExp, isPassed: boolean][] = [
  [/^(NumberFormat|DecimalFormatSymbols)\./, /(?:)/, true],
  [/^Locale\.setDefault/, /^US$/, true],
  [/\.getDisplayName$/, /^(US|ENGLISH)$/, true],
  [/Date|Calendar/, /^(US|ENGLISH)$/, false],
  [/(?:)/, /^(US|UK|ROOT|ENGLISH|CANADA)$/, false],
];

/** The rule for `forName` refuses any other encoding. */
const KNOWN_RESULTS: Record<string, string> = {
  'Locale.getDefault': 'US',
  'Charset.defaultCharset': 'UTF_8',
  'Charset.forName': 'UTF_8',
};

/** Whether a parameter is a locale or an encoding, which the keys of the tables leave out. */
export function isSetting(type: Type): boolean {
  return /^java\.(util\.Locale|nio\.charset\.Charset)$/.test(nameOf(type));
}

/** The library works in English and UTF-8, so a locale or an encoding is dropped only if it does the same. */
export function dropSettings(node: Node<'Call' | 'New'>): void {
  const { method } = node;
  const index = signatureOf(method).parameters.findIndex(isSetting);
  if (index < 0) return;
  const [given, type] = [node.arguments[index], signatureOf(method).parameters[index] as ClassType];
  const [, accepted, isPassed] =
    type.symbol.name === 'Locale'
      ? (LOCALES.find(([members]) =>
          members.test(`${method.owner?.name}.${method.name}`),
        ) as (typeof LOCALES)[0])
      : [undefined, /^UTF_8$/, false];
  if (!accepted.test(nameOfSetting(given))) throw outOfReach(given.origin, type.symbol);
  if (!isPassed) node.arguments = node.arguments.filter((each) => each !== given);
}

/** What a locale or an encoding is called among Java's constants, if that can be told. */
function nameOfSetting(given: Expression): string {
  const { origin } = given;
  if (origin?.kind === 'MethodInvocation')
    return KNOWN_RESULTS[`${origin.symbol.owner?.name}.${origin.symbol.name}`] ?? '';
  const symbol = symbolOf(given);
  return symbol && /^(Locale|StandardCharsets)$/.test(symbol.owner?.name ?? '') ? symbol.name : '';
}

/** The value of a string that is known before the program runs. */
export function constantText(node: Expression | undefined): string | undefined {
  const inner = node && unwrapped(node);
  const value = inner?.kind === 'Literal' ? inner.value : symbolOf(inner)?.constant;
  return typeof value === 'string' ? value : undefined;
}

/** For a member whose last argument names an encoding. */
export function inUtf8(rule: Rule): Rule {
  return (site) => {
    if (!/^utf-?8$/i.test(constantText(site.args.at(-1)) ?? ''))
      throw new Refusal(
        site.node.origin,
        'Text in an encoding other than "UTF-8" cannot be translated.',
        'Use UTF-8.',
      );
    return rule({ ...site, args: site.args.slice(0, -1) });
  };
}

/** Tries constant arguments on the library, which says what it does not support. */
function supported(what: string, attempt: (first: string, second?: string) => unknown): Rule {
  return ({ node, args }) => {
    const [first, ...rest] = args.map(constantText);
    if (first === undefined || rest.includes(undefined))
      throw new Refusal(
        node.origin,
        `${what} that is not a constant cannot be translated.`,
        'Write it out in the call.',
      );
    try {
      attempt(first, rest[0]);
    } catch (error) {
      // Java throws the others too.
      if (error instanceof UnsupportedOperationException)
        throw new Refusal(node.origin, error.message, 'Write this part another way in Java.');
    }
    return undefined;
  };
}

export const LOCALE_RULES: Rules = {
  ...forEachOf(['Locale'], () => ({
    ...forEachName('new of', () =>
      supported('A locale', (...codes) => NumberFormat.getInstance(new Locale(...codes))),
    ),
    'new(String, String, String)': refuse,
    'of(String, String, String)': refuse,
  })),
  'NumberFormat.format': formatNumber,
  'Charset.forName': inUtf8(() => literal('UTF-8')),
  'Charset.defaultCharset': () => literal('UTF-8'),
  'DateTimeFormatter.ofPattern': supported("A DateTimeFormatter's pattern", (pattern) =>
    DateTimeFormatter.ofPattern(pattern),
  ),
  ...forEachOf(['LocalDate', 'LocalDateTime'], () => ({
    with: (site) =>
      /\.(TemporalAdjuster|DayOfWeek|Month)$/.test(nameOf(unwrapped(site.args[0]).type))
        ? undefined
        : refuse(site),
  })),
};
