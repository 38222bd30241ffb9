// What passes from `stdlib-web --course` to the editor.
import type { AssetList, Code, Features } from '../model.js';

/** Where a project's files are, for the type checker and for a program. */
export const PROJECT_FOLDER = '/home/student/program';

/** A file that the site has, and that is fetched only when it is needed. */
export interface AssetFile {
  asset: string;
  size: number;
}

/** A program that has passed its checks. */
export interface Built {
  code: Code;
  features: Features;
}

/** An assignment or an example, as the list shows it. The asset with its id is its `Starter`. */
export interface ListEntry {
  id: string;
  kind: 'assignment' | 'example';
  title: string;
  summary: string;
}

/** An assignment or an example, as the teacher gave it. */
export interface Starter {
  files: Array<[name: string, content: string | AssetFile]>;
  /** The file to run, and what to type after its name. */
  start?: string;
  args?: string;
  edition?: string;
  /** Our own HTML, made from the teacher's Markdown. */
  text?: string;
  /** With this an example runs before the type checker has arrived. */
  built?: Built;
  /** The files that an assignment asks for. */
  handIn?: string[];
  /** Its visible tests, as a starter kit has them. */
  checks?: AssetFile;
}

/** What the site's page holds as JSON. Its URLs are from the top of the site. */
export interface CourseSetup {
  title: string;
  listed: ListEntry[];
  /** The id of the example that a new project starts as. A playground also opens with it. */
  sketch: string;
  isPlayground: boolean;
  edition?: string;
  script: string;
  assets: AssetList;
  checker: { script: string; compiler: string; types: string; bytes: number };
  formatter: string;
  grader: string;
  /** All of the site's files but its page, and a name that changes with them. */
  files: string[];
  version: string;
}

/** The asset `folder`: what makes a project into a folder that runs under Node. */
export interface FolderKit {
  settings: Array<{ name: string; text: string }>;
  /** The name of the library's tarball, which is an asset too. */
  library: string;
}

/** What the type checker needs besides the student's files. */
export interface Types {
  files: Record<string, string>;
  libraryNames: string[];
}
