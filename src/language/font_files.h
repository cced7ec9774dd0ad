/* The game's own font files, and finding any by its name, without the cost of starting fontconfig. */
#pragma once

#include "base/memory/arena.h"

enum { MOST_FONT_BYTES = 64 << 20 };

typedef enum FontFace {
    FONT_TEXT,
    FONT_LIGHT, /* for long passages */
    FONT_TITLE,
    FONT_FACE_COUNT
} FontFace;

typedef struct FontFile {
    const char *family; /* the folder that Debian keeps it in, which is tried before any search */
    const char *name;
} FontFile;

/* One for each face, and last the one for what they lack. */
enum { FONT_FALLBACK = FONT_FACE_COUNT, OWN_FONT_COUNT };
extern const FontFile OWN_FONTS[OWN_FONT_COUNT];

/* Its path in DATA_FOLDER/fonts or a system font folder, or NULL. */
const char *font_file_find(Arena *arena, const char *data_folder, FontFile file);
