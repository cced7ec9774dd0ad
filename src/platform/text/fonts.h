/* The game's typefaces, and how much room UTF-8 text takes in them. Needs no window. A character that a face lacks
 * comes from a language's font, or else from DejaVu Sans. Widths are proportional to the size, so a layout scales
 * exactly. */
#pragma once

#include "base/text/diagnostics.h"
#include "language/font_files.h"
#include "platform/geometry.h"

typedef struct Fonts Fonts;

typedef enum TextAlign { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } TextAlign;

typedef struct TextStyle {
    FontFace face;
    float size; /* of the em, in pixels; at 1280x720 text is about 18 and a heading 30 */
    Rgba colour;
    TextAlign align;
    bool outlined; /* a dark edge, for text over the map */
} TextStyle;

/* One line of wrapped text: a part of the caller's string. */
typedef struct TextLine {
    const char *start;
    size_t length;
    float width;
} TextLine;

/* Looks in DATA_FOLDER/fonts, then in the system's font folders. NULL, with an error, if it finds no face at all. */
Fonts *fonts_open(const char *data_folder, Diagnostics *diagnostics);
void fonts_close(Fonts *fonts);

/* Puts a language's font first among those that stand in for a face. It stays for good, since text that was worded in
 * that language may still be on show. Glyphs that were drawn before are stale. False, with an error, if it is no font.
 */
bool fonts_add(Fonts *fonts, FontFace face, const char *path, Diagnostics *diagnostics);

/* A language's code: where lines may break round quotation marks depends on it. */
void fonts_set_language(Fonts *fonts, const char *code);

/* Whether any font has the character. */
bool fonts_have(Fonts *fonts, uint32_t character);

/* The height of a line's box, and the step from one line to the next. Capitals are centred in it. */
static inline float fonts_line_height(TextStyle style) {
    return style.size * 1.3f;
}

/* The width of `text` on one line. */
float fonts_width(Fonts *fonts, TextStyle style, const char *text);

/* Takes the next line that fits `width` from `*text`, and moves past it; false at the end. Breaks at newlines and
 * where Unicode's rules allow, and elsewhere only in a word that is wider than a line. */
bool fonts_next_line(Fonts *fonts, TextStyle style, const char **text, float width, TextLine *line);

/* The height of `text` when it is wrapped to `width`. */
float fonts_wrapped_height(Fonts *fonts, TextStyle style, const char *text, float width);
