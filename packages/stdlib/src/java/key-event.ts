/**
 * The key codes that `StdDraw.isKeyPressed` takes. They are the numbers of `java.awt.event.KeyEvent`.
 *
 * ```ts
 * if (StdDraw.isKeyPressed(KeyEvent.VK_SPACE)) StdDraw.clear();
 * ```
 */
export class KeyEvent {
  /** The Enter key. */
  static readonly VK_ENTER = 10;
  /** The Backspace key. */
  static readonly VK_BACK_SPACE = 8;
  /** The Tab key. */
  static readonly VK_TAB = 9;
  /** The Cancel key. */
  static readonly VK_CANCEL = 3;
  /** The Clear key. */
  static readonly VK_CLEAR = 12;
  /** The Shift key. */
  static readonly VK_SHIFT = 16;
  /** The Ctrl key. */
  static readonly VK_CONTROL = 17;
  /** The Alt key. */
  static readonly VK_ALT = 18;
  /** The Pause key. */
  static readonly VK_PAUSE = 19;
  /** The Caps Lock key. */
  static readonly VK_CAPS_LOCK = 20;
  /** The Escape key. */
  static readonly VK_ESCAPE = 27;
  /** The space bar. */
  static readonly VK_SPACE = 32;
  /** The Page Up key. */
  static readonly VK_PAGE_UP = 33;
  /** The Page Down key. */
  static readonly VK_PAGE_DOWN = 34;
  /** The End key. */
  static readonly VK_END = 35;
  /** The Home key. */
  static readonly VK_HOME = 36;
  /** The left arrow key. */
  static readonly VK_LEFT = 37;
  /** The up arrow key. */
  static readonly VK_UP = 38;
  /** The right arrow key. */
  static readonly VK_RIGHT = 39;
  /** The down arrow key. */
  static readonly VK_DOWN = 40;
  /** The Comma key. */
  static readonly VK_COMMA = 44;
  /** The Minus key. */
  static readonly VK_MINUS = 45;
  /** The Period key. */
  static readonly VK_PERIOD = 46;
  /** The Slash key. */
  static readonly VK_SLASH = 47;
  /** The 0 key. */
  static readonly VK_0 = 48;
  /** The 1 key. */
  static readonly VK_1 = 49;
  /** The 2 key. */
  static readonly VK_2 = 50;
  /** The 3 key. */
  static readonly VK_3 = 51;
  /** The 4 key. */
  static readonly VK_4 = 52;
  /** The 5 key. */
  static readonly VK_5 = 53;
  /** The 6 key. */
  static readonly VK_6 = 54;
  /** The 7 key. */
  static readonly VK_7 = 55;
  /** The 8 key. */
  static readonly VK_8 = 56;
  /** The 9 key. */
  static readonly VK_9 = 57;
  /** The Semicolon key. */
  static readonly VK_SEMICOLON = 59;
  /** The Equals key. */
  static readonly VK_EQUALS = 61;
  /** The A key. */
  static readonly VK_A = 65;
  /** The B key. */
  static readonly VK_B = 66;
  /** The C key. */
  static readonly VK_C = 67;
  /** The D key. */
  static readonly VK_D = 68;
  /** The E key. */
  static readonly VK_E = 69;
  /** The F key. */
  static readonly VK_F = 70;
  /** The G key. */
  static readonly VK_G = 71;
  /** The H key. */
  static readonly VK_H = 72;
  /** The I key. */
  static readonly VK_I = 73;
  /** The J key. */
  static readonly VK_J = 74;
  /** The K key. */
  static readonly VK_K = 75;
  /** The L key. */
  static readonly VK_L = 76;
  /** The M key. */
  static readonly VK_M = 77;
  /** The N key. */
  static readonly VK_N = 78;
  /** The O key. */
  static readonly VK_O = 79;
  /** The P key. */
  static readonly VK_P = 80;
  /** The Q key. */
  static readonly VK_Q = 81;
  /** The R key. */
  static readonly VK_R = 82;
  /** The S key. */
  static readonly VK_S = 83;
  /** The T key. */
  static readonly VK_T = 84;
  /** The U key. */
  static readonly VK_U = 85;
  /** The V key. */
  static readonly VK_V = 86;
  /** The W key. */
  static readonly VK_W = 87;
  /** The X key. */
  static readonly VK_X = 88;
  /** The Y key. */
  static readonly VK_Y = 89;
  /** The Z key. */
  static readonly VK_Z = 90;
  /** The Open Bracket key. */
  static readonly VK_OPEN_BRACKET = 91;
  /** The Back Slash key. */
  static readonly VK_BACK_SLASH = 92;
  /** The Close Bracket key. */
  static readonly VK_CLOSE_BRACKET = 93;
  /** The 0 on the number pad. */
  static readonly VK_NUMPAD0 = 96;
  /** The 1 on the number pad. */
  static readonly VK_NUMPAD1 = 97;
  /** The 2 on the number pad. */
  static readonly VK_NUMPAD2 = 98;
  /** The 3 on the number pad. */
  static readonly VK_NUMPAD3 = 99;
  /** The 4 on the number pad. */
  static readonly VK_NUMPAD4 = 100;
  /** The 5 on the number pad. */
  static readonly VK_NUMPAD5 = 101;
  /** The 6 on the number pad. */
  static readonly VK_NUMPAD6 = 102;
  /** The 7 on the number pad. */
  static readonly VK_NUMPAD7 = 103;
  /** The 8 on the number pad. */
  static readonly VK_NUMPAD8 = 104;
  /** The 9 on the number pad. */
  static readonly VK_NUMPAD9 = 105;
  /** The multiply key on the number pad. */
  static readonly VK_MULTIPLY = 106;
  /** The add key on the number pad. */
  static readonly VK_ADD = 107;
  /** An older spelling of `VK_SEPARATOR`. */
  static readonly VK_SEPARATER = 108;
  /** The separator key on the number pad. */
  static readonly VK_SEPARATOR = 108;
  /** The subtract key on the number pad. */
  static readonly VK_SUBTRACT = 109;
  /** The decimal key on the number pad. */
  static readonly VK_DECIMAL = 110;
  /** The divide key on the number pad. */
  static readonly VK_DIVIDE = 111;
  /** The Delete key. */
  static readonly VK_DELETE = 127;
  /** The Num Lock key. */
  static readonly VK_NUM_LOCK = 144;
  /** The Scroll Lock key. */
  static readonly VK_SCROLL_LOCK = 145;
  /** The F1 key. */
  static readonly VK_F1 = 112;
  /** The F2 key. */
  static readonly VK_F2 = 113;
  /** The F3 key. */
  static readonly VK_F3 = 114;
  /** The F4 key. */
  static readonly VK_F4 = 115;
  /** The F5 key. */
  static readonly VK_F5 = 116;
  /** The F6 key. */
  static readonly VK_F6 = 117;
  /** The F7 key. */
  static readonly VK_F7 = 118;
  /** The F8 key. */
  static readonly VK_F8 = 119;
  /** The F9 key. */
  static readonly VK_F9 = 120;
  /** The F10 key. */
  static readonly VK_F10 = 121;
  /** The F11 key. */
  static readonly VK_F11 = 122;
  /** The F12 key. */
  static readonly VK_F12 = 123;
  /** The F13 key. */
  static readonly VK_F13 = 61440;
  /** The F14 key. */
  static readonly VK_F14 = 61441;
  /** The F15 key. */
  static readonly VK_F15 = 61442;
  /** The F16 key. */
  static readonly VK_F16 = 61443;
  /** The F17 key. */
  static readonly VK_F17 = 61444;
  /** The F18 key. */
  static readonly VK_F18 = 61445;
  /** The F19 key. */
  static readonly VK_F19 = 61446;
  /** The F20 key. */
  static readonly VK_F20 = 61447;
  /** The F21 key. */
  static readonly VK_F21 = 61448;
  /** The F22 key. */
  static readonly VK_F22 = 61449;
  /** The F23 key. */
  static readonly VK_F23 = 61450;
  /** The F24 key. */
  static readonly VK_F24 = 61451;
  /** The Printscreen key. */
  static readonly VK_PRINTSCREEN = 154;
  /** The Insert key. */
  static readonly VK_INSERT = 155;
  /** The Help key. */
  static readonly VK_HELP = 156;
  /** The Command key of a Mac. */
  static readonly VK_META = 157;
  /** The Back Quote key. */
  static readonly VK_BACK_QUOTE = 192;
  /** The apostrophe key. */
  static readonly VK_QUOTE = 222;
  /** The up arrow on the number pad. */
  static readonly VK_KP_UP = 224;
  /** The down arrow on the number pad. */
  static readonly VK_KP_DOWN = 225;
  /** The left arrow on the number pad. */
  static readonly VK_KP_LEFT = 226;
  /** The right arrow on the number pad. */
  static readonly VK_KP_RIGHT = 227;
  /** The Dead Grave key. */
  static readonly VK_DEAD_GRAVE = 128;
  /** The Dead Acute key. */
  static readonly VK_DEAD_ACUTE = 129;
  /** The Dead Circumflex key. */
  static readonly VK_DEAD_CIRCUMFLEX = 130;
  /** The Dead Tilde key. */
  static readonly VK_DEAD_TILDE = 131;
  /** The Dead Macron key. */
  static readonly VK_DEAD_MACRON = 132;
  /** The Dead Breve key. */
  static readonly VK_DEAD_BREVE = 133;
  /** The Dead Abovedot key. */
  static readonly VK_DEAD_ABOVEDOT = 134;
  /** The Dead Diaeresis key. */
  static readonly VK_DEAD_DIAERESIS = 135;
  /** The Dead Abovering key. */
  static readonly VK_DEAD_ABOVERING = 136;
  /** The Dead Doubleacute key. */
  static readonly VK_DEAD_DOUBLEACUTE = 137;
  /** The Dead Caron key. */
  static readonly VK_DEAD_CARON = 138;
  /** The Dead Cedilla key. */
  static readonly VK_DEAD_CEDILLA = 139;
  /** The Dead Ogonek key. */
  static readonly VK_DEAD_OGONEK = 140;
  /** The Dead Iota key. */
  static readonly VK_DEAD_IOTA = 141;
  /** The Dead Voiced Sound key. */
  static readonly VK_DEAD_VOICED_SOUND = 142;
  /** The Dead Semivoiced Sound key. */
  static readonly VK_DEAD_SEMIVOICED_SOUND = 143;
  /** The Ampersand key. */
  static readonly VK_AMPERSAND = 150;
  /** The Asterisk key. */
  static readonly VK_ASTERISK = 151;
  /** The Quotedbl key. */
  static readonly VK_QUOTEDBL = 152;
  /** The Less key. */
  static readonly VK_LESS = 153;
  /** The Greater key. */
  static readonly VK_GREATER = 160;
  /** The Braceleft key. */
  static readonly VK_BRACELEFT = 161;
  /** The Braceright key. */
  static readonly VK_BRACERIGHT = 162;
  /** The At key. */
  static readonly VK_AT = 512;
  /** The Colon key. */
  static readonly VK_COLON = 513;
  /** The Circumflex key. */
  static readonly VK_CIRCUMFLEX = 514;
  /** The Dollar key. */
  static readonly VK_DOLLAR = 515;
  /** The Euro Sign key. */
  static readonly VK_EURO_SIGN = 516;
  /** The Exclamation Mark key. */
  static readonly VK_EXCLAMATION_MARK = 517;
  /** The Inverted Exclamation Mark key. */
  static readonly VK_INVERTED_EXCLAMATION_MARK = 518;
  /** The Left Parenthesis key. */
  static readonly VK_LEFT_PARENTHESIS = 519;
  /** The Number Sign key. */
  static readonly VK_NUMBER_SIGN = 520;
  /** The Plus key. */
  static readonly VK_PLUS = 521;
  /** The Right Parenthesis key. */
  static readonly VK_RIGHT_PARENTHESIS = 522;
  /** The Underscore key. */
  static readonly VK_UNDERSCORE = 523;
  /** The Windows key. */
  static readonly VK_WINDOWS = 524;
  /** The Context Menu key. */
  static readonly VK_CONTEXT_MENU = 525;
  /** The Final key. */
  static readonly VK_FINAL = 24;
  /** The Convert key. */
  static readonly VK_CONVERT = 28;
  /** The Nonconvert key. */
  static readonly VK_NONCONVERT = 29;
  /** The Accept key. */
  static readonly VK_ACCEPT = 30;
  /** The Modechange key. */
  static readonly VK_MODECHANGE = 31;
  /** The Kana key. */
  static readonly VK_KANA = 21;
  /** The Kanji key. */
  static readonly VK_KANJI = 25;
  /** The Alphanumeric key. */
  static readonly VK_ALPHANUMERIC = 240;
  /** The Katakana key. */
  static readonly VK_KATAKANA = 241;
  /** The Hiragana key. */
  static readonly VK_HIRAGANA = 242;
  /** The Full Width key. */
  static readonly VK_FULL_WIDTH = 243;
  /** The Half Width key. */
  static readonly VK_HALF_WIDTH = 244;
  /** The Roman Characters key. */
  static readonly VK_ROMAN_CHARACTERS = 245;
  /** The All Candidates key. */
  static readonly VK_ALL_CANDIDATES = 256;
  /** The Previous Candidate key. */
  static readonly VK_PREVIOUS_CANDIDATE = 257;
  /** The Code Input key. */
  static readonly VK_CODE_INPUT = 258;
  /** The Japanese Katakana key. */
  static readonly VK_JAPANESE_KATAKANA = 259;
  /** The Japanese Hiragana key. */
  static readonly VK_JAPANESE_HIRAGANA = 260;
  /** The Japanese Roman key. */
  static readonly VK_JAPANESE_ROMAN = 261;
  /** The Kana Lock key. */
  static readonly VK_KANA_LOCK = 262;
  /** The Input Method On Off key. */
  static readonly VK_INPUT_METHOD_ON_OFF = 263;
  /** The Cut key. */
  static readonly VK_CUT = 65489;
  /** The Copy key. */
  static readonly VK_COPY = 65485;
  /** The Paste key. */
  static readonly VK_PASTE = 65487;
  /** The Undo key. */
  static readonly VK_UNDO = 65483;
  /** The Again key. */
  static readonly VK_AGAIN = 65481;
  /** The Find key. */
  static readonly VK_FIND = 65488;
  /** The Props key. */
  static readonly VK_PROPS = 65482;
  /** The Stop key. */
  static readonly VK_STOP = 65480;
  /** The Compose key. */
  static readonly VK_COMPOSE = 65312;
  /** The Alt Graph key. */
  static readonly VK_ALT_GRAPH = 65406;
  /** The Begin key. */
  static readonly VK_BEGIN = 65368;
  /** A key that has no code. */
  static readonly VK_UNDEFINED = 0;

  private constructor() {}
}
