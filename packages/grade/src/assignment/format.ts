// assignment.json. The schema that editors use is made from this file, descriptions and all.
import * as z from 'zod';
import { isSource, leavesFolder } from '../files.js';

export const FORMAT_VERSION = 1;
export const ASPECTS = ['text', 'status', 'stderr', 'pictures', 'frames', 'sound', 'files'] as const;
export type Aspect = (typeof ASPECTS)[number];

const innerName = z
  .string()
  .min(1)
  .refine((name) => !leavesFolder(name), 'must stay inside the folder')
  .overwrite((name) => name.replaceAll('\\', '/').replace(/^(\.\/)+|\/+$/g, ''));
const sourceName = innerName.refine(isSource, 'must end in .ts');
const amount = z.number().min(0);
const seconds = z.number().positive().max(86_400);
const point = z.tuple([z.number(), z.number()]);

const event = z.strictObject({
  at: amount.describe("Milliseconds on the program's clock."),
  type: z.string().optional().describe('Characters to type.'),
  press: z.union([z.string(), z.int()]).optional().describe('A key to hold down, such as "a" or "LEFT".'),
  move: point.optional(),
  click: point.optional(),
  drag: point.optional(),
  to: point.optional().describe('Where a drag ends.'),
  close: z.literal(true).optional(),
  hold: amount.optional().describe('Milliseconds that the key or button stays down: 100 unless given.'),
  pixels: z.boolean().optional().describe('Whether points are canvas pixels from the upper left.'),
  window: z.int().min(0).optional().describe('0 for StdDraw, 1 for the first Draw, and so on.'),
});

const tolerance = z.strictObject({
  numbers: amount
    .optional()
    .describe('How far a printed number may be off. Unless given, it must be spelled the same.'),
  picture: amount
    .optional()
    .describe('Wrong pixels for each pixel on an edge: 0.02 for a drawing, 0 for a Picture.'),
  color: z
    .int()
    .min(0)
    .max(255)
    .optional()
    .describe('Levels that a channel may be off before its pixel is wrong.'),
  sound: amount.optional().describe('How far a sample, from -1 to 1, may be off: 0.001 unless given.'),
  time: amount.optional().describe('Milliseconds by which a frame may be early or late: 1 unless given.'),
});

/** What `defaults` may set for all tests. */
const settings = {
  program: sourceName.optional().describe('The file to run.'),
  points: amount.optional().describe('1 unless given. The cases of a vitest file share them equally.'),
  hidden: z.boolean().optional().describe('Keeps the test out of starter kits and feedback.'),
  seed: z.int().optional().describe('Seeds StdRandom and Math.random: 1 unless given.'),
  frames: z
    .int()
    .positive()
    .max(100_000)
    .optional()
    .describe('Ends the program after this many calls of show.'),
  seconds: seconds.optional().describe('Ends the program when its own clock has got this far.'),
  timeout: seconds.optional().describe('Seconds of processor time: 10 unless given.'),
  memory: z.int().min(128).max(65_536).optional().describe('MiB of memory: 384 unless given.'),
  judge: z
    .array(z.enum(ASPECTS))
    .min(1)
    .optional()
    .describe('Unless given: text, status, and whatever else the model shows, plays or writes.'),
  spacing: z
    .enum(['exact', 'lines', 'words'])
    .optional()
    .describe(
      '"lines", unless given, forgives spaces at the ends of lines and blank lines at the end. "words" forgives any spacing between words.',
    ),
  ignoreCase: z.boolean().optional().describe('Forgives capitals and small letters.'),
  tolerance: tolerance.optional(),
};

const test = z.strictObject({
  name: z.string().min(1).optional().describe('Unless given, the program and its arguments.'),
  vitest: sourceName.optional().describe('A vitest file, in place of a program.'),
  args: z
    .array(z.union([z.string(), z.number()]))
    .optional()
    .describe('Command-line arguments. A number is passed as it is spelled here.'),
  input: z.string().optional().describe('All of standard input.'),
  inputFile: innerName.optional().describe('A file that holds all of standard input.'),
  events: z.array(event).optional().describe('Keys and clicks.'),
  throws: z.string().min(1).optional().describe('The exception that the program must end with.'),
  hint: z.string().optional().describe('Shown to a student who fails the test, unless it is hidden.'),
  ...settings,
});

export const assignmentFormat = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(FORMAT_VERSION).optional().describe('The version of this format.'),
    title: z
      .string()
      .trim()
      .min(1)
      .optional()
      .describe("As in the gradebook. Unless given, the folder's name."),
    model: z
      .string()
      .min(1)
      .optional()
      .describe('The folder of the model solution and its data: this one unless given.'),
    edition: z
      .union([z.string(), z.int()])
      .optional()
      .describe('The edition of the library: unless given, the one in the nearest package.json.'),
    handIn: z.array(innerName).optional().describe('Files to hand in, besides those that the tests run.'),
    provided: z
      .array(sourceName)
      .optional()
      .describe("Your own modules, which run with each student's work and which a student cannot replace."),
    data: z
      .array(innerName)
      .optional()
      .describe(
        'Files and folders that every test and starter kit gets, besides those that the model reads.',
      ),
    defaults: z
      .strictObject(settings)
      .optional()
      .describe('Settings for each test that does not give its own.'),
    tests: z.array(test).min(1),
  })
  .meta({ title: 'An assignment for stdlib-grade' });

export type AssignmentFile = z.infer<typeof assignmentFormat>;
export type TestEntry = z.infer<typeof test>;
export type Tolerance = z.infer<typeof tolerance>;

export const jsonSchema = (): object => z.toJSONSchema(assignmentFormat, { io: 'input', target: 'draft-7' });
