/* The keys of regions, locations and dialogue. */
#include "content/specs/specs.h"
#include "sim/mapgen/mapgen.h"

#define RECORD SpawnEntry
static const KeySpec SPAWN_KEYS[] = {
    KEY("enemy", enemy, REF_TYPE, .required = true, .table = TABLE_ENEMY),
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    NUMBER_KEY("from-floor", from_floor, 0, 0, FLOOR_LIMIT),
    NUMBER_KEY("from-wave", from_wave, 0, 0, WAVE_LIMIT),
    PLAIN_KEY("packs-only", packs_only, BOOL_TYPE),
    {0},
};
const RecordSpec SPAWN_SPEC = {"an entry for an enemy", sizeof(RECORD), SPAWN_KEYS, .bare = "enemy"};
#undef RECORD

/* Regions */

static void finish_scatter(Loader *loader, const HoconValue *value, void *record) {
    const Scatter *scatter = record;
    if (!loader_given(value, "terrain") && !loader_given(value, "obstacle"))
        loader_error(loader, value->origin, "an entry of 'scatter' needs the key 'terrain' or 'obstacle'");
    const TerrainDef *terrain = defs_terrain(loader->defs, scatter->terrain);
    if (scatter->obstacle && (terrain->wall || terrain->chasm))
        loader_error(loader, loader_origin(value, "obstacle"), "an obstacle cannot stand on '%s'", terrain->head.id);
}

#define RECORD Scatter
static const KeySpec SCATTER_KEYS[] = {
    REF_KEY("terrain", terrain, TABLE_TERRAIN), REF_KEY("obstacle", obstacle, TABLE_PROP),
    NUMBER_KEY("patches", patches, 2, 0, 200),  NUMBER_KEY("size", size, 1, 1, 200),
    PLAIN_KEY("straight", straight, BOOL_TYPE), {0},
};
const RecordSpec SCATTER_SPEC = {"an entry of 'scatter'", sizeof(RECORD), SCATTER_KEYS, .finish = finish_scatter};
#undef RECORD

static void settle_terrain(Loader *loader, const HoconValue *region, const char *key, bool is_wall, Ref *terrain,
                           Ref fallback) {
    if (*terrain && defs_terrain(loader->defs, *terrain)->wall != is_wall)
        loader_error(loader, loader_origin(region, key), "'%s' must name a terrain that is %s", key,
                     is_wall ? "a wall" : "not a wall");
    if (!*terrain) *terrain = fallback;
}

/* Generators count on the knight being able to cross all four. */
static void check_crossable(Loader *loader, const HoconValue *region, const char *key, Ref terrain) {
    if (defs_terrain(loader->defs, terrain)->chasm && loader_given(region, key))
        loader_error(loader, loader_origin(region, key), "'%s' cannot be a chasm; put it in 'scatter' or a room", key);
}

static void finish_region(Loader *loader, const HoconValue *value, void *record) {
    RegionDef *region = record;
    settle_terrain(loader, value, "wall", true, &region->wall, 0);
    settle_terrain(loader, value, "floor", false, &region->floor, 0);
    settle_terrain(loader, value, "path", false, &region->path, region->floor);
    if (!region->liquid) region->liquid = region->floor;
    if (!region->patch) region->patch = region->floor;
    check_crossable(loader, value, "floor", region->floor);
    check_crossable(loader, value, "path", region->path);
    check_crossable(loader, value, "liquid", region->liquid);
    check_crossable(loader, value, "patch", region->patch);
    if (defs_terrain(loader->defs, region->floor)->cover)
        loader_error(loader, loader_origin(value, "floor"), "'floor' cannot be a cover, since covers lie over it");
    if (loader_given(value, "music")) return;
    region->music = region->head.id;
    loader_use_asset(loader, ASSET_MUSIC, region->music, value->origin);
}

#define RECORD RegionDef
static const KeySpec REGION_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    KEY("generator", generator, CHOICE_TYPE, .required = true, .row_name = mapgen_name),
    NUMBER_KEY("width", width, 56, 24, 256),
    NUMBER_KEY("height", height, 40, 9, 256),
    KEY("wall", wall, REF_TYPE, .required = true, .table = TABLE_TERRAIN),
    KEY("floor", floor, REF_TYPE, .required = true, .table = TABLE_TERRAIN),
    REF_KEY("path", path, TABLE_TERRAIN),
    REF_KEY("liquid", liquid, TABLE_TERRAIN),
    REF_KEY("patch", patch, TABLE_TERRAIN),
    NUMBER_KEY("dark", dark, 0, 0, 100),
    REF_KEY("obstacle", obstacle, TABLE_PROP),
    NUMBER_KEY("obstacles", obstacles, 0, 0, 500),
    REF_KEY("hazard", hazard, TABLE_HAZARD),
    NUMBER_KEY("hazards", hazards, 0, 0, 200),
    REF_KEY("ornament", ornament, TABLE_HAZARD),
    NUMBER_KEY("ornaments", ornaments, 0, 0, 200),
    LIST_KEY("scatter", scatter, SCATTER_SPEC),
    NUMBER_KEY("rooms", rooms, 0, 0, 16),
    KEY("doodads", doodads, REF_LIST_TYPE, .table = TABLE_PROP),
    LIST_KEY("enemies", enemies, SPAWN_SPEC),
    FORMULA_KEY("packs", packs, 0),
    FORMULA_KEY("chests", chests, 0),
    FORMULA_KEY("items", items, 0),
    REF_KEY("floor-loot", floor_loot, TABLE_LOOT),
    REF_KEY("chest-loot", chest_loot, TABLE_LOOT),
    PLAIN_KEY("music", music, MUSIC_TYPE),
    PLAIN_KEY("ambient", ambient, COLOUR_TYPE),
    PLAIN_KEY("motes", motes, COLOUR_TYPE),
    {0},
};
const RecordSpec REGION_SPEC = {"a region", sizeof(RECORD), REGION_KEYS, .finish = finish_region};
#undef RECORD

