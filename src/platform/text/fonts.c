#include "platform/text/fonts.h"

#include <SDL_ttf.h>
#include <linebreak.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/utf8.h"
#include "platform/text/glyphs.h"

/* Everything is measured at one large size and scaled, so that no width is rounded. */
enum { MEASURING_SIZE = 1000, ASCII_COUNT = 128, FIRST_IDEOGRAPH = 0x2e80, LANGUAGE_SIZE = 24 };

/* What a character adds to a line when it follows another, in ems. */
typedef struct Spacing {
    float kerning, advance;
    bool known;
} Spacing;

typedef struct Typeface {
    TTF_Font *measuring, *drawing; /* NULL if the file is missing */
    int32_t drawing_size;
    Buffer file;
    char *path;    /* of a language's... */
    FontFace face; /* ...and the face that it stands in for */
} Typeface;

typedef struct Spacings {
    Spacing ascii[ASCII_COUNT][ASCII_COUNT];
    struct {
        uint64_t key;
        Spacing value;
    } * others;
} Spacings;

struct Fonts {
    Typeface own[OWN_FONT_COUNT];
    Typeface *added; /* growable; the latest is last */
    Spacings spacings[FONT_FACE_COUNT];
    char language[LANGUAGE_SIZE];
    Buffer scratch;
};

static TTF_Font *open_font(const Buffer *file) {
    return TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->length), 1, MEASURING_SIZE);
}

/* From memory, since a mod's font may lie in a zip. */
static bool open_typeface(Typeface *typeface, const char *path) {
    if (!path || !os_read_file(path, MOST_FONT_BYTES, &typeface->file) || !typeface->file.length) return false;
    typeface->measuring = open_font(&typeface->file);
    typeface->drawing = typeface->measuring ? open_font(&typeface->file) : NULL;
    if (!typeface->drawing) return false;
    TTF_SetFontHinting(typeface->measuring, TTF_HINTING_NONE);
    TTF_SetFontHinting(typeface->drawing, TTF_HINTING_NONE);
    return true;
}

static void close_typeface(Typeface *typeface) {
    TTF_CloseFont(typeface->measuring);
    TTF_CloseFont(typeface->drawing);
    buffer_free(&typeface->file);
    memory_free(typeface->path);
}

Fonts *fonts_open(const char *data_folder, Diagnostics *diagnostics) {
    Fonts *fonts = memory_alloc(1, sizeof *fonts);
    Arena arena = {0};
    init_linebreak();
    bool started = TTF_Init() == 0, any = false;
    for (int32_t i = 0; started && i < OWN_FONT_COUNT; i++) {
        if (open_typeface(&fonts->own[i], font_file_find(&arena, data_folder, OWN_FONTS[i])))
            any = true;
        else
            diagnostics_warning(diagnostics, (Origin){0}, "the font %s is missing", OWN_FONTS[i].name);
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
    for (int32_t i = 0; i < OWN_FONT_COUNT; i++) close_typeface(&fonts->own[i]);
    for (int32_t i = 0; i < arrcount(fonts->added); i++) close_typeface(&fonts->added[i]);
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++) hmfree(fonts->spacings[face].others);
    arrfree(fonts->added);
    buffer_free(&fonts->scratch);
    memory_free(fonts);
    TTF_Quit();
}

bool fonts_add(Fonts *fonts, FontFace face, const char *path, Diagnostics *diagnostics) {
    Typeface typeface = {.path = memory_copy_text(path), .face = face};
    if (!open_typeface(&typeface, path)) {
        diagnostics_file_error(diagnostics, path, "this is no font that the game can read");
        close_typeface(&typeface);
        return false;
    }
    for (int32_t i = arrcount(fonts->added) - 1; i >= 0; i--) {
        if (fonts->added[i].face != face || strcmp(fonts->added[i].path, path) != 0) continue;
        close_typeface(&fonts->added[i]);
        arrdel(fonts->added, (size_t)i);
    }
    arrput(fonts->added, typeface);
    for (FontFace each = 0; each < FONT_FACE_COUNT; each++) {
        hmfree(fonts->spacings[each].others);
        memset(fonts->spacings[each].ascii, 0, sizeof fonts->spacings[each].ascii);
    }
    return true;
}

void fonts_set_language(Fonts *fonts, const char *code) {
    snprintf(fonts->language, sizeof fonts->language, "%s", code);
}

static bool provides(const Typeface *typeface, uint32_t character) {
    return typeface->drawing && TTF_GlyphIsProvided32(typeface->measuring, character);
}

