import { execFile } from 'node:child_process';
import path from 'node:path';
import { REPO } from '../../../../test/support/programs.js';
import { toolEnv } from '../../../compare/test/support/tool.js';

export { folderWith, runTool as runCompare } from '../../../compare/test/support/tool.js';

/** A program's file, from the body of its main. */
export function program(name, body, { comment = '', members = '' } = {}) {
  const text = `${comment}\nimport java.util.*;\npublic class ${name} {\n${members}\npublic static void main(String[] args) throws Exception {\n${body}\n}\n}\n`;
  return { [`${name}.java`]: text };
}

/** Runs stdlib-port. */
export function runPort(args, cwd, env = {}) {
  const tool = path.join(REPO, 'packages/port/bin/stdlib-port.js');
  return new Promise((resolve) => {
    execFile(process.execPath, [tool, ...args], { cwd, env: toolEnv(env) }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
