#include <string.h>

#include "base/numbers/number.h"
#include "base/text/suggest.h"
#include "base/text/utf8.h"
#include "record/state/fields.h"
#include "record/state/state_text.h"
#include "record/state/world_builder.h"

typedef struct StateTextReader {
    WorldBuilder builder;
    Origin origin; /* of what is being read; it stays put at the first problem */
    Arena arena;
} StateTextReader;

/* Moves on to a place in the text. False if there has been a problem. */
static bool visit(StateTextReader *reader, Origin origin) {
    if (world_builder_is_ok(&reader->builder)) reader->origin = origin;
    return world_builder_is_ok(&reader->builder);
}

static bool expect(StateTextReader *reader, const HoconValue *value, HoconType type) {
    if (visit(reader, value->origin) && value->type != type)
        world_builder_fail(&reader->builder, "this must be %s, not %s", hocon_type_name(type),
                           hocon_type_name(value->type));
    return world_builder_is_ok(&reader->builder);
}

/* "" after a problem. */
static const char *read_word(StateTextReader *reader, const HoconValue *value) {
    HoconType wanted = hocon_is_scalar(value) ? value->type : HOCON_STRING; /* any scalar will do */
    return expect(reader, value, wanted) ? value->text : "";
}

static uint64_t read_magnitude(StateTextReader *reader, const char *digits, uint64_t most) {
    uint64_t number = 0;
    if (number_parse(digits, &number) && number <= most) return number;
    world_builder_fail(&reader->builder, "this must be a whole number, and not so large");
    return 0;
}

static int32_t read_int(StateTextReader *reader, const HoconValue *value) {
    const char *word = read_word(reader, value);
    bool is_negative = word[0] == '-';
    int64_t magnitude = (int64_t)read_magnitude(reader, word + is_negative, (uint64_t)INT32_MAX + is_negative);
    return (int32_t)(is_negative ? -magnitude : magnitude);
}

static void fail_unknown(StateTextReader *reader, const char *noun, const Suggestion *suggestion) {
    world_builder_fail(&reader->builder, "unknown %s '%s'%s", noun, suggestion->wanted,
                       suggestion_text(suggestion, &reader->arena));
}

static int32_t read_choice(StateTextReader *reader, const Field *field, const HoconValue *value) {
    Suggestion suggestion = {.wanted = read_word(reader, value)};
    for (int32_t i = 0; field_word(field, i); i++) {
        if (strcmp(field_word(field, i), suggestion.wanted) == 0) return i;
        suggestion_offer(&suggestion, field_word(field, i));
    }
    fail_unknown(reader, "word", &suggestion);
    return 0;
}

static int64_t read_flags(StateTextReader *reader, const Field *field, const HoconValue *list) {
    int64_t flags = 0;
    for (int32_t i = 0; expect(reader, list, HOCON_ARRAY) && i < list->count; i++)
        flags |= (int64_t)1 << read_choice(reader, field, list->items[i]);
    return flags;
}

static void read_pair(StateTextReader *reader, const Field *field, const HoconValue *list) {
    if (expect(reader, list, HOCON_ARRAY) && list->count == 2) {
        int32_t first = read_int(reader, list->items[0]);
        world_builder_set_pair(&reader->builder, field, first, read_int(reader, list->items[1]));
    } else {
        world_builder_fail(&reader->builder, "'%s' must be a list of two numbers", field->name);
    }
}

