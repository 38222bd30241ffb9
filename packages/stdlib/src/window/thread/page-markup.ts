import { FOOTER_HEIGHT } from '../protocol.js';

const STYLE = `
  html, body { height: 100%; margin: 0; overflow: hidden; }
  body { display: flex; flex-direction: column; background: #f1f2f4; color: #44474d; font: 13px system-ui, sans-serif; }
  main { flex: 1; min-height: 0; display: flex; align-items: center; justify-content: center; user-select: none; }
  canvas { flex: none; touch-action: none; background: #fff; outline: 1px solid #c3c6cc; }
  footer { flex: none; }
  footer div { display: flex; align-items: center; height: ${FOOTER_HEIGHT}px; user-select: none; }
  p { flex: 1; margin: 0 10px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  button { height: 100%; padding: 0 14px; border: 0; background: none; color: #0b57d0; font: inherit; cursor: pointer; }
  button:hover { background: #dfe2e7; }
  button:disabled { visibility: hidden; }
  pre { max-height: 140px; margin: 0; padding: 0 10px 8px; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere;
    font: 12px/16px ui-monospace, monospace; }
  pre:empty { display: none; }
  footer:has(pre:not(:empty)) { background: #fdeceb; color: #8c1d18; }`;

/** The page of a window. All that it says about the program arrives later, as text. */
export function pageMarkup(nonce: string, script: string): string {
  return `<!doctype html>
<html lang="en" translate="no">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style nonce="${nonce}">${STYLE}</style>
<main><canvas width="0" height="0" role="img"></canvas></main>
<footer>
  <div><p role="status"></p><button type="button" title="Save the picture (Ctrl+S)" aria-keyshortcuts="Control+S">Save</button></div>
  <pre role="alert"></pre>
</footer>
<script type="module" nonce="${nonce}">${script}</script>
</html>`;
}
