// Where a port's outcome may differ from Java's. "What translates" in docs/jdk.md says the same in words.

/** Java allows these to be out in their last digit, and they are so between one processor and another. */
const APPROXIMATE = /^Math\.(a?(sin|cos|tan)[h2]?|exp|expm1|log|log10|log1p|cbrt|pow|hypot)\(/;

/** The JDK specifies no message. The library has Java's words, except where those are of these kinds. */
const OWN_WORDS = [
  /NullPointerException|PatternSyntaxException|UnsupportedOperationException|Unknown flag/,
  /arraycopy: |Array index out of range|String index out of range|Index: -?\d+($| Size)|Key out of range|: key out of range/,
  /Not a valid Unicode code point|Color parameter outside|Unable to obtain|long overflow|Invalid value for Year/,
  /Division (by zero|undefined)|BigInteger divide by zero|numBits must|Stream closed/,
];
/** Of these members, only the class of an exception is Java's. */
const ALL_OWN_WORDS =
  /^(Big(Decimal|Integer)\.(new|valueOf)|Color\.decode|Stack\.|\w+\.(read|write|getChars|insert)\(.*int)/;

/** The differences that are known and left, as a member and what is in the call. */
const KNOWN = [
  // A colour or a font refuses what is not a number, or is far out of range. Java makes something of it.
  [/^Color\.(new\(float|getHSBColor|HSBtoRGB)|^Font\.deriveFont/, /NaN|INFINITY|MAX_VALUE/],
  [/^Color\.RGBtoHSB/, /-1|0x1f600|_VALUE|\{ {2}\}/],
  [/^Font\.new/, /-1|MIN_VALUE/],
  [/Hash\w+\.new\(int, float/, /Float\.MIN_VALUE/],
  // Null is given for something that one side never uses.
  [
    /\.toArray\(IntFunction|^Collections\.(shuffle|addAll)|^Scanner\.useDelimiter|^BigInteger\.new\(int, Random/,
    /null/,
  ],
  [
    /^UncheckedIOException|^StringWriter\.write|^(Tree|Sorted|Navigable)Map\.compute|^Hashtable\.merge|^BigDecimal\.sqrt/,
    /null/,
  ],
  [/\.(printf|format|formatted)\(.*Object\[\]/, /null\)$/],
  // An offset and a length are added past the largest int, or a time past the largest long.
  [/Writer\.write\(String, int|^ByteArrayInputStream\.new/, /MAX_VALUE|MIN_VALUE|\}, -1/],
  [/^Arrays\.copyOfRange\(Object|^Instant\.minusSeconds/, /MIN_VALUE|MAX_VALUE/],
  [/Calendar\.getActualMaximum/, /\((1|16)\)$/],
  // Java takes a negative length for none, a folder for an empty file, and a .. for a reason not to make a folder.
  [/^(Print|Buffered)Writer\.write\(String, int/, /, -1\)$/],
  [/^Scanner\.new\(Path/, /folder/],
  [/^Files\.createDirectories/, /\.\./],
  // A StringWriter holds UTF-8, which has no half of an emoji.
  [/^StringWriter\./, /\\ud83d|😀/],
];

function split(outcome) {
  const [printed, thrown = ''] = outcome.split(/throws (?=java\.)/);
  return { printed, thrown, type: thrown.replace(/:.*/s, '') };
}

export function agree(label, call, ourOutcome, javaOutcome) {
  if (ourOutcome === javaOutcome) return true;
  if (APPROXIMATE.test(label))
    return (
      Math.abs(ourOutcome - javaOutcome) <=
      Math.max(2 * Number.EPSILON * Math.abs(javaOutcome), Number.MIN_VALUE)
    );
  if (KNOWN.some(([members, calls]) => members.test(label) && calls.test(call))) return true;
  const [ours, java] = [ourOutcome, javaOutcome].map(split);
  const eitherThrows = (name) => [ours, java].some(({ type }) => type.endsWith(name));
  // Whether a change that would do nothing is refused, Java leaves open for these.
  if (/emptyMap\(\)|^Collections\.(fill|addAll)/.test(call) && eitherThrows('UnsupportedOperationException'))
    return true;
  if (ours.printed !== java.printed || !ours.type || !java.type) return false;
  if (ours.type === java.type)
    return ALL_OWN_WORDS.test(label) || OWN_WORDS.some((words) => words.test(java.thrown));
  // A call with two mistakes may throw for either.
  if (/\bnull\b/.test(call) && eitherThrows('NullPointerException')) return true;
  if (/^(List|ListIterator|Iterator)\./.test(label) && eitherThrows('UnsupportedOperationException'))
    return true;
  // Java promises only the base class.
  const promisesBase = /^(List|Stack|Vector|Collections|\w*Writer|\w*OutputStream|StringB\w+)\./.test(label);
  return promisesBase && [ours, java].every(({ type }) => type.endsWith('IndexOutOfBoundsException'));
}
