// Handouts and help, as HTML. Any HTML in the Markdown stays text.
import MarkdownIt from 'markdown-it';

interface Places {
  /** Gives the URL of an image that is named from the document's folder. */
  image?(name: string): string;
  /** Gives the URL for a link to a file, if the site has that file. */
  link?(name: string): string | undefined;
}

const isAbsolute = (url: string) => /^[a-z][a-z\d+.-]*:|^\/\//i.test(url);

export function toHtml(text: string, places: Places = {}): string {
  const markdown = new MarkdownIt();
  const { escapeHtml } = markdown.utils;
  const linkTo = (url: string) => `<a href="${escapeHtml(url)}" target="_blank" rel="noopener">`;
  const { rules } = markdown.renderer;
  let isLinked = false;
  // The page has the one h1.
  rules.heading_open = (tokens, i) => `<h${Math.min(6, Number(tokens[i].tag[1]) + 1)}>`;
  rules.heading_close = (tokens, i) => `</h${Math.min(6, Number(tokens[i].tag[1]) + 1)}>\n`;
  rules.link_open = (tokens, i) => {
    const given = String(tokens[i].attrGet('href'));
    const url = isAbsolute(given) ? given : places.link?.(given);
    isLinked = url !== undefined;
    return url === undefined ? '' : linkTo(url);
  };
  rules.link_close = () => (isLinked ? '</a>' : '');
  rules.image = (tokens, i) => {
    const [given, alt] = [String(tokens[i].attrGet('src')), escapeHtml(tokens[i].content)];
    // An isolated page can show no image of another site's.
    if (isAbsolute(given) && !given.startsWith('data:'))
      return `${linkTo(given)}${alt || escapeHtml(given)}</a>`;
    const url = isAbsolute(given) ? given : places.image?.(markdown.utils.lib.mdurl.decode(given));
    return url ? `<img src="${escapeHtml(url)}" alt="${alt}">` : alt;
  };
  // A cell with nothing in it heads nothing.
  return markdown.render(text).replaceAll('<th></th>', '<td></td>');
}
