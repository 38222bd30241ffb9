// What a student's package.json needs.

/** The parts of a package.json that matter here. */
export interface Manifest {
  private?: boolean;
  type?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const SCRIPTS = { test: 'vitest run', check: 'tsc' };
export const LIBRARY = '@course/stdlib';
/** The library brings the first three too, but pnpm shows a folder only what it names. vitest 5 needs Node's types of 22. */
export const TOOLS = { '@types/node': '^22.0.0', tsx: '^4.21.0', typescript: '^7.1.2', vitest: '^4.1.12' };
/** What `npm init` writes, and so not the student's choice. */
const PLACEHOLDER_TEST = 'echo "Error: no test specified" && exit 1';

export const dependsOn = (manifest: Manifest, name: string): boolean =>
  Boolean(manifest.dependencies?.[name] ?? manifest.devDependencies?.[name]);

export function parseManifest(text: string): Manifest {
  try {
    const manifest = JSON.parse(text);
    if (manifest?.constructor !== Object) throw new TypeError('it must begin with {');
    return manifest;
  } catch (cause) {
    throw new Error(`package.json cannot be read (${(cause as Error).message}). Mend it, and try again.`);
  }
}

/** Adds the scripts and tools that a manifest lacks, and returns their names. */
export function addScriptsAndTools(manifest: Manifest): string[] {
  const added: string[] = [];
  for (const [name, command] of Object.entries(SCRIPTS)) {
    if ((manifest.scripts?.[name] ?? PLACEHOLDER_TEST) !== PLACEHOLDER_TEST) continue;
    manifest.scripts = { ...manifest.scripts, [name]: command };
    added.push(`the script "${name}"`);
  }
  for (const [name, version] of Object.entries(TOOLS)) {
    if (dependsOn(manifest, name)) continue;
    manifest.devDependencies = { ...manifest.devDependencies, [name]: version };
    added.push(name);
  }
  return added;
}

/** A manifest as text, with the indentation and line ends of the text that it came from. */
export function manifestText(manifest: Manifest, before: string): string {
  const text = `${JSON.stringify(manifest, null, /^[ \t]+/m.exec(before)?.[0] ?? 2)}\n`;
  return before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
