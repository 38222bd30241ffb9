import { WINDOW_STYLE } from '../../page/style.js';

/** The page of a window. All that it says about the program arrives later, as text. */
export function pageMarkup(nonce: string, script: string): string {
  return `<!doctype html>
<html lang="en" translate="no">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style nonce="${nonce}">html, body { height: 100%; margin: 0; overflow: hidden; } ${WINDOW_STYLE}</style>
<body>
<script type="module" nonce="${nonce}">${script}</script>
</html>`;
}