static void read_value(StateTextReader *reader, const Field *field, const HoconValue *value) {
    WorldBuilder *builder = &reader->builder;
    switch (field->type) {
    case FIELD_INT: world_builder_set_number(builder, field, read_int(reader, value)); break;
    case FIELD_CHOICE: world_builder_set_number(builder, field, read_choice(reader, field, value)); break;
    case FIELD_FLAGS: world_builder_set_number(builder, field, read_flags(reader, field, value)); break;
    case FIELD_U64:
        world_builder_set_u64(builder, field, read_magnitude(reader, read_word(reader, value), UINT64_MAX));
        break;
    case FIELD_CELL:
    case FIELD_HANDLE: read_pair(reader, field, value); break;
    case FIELD_REF:
    case FIELD_KIND: world_builder_set_ref(builder, field, read_word(reader, value)); break;
    case FIELD_STATS:
        for (int32_t i = 0; expect(reader, value, HOCON_OBJECT) && i < value->count; i++)
            world_builder_set_stat(builder, field, value->fields[i].key, read_int(reader, value->fields[i].value));
        break;
    }
}

/* Whether it is an object with no keys but those in `known`. */
static bool expect_keys(StateTextReader *reader, const HoconValue *object, const char **known, int32_t known_count) {
    for (int32_t i = 0; expect(reader, object, HOCON_OBJECT) && i < object->count; i++) {
        int32_t match = 0;
        while (match < known_count && strcmp(known[match], object->fields[i].key) != 0) match++;
        if (match < known_count) continue;
        Suggestion suggestion = {.wanted = object->fields[i].key};
        for (int32_t j = 0; j < known_count; j++) suggestion_offer(&suggestion, known[j]);
        visit(reader, object->fields[i].origin);
        fail_unknown(reader, "key", &suggestion);
    }
    return world_builder_is_ok(&reader->builder);
}

/* In the schema's order, not the text's: a role has to come before what depends on it. */
static void read_record(StateTextReader *reader, const Section *section, const HoconValue *object) {
    const char **names = NULL;
    for (FieldCursor at = {.section = section}; field_next(&at);) arrput(names, at.field->name);
    expect_keys(reader, object, names, arrcount(names));
    arrfree(names);
    world_builder_begin_record(&reader->builder, section);
    for (FieldCursor at = {.section = section}; field_next(&at);) {
        const HoconField *given = hocon_field(object, at.field->name);
        if (given && visit(reader, given->origin) && world_builder_admit(&reader->builder, at.part, at.field))
            read_value(reader, at.field, given->value);
    }
    visit(reader, object->origin);
    world_builder_end_record(&reader->builder);
}

static void read_section(StateTextReader *reader, const Section *section, const HoconValue *value) {
    if (section->single) read_record(reader, section, value);
    for (int32_t i = 0; !section->single && expect(reader, value, HOCON_ARRAY) && i < value->count; i++)
        read_record(reader, section, value->items[i]);
}

/* NULL after a problem. */
static const HoconValue *require_key(StateTextReader *reader, const HoconValue *object, const char *key,
                                     HoconType type) {
    const HoconValue *value = hocon_get(object, key);
    if (!value && visit(reader, object->origin)) world_builder_fail(&reader->builder, "'%s' is missing", key);
    return value && expect(reader, value, type) ? value : NULL;
}

static int32_t count_characters(const char *text) {
    int32_t count = 0;
    while (utf8_next(&text)) count++;
    return count;
}

static const char *read_row(StateTextReader *reader, const HoconValue *rows, int32_t y, int32_t width) {
    const char *row = read_word(reader, rows->items[y]);
    if (count_characters(row) != width) world_builder_fail(&reader->builder, "every row must be %d cells long", width);
    return row;
}

static Ref terrain_of(StateTextReader *reader, const HoconValue *legend, uint32_t symbol) {
    for (int32_t i = 0; i < int_min(legend->count, TERRAIN_LIMIT); i++) {
        const char *key = legend->fields[i].key;
        if (utf8_next(&key) == symbol && !*key)
            return world_builder_find(&reader->builder, TABLE_TERRAIN, read_word(reader, legend->fields[i].value));
    }
    world_builder_fail(&reader->builder, "this row has a character that is not in the legend");
    return 0;
}

