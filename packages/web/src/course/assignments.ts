// A course's assignments. stdlib-grade decides what of each a student may have.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal, shortName } from '@course/run';
import { decodeText } from '@course/stdlib/tools';
import { readData } from '../export/data-files.js';
import type { Site } from '../export/site.js';
import { joinArguments } from '../page/arguments.js';
import { type CourseItem, filesBelow, isInside, nameFrom } from './course-item.js';
import { toHtml } from './markdown.js';

const HANDOUT = 'handout.md';
const LONGEST_SUMMARY = 200;

type Grader = typeof import('@course/grade/hand-out');

export interface Assignment extends CourseItem {
  /** Whether a file is part of the model solution. */
  isModel(bytes: Uint8Array): boolean;
}

/** It finds its files from its own bundle, which lies beside this one however the two are installed. */
export const loadGrader = (): Promise<Grader> =>
  import(new URL('../../grade/dist/hand-out.js', import.meta.url).href);

function handoutIn(folder: string, site: Site): Pick<CourseItem, 'text' | 'summary'> {
  const file = path.join(folder, HANDOUT);
  if (!existsSync(file)) return { summary: '' };
  function image(name: string): string {
    const place = path.resolve(folder, name);
    if (!/\.(png|jpe?g|gif|svg|webp)$/i.test(name) || !isInside(folder, place) || !existsSync(place))
      throw new Refusal(`${shortName(file)} shows ${name}, which is not an image in its folder.`);
    return site.add('files', path.basename(name), readData(place));
  }
  const markdown = decodeText(readFileSync(file));
  const [sentence = ''] = /^\p{L}[^#|]*?[.?!](?=\s|$)/mu.exec(markdown) ?? [];
  const summary = sentence.length > LONGEST_SUMMARY ? '' : sentence.replace(/[`*]/g, '').replace(/\s+/g, ' ');
  return { text: toHtml(markdown, { image }), summary };
}

/** Each folder below a course's that has an assignment.json. Their models are run. */
export async function findAssignments(course: string, site: Site): Promise<Assignment[]> {
  const { forSite, Refusal: GraderRefusal } = await loadGrader();
  const assignments: Assignment[] = [];
  for (const file of filesBelow(course).filter((each) => path.basename(each) === 'assignment.json')) {
    const folder = path.dirname(file);
    const { args, ...kit } = await forSite(folder).catch((error) => {
      throw error instanceof GraderRefusal ? new Refusal(error.message) : error;
    });
    const files = new Map([...kit.files].filter(([name]) => name !== HANDOUT));
    for (const name of kit.handIn)
      if (name.endsWith('.ts') && !files.has(name)) files.set(name, new Uint8Array());
    assignments.push({
      ...kit,
      ...handoutIn(folder, site),
      id: `assignment/${nameFrom(course, folder) || path.basename(folder)}`,
      kind: 'assignment',
      files,
      start: kit.handIn.find((name) => name.endsWith('.ts')),
      args: joinArguments(args),
    });
  }
  return assignments;
}
