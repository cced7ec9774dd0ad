#include "content/specs/tables.h"

#include <string.h>

#include "base/text/utf8.h"
#include "content/specs/specs.h"

enum { RUNG_LIMIT = 100 };

static const struct {
    const RecordSpec *spec;
    int32_t most; /* 0 for any number */
} SECTIONS[TABLE_COUNT] = {
    [TABLE_STAT] = {&STAT_SPEC, STAT_LIMIT - 1},
    [TABLE_TRAIT] = {&TRAIT_SPEC, TRAIT_LIMIT - 1},
    [TABLE_ELEMENT] = {&ELEMENT_SPEC, ELEMENT_LIMIT},
    [TABLE_ABILITY] = {&ABILITY_SPEC, 0},
    [TABLE_BUFF] = {&BUFF_SPEC, 0},
    [TABLE_BEHAVIOUR] = {&BEHAVIOUR_SPEC, 0},
    [TABLE_AFFIX] = {&AFFIX_SPEC, 0},
    [TABLE_FORMATION] = {&FORMATION_SPEC, 0},
    [TABLE_ENEMY] = {&ENEMY_SPEC, 0},
    [TABLE_HAZARD] = {&HAZARD_SPEC, 0},
    [TABLE_PROP] = {&PROP_SPEC, 0},
    [TABLE_ITEM] = {&ITEM_SPEC, 0},
    [TABLE_LOOK] = {&LOOK_SPEC, 0},
    [TABLE_LOOT] = {&LOOT_SPEC, 0},
    [TABLE_GIFT] = {&GIFT_SPEC, 0},
    [TABLE_RELIC] = {&RELIC_SPEC, 0},
    [TABLE_TERRAIN] = {&TERRAIN_SPEC, TERRAIN_LIMIT},
    [TABLE_REGION] = {&REGION_SPEC, 0},
    [TABLE_LOCATION] = {&LOCATION_SPEC, 0},
    [TABLE_DIALOGUE] = {&DIALOGUE_SPEC, 0},
    [TABLE_ROOM] = {&ROOM_SPEC, 0},
    [TABLE_SHOP] = {&SHOP_SPEC, 0},
    [TABLE_TASK] = {&TASK_SPEC, 0},
    [TABLE_HERO] = {&HERO_SPEC, 0},
    [TABLE_RUNG] = {&TWIST_SPEC, RUNG_LIMIT},
    [TABLE_TWIST] = {&TWIST_SPEC, 0},
    [TABLE_DEED] = {&DEED_SPEC, 0},
    [TABLE_ROAD] = {&ROAD_SPEC, 0},
    [TABLE_MODE] = {&MODE_SPEC, 0},
    [TABLE_DIFFICULTY] = {&DIFFICULTY_SPEC, 0},
};

/* The sections that are one object, and not a table of definitions. */
static const KeySpec SINGLE_SECTIONS[] = {
    {"motion", offsetof(Defs, motion), &OBJECT_TYPE, .record = &MOTION_SPEC},
    {"corrections", offsetof(Defs, corrections), &OBJECT_TYPE, .record = &CORRECTIONS_SPEC},
};

const RecordSpec *tables_spec(TableId table) {
    return SECTIONS[table].spec;
}

bool tables_have_section(const char *key) {
    for (TableId table = TABLE_STAT; table <= TABLE_TEXT; table++)
        if (strcmp(defs_table_name(table), key) == 0) return true;
    for (int32_t i = 0; i < COUNT_OF(SINGLE_SECTIONS); i++)
        if (strcmp(SINGLE_SECTIONS[i].key, key) == 0) return true;
    return false;
}

void tables_offer_sections(Suggestion *suggestion) {
    for (TableId table = TABLE_STAT; table <= TABLE_TEXT; table++) suggestion_offer(suggestion, defs_table_name(table));
    for (int32_t i = 0; i < COUNT_OF(SINGLE_SECTIONS); i++) suggestion_offer(suggestion, SINGLE_SECTIONS[i].key);
}

/* Dots are kept for the ids of what is defined in place, and '#' for item numbers in commands. */
static bool is_valid_id(const HoconField *field) {
    const char *id = field->key;
    bool valid = field->key_length > 0 && field->key_length <= LONGEST_ID && id[0] != '#' && id[0] != ' ' &&
                 id[field->key_length - 1] != ' ';
    for (const char *at = id; valid && at < id + field->key_length;) {
        uint32_t character = utf8_next(&at);
        valid = character >= ' ' && character != '.' && utf8_harmless(character) == character;
    }
    return valid;
}

static void declare_section(Loader *loader, TableId table, const HoconValue *section) {
    for (const HoconField *field = section->fields; field < section->fields + section->count; field++) {
        if (field->value->type == HOCON_NULL) continue;
        bool is_full = SECTIONS[table].most && defs_count(loader->defs, table) == SECTIONS[table].most;
        if (!is_valid_id(field)) {
            loader_error(loader, field->origin,
                         "'%s' cannot be an id: it needs 1 to %d bytes, no dot or control code, no '#' first and no "
                         "space at an end",
                         field->key, LONGEST_ID);
        } else if (is_full && !defs_find(loader->defs, table, field->key)) {
            loader_error(loader, field->origin, "too many %s: the limit is %d, the game's own included",
                         defs_table_name(table), SECTIONS[table].most);
        } else if (loader_can_afford(loader, 0, field->origin)) {
            defs_declare(loader->defs, table, field->key);
        }
    }
}

