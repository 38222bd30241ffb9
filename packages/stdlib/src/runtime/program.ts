import path from 'node:path';

/** The running program's file, if it has one: `node -e` does not. */
function programFile(): string | undefined {
  const evaluated = process.execArgv.some((flag) => /^(-e|-p|--eval|--print)(=|$)/.test(flag));
  return evaluated || process.argv[1] === '-' ? undefined : process.argv[1];
}

/** The folder that holds the running program. */
export function programFolder(): string | undefined {
  const file = programFile();
  return file && path.dirname(file);
}

/** The running program's name: `CafeWall` for CafeWall.ts. */
export function programName(): string {
  return path.parse(programFile() ?? 'Program').name;
}
