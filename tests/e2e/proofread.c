#include "proofread.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/text/utf8.h"
#include "defs/command.h"
#include "platform/text/glyphs.h"

/* Of a line's box: the empty part above and below the letters, and how far they may stray unnoticed. */
static const float LEADING = 0.16f, SLACK = 0.04f;

enum { OPAQUE = 200, FAINTEST_INK = 64, SHORTEST_WORD = 3, LONGEST_WORD = 40 };

#define EACH_TEXT(it, frame) for (const DrawCommand *(it) = next_text(frame, NULL); (it); (it) = next_text(frame, it))

static const DrawCommand *next_text(const DrawList *frame, const DrawCommand *after) {
    const DrawCommand *all = frame->commands[LAYER_UI];
    for (int32_t i = after ? (int32_t)(after - all) + 1 : 0; i < arrcount(all); i++)
        if (all[i].kind == DRAW_TEXT && all[i].text.style.colour.a) return &all[i];
    return NULL;
}

static void complain(Buffer *faults, const DrawList *frame, const DrawCommand *text, const char *what) {
    buffer_format(faults, "  '%s' %s\n", draw_string(frame, text), what);
}

static Box ink_of(const DrawCommand *text) {
    Box box = text->text.box;
    return box_around(box_centre(box), box.width - 2 * SLACK * box.height, box.height * (1 - 2 * LEADING));
}

static bool holds(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool meet(Box a, Box b) {
    return !box_is_empty(box_intersect(a, b));
}

static bool is_panel(const DrawCommand *command) {
    return command->kind == DRAW_BOX && command->box.fill.a >= OPAQUE && command->box.border.a;
}

static void check_against_others(const DrawList *frame, const DrawCommand *text, Buffer *faults) {
    Box ink = ink_of(text);
    for (int32_t i = 0; i < arrcount(frame->commands[LAYER_UI]); i++) {
        const DrawCommand *other = &frame->commands[LAYER_UI][i];
        if (is_panel(other) && meet(other->box.box, ink) && other > text)
            complain(faults, frame, text, "is under a panel");
        else if (is_panel(other) && meet(other->box.box, ink) && !holds(other->box.box, ink) &&
                 other->box.box.height > 2 * text->text.box.height && other->box.box.width > ink.width)
            complain(faults, frame, text, "hangs over the edge of a panel");
        else if (other > text && other->kind == DRAW_TEXT && other->text.style.colour.a && meet(ink_of(other), ink))
            buffer_format(faults, "  '%s' overlaps '%s'\n", draw_string(frame, text), draw_string(frame, other));
    }
}

void proofread_layout(const DrawList *frame, Box safe, Buffer *faults) {
    EACH_TEXT (text, frame) {
        if (text->text.shortened) complain(faults, frame, text, "is cut short");
        if (!holds(text->clip, ink_of(text))) complain(faults, frame, text, "is clipped");
        if (!holds(safe, ink_of(text))) complain(faults, frame, text, "is outside the safe area");
        check_against_others(frame, text, faults);
    }
}

/* Such as "ui.title.run" or "message.slain". */
static bool is_key(const char *text) {
    const char *dot = strchr(text, '.');
    return dot && islower((unsigned char)*text) && islower((unsigned char)dot[1]) &&
           !text[strspn(text, "abcdefghijklmnopqrstuvwxyz.-")];
}

static int32_t ink_height(Fonts *fonts, TextStyle style, char character) {
    SDL_Surface *glyph = glyph_render(fonts, style.face, (uint32_t)character, (int32_t)lroundf(style.size), &(Vec2){0});
    int32_t top = INT16_MAX, bottom = 0;
    for (int32_t y = 0; glyph && y < glyph->h; y++) {
        const uint32_t *row = (const uint32_t *)((const char *)glyph->pixels + y * glyph->pitch);
        for (int32_t x = 0; x < glyph->w; x++) {
            if (row[x] >> glyph->format->Ashift < FAINTEST_INK) continue;
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    SDL_FreeSurface(glyph);
    return bottom - top;
}

void proofread_height(const DrawList *frame, int32_t least, Buffer *faults) {
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < arrcount(frame->commands[layer]); i++) {
            const DrawCommand *text = &frame->commands[layer][i];
            if (text->kind != DRAW_TEXT) continue;
            const char *words = draw_string(frame, text);
            /* The lowest of each sort stands for the rest. */
            char lowest = strpbrk(words, "acemnorsuvwxz") ? 'x' : '1';
            if (ink_height(frame->fonts, text->text.style, lowest) < least)
                buffer_format(faults, "  '%s' is too small, at size %.1f\n", words, (double)text->text.style.size);
        }
    }
}

void proofread_keys(const DrawList *frame, Buffer *faults) {
    EACH_TEXT (text, frame) {
        const char *words = draw_string(frame, text), *brace = strchr(words, '{');
        if (is_key(words) || strstr(words, " ui.") || (brace && islower((unsigned char)brace[1])))
            complain(faults, frame, text, "has a key or a placeholder in it");
    }
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)at[strlen(word)])) return true;
    return false;
}

void proofread_for_pad(const DrawList *frame, Buffer *faults) {
    static const char *const KEYS[] = {"Enter", "Esc", "Space", "Tab", "Backspace", "Del", "PgUp",  "PgDn",
                                       "Num",   "Alt", "Ctrl",  "F1",  "F3",        "F11", "click", "Click"};
    EACH_TEXT (text, frame)
        for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
            if (has_word(draw_string(frame, text), KEYS[i])) complain(faults, frame, text, "names a key");
}

/* The viewer quotes commands as a scenario would have them, such as "zap #9 w". */
static bool quotes_a_command(const char *text) {
    for (int32_t i = 0; command_name((int32_t)i); i++)
        if (has_word(text, command_name((int32_t)i)) && (strchr(text, ':') || strstr(text, "："))) return true;
    return false;
}

void proofread_glyphs(const DrawList *frame, Buffer *faults) {
    EACH_TEXT (text, frame) {
        const char *at = draw_string(frame, text);
        for (uint32_t character; (character = utf8_next(&at));)
            if (!fonts_have(frame->fonts, character)) complain(faults, frame, text, "has a character that no font has");
    }
}

static bool has_other_word(const char *text, const char *allowed) {
    while (*text) {
        char word[LONGEST_WORD + 1] = "";
        for (int32_t length = 0; length < LONGEST_WORD && isalpha((unsigned char)*text);) word[length++] = *text++;
        if (strlen(word) >= SHORTEST_WORD && !has_word(allowed, word)) return true;
        if (!*word) text++;
    }
    return false;
}

bool shows_ids_or_files(const char *screen) {
    return strcmp(screen, "inspector") == 0 || strcmp(screen, "jump") == 0 || strcmp(screen, "mods") == 0 ||
           strstr(screen, "search");
}

void proofread_translated(const DrawList *frame, const char *allowed, Buffer *faults) {
    EACH_TEXT (text, frame) {
        const char *words = draw_string(frame, text);
        if (strchr(words, '/') || strstr(words, ".bwreplay")) continue; /* a file's name */
        if (!quotes_a_command(words) && has_other_word(words, allowed))
            complain(faults, frame, text, "is not translated");
    }
}
