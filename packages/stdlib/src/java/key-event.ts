/**
 * The key codes that `StdDraw.isKeyPressed` takes. They are the numbers of `java.awt.event.KeyEvent`.
 *
 * ```ts
 * if (StdDraw.isKeyPressed(KeyEvent.VK_SPACE)) StdDraw.clear();
 * ```
 */
export class KeyEvent {
  /** The Enter key. */
  static readonly VK_ENTER: number = 10;
  /** The Backspace key. */
  static readonly VK_BACK_SPACE: number = 8;
  /** The Tab key. */
  static readonly VK_TAB: number = 9;
  /** The Cancel key. */
  static readonly VK_CANCEL: number = 3;
  /** The Clear key. */
  static readonly VK_CLEAR: number = 12;
  /** The Shift key. */
  static readonly VK_SHIFT: number = 16;
  /** The Ctrl key. */
  static readonly VK_CONTROL: number = 17;
  /** The Alt key. */
  static readonly VK_ALT: number = 18;
  /** The Pause key. */
  static readonly VK_PAUSE: number = 19;
  /** The Caps Lock key. */
  static readonly VK_CAPS_LOCK: number = 20;
  /** The Escape key. */
  static readonly VK_ESCAPE: number = 27;
  /** The space bar. */
  static readonly VK_SPACE: number = 32;
  /** The Page Up key. */
  static readonly VK_PAGE_UP: number = 33;
  /** The Page Down key. */
  static readonly VK_PAGE_DOWN: number = 34;
  /** The End key. */
  static readonly VK_END: number = 35;
  /** The Home key. */
  static readonly VK_HOME: number = 36;
  /** The left arrow key. */
  static readonly VK_LEFT: number = 37;
  /** The up arrow key. */
  static readonly VK_UP: number = 38;
  /** The right arrow key. */
  static readonly VK_RIGHT: number = 39;
  /** The down arrow key. */
  static readonly VK_DOWN: number = 40;
  /** The Comma key. */
  static readonly VK_COMMA: number = 44;
  /** The Minus key. */
  static readonly VK_MINUS: number = 45;
  /** The Period key. */
  static readonly VK_PERIOD: number = 46;
  /** The Slash key. */
  static readonly VK_SLASH: number = 47;
  /** The 0 key. */
  static readonly VK_0: number = 48;
  /** The 1 key. */
  static readonly VK_1: number = 49;
  /** The 2 key. */
  static readonly VK_2: number = 50;
  /** The 3 key. */
  static readonly VK_3: number = 51;
  /** The 4 key. */
  static readonly VK_4: number = 52;
  /** The 5 key. */
  static readonly VK_5: number = 53;
  /** The 6 key. */
  static readonly VK_6: number = 54;
  /** The 7 key. */
  static readonly VK_7: number = 55;
  /** The 8 key. */
  static readonly VK_8: number = 56;
  /** The 9 key. */
  static readonly VK_9: number = 57;
  /** The Semicolon key. */
  static readonly VK_SEMICOLON: number = 59;
  /** The Equals key. */
  static readonly VK_EQUALS: number = 61;
  /** The A key. */
  static readonly VK_A: number = 65;
  /** The B key. */
  static readonly VK_B: number = 66;
  /** The C key. */
  static readonly VK_C: number = 67;
  /** The D key. */
  static readonly VK_D: number = 68;
  /** The E key. */
  static readonly VK_E: number = 69;
  /** The F key. */
  static readonly VK_F: number = 70;
  /** The G key. */
  static readonly VK_G: number = 71;
  /** The H key. */
  static readonly VK_H: number = 72;
  /** The I key. */
  static readonly VK_I: number = 73;
  /** The J key. */
  static readonly VK_J: number = 74;
  /** The K key. */
  static readonly VK_K: number = 75;
  /** The L key. */
  static readonly VK_L: number = 76;
  /** The M key. */
  static readonly VK_M: number = 77;
  /** The N key. */
  static readonly VK_N: number = 78;
  /** The O key. */
  static readonly VK_O: number = 79;
  /** The P key. */
  static readonly VK_P: number = 80;
  /** The Q key. */
  static readonly VK_Q: number = 81;
  /** The R key. */
  static readonly VK_R: number = 82;
  /** The S key. */
  static readonly VK_S: number = 83;
  /** The T key. */
  static readonly VK_T: number = 84;
  /** The U key. */
  static readonly VK_U: number = 85;
  /** The V key. */
  static readonly VK_V: number = 86;
  /** The W key. */
  static readonly VK_W: number = 87;
  /** The X key. */
  static readonly VK_X: number = 88;
  /** The Y key. */
  static readonly VK_Y: number = 89;
  /** The Z key. */
  static readonly VK_Z: number = 90;
  /** The Open Bracket key. */
  static readonly VK_OPEN_BRACKET: number = 91;
  /** The Back Slash key. */
  static readonly VK_BACK_SLASH: number = 92;
  /** The Close Bracket key. */
  static readonly VK_CLOSE_BRACKET: number = 93;
  /** The 0 on the number pad. */
  static readonly VK_NUMPAD0: number = 96;
  /** The 1 on the number pad. */
  static readonly VK_NUMPAD1: number = 97;
  /** The 2 on the number pad. */
  static readonly VK_NUMPAD2: number = 98;
  /** The 3 on the number pad. */
  static readonly VK_NUMPAD3: number = 99;
  /** The 4 on the number pad. */
  static readonly VK_NUMPAD4: number = 100;
  /** The 5 on the number pad. */
  static readonly VK_NUMPAD5: number = 101;
  /** The 6 on the number pad. */
  static readonly VK_NUMPAD6: number = 102;
  /** The 7 on the number pad. */
  static readonly VK_NUMPAD7: number = 103;
  /** The 8 on the number pad. */
  static readonly VK_NUMPAD8: number = 104;
  /** The 9 on the number pad. */
  static readonly VK_NUMPAD9: number = 105;
  /** The multiply key on the number pad. */
  static readonly VK_MULTIPLY: number = 106;
  /** The add key on the number pad. */
  static readonly VK_ADD: number = 107;
  /** An older spelling of `VK_SEPARATOR`. */
  static readonly VK_SEPARATER: number = 108;
  /** The separator key on the number pad. */
  static readonly VK_SEPARATOR: number = 108;
  /** The subtract key on the number pad. */
  static readonly VK_SUBTRACT: number = 109;
  /** The decimal key on the number pad. */
  static readonly VK_DECIMAL: number = 110;
  /** The divide key on the number pad. */
  static readonly VK_DIVIDE: number = 111;
  /** The Delete key. */
  static readonly VK_DELETE: number = 127;
  /** The Num Lock key. */
  static readonly VK_NUM_LOCK: number = 144;
  /** The Scroll Lock key. */
  static readonly VK_SCROLL_LOCK: number = 145;
  /** The F1 key. */
  static readonly VK_F1: number = 112;
  /** The F2 key. */
  static readonly VK_F2: number = 113;
  /** The F3 key. */
  static readonly VK_F3: number = 114;
  /** The F4 key. */
  static readonly VK_F4: number = 115;
  /** The F5 key. */
  static readonly VK_F5: number = 116;
  /** The F6 key. */
  static readonly VK_F6: number = 117;
  /** The F7 key. */
  static readonly VK_F7: number = 118;
  /** The F8 key. */
  static readonly VK_F8: number = 119;
  /** The F9 key. */
  static readonly VK_F9: number = 120;
  /** The F10 key. */
  static readonly VK_F10: number = 121;
  /** The F11 key. */
  static readonly VK_F11: number = 122;
  /** The F12 key. */
  static readonly VK_F12: number = 123;
  /** The F13 key. */
  static readonly VK_F13: number = 61440;
  /** The F14 key. */
  static readonly VK_F14: number = 61441;
  /** The F15 key. */
  static readonly VK_F15: number = 61442;
  /** The F16 key. */
  static readonly VK_F16: number = 61443;
  /** The F17 key. */
  static readonly VK_F17: number = 61444;
  /** The F18 key. */
  static readonly VK_F18: number = 61445;
  /** The F19 key. */
  static readonly VK_F19: number = 61446;
  /** The F20 key. */
  static readonly VK_F20: number = 61447;
  /** The F21 key. */
  static readonly VK_F21: number = 61448;
  /** The F22 key. */
  static readonly VK_F22: number = 61449;
  /** The F23 key. */
  static readonly VK_F23: number = 61450;
  /** The F24 key. */
  static readonly VK_F24: number = 61451;
  /** The Printscreen key. */
  static readonly VK_PRINTSCREEN: number = 154;
  /** The Insert key. */
  static readonly VK_INSERT: number = 155;
  /** The Help key. */
  static readonly VK_HELP: number = 156;
  /** The Command key of a Mac. */
  static readonly VK_META: number = 157;
  /** The Back Quote key. */
  static readonly VK_BACK_QUOTE: number = 192;
  /** The apostrophe key. */
  static readonly VK_QUOTE: number = 222;
  /** The up arrow on the number pad. */
  static readonly VK_KP_UP: number = 224;
  /** The down arrow on the number pad. */
  static readonly VK_KP_DOWN: number = 225;
  /** The left arrow on the number pad. */
  static readonly VK_KP_LEFT: number = 226;
  /** The right arrow on the number pad. */
  static readonly VK_KP_RIGHT: number = 227;
  /** The Dead Grave key. */
  static readonly VK_DEAD_GRAVE: number = 128;
  /** The Dead Acute key. */
  static readonly VK_DEAD_ACUTE: number = 129;
  /** The Dead Circumflex key. */
  static readonly VK_DEAD_CIRCUMFLEX: number = 130;
  /** The Dead Tilde key. */
  static readonly VK_DEAD_TILDE: number = 131;
  /** The Dead Macron key. */
  static readonly VK_DEAD_MACRON: number = 132;
  /** The Dead Breve key. */
  static readonly VK_DEAD_BREVE: number = 133;
  /** The Dead Abovedot key. */
  static readonly VK_DEAD_ABOVEDOT: number = 134;
  /** The Dead Diaeresis key. */
  static readonly VK_DEAD_DIAERESIS: number = 135;
  /** The Dead Abovering key. */
  static readonly VK_DEAD_ABOVERING: number = 136;
  /** The Dead Doubleacute key. */
  static readonly VK_DEAD_DOUBLEACUTE: number = 137;
  /** The Dead Caron key. */
  static readonly VK_DEAD_CARON: number = 138;
  /** The Dead Cedilla key. */
  static readonly VK_DEAD_CEDILLA: number = 139;
  /** The Dead Ogonek key. */
  static readonly VK_DEAD_OGONEK: number = 140;
  /** The Dead Iota key. */
  static readonly VK_DEAD_IOTA: number = 141;
  /** The Dead Voiced Sound key. */
  static readonly VK_DEAD_VOICED_SOUND: number = 142;
  /** The Dead Semivoiced Sound key. */
  static readonly VK_DEAD_SEMIVOICED_SOUND: number = 143;
  /** The Ampersand key. */
  static readonly VK_AMPERSAND: number = 150;
  /** The Asterisk key. */
  static readonly VK_ASTERISK: number = 151;
  /** The Quotedbl key. */
  static readonly VK_QUOTEDBL: number = 152;
  /** The Less key. */
  static readonly VK_LESS: number = 153;
  /** The Greater key. */
  static readonly VK_GREATER: number = 160;
  /** The Braceleft key. */
  static readonly VK_BRACELEFT: number = 161;
  /** The Braceright key. */
  static readonly VK_BRACERIGHT: number = 162;
  /** The At key. */
  static readonly VK_AT: number = 512;
  /** The Colon key. */
  static readonly VK_COLON: number = 513;
  /** The Circumflex key. */
  static readonly VK_CIRCUMFLEX: number = 514;
  /** The Dollar key. */
  static readonly VK_DOLLAR: number = 515;
  /** The Euro Sign key. */
  static readonly VK_EURO_SIGN: number = 516;
  /** The Exclamation Mark key. */
  static readonly VK_EXCLAMATION_MARK: number = 517;
  /** The Inverted Exclamation Mark key. */
  static readonly VK_INVERTED_EXCLAMATION_MARK: number = 518;
  /** The Left Parenthesis key. */
  static readonly VK_LEFT_PARENTHESIS: number = 519;
  /** The Number Sign key. */
  static readonly VK_NUMBER_SIGN: number = 520;
  /** The Plus key. */
  static readonly VK_PLUS: number = 521;
  /** The Right Parenthesis key. */
  static readonly VK_RIGHT_PARENTHESIS: number = 522;
  /** The Underscore key. */
  static readonly VK_UNDERSCORE: number = 523;
  /** The Windows key. */
  static readonly VK_WINDOWS: number = 524;
  /** The Context Menu key. */
  static readonly VK_CONTEXT_MENU: number = 525;
  /** The Final key. */
  static readonly VK_FINAL: number = 24;
  /** The Convert key. */
  static readonly VK_CONVERT: number = 28;
  /** The Nonconvert key. */
  static readonly VK_NONCONVERT: number = 29;
  /** The Accept key. */
  static readonly VK_ACCEPT: number = 30;
  /** The Modechange key. */
  static readonly VK_MODECHANGE: number = 31;
  /** The Kana key. */
  static readonly VK_KANA: number = 21;
  /** The Kanji key. */
  static readonly VK_KANJI: number = 25;
  /** The Alphanumeric key. */
  static readonly VK_ALPHANUMERIC: number = 240;
  /** The Katakana key. */
  static readonly VK_KATAKANA: number = 241;
  /** The Hiragana key. */
  static readonly VK_HIRAGANA: number = 242;
  /** The Full Width key. */
  static readonly VK_FULL_WIDTH: number = 243;
  /** The Half Width key. */
  static readonly VK_HALF_WIDTH: number = 244;
  /** The Roman Characters key. */
  static readonly VK_ROMAN_CHARACTERS: number = 245;
  /** The All Candidates key. */
  static readonly VK_ALL_CANDIDATES: number = 256;
  /** The Previous Candidate key. */
  static readonly VK_PREVIOUS_CANDIDATE: number = 257;
  /** The Code Input key. */
  static readonly VK_CODE_INPUT: number = 258;
  /** The Japanese Katakana key. */
  static readonly VK_JAPANESE_KATAKANA: number = 259;
  /** The Japanese Hiragana key. */
  static readonly VK_JAPANESE_HIRAGANA: number = 260;
  /** The Japanese Roman key. */
  static readonly VK_JAPANESE_ROMAN: number = 261;
  /** The Kana Lock key. */
  static readonly VK_KANA_LOCK: number = 262;
  /** The Input Method On Off key. */
  static readonly VK_INPUT_METHOD_ON_OFF: number = 263;
  /** The Cut key. */
  static readonly VK_CUT: number = 65489;
  /** The Copy key. */
  static readonly VK_COPY: number = 65485;
  /** The Paste key. */
  static readonly VK_PASTE: number = 65487;
  /** The Undo key. */
  static readonly VK_UNDO: number = 65483;
  /** The Again key. */
  static readonly VK_AGAIN: number = 65481;
  /** The Find key. */
  static readonly VK_FIND: number = 65488;
  /** The Props key. */
  static readonly VK_PROPS: number = 65482;
  /** The Stop key. */
  static readonly VK_STOP: number = 65480;
  /** The Compose key. */
  static readonly VK_COMPOSE: number = 65312;
  /** The Alt Graph key. */
  static readonly VK_ALT_GRAPH: number = 65406;
  /** The Begin key. */
  static readonly VK_BEGIN: number = 65368;
  /** A key that has no code. */
  static readonly VK_UNDEFINED: number = 0;
}
