#include "language/coverage.h"

#include <stb_truetype.h>

#include "base/memory/memory.h"
#include "base/os/os.h"
#include "base/text/utf8.h"

enum { MOST_FONTS = OWN_FONT_COUNT + FONT_FACE_COUNT };

struct Coverage {
    Buffer files[MOST_FONTS];
    stbtt_fontinfo fonts[MOST_FONTS];
    int32_t count;
};

static bool add_font(Coverage *coverage, const char *path) {
    stbtt_fontinfo *font = &coverage->fonts[coverage->count];
    Buffer *file = &coverage->files[coverage->count++];
    if (!path || !os_read_file(path, MOST_FONT_BYTES, file) || !file->length) return false;
    const unsigned char *bytes = (const unsigned char *)file->data;
    int start = stbtt_GetFontOffsetForIndex(bytes, 0);
    return start >= 0 && stbtt_InitFont(font, bytes, start);
}

Coverage *coverage_open(const Language *language, const char *data_folder) {
    Coverage *coverage = memory_alloc(1, sizeof *coverage);
    Arena arena = {0};
    bool is_known = true;
    for (int32_t i = 0; is_known && i < OWN_FONT_COUNT; i++)
        is_known = add_font(coverage, font_file_find(&arena, data_folder, OWN_FONTS[i]));
    for (FontFace face = 0; is_known && language && face < FONT_FACE_COUNT; face++) {
        bool is_from_mod = false;
        const char *path = language_find_font(language, face, data_folder, &arena, &is_from_mod);
        if (language->fonts[face]) is_known = !is_from_mod && add_font(coverage, path);
    }
    arena_free(&arena);
    if (is_known) return coverage;
    coverage_close(coverage);
    return NULL;
}

void coverage_close(Coverage *coverage) {
    for (int32_t i = 0; coverage && i < coverage->count; i++) buffer_free(&coverage->files[i]);
    memory_free(coverage);
}

uint32_t coverage_first_missing(const Coverage *coverage, const char *text) {
    for (uint32_t character; coverage && (character = utf8_next(&text));) {
        bool found = character <= '~';
        for (int32_t i = 0; !found && i < coverage->count; i++)
            found = stbtt_FindGlyphIndex(&coverage->fonts[i], (int)character) != 0;
        if (!found) return character;
    }
    return 0;
}
