#include "content/specs/pixel_art.h"

#include "content/reader/records.h"
#include "content/reader/values.h"

void pixel_art_read(Loader *loader, const HoconValue *root) {
    const HoconValue *section = loader_given(root, PIXEL_ART_KEY);
    if (!section) return;
    if (section->type != HOCON_OBJECT) {
        loader_wrong_value(loader, PIXEL_ART_KEY, "an object such as { enemies/toad = true }", section);
        return;
    }
    PixelArtMark *marks = ARENA_NEW(&loader->defs->arena, PixelArtMark, section->count);
    int32_t count = 0;
    for (const HoconField *field = section->fields; field < section->fields + section->count; field++) {
        if (field->value->type == HOCON_NULL) continue;
        if (field->value->type == HOCON_OBJECT) {
            loader_error(loader, field->origin,
                         "a sprite is named here by its path with no ending, as in enemies/toad");
            continue;
        }
        marks[count].path = arena_text(&loader->defs->arena, field->key);
        record_read_key(loader, &(KeySpec){field->key, .type = &BOOL_TYPE}, field->value, &marks[count++].is_on);
    }
    loader->defs->pixel_art = (PixelArt){marks, count};
}
