// The overloads that the library lacks, of members that it has. The test of every member finds those that belong here.
import { type Rules, refuse } from './rule.js';

/** Java's constructors of these put a message together from parts. */
const COMPOSED = `DuplicateFormatFlags FormatFlagsConversionMismatch IllegalFormatCodePoint IllegalFormatConversion
  IllegalFormatFlags IllegalFormatPrecision IllegalFormatWidth InvalidPath MalformedInput MissingFormatArgument
  MissingFormatWidth PatternSyntax UnknownFormatConversion`;

function each(owners: string, suffix: string, members: string): Record<string, string> {
  return Object.fromEntries(owners.split(/\s+/).map((owner) => [owner + suffix, members]));
}

const MISSING: Record<string, string> = {
  ...each(COMPOSED, 'Exception', 'new'),
  ...each('AccessDenied FileAlreadyExists FileSystem NoSuchFile', 'Exception', 'new(String, String, String)'),
  IntSummaryStatistics: 'new(long, int, int, long); andThen',
  LongSummaryStatistics: 'new(long, long, long, long); andThen',
  DoubleSummaryStatistics: 'new(long, double, double, double)',
  ExceptionInInitializerError: 'new(Throwable)',
  BigDecimal: `new(char[]); new(char[], int, int); new(char[], MathContext); new(char[], int, int, MathContext);
    new(BigInteger, int, MathContext); pow(int, MathContext); remainder(BigDecimal, MathContext)`,
  BitSet: 'get(int, int)',
  MathContext: 'new(String)',
  TimeUnit: 'convert(Duration)',
  BigInteger:
    'new(byte[]); new(byte[], int, int); new(int, byte[]); new(int, byte[], int, int); new(int, int, Random)',
  Calendar: 'clear(int); toString; hashCode',
  Collections: 'shuffle(List, RandomGenerator)',
  Enum: 'valueOf(Class, String)',
  Files: 'copy(InputStream, Path, CopyOption[]); copy(Path, OutputStream)',
  InputStream: 'readNBytes(byte[], int, int)',
  Character: 'toChars(int, char[], int)',
  ChronoUnit: 'values; valueOf',
  Date: 'new(String)',
  Deque: 'reversed',
  Font: 'deriveFont(int)',
  Format: 'equals; hashCode; toString',
  DateTimeFormatter: 'toString',
  DecimalFormatSymbols: 'equals; hashCode; toString',
  Duration: 'plus(TemporalAmount); minus(TemporalAmount)',
  ByteArrayOutputStream: 'toString(int)',
  Formatter: 'new(Appendable)',
  Integer: 'parseInt(CharSequence, int, int, int)',
  LocalDate: 'datesUntil(LocalDate, Period)',
  Long: 'parseLong(CharSequence, int, int, int)',
  Objects: 'checkIndex(long, long)',
  Rectangle: 'new(Point)',
  Scanner: 'remove; hasNextBigInteger(int); nextBigInteger(int); toString',
  SecureRandom: 'new(byte[]); setSeed(byte[])',
  SimpleEntry: 'new(Entry)',
  StandardCopyOption: 'values; valueOf; ordinal',
  StandardOpenOption: 'values; valueOf',
  StringWriter: 'new(int)',
  System: 'getenv()',
  Thread: 'new; sleep(long, int); sleep(Duration)',
  Throwable: 'printStackTrace(PrintStream); printStackTrace(PrintWriter)',
  Vector: 'new(int, int); indexOf(Object, int); lastIndexOf(Object, int)',
  RandomGenerator: 'nextGaussian(double, double)',
};

export const MISSING_OVERLOADS: Rules = Object.fromEntries(
  Object.entries(MISSING).flatMap(([owner, members]) =>
    members.split(/;\s+/).map((member) => [`${owner}.${member}`, refuse]),
  ),
);
