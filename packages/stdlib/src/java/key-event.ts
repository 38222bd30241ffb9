/**
 * The key codes that `StdDraw.isKeyPressed` takes. They are the numbers of `java.awt.event.KeyEvent`.
 *
 * ```ts
 * if (StdDraw.isKeyPressed(KeyEvent.VK_SPACE)) StdDraw.clear();
 * ```
 *
 * @namespace
 */
export const KeyEvent = {
  /** The Enter key. */
  VK_ENTER: 10,
  /** The Backspace key. */
  VK_BACK_SPACE: 8,
  /** The Tab key. */
  VK_TAB: 9,
  /** The Cancel key. */
  VK_CANCEL: 3,
  /** The Clear key. */
  VK_CLEAR: 12,
  /** The Shift key. */
  VK_SHIFT: 16,
  /** The Ctrl key. */
  VK_CONTROL: 17,
  /** The Alt key. */
  VK_ALT: 18,
  /** The Pause key. */
  VK_PAUSE: 19,
  /** The Caps Lock key. */
  VK_CAPS_LOCK: 20,
  /** The Escape key. */
  VK_ESCAPE: 27,
  /** The space bar. */
  VK_SPACE: 32,
  /** The Page Up key. */
  VK_PAGE_UP: 33,
  /** The Page Down key. */
  VK_PAGE_DOWN: 34,
  /** The End key. */
  VK_END: 35,
  /** The Home key. */
  VK_HOME: 36,
  /** The left arrow key. */
  VK_LEFT: 37,
  /** The up arrow key. */
  VK_UP: 38,
  /** The right arrow key. */
  VK_RIGHT: 39,
  /** The down arrow key. */
  VK_DOWN: 40,
  /** The Comma key. */
  VK_COMMA: 44,
  /** The Minus key. */
  VK_MINUS: 45,
  /** The Period key. */
  VK_PERIOD: 46,
  /** The Slash key. */
  VK_SLASH: 47,
  /** The 0 key. */
  VK_0: 48,
  /** The 1 key. */
  VK_1: 49,
  /** The 2 key. */
  VK_2: 50,
  /** The 3 key. */
  VK_3: 51,
  /** The 4 key. */
  VK_4: 52,
  /** The 5 key. */
  VK_5: 53,
  /** The 6 key. */
  VK_6: 54,
  /** The 7 key. */
  VK_7: 55,
  /** The 8 key. */
  VK_8: 56,
  /** The 9 key. */
  VK_9: 57,
  /** The Semicolon key. */
  VK_SEMICOLON: 59,
  /** The Equals key. */
  VK_EQUALS: 61,
  /** The A key. */
  VK_A: 65,
  /** The B key. */
  VK_B: 66,
  /** The C key. */
  VK_C: 67,
  /** The D key. */
  VK_D: 68,
  /** The E key. */
  VK_E: 69,
  /** The F key. */
  VK_F: 70,
  /** The G key. */
  VK_G: 71,
  /** The H key. */
  VK_H: 72,
  /** The I key. */
  VK_I: 73,
  /** The J key. */
  VK_J: 74,
  /** The K key. */
  VK_K: 75,
  /** The L key. */
  VK_L: 76,
  /** The M key. */
  VK_M: 77,
  /** The N key. */
  VK_N: 78,
  /** The O key. */
  VK_O: 79,
  /** The P key. */
  VK_P: 80,
  /** The Q key. */
  VK_Q: 81,
  /** The R key. */
  VK_R: 82,
  /** The S key. */
  VK_S: 83,
  /** The T key. */
  VK_T: 84,
  /** The U key. */
  VK_U: 85,
  /** The V key. */
  VK_V: 86,
  /** The W key. */
  VK_W: 87,
  /** The X key. */
  VK_X: 88,
  /** The Y key. */
  VK_Y: 89,
  /** The Z key. */
  VK_Z: 90,
  /** The Open Bracket key. */
  VK_OPEN_BRACKET: 91,
  /** The Back Slash key. */
  VK_BACK_SLASH: 92,
  /** The Close Bracket key. */
  VK_CLOSE_BRACKET: 93,
  /** The 0 on the number pad. */
  VK_NUMPAD0: 96,
  /** The 1 on the number pad. */
  VK_NUMPAD1: 97,
  /** The 2 on the number pad. */
  VK_NUMPAD2: 98,
  /** The 3 on the number pad. */
  VK_NUMPAD3: 99,
  /** The 4 on the number pad. */
  VK_NUMPAD4: 100,
  /** The 5 on the number pad. */
  VK_NUMPAD5: 101,
  /** The 6 on the number pad. */
  VK_NUMPAD6: 102,
  /** The 7 on the number pad. */
  VK_NUMPAD7: 103,
  /** The 8 on the number pad. */
  VK_NUMPAD8: 104,
  /** The 9 on the number pad. */
  VK_NUMPAD9: 105,
  /** The multiply key on the number pad. */
  VK_MULTIPLY: 106,
  /** The add key on the number pad. */
  VK_ADD: 107,
  /** An older spelling of `VK_SEPARATOR`. */
  VK_SEPARATER: 108,
  /** The separator key on the number pad. */
  VK_SEPARATOR: 108,
  /** The subtract key on the number pad. */
  VK_SUBTRACT: 109,
  /** The decimal key on the number pad. */
  VK_DECIMAL: 110,
  /** The divide key on the number pad. */
  VK_DIVIDE: 111,
  /** The Delete key. */
  VK_DELETE: 127,
  /** The Num Lock key. */
  VK_NUM_LOCK: 144,
  /** The Scroll Lock key. */
  VK_SCROLL_LOCK: 145,
  /** The F1 key. */
  VK_F1: 112,
  /** The F2 key. */
  VK_F2: 113,
  /** The F3 key. */
  VK_F3: 114,
  /** The F4 key. */
  VK_F4: 115,
  /** The F5 key. */
  VK_F5: 116,
  /** The F6 key. */
  VK_F6: 117,
  /** The F7 key. */
  VK_F7: 118,
  /** The F8 key. */
  VK_F8: 119,
  /** The F9 key. */
  VK_F9: 120,
  /** The F10 key. */
  VK_F10: 121,
  /** The F11 key. */
  VK_F11: 122,
  /** The F12 key. */
  VK_F12: 123,
  /** The F13 key. */
  VK_F13: 61440,
  /** The F14 key. */
  VK_F14: 61441,
  /** The F15 key. */
  VK_F15: 61442,
  /** The F16 key. */
  VK_F16: 61443,
  /** The F17 key. */
  VK_F17: 61444,
  /** The F18 key. */
  VK_F18: 61445,
  /** The F19 key. */
  VK_F19: 61446,
  /** The F20 key. */
  VK_F20: 61447,
  /** The F21 key. */
  VK_F21: 61448,
  /** The F22 key. */
  VK_F22: 61449,
  /** The F23 key. */
  VK_F23: 61450,
  /** The F24 key. */
  VK_F24: 61451,
  /** The Printscreen key. */
  VK_PRINTSCREEN: 154,
  /** The Insert key. */
  VK_INSERT: 155,
  /** The Help key. */
  VK_HELP: 156,
  /** The Command key of a Mac. */
  VK_META: 157,
  /** The Back Quote key. */
  VK_BACK_QUOTE: 192,
  /** The apostrophe key. */
  VK_QUOTE: 222,
  /** The up arrow on the number pad. */
  VK_KP_UP: 224,
  /** The down arrow on the number pad. */
  VK_KP_DOWN: 225,
  /** The left arrow on the number pad. */
  VK_KP_LEFT: 226,
  /** The right arrow on the number pad. */
  VK_KP_RIGHT: 227,
  /** The Dead Grave key. */
  VK_DEAD_GRAVE: 128,
  /** The Dead Acute key. */
  VK_DEAD_ACUTE: 129,
  /** The Dead Circumflex key. */
  VK_DEAD_CIRCUMFLEX: 130,
  /** The Dead Tilde key. */
  VK_DEAD_TILDE: 131,
  /** The Dead Macron key. */
  VK_DEAD_MACRON: 132,
  /** The Dead Breve key. */
  VK_DEAD_BREVE: 133,
  /** The Dead Abovedot key. */
  VK_DEAD_ABOVEDOT: 134,
  /** The Dead Diaeresis key. */
  VK_DEAD_DIAERESIS: 135,
  /** The Dead Abovering key. */
  VK_DEAD_ABOVERING: 136,
  /** The Dead Doubleacute key. */
  VK_DEAD_DOUBLEACUTE: 137,
  /** The Dead Caron key. */
  VK_DEAD_CARON: 138,
  /** The Dead Cedilla key. */
  VK_DEAD_CEDILLA: 139,
  /** The Dead Ogonek key. */
  VK_DEAD_OGONEK: 140,
  /** The Dead Iota key. */
  VK_DEAD_IOTA: 141,
  /** The Dead Voiced Sound key. */
  VK_DEAD_VOICED_SOUND: 142,
  /** The Dead Semivoiced Sound key. */
  VK_DEAD_SEMIVOICED_SOUND: 143,
  /** The Ampersand key. */
  VK_AMPERSAND: 150,
  /** The Asterisk key. */
  VK_ASTERISK: 151,
  /** The Quotedbl key. */
  VK_QUOTEDBL: 152,
  /** The Less key. */
  VK_LESS: 153,
  /** The Greater key. */
  VK_GREATER: 160,
  /** The Braceleft key. */
  VK_BRACELEFT: 161,
  /** The Braceright key. */
  VK_BRACERIGHT: 162,
  /** The At key. */
  VK_AT: 512,
  /** The Colon key. */
  VK_COLON: 513,
  /** The Circumflex key. */
  VK_CIRCUMFLEX: 514,
  /** The Dollar key. */
  VK_DOLLAR: 515,
  /** The Euro Sign key. */
  VK_EURO_SIGN: 516,
  /** The Exclamation Mark key. */
  VK_EXCLAMATION_MARK: 517,
  /** The Inverted Exclamation Mark key. */
  VK_INVERTED_EXCLAMATION_MARK: 518,
  /** The Left Parenthesis key. */
  VK_LEFT_PARENTHESIS: 519,
  /** The Number Sign key. */
  VK_NUMBER_SIGN: 520,
  /** The Plus key. */
  VK_PLUS: 521,
  /** The Right Parenthesis key. */
  VK_RIGHT_PARENTHESIS: 522,
  /** The Underscore key. */
  VK_UNDERSCORE: 523,
  /** The Windows key. */
  VK_WINDOWS: 524,
  /** The Context Menu key. */
  VK_CONTEXT_MENU: 525,
  /** The Final key. */
  VK_FINAL: 24,
  /** The Convert key. */
  VK_CONVERT: 28,
  /** The Nonconvert key. */
  VK_NONCONVERT: 29,
  /** The Accept key. */
  VK_ACCEPT: 30,
  /** The Modechange key. */
  VK_MODECHANGE: 31,
  /** The Kana key. */
  VK_KANA: 21,
  /** The Kanji key. */
  VK_KANJI: 25,
  /** The Alphanumeric key. */
  VK_ALPHANUMERIC: 240,
  /** The Katakana key. */
  VK_KATAKANA: 241,
  /** The Hiragana key. */
  VK_HIRAGANA: 242,
  /** The Full Width key. */
  VK_FULL_WIDTH: 243,
  /** The Half Width key. */
  VK_HALF_WIDTH: 244,
  /** The Roman Characters key. */
  VK_ROMAN_CHARACTERS: 245,
  /** The All Candidates key. */
  VK_ALL_CANDIDATES: 256,
  /** The Previous Candidate key. */
  VK_PREVIOUS_CANDIDATE: 257,
  /** The Code Input key. */
  VK_CODE_INPUT: 258,
  /** The Japanese Katakana key. */
  VK_JAPANESE_KATAKANA: 259,
  /** The Japanese Hiragana key. */
  VK_JAPANESE_HIRAGANA: 260,
  /** The Japanese Roman key. */
  VK_JAPANESE_ROMAN: 261,
  /** The Kana Lock key. */
  VK_KANA_LOCK: 262,
  /** The Input Method On Off key. */
  VK_INPUT_METHOD_ON_OFF: 263,
  /** The Cut key. */
  VK_CUT: 65489,
  /** The Copy key. */
  VK_COPY: 65485,
  /** The Paste key. */
  VK_PASTE: 65487,
  /** The Undo key. */
  VK_UNDO: 65483,
  /** The Again key. */
  VK_AGAIN: 65481,
  /** The Find key. */
  VK_FIND: 65488,
  /** The Props key. */
  VK_PROPS: 65482,
  /** The Stop key. */
  VK_STOP: 65480,
  /** The Compose key. */
  VK_COMPOSE: 65312,
  /** The Alt Graph key. */
  VK_ALT_GRAPH: 65406,
  /** The Begin key. */
  VK_BEGIN: 65368,
  /** A key that has no code. */
  VK_UNDEFINED: 0,
} as const;
