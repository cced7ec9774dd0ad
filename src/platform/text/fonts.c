#include "platform/text/fonts.h"

#include <SDL_ttf.h>

#include "base/memory/array.h"
#include "base/text/utf8.h"
#include "platform/text/font_files.h"
#include "platform/text/glyphs.h"

/* Everything is measured at one large size and scaled, so that no width is rounded. */
enum { MEASURING_SIZE = 1000, FALLBACK = FONT_FACE_COUNT, TYPEFACE_COUNT, ASCII_COUNT = 128 };

static const struct {
    const char *family, *file;
} FILES[TYPEFACE_COUNT] = {
    [FONT_TEXT] = {"quicksand", "Quicksand-Bold.ttf"},
    [FONT_LIGHT] = {"quicksand", "Quicksand-Medium.ttf"},
    [FONT_TITLE] = {"vollkorn", "Vollkorn-Bold.ttf"},
    [FALLBACK] = {"dejavu", "DejaVuSans-Bold.ttf"},
};

/* What a character adds to a line when it follows another, in ems. */
typedef struct Spacing {
    float kerning, advance;
    bool known;
} Spacing;

typedef struct Typeface {
    TTF_Font *measuring, *drawing; /* NULL if the file is missing */
    int32_t drawing_size;
    Spacing ascii[ASCII_COUNT][ASCII_COUNT];
    struct {
        uint64_t key;
        Spacing value;
    } * others;
} Typeface;

struct Fonts {
    Typeface typefaces[TYPEFACE_COUNT];
    Buffer scratch;
};

static bool open_typeface(Typeface *typeface, const char *path) {
    typeface->measuring = path ? TTF_OpenFont(path, MEASURING_SIZE) : NULL;
    typeface->drawing = typeface->measuring ? TTF_OpenFont(path, MEASURING_SIZE) : NULL;
    if (!typeface->drawing) return false;
    TTF_SetFontHinting(typeface->measuring, TTF_HINTING_NONE);
    TTF_SetFontHinting(typeface->drawing, TTF_HINTING_NONE);
    return true;
}

Fonts *fonts_open(const char *data_folder, Diagnostics *diagnostics) {
    Fonts *fonts = memory_alloc(1, sizeof *fonts);
    Arena arena = {0};
    bool started = TTF_Init() == 0, any = false;
    for (int32_t i = 0; started && i < TYPEFACE_COUNT; i++) {
        if (open_typeface(&fonts->typefaces[i], font_file_find(&arena, data_folder, FILES[i].family, FILES[i].file)))
            any = true;
        else
            diagnostics_warning(diagnostics, (Origin){0}, "the font %s is missing", FILES[i].file);
    }
    arena_free(&arena);
    if (any) return fonts;
    diagnostics_error(diagnostics, (Origin){0},
                      "no fonts: install Quicksand, Vollkorn and DejaVu Sans, or put their files in %s/fonts",
                      data_folder);
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) return;
    for (int32_t i = 0; i < TYPEFACE_COUNT; i++) {
        TTF_CloseFont(fonts->typefaces[i].measuring);
        TTF_CloseFont(fonts->typefaces[i].drawing);
        hmfree(fonts->typefaces[i].others);
    }
    buffer_free(&fonts->scratch);
    memory_free(fonts);
    TTF_Quit();
}

/* The face asked for if it has the character, else the last that does, else any, to draw its "missing" box. */
static Typeface *typeface_for(Fonts *fonts, FontFace face, uint32_t character) {
    Typeface *wanted = &fonts->typefaces[face], *any = NULL;
    if (wanted->drawing && TTF_GlyphIsProvided32(wanted->measuring, character)) return wanted;
    for (int32_t i = FALLBACK; i >= 0; i--) {
        Typeface *typeface = &fonts->typefaces[i];
        if (typeface->drawing && TTF_GlyphIsProvided32(typeface->measuring, character)) return typeface;
        if (typeface->drawing && !any) any = typeface;
    }
    ENSURE(any);
    return any;
}

static int advance_of(const Typeface *typeface, uint32_t character) {
    int advance = 0;
    TTF_GlyphMetrics32(typeface->measuring, character, NULL, NULL, NULL, NULL, &advance);
    return advance;
}