static void use_numbered_sprites(Loader *loader, const char *sprite, const char *part, int32_t count, Origin origin) {
    for (int32_t i = 1; *sprite && i <= count; i++)
        loader_use_asset(loader, ASSET_SPRITE, arena_format(&loader->scratch, "%s%s-%d", sprite, part, i), origin);
}

void tables_read_definition(Loader *loader, TableId table, const HoconValue *value, DefHead *head) {
    record_read(loader, SECTIONS[table].spec, value, head);
    Origin origin = loader_origin(value, "sprite");
    if (table == TABLE_TERRAIN) {
        const TerrainDef *terrain = (const TerrainDef *)head;
        use_numbered_sprites(loader, head->sprite, "", terrain->variants, origin);
        use_numbered_sprites(loader, head->sprite, "-face", terrain->faces, origin);
    } else {
        loader_use_asset(loader, ASSET_SPRITE, head->sprite, origin);
    }
}

/* NULL for a field that declared nothing. */
static DefHead *declared_by(Loader *loader, TableId table, const HoconField *field) {
    Ref ref = field->value->type != HOCON_NULL && is_valid_id(field) ? defs_find(loader->defs, table, field->key) : 0;
    return ref ? loader->defs->tables[table].items[ref] : NULL;
}

/* The game's own of these name many things, which a mod that knows nothing of them is free to remove. */
static bool can_be_left_out(TableId table) {
    return table == TABLE_ROOM || table == TABLE_HERO || table == TABLE_RUNG || table == TABLE_TWIST ||
           table == TABLE_DEED || table == TABLE_ROAD;
}

static void read_or_leave_out(Loader *loader, TableId table, const HoconValue *value, DefHead *head) {
    loader->excuses = loader->is_modified;
    loader->excused_count = 0;
    tables_read_definition(loader, table, value, head);
    head->left_out = loader->excused_count > 0;
    loader->error_count -= loader->excused_count;
    loader->excuses = false;
}

/* For what looks at other definitions of the same table. */
static void check_definition(Loader *loader, TableId table, const HoconValue *value, const DefHead *head) {
    if (table == TABLE_GIFT) spec_check_gift(loader, value, (const GiftDef *)head);
    if (table == TABLE_ELEMENT) spec_check_element(loader, value, (const ElementDef *)head);
    if (table == TABLE_TERRAIN) spec_check_terrain(loader, value, (const TerrainDef *)head);
}

static void read_section(Loader *loader, TableId table, const HoconValue *section) {
    const HoconField *end = section->fields + section->count;
    size_t outside = loader_enter(loader, defs_table_name(table));
    for (const HoconField *field = section->fields; field < end; field++) {
        DefHead *head = declared_by(loader, table, field);
        size_t outer = loader_enter(loader, field->key);
        if (head && can_be_left_out(table))
            read_or_leave_out(loader, table, field->value, head);
        else if (head)
            tables_read_definition(loader, table, field->value, head);
        buffer_truncate(&loader->path, outer);
    }
    buffer_truncate(&loader->path, outside);
    if (table == TABLE_LOOT) spec_check_loot(loader, section);
    for (const HoconField *field = section->fields; field < end; field++) {
        const DefHead *head = declared_by(loader, table, field);
        if (head) check_definition(loader, table, field->value, head);
    }
}

static void read_texts(Loader *loader, const HoconValue *group) {
    for (const HoconField *field = group->fields; field < group->fields + group->count; field++) {
        size_t outer = loader_enter(loader, field->key);
        if (field->value->type == HOCON_OBJECT) {
            read_texts(loader, field->value);
        } else if (field->value->type != HOCON_NULL && loader_can_afford(loader, loader->path.length, field->origin)) {
            DefHead *head = defs_declare(loader->defs, TABLE_TEXT, buffer_text(&loader->path));
            TEXT_TYPE.read(loader, &(KeySpec){.key = head->id}, field->value, &head->name);
        }
        buffer_truncate(&loader->path, outer);
    }
}

/* Sets the texts of row 0, which stands for none, to "" so that they are safe to read. */
static void preset_blank_texts(const RecordSpec *spec, void *blank) {
    for (const KeySpec *key = spec->keys; key->key; key++)
        if (key->type && key->type->preset == PRESET_TEXT) *(const char **)((char *)blank + key->offset) = "";
}

void tables_read(Loader *loader, const HoconValue *root) {
    const HoconValue *sections[TABLE_COUNT] = {0};
    loader->root = root;
    for (TableId table = TABLE_STAT; table <= TABLE_TEXT; table++) {
        const HoconValue *section = loader_given(root, defs_table_name(table));
        if (section && loader_expect(loader, defs_table_name(table), section, HOCON_OBJECT)) sections[table] = section;
        if (table == TABLE_TEXT) break;
        preset_blank_texts(SECTIONS[table].spec, loader->defs->tables[table].items[0]);
        if (sections[table]) declare_section(loader, table, section);
    }
    spec_declare_resistances(loader, sections[TABLE_ELEMENT]);
    /* The order of the tables puts each after those whose contents its checks look at. */
    for (TableId table = TABLE_STAT; table < TABLE_TEXT; table++)
        if (sections[table]) read_section(loader, table, sections[table]);
    if (sections[TABLE_TEXT]) read_texts(loader, sections[TABLE_TEXT]);
    for (int32_t i = 0; i < COUNT_OF(SINGLE_SECTIONS); i++) {
        const KeySpec *section = &SINGLE_SECTIONS[i];
        const HoconValue *value = hocon_get(root, section->key);
        if (value) record_read_key(loader, section, value, (char *)loader->defs + section->offset);
    }
}
