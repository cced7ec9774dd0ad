/* Text one character at a time: where each goes and what it looks like. For the platform layer's own use. */
#pragma once

#include "platform/text/fonts.h"

/* Start one with `fonts`, `face` and `text` set. Lengths are in ems from the start of the text. */
typedef struct GlyphWalk {
    Fonts *fonts;
    FontFace face;
    const char *text;   /* what is left */
    uint32_t character; /* the one just passed */
    float start, end;   /* the pen before and after it */
} GlyphWalk;

/* False at the end of the text. */
bool glyph_walk_next(GlyphWalk *walk);

/* How far below the top of a line's box its baseline is. */
float glyph_baseline(TextStyle style);

/* The character in white, with the pen at `*pen` on the surface, for the caller to free. NULL if it has no ink. */
struct SDL_Surface *glyph_render(Fonts *fonts, FontFace face, uint32_t character, int32_t size, Vec2 *pen);
