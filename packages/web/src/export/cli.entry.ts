// The command stdlib-web.
import path from 'node:path';
import { Refusal } from '@course/run';
import { buildCourse } from '../course/build-course.js';
import { COURSE_USAGE, isForCourse, parseCourseCommand } from '../course/command.js';
import { buildSite, describePages } from './build-site.js';
import { type Destination, parseCommand, USAGE } from './command-line.js';
import { serve } from './serve.js';
import type { Site } from './site.js';
import { writeSite } from './write-site.js';

async function publish(
  site: Site,
  summary: string,
  warnings: string[],
  { out, ...preview }: Destination,
): Promise<void> {
  if (out) writeSite(site, out);
  console.log(summary);
  for (const warning of new Set(warnings)) console.error(`Warning: ${warning}`);
  if (out)
    console.log(`Wrote ${path.join(out, 'index.html')}. To publish it, put all of ${out} on a web host.`);
  if (preview.serve) console.log(`The preview is at ${await serve(site, preview.port)} (Ctrl-C ends it).`);
}

async function run(words: string[]): Promise<void> {
  if (isForCourse(words) && !words.includes('--help')) {
    const command = parseCourseCommand(words);
    const warnings: string[] = [];
    const { site, summary } = await buildCourse(command, (warning) => warnings.push(warning));
    return publish(site, summary, warnings, command);
  }
  const command = isForCourse(words) ? undefined : parseCommand(words);
  if (!command) return console.log(`${USAGE}\n\n${COURSE_USAGE}`);
  const { site, pages } = buildSite(command);
  return publish(
    site,
    describePages(pages),
    pages.flatMap(({ data }) => data.warnings),
    command,
  );
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  // A system's error, such as a full disk or a folder that is read-only, names the file and the cause.
  if (!(error instanceof Refusal || Object(error).syscall)) throw error;
  console.error((error as Error).message);
  process.exitCode = 1;
}