/* SDL_ttf applies modern kerning tables only to whole strings. The bars keep overhangs out of the measurement. */
static int kerning_of(Fonts *fonts, const Typeface *typeface, uint32_t first, uint32_t second) {
    buffer_truncate(&fonts->scratch, 0);
    const uint32_t characters[] = {'|', first, second, '|'};
    int apart = 0, together = 0;
    for (int32_t i = 0; i < COUNT_OF(characters); i++) {
        utf8_append(&fonts->scratch, characters[i]);
        apart += advance_of(typeface, characters[i]);
    }
    return TTF_SizeUTF8(typeface->measuring, fonts->scratch.data, &together, NULL) == 0 ? together - apart : 0;
}

static Spacing measure_spacing(Fonts *fonts, FontFace face, uint32_t previous, uint32_t character) {
    Spacing spacing = {.known = true};
    if (character < ' ') return spacing;
    const Typeface *typeface = typeface_for(fonts, face, character);
    spacing.advance = (float)advance_of(typeface, character) / MEASURING_SIZE;
    /* After an f the shaper would measure a ligature, and we draw none. */
    if (previous > ' ' && previous != 'f' && character != ' ' && typeface_for(fonts, face, previous) == typeface)
        spacing.kerning = (float)kerning_of(fonts, typeface, previous, character) / MEASURING_SIZE;
    return spacing;
}

static Spacing spacing_of(Fonts *fonts, FontFace face, uint32_t previous, uint32_t character) {
    Typeface *typeface = &fonts->typefaces[face];
    if (previous < ASCII_COUNT && character < ASCII_COUNT) {
        Spacing *spacing = &typeface->ascii[previous][character];
        if (!spacing->known) *spacing = measure_spacing(fonts, face, previous, character);
        return *spacing;
    }
    uint64_t pair = (uint64_t)previous << 32 | character;
    Spacing spacing = hmget(typeface->others, pair);
    if (spacing.known) return spacing;
    spacing = measure_spacing(fonts, face, previous, character);
    hmput(typeface->others, pair, spacing);
    return spacing;
}

bool glyph_walk_next(GlyphWalk *walk) {
    if (!*walk->text) return false;
    uint32_t previous = walk->character;
    walk->character = utf8_next(&walk->text);
    Spacing spacing = spacing_of(walk->fonts, walk->face, previous, walk->character);
    walk->start = walk->end + spacing.kerning;
    walk->end = walk->start + spacing.advance;
    return true;
}

float glyph_baseline(TextStyle style) {
    const float capital_height = 0.7f;
    return (fonts_line_height(style) + style.size * capital_height) / 2;
}

SDL_Surface *glyph_render(Fonts *fonts, FontFace face, uint32_t character, int32_t size, Vec2 *pen) {
    Typeface *typeface = typeface_for(fonts, face, character);
    if (typeface->drawing_size != size && TTF_SetFontSize(typeface->drawing, size) != 0) return NULL;
    typeface->drawing_size = size;
    int left = 0, top = 0;
    if (TTF_GlyphMetrics32(typeface->drawing, character, &left, NULL, NULL, &top, NULL) != 0) return NULL;
    *pen = (Vec2){(float)int_max(-left, 0), (float)int_max(TTF_FontAscent(typeface->drawing), top)};
    return TTF_RenderGlyph32_Blended(typeface->drawing, character, (SDL_Color){255, 255, 255, 255});
}

float fonts_width(Fonts *fonts, TextStyle style, const char *text) {
    GlyphWalk walk = {.fonts = fonts, .face = style.face, .text = text};
    while (glyph_walk_next(&walk)) continue;
    return walk.end * style.size;
}

bool fonts_next_line(Fonts *fonts, TextStyle style, const char **text, float width, TextLine *line) {
    const float tolerance = 0.05f;
    const char *start = *text;
    if (!*start) return false;
    TextLine whole_words = {0};
    *line = (TextLine){.start = start};
    GlyphWalk walk = {.fonts = fonts, .face = style.face, .text = start};
    while (glyph_walk_next(&walk) && walk.character != '\n') {
        if (walk.character == ' ') {
            whole_words = *line;
        } else if (walk.end * style.size <= width + tolerance || line->length == 0) {
            *line = (TextLine){start, (size_t)(walk.text - start), walk.end * style.size};
        } else {
            if (whole_words.length > 0) *line = whole_words;
            for (*text = start + line->length; **text == ' ';) ++*text;
            return true;
        }
    }
    *text = walk.text;
    return true;
}

float fonts_wrapped_height(Fonts *fonts, TextStyle style, const char *text, float width) {
    float height = 0;
    for (TextLine line; fonts_next_line(fonts, style, &text, width, &line);) height += fonts_line_height(style);
    return height;
}
