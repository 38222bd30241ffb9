import { FOOTER_HEIGHT } from '../protocol.js';

/** The style of a WindowView. It touches nothing outside one, and fills the height that the page gives it. */
export const WINDOW_STYLE = `
  .window { display: flex; flex-direction: column; background: #f1f2f4; color: #44474d; font: 13px/16px system-ui, sans-serif; }
  .window [hidden] { display: none; }
  .window .stage { flex: 1; min-height: 0; display: flex; align-items: center; justify-content: center; user-select: none; }
  .window canvas { flex: none; touch-action: none; background: #fff; outline: 1px solid #c3c6cc; }
  .window .footer { flex: none; }
  .window .footer:has(pre:not([hidden])) { background: #fdeceb; color: #8c1d18; }
  .window .bar { display: flex; align-items: center; height: ${FOOTER_HEIGHT}px; user-select: none; }
  .window p { flex: 1; max-height: 32px; margin: 0 10px; overflow: hidden; overflow-wrap: anywhere; }
  .window button { height: 100%; min-width: 64px; padding: 0 14px; border: 0; background: none; color: #0b57d0;
    font: 600 14px system-ui, sans-serif; cursor: pointer; outline-offset: -3px; }
  .window button:hover { background: #0000001a; }
  .window pre { margin: 0; padding: 0 10px 8px; white-space: pre-wrap; overflow-wrap: anywhere; font: 12px/16px ui-monospace, monospace; }
  .window pre span { display: block; overflow: auto; }
  .window .message { max-height: 64px; font-weight: bold; }
  .window .message:has(+ :empty) { max-height: 160px; font-weight: normal; }
  .window .trace { max-height: 96px; }`;
