// stdlib-web --course.
import { parseArgs } from 'node:util';
import { Refusal } from '@course/run';
import { type Destination, portOf } from '../export/command-line.js';

export const COURSE_USAGE = `Usage: npx stdlib-web --course [FOLDER] [--title TEXT] (--out FOLDER | --serve [--port NUMBER])

Turns a course's assignments and examples into a site where students write, run, check and hand in. With no folder it
makes a playground, with the library's own examples.`;

export interface CourseCommand extends Destination {
  folder?: string;
  title?: string;
}

const OPTIONS = {
  course: { type: 'boolean' },
  title: { type: 'string' },
  out: { type: 'string' },
  serve: { type: 'boolean', default: false },
  port: { type: 'string' },
} as const;

const misuse = (problem: string) => new Refusal(`${problem}\n\n${COURSE_USAGE}`);

/** What follows `--` belongs to a program. */
export function isForCourse(words: string[]): boolean {
  return words.find((word) => word === '--' || word === '--course') === '--course';
}

function parsed(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse((error as Error).message.replace(/\. To specify.*/, '.'));
  }
}

export function parseCourseCommand(words: string[]): CourseCommand {
  const { values, positionals } = parsed(words);
  const { title, out, serve, port } = values;
  if (positionals.length > 1) throw misuse('Name only one folder.');
  if (!out && !serve) throw misuse('Add --out site to write the site, or --serve to preview it.');
  return { folder: positionals[0], title, out, serve, port: port === undefined ? undefined : portOf(port) };
}
