// Node follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY on a thread that is started with NODE_USE_ENV_PROXY=1.
import { notice } from '../standard-streams.js';

const VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'];

function variablesInUse(): string[] {
  return VARIABLES.filter((name) => process.env[name]?.trim());
}

function nodeCanUseProxy(): boolean {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 21);
}

/** The environment for the thread that downloads. Node would crash on a proxy that is not an http or https URL. */
export function downloadEnvironment(): NodeJS.ProcessEnv {
  // Node 22 warns that its support is experimental.
  const env: NodeJS.ProcessEnv = { NODE_USE_ENV_PROXY: '1', ...process.env, NODE_NO_WARNINGS: '1' };
  for (const name of VARIABLES) delete env[name];
  for (const name of nodeCanUseProxy() ? variablesInUse() : []) {
    const value = String(process.env[name]).trim();
    const url = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(url) && URL.canParse(url)) env[name] = url;
    else notice(`Warning: ${name} is ignored, because it does not look like http://host:port.`);
  }
  return env;
}

/** What to add to the message of a failed download. It leaves out the proxy's address, which may hold a password. */
export function proxyAdvice(): string {
  const names = variablesInUse().join(' and ');
  if (!names) return '';
  return nodeCanUseProxy()
    ? ` Check the proxy in ${names}, too.`
    : ` This version of Node cannot use the proxy in ${names}: install Node 24 or later.`;
}
