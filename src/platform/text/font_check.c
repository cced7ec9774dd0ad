#include "platform/text/font_check.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/os/os.h"
#include "language/font_files.h"

static const char *fault_of(FT_Library library, const Buffer *bytes) {
    FT_Face face;
    if (FT_New_Memory_Face(library, (const FT_Byte *)buffer_text(bytes), (FT_Long)bytes->length, 0, &face) != 0)
        return "it is not a whole TrueType font";
    const char *fault = FT_IS_SCALABLE(face) ? NULL : "it has no outlines, so it cannot be drawn at every size";
    for (FT_Long glyph = 0; glyph < face->num_glyphs && !fault; glyph++)
        if (FT_Load_Glyph(face, (FT_UInt)glyph, FT_LOAD_NO_SCALE) != 0) fault = "some of its glyphs are damaged";
    FT_Done_Face(face);
    return fault;
}

void font_file_check(const char *path, Diagnostics *diagnostics) {
    Buffer bytes = {0};
    FT_Library library;
    ENSURE(FT_Init_FreeType(&library) == 0);
    bool is_read = os_read_file(path, MOST_FONT_BYTES, &bytes);
    const char *fault = is_read ? fault_of(library, &bytes) : os_read_failure();
    if (fault) diagnostics_file_error(diagnostics, path, "can't use this font: %s", fault);
    FT_Done_FreeType(library);
    buffer_free(&bytes);
}
