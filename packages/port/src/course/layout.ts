// What Maven, Gradle, Eclipse, IntelliJ, NetBeans and BlueJ keep in a project, beside its own work.
import path from 'node:path';

export const SOURCE_FOLDER = /^(src|source|sources|main|test|java)$/i;

/** By the name of a tool's own file, the folders beside it that the tool fills. They hold copies and generated code. */
const TOOL_FOLDERS: [sign: RegExp, folders: string[]][] = [
  [/^pom\.xml$/, ['target']],
  [/\.gradle(\.kts)?$/, ['build', 'gradle']],
  [/^\.classpath$/, ['bin']],
  [/^\.idea$|\.iml$/, ['out']],
  [/^nbproject$/, ['nbproject', 'build', 'dist']],
];
const TOOL_FILE =
  /\.(class|jar|iml|ctxt|bluej|gradle|gradle\.kts)$|^(pom\.xml|build\.xml|gradle\.properties|bluej\.pk[gh]|(gradlew|mvnw)(\.bat|\.cmd)?|(package|module)-info\.java)$/;
const RESOURCES = /(?<=^|\/)src\/(main|test)\/resources\//;

/** Those of a folder's entries that are the course's own. */
export function withoutToolFiles(entries: string[]): string[] {
  const filled = TOOL_FOLDERS.flatMap(([sign, folders]) =>
    entries.some((entry) => sign.test(entry)) ? folders : [],
  );
  return entries.filter(
    (entry) =>
      !/^(\..*|node_modules|__MACOSX)$/.test(entry) && !TOOL_FILE.test(entry) && !filled.includes(entry),
  );
}

/** The folder above `src` and the like, in which an IDE would run the classes of a source folder. */
export function projectOf(sourceRoot: string, course: string): string {
  let project = path.resolve(sourceRoot);
  while (project !== course && SOURCE_FOLDER.test(path.basename(project))) project = path.dirname(project);
  return project;
}

/** Java finds a resource on its class path. A port has none, so it needs the file under this name, in its project. */
export function nameOfResource(name: string): string {
  return name.replace(RESOURCES, '');
}
