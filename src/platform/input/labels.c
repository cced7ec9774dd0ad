#include "platform/input/labels.h"

#include <SDL.h>

#include "base/text/utf8.h"

typedef enum KeyWord {
    WORD_BACKSPACE,
    WORD_CAPS_LOCK,
    WORD_DELETE,
    WORD_END,
    WORD_ENTER,
    WORD_ESCAPE,
    WORD_HOME,
    WORD_INSERT,
    WORD_PAGE_DOWN,
    WORD_PAGE_UP,
    WORD_SPACE,
    WORD_TAB,
    WORD_SHIFT,
    WORD_CONTROL,
    WORD_ALT,
    WORD_KEYPAD,
    WORD_LEFT_STICK,
    WORD_RIGHT_STICK,
    WORD_COUNT
} KeyWord;

static const char *const WORDS[WORD_COUNT] = {
    "backspace", "caps-lock", "delete", "end",   "enter",   "escape", "home",   "insert",     "page-down",
    "page-up",   "space",     "tab",    "shift", "control", "alt",    "keypad", "left-stick", "right-stick",
};

static const struct {
    SDL_Scancode key;
    KeyWord word;
} WORD_KEYS[] = {
    {SDL_SCANCODE_BACKSPACE, WORD_BACKSPACE},
    {SDL_SCANCODE_CAPSLOCK, WORD_CAPS_LOCK},
    {SDL_SCANCODE_DELETE, WORD_DELETE},
    {SDL_SCANCODE_END, WORD_END},
    {SDL_SCANCODE_RETURN, WORD_ENTER},
    {SDL_SCANCODE_ESCAPE, WORD_ESCAPE},
    {SDL_SCANCODE_HOME, WORD_HOME},
    {SDL_SCANCODE_INSERT, WORD_INSERT},
    {SDL_SCANCODE_PAGEDOWN, WORD_PAGE_DOWN},
    {SDL_SCANCODE_PAGEUP, WORD_PAGE_UP},
    {SDL_SCANCODE_SPACE, WORD_SPACE},
    {SDL_SCANCODE_TAB, WORD_TAB},
    {SDL_SCANCODE_LSHIFT, WORD_SHIFT},
    {SDL_SCANCODE_RSHIFT, WORD_SHIFT},
    {SDL_SCANCODE_LCTRL, WORD_CONTROL},
    {SDL_SCANCODE_RCTRL, WORD_CONTROL},
    {SDL_SCANCODE_LALT, WORD_ALT},
    {SDL_SCANCODE_RALT, WORD_ALT},
};

/* In the order of the scancodes, from SDL_SCANCODE_RIGHT and from SDL_SCANCODE_KP_DIVIDE. */
static const char *const ARROW_KEYS[] = {"→", "←", "↓", "↑"};
static const char *const KEYPAD_KEYS[] = {"/", "*", "-", "+", "↵", "1", "2", "3",
                                          "4", "5", "6", "7", "8", "9", "0", "."};

/* SDL can't name a dead key, and answers with the US one. The key beside it gives the layout away. */
static const struct {
    SDL_Scancode key, neighbour;
    SDL_Keycode neighbour_gives;
    const char *symbol;
} DEAD_KEYS[] = {
    {SDL_SCANCODE_EQUALS, SDL_SCANCODE_MINUS, L'ß', "´"},             /* German */
    {SDL_SCANCODE_GRAVE, SDL_SCANCODE_MINUS, L'ß', "^"},              /* German */
    {SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET, '$', "^"},  /* French */
    {SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_LEFTBRACKET, L'å', "¨"}, /* Nordic */
};

static const char *const PAD_ARROWS[] = {"↑", "↓", "←", "→"};

/* From PAD_SOUTH to PAD_RIGHT_TRIGGER. */
static const char *const BUTTONS[PAD_FAMILY_COUNT][PAD_UP - PAD_SOUTH] = {
    [PAD_XBOX] = {"A", "B", "X", "Y", "❐", "☰", "LS", "RS", "LB", "RB", "LT", "RT"},
    [PAD_PLAYSTATION] = {"✕", "○", "□", "△", "❐", "☰", "L3", "R3", "L1", "R1", "L2", "R2"},
    [PAD_NINTENDO] = {"B", "A", "Y", "X", "−", "+", "LS", "RS", "L", "R", "ZL", "ZR"},
};