/* The face asked for, else a language's font for that face, else the nearest that has the character. NULL if none. */
static Typeface *find_typeface(Fonts *fonts, FontFace face, uint32_t character) {
    /* The title face has old-style figures, in which 11 reads as II and 10 as Io. */
    if (face == FONT_TITLE && character >= '0' && character <= '9') face = FONT_TEXT;
    if (provides(&fonts->own[face], character)) return &fonts->own[face];
    Typeface *for_another_face = NULL;
    for (int32_t i = arrcount(fonts->added) - 1; i >= 0; i--) {
        if (!provides(&fonts->added[i], character)) continue;
        if (fonts->added[i].face == face) return &fonts->added[i];
        if (!for_another_face) for_another_face = &fonts->added[i];
    }
    for (int32_t i = FONT_FALLBACK; i >= 0; i--)
        if (provides(&fonts->own[i], character)) return &fonts->own[i];
    return for_another_face;
}

bool fonts_have(Fonts *fonts, uint32_t character) {
    return find_typeface(fonts, FONT_TEXT, character) != NULL;
}

/* For a character that none has it is any, to draw its "missing" box. */
static Typeface *typeface_for(Fonts *fonts, FontFace face, uint32_t character) {
    Typeface *typeface = find_typeface(fonts, face, character);
    for (int32_t i = FONT_FALLBACK; !typeface && i >= 0; i--)
        if (fonts->own[i].drawing) typeface = &fonts->own[i];
    ENSURE(typeface);
    return typeface;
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
    bool may_kern = previous > ' ' && previous != 'f' && character != ' ';
    if (may_kern && typeface_for(fonts, face, previous) == typeface)
        spacing.kerning = (float)kerning_of(fonts, typeface, previous, character) / MEASURING_SIZE;
    return spacing;
}

static Spacing spacing_of(Fonts *fonts, FontFace face, uint32_t previous, uint32_t character) {
    Spacings *spacings = &fonts->spacings[face];
    if (previous < ASCII_COUNT && character < ASCII_COUNT) {
        Spacing *spacing = &spacings->ascii[previous][character];
        if (!spacing->known) *spacing = measure_spacing(fonts, face, previous, character);
        return *spacing;
    }
    /* Ideographs are not kerned, and make too many pairs to measure. */
    if (character >= FIRST_IDEOGRAPH) previous = 0;
    uint64_t pair = (uint64_t)previous << 32 | character;
    Spacing spacing = hmget(spacings->others, pair);
    if (spacing.known) return spacing;
    spacing = measure_spacing(fonts, face, previous, character);
    hmput(spacings->others, pair, spacing);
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

/* The length of the longest start of `text` after which a line may break, or 0. The last of the `length` bytes belongs
 * to the character that does not fit. */
static size_t last_break(Fonts *fonts, const char *text, size_t length) {
    buffer_truncate(&fonts->scratch, 0);
    char *breaks = buffer_extend(&fonts->scratch, length);
    set_linebreaks_utf8((const utf8_t *)text, length, fonts->language, breaks);
    do {
        length--;
    } while (length > 0 && breaks[length - 1] != LINEBREAK_ALLOWBREAK);
    while (length > 0 && text[length - 1] == ' ') length--;
    return length;
}

static TextLine line_of(Fonts *fonts, TextStyle style, const char *text, size_t length) {
    GlyphWalk walk = {.fonts = fonts, .face = style.face, .text = text};
    while (walk.text < text + length) glyph_walk_next(&walk);
    return (TextLine){text, length, walk.end * style.size};
}

bool fonts_next_line(Fonts *fonts, TextStyle style, const char **text, float width, TextLine *line) {
    const float tolerance = 0.05f;
    const char *start = *text;
    if (!*start) return false;
    *line = (TextLine){.start = start};
    GlyphWalk walk = {.fonts = fonts, .face = style.face, .text = start};
    while (glyph_walk_next(&walk) && walk.character != '\n') {
        if (walk.character == ' ') continue;
        if (walk.end * style.size <= width + tolerance || line->length == 0) {
            *line = (TextLine){start, (size_t)(walk.text - start), walk.end * style.size};
            continue;
        }
        size_t length = last_break(fonts, start, (size_t)(walk.text - start));
        if (length) *line = line_of(fonts, style, start, length);
        for (*text = start + line->length; **text == ' ';) ++*text;
        return true;
    }
    *text = walk.text;
    return true;
}

float fonts_wrapped_height(Fonts *fonts, TextStyle style, const char *text, float width) {
    float height = 0;
    for (TextLine line; fonts_next_line(fonts, style, &text, width, &line);) height += fonts_line_height(style);
    return height;
}
