import { element, isInFrame } from './dom.js';

/** For a page that cannot reach its running program: a sentence that says what to do, with a link where that helps. */
export function noInputAdvice(program: string, needs: string): Array<string | Node> {
  const start = `This program needs ${needs}, which it cannot get`;
  const link = (text: string, href: string) =>
    Object.assign(element('<a target="_blank" rel="noopener"></a>'), { textContent: text, href });
  if (location.protocol === 'file:') {
    const command = Object.assign(element('<code></code>'), {
      textContent: `npx stdlib-web ${program}.ts --serve`,
    });
    return [`${start} from a file on disk: put this folder on a web host, or preview it with `, command, '.'];
  }
  if (isInFrame())
    return [`${start} inside another page: `, link('open it in its own tab', location.href), '.'];
  if (!isSecureContext)
    return [
      `${start} over plain http: `,
      link('open it with https', location.href.replace('http', 'https')),
      '.',
    ];
  return [
    `${start} while this browser blocks the site's storage: allow it, or leave private browsing, and reload.`,
  ];
}