enum { KEY_COLOUR = 0xe9dfc8, PLAIN_BUTTON = 0xaebdcc };

static const uint32_t FACE_COLOURS[PAD_FAMILY_COUNT][PAD_BACK - PAD_SOUTH] = {
    [PAD_XBOX] = {0x74b85a, 0xee6f66, 0x5aa2ea, 0xf5d97a},
    [PAD_PLAYSTATION] = {0x8ab4f0, 0xee7f78, 0xe59fd2, 0x6fd0b0},
    [PAD_NINTENDO] = {PLAIN_BUTTON, PLAIN_BUTTON, PLAIN_BUTTON, PLAIN_BUTTON},
};

const char *label_word(int32_t index) {
    return index >= 0 && index < WORD_COUNT ? WORDS[index] : NULL;
}

static ControlLabel make_label(LabelShape shape, const char *word, const char *symbol, uint32_t colour) {
    ControlLabel label = {.shape = shape, .word = word, .colour = rgba_hex(colour)};
    SDL_utf8strlcpy(label.symbol, symbol, sizeof label.symbol);
    return label;
}

static ControlLabel label_of_key(SDL_Scancode key) {
    for (int32_t i = 0; i < COUNT_OF(WORD_KEYS); i++)
        if (WORD_KEYS[i].key == key) return make_label(LABEL_KEY, WORDS[WORD_KEYS[i].word], "", KEY_COLOUR);
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP)
        return make_label(LABEL_KEY, NULL, ARROW_KEYS[key - SDL_SCANCODE_RIGHT], KEY_COLOUR);
    if (key >= SDL_SCANCODE_KP_DIVIDE && key <= SDL_SCANCODE_KP_PERIOD)
        return make_label(LABEL_KEY, WORDS[WORD_KEYPAD], KEYPAD_KEYS[key - SDL_SCANCODE_KP_DIVIDE], KEY_COLOUR);
    for (int32_t i = 0; i < COUNT_OF(DEAD_KEYS); i++)
        if (DEAD_KEYS[i].key == key && SDL_GetKeyFromScancode(DEAD_KEYS[i].neighbour) == DEAD_KEYS[i].neighbour_gives)
            return make_label(LABEL_KEY, NULL, DEAD_KEYS[i].symbol, KEY_COLOUR);
    const char *name = SDL_GetKeyName((SDL_Keycode)utf8_capital((uint32_t)SDL_GetKeyFromScancode(key)));
    return make_label(LABEL_KEY, NULL, *name ? name : SDL_GetScancodeName(key), KEY_COLOUR);
}

static ControlLabel label_of_pad(PadControl control, PadFamily family) {
    if (control < PAD_UP) {
        const char *symbol = BUTTONS[family][control - PAD_SOUTH];
        if (control < PAD_BACK) return make_label(LABEL_ROUND, NULL, symbol, FACE_COLOURS[family][control - PAD_SOUTH]);
        return make_label(control < PAD_LEFT_SHOULDER ? LABEL_ROUND : LABEL_PILL, NULL, symbol, PLAIN_BUTTON);
    }
    const char *arrow = PAD_ARROWS[(int32_t)(control - PAD_UP) % COUNT_OF(PAD_ARROWS)];
    if (control < PAD_LEFT_STICK_UP) return make_label(LABEL_ROUND, NULL, arrow, PLAIN_BUTTON);
    KeyWord stick = control < PAD_RIGHT_STICK_UP ? WORD_LEFT_STICK : WORD_RIGHT_STICK;
    return make_label(LABEL_PILL, WORDS[stick], arrow, PLAIN_BUTTON);
}

ControlLabel label_of_control(Control control, PadFamily family) {
    bool pad = control.device == DEVICE_PAD;
    if (control.code <= 0 || control.code >= (pad ? (int32_t)PAD_CONTROL_COUNT : SDL_NUM_SCANCODES))
        return (ControlLabel){0};
    return pad ? label_of_pad((PadControl)control.code, family) : label_of_key((SDL_Scancode)control.code);
}