static uint32_t light_of(StateTextReader *reader, uint32_t symbol) {
    for (uint32_t flags = 0; STATE_LIGHT_SYMBOLS[flags]; flags++)
        if ((uint32_t)STATE_LIGHT_SYMBOLS[flags] == symbol) return flags;
    world_builder_fail(&reader->builder, "a row of light may hold only these: %s", STATE_LIGHT_SYMBOLS);
    return 0;
}

static void read_map(StateTextReader *reader, const HoconValue *map) {
    const char *keys[] = {"legend", "rows", "light"};
    expect_keys(reader, map, keys, COUNT_OF(keys));
    const HoconValue *legend = require_key(reader, map, "legend", HOCON_OBJECT);
    const HoconValue *rows = require_key(reader, map, "rows", HOCON_ARRAY);
    const HoconValue *light = hocon_get(map, "light");
    if (!legend || !rows || (light && !expect(reader, light, HOCON_ARRAY))) return;
    WorldBuilder *builder = &reader->builder;
    if (light && light->count != rows->count) world_builder_fail(builder, "'light' must have as many rows as 'rows'");
    int32_t width = rows->count ? count_characters(read_word(reader, rows->items[0])) : 0;
    for (int32_t y = 0; y < rows->count && world_builder_is_ok(builder); y++) {
        const char *terrain_row = read_row(reader, rows, y, width);
        const char *light_row = light ? read_row(reader, light, y, width) : NULL;
        for (int32_t x = 0; x < width && visit(reader, rows->items[y]->origin); x++) {
            Ref terrain = terrain_of(reader, legend, utf8_next(&terrain_row));
            if (x == 0 && y == 0) world_builder_begin_map(builder, width, rows->count, terrain);
            if (light) visit(reader, light->items[y]->origin);
            uint32_t flags = light ? light_of(reader, utf8_next(&light_row)) : TILE_LIT | TILE_SEEN;
            if (world_builder_is_ok(builder)) world_builder_set_tile(builder, (Cell){x, y}, terrain, flags);
        }
    }
}

static bool has_handle(const HoconValue *record, Handle handle) {
    const HoconValue *pair = hocon_get(record, "handle");
    uint64_t index;
    return pair && number_parse(pair->items[0]->text, &index) && index == (uint64_t)handle.index;
}

/* Where the record that the builder blames was written. */
static Origin origin_of_fault(const WorldBuilder *builder, const HoconValue *state) {
    const Section *section = builder->faulty_section;
    const HoconValue *records = hocon_get(state, section->name);
    if (!records) return state->origin;
    for (int32_t i = 0; !section->single && i < records->count; i++) {
        const HoconValue *record = records->items[i];
        if (section_is_pooled(section) ? has_handle(record, builder->faulty_handle) : i == builder->faulty_place)
            return record->origin;
    }
    return records->origin;
}

World *state_text_read(const Defs *defs, const HoconValue *state, Diagnostics *diagnostics) {
    StateTextReader reader = {.builder = world_builder_start(defs)};
    const char **keys = NULL;
    arrput(keys, "map");
    for (int32_t i = 0; schema_section(i); i++) arrput(keys, schema_section(i)->name);
    expect_keys(&reader, state, keys, arrcount(keys));
    arrfree(keys);
    const HoconValue *map = require_key(&reader, state, "map", HOCON_OBJECT);
    if (map) read_map(&reader, map);
    for (int32_t i = 0; schema_section(i); i++) {
        const HoconValue *value = hocon_get(state, schema_section(i)->name);
        if (value) read_section(&reader, schema_section(i), value);
    }
    visit(&reader, state->origin);
    Buffer problem = {0};
    World *world = world_builder_finish(&reader.builder, &problem);
    if (reader.builder.faulty_section) reader.origin = origin_of_fault(&reader.builder, state);
    if (!world) diagnostics_error(diagnostics, reader.origin, "%s", buffer_text(&problem));
    buffer_free(&problem);
    arena_free(&reader.arena);
    return world;
}