/* Locations */

static void finish_location(Loader *loader, const HoconValue *value, void *record) {
    (void)value;
    LocationDef *location = record;
    const char *story = arena_format(&loader->scratch, "PortalInvestigated: %s", location->head.id);
    location->story = defs_declare(loader->defs, TABLE_NAME, story)->ref;
}

#define RECORD LocationDef
static const KeySpec LOCATION_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    REF_KEY("dialogue", dialogue, TABLE_DIALOGUE),
    NUMBER_KEY("wave-size", wave_size, 100, 1, 1000),
    NUMBER_KEY("enemy-hp", enemy_hp, 100, 1, 1000),
    NUMBER_KEY("xp", xp, 100, 1, 1000),
    NUMBER_KEY("extra-packs", extra_packs, 0, -100, 100),
    NUMBER_KEY("extra-chests", extra_chests, 0, -100, 100),
    NUMBER_KEY("extra-items", extra_items, 0, -100, 100),
    PLAIN_KEY("dark", dark, BOOL_TYPE),
    LIST_KEY("enemies", enemies, SPAWN_SPEC),
    REF_KEY("chest-loot", chest_loot, TABLE_LOOT),
    OPS_KEY("on-arrive", on_arrive, OP_ACTION),
    {0},
};
const RecordSpec LOCATION_SPEC = {"a location", sizeof(RECORD), LOCATION_KEYS, .finish = finish_location};
#undef RECORD

Ref spec_invent_location(Loader *loader, const char *id) {
    DefHead *head = defs_declare(loader->defs, TABLE_LOCATION, id);
    record_read(loader, &LOCATION_SPEC, &(HoconValue){.type = HOCON_OBJECT}, head);
    return head->ref;
}

/* Dialogue */

#define RECORD DialoguePage
static const KeySpec PAGE_KEYS[] = {
    KEY("text", text, TEXT_TYPE, .required = true),
    PLAIN_KEY("speaker", speaker, TEXT_TYPE),
    PLAIN_KEY("portrait", portrait, SPRITE_TYPE),
    KEY("when", when, STEADY_CONDITIONS_TYPE, .family = OP_CONDITION),
    PLAIN_KEY("by-hero", by_hero, BOOL_TYPE),
    PLAIN_KEY("scene", scene, SPRITE_TYPE),
    {0},
};
static const RecordSpec PAGE_SPEC = {"a page", sizeof(RECORD), PAGE_KEYS, .bare = "text"};
#undef RECORD

#define RECORD DialogueChoice
static const KeySpec CHOICE_KEYS[] = {
    KEY("text", text, TEXT_TYPE, .required = true),
    KEY("when", when, STEADY_CONDITIONS_TYPE, .family = OP_CONDITION),
    KEY("needs", needs, STEADY_CONDITIONS_TYPE, .family = OP_CONDITION),
    FORMULA_KEY("costs", costs, 0),
    OPS_KEY("do", actions, OP_ACTION),
    REF_KEY("next", next, TABLE_DIALOGUE),
    {0},
};
static const RecordSpec CHOICE_SPEC = {"a choice", sizeof(RECORD), CHOICE_KEYS, .bare = "text"};
#undef RECORD

static void read_values(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!loader_expect(loader, spec->key, value, HOCON_OBJECT)) return;
    DialogueDef *dialogue = out;
    DialogueValue *values = ARENA_NEW(&loader->defs->arena, DialogueValue, value->count);
    dialogue->values.items = values;
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++) {
        if (field->value->type == HOCON_NULL) continue;
        DialogueValue *added = &values[dialogue->values.count++];
        added->name = arena_text(&loader->defs->arena, field->key);
        record_read_key(loader, &(KeySpec){.key = field->key, .type = &FORMULA_TYPE}, field->value, &added->value);
    }
}

static const ValueType VALUES_TYPE = {read_values, PRESET_NONE};

static void finish_dialogue(Loader *loader, const HoconValue *value, void *record) {
    const DialogueDef *dialogue = record;
    const HoconValue *pages = value->type == HOCON_ARRAY ? value : loader_given(value, "pages");
    if (pages && pages->type == HOCON_ARRAY && !pages->count)
        loader_error(loader, pages->origin, "a dialogue needs at least one page");
    for (int32_t i = 0; pages && i < dialogue->pages.count; i++) {
        DialoguePage *page = (DialoguePage *)&dialogue->pages.items[i]; /* const only once loading ends */
        if (!loader_given(pages->items[i], "speaker")) page->speaker = dialogue->speaker;
        if (!loader_given(pages->items[i], "portrait")) page->portrait = dialogue->portrait;
    }
}

#define RECORD DialogueDef
static const KeySpec DIALOGUE_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("speaker", speaker, TEXT_TYPE),
    PLAIN_KEY("portrait", portrait, SPRITE_TYPE),
    KEY("pages", pages, LIST_TYPE, .required = true, .record = &PAGE_SPEC),
    {"values", 0, &VALUES_TYPE, .required = false},
    LIST_KEY("choices", choices, CHOICE_SPEC),
    OPS_KEY("do", actions, OP_ACTION),
    {0},
};
const RecordSpec DIALOGUE_SPEC = {"a dialogue", sizeof(RECORD), DIALOGUE_KEYS, .bare = "pages",
                                  .finish = finish_dialogue};
