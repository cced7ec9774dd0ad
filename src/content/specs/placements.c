#include "content/specs/placements.h"

#include <string.h>

#include "base/memory/memory.h"
#include "content/specs/drawn_map.h"
#include "content/specs/specs.h"
#include "sim/effects/spawn.h"

/* { item = .. } has the keys of an ItemSpec, so it is read with one beside it. */
typedef struct PlacementDraft {
    Placement placement;
    ItemSpec copies;
} PlacementDraft;

static void read_step(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    CHOICE_TYPE.read(loader, &(KeySpec){.key = spec->key, .choices = DIRECTION_NAMES}, value, out);
}

static void read_script(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    ScriptDef *script = (ScriptDef *)defs_declare(loader->defs, TABLE_SCRIPT, buffer_text(&loader->path));
    list_read(loader, spec, value, &script->steps, sizeof(Direction), read_step);
    *(Ref *)out = script->head.ref;
}

static void read_location(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    bool is_new = value->type == HOCON_STRING && value->count && !defs_find(loader->defs, TABLE_LOCATION, value->text);
    if (is_new) spec_invent_location(loader, value->text);
    REF_TYPE.read(loader, spec, value, out);
}

static const ValueType SCRIPT_TYPE = {read_script, PRESET_NONE}, LOCATION_TYPE = {read_location, PRESET_NONE};

#define RECORD Placement
#define KIND_KEY(name, table_id) KEY(name, kind, REF_TYPE, .required = true, .table = (table_id))
#define DRAWS_KEY NUMBER_KEY("draws", draws, 1, 1, 100)
static const KeySpec SPOT_KEYS[] = {
    PLAIN_KEY("at", at, CELL_TYPE),
    REF_KEY("name", name, TABLE_NAME),
    REF_KEY("terrain", terrain, TABLE_TERRAIN),
    REF_KEY("under", under, TABLE_TERRAIN),
    {0},
};
static const RecordSpec SPOT_SPEC = {.keys = SPOT_KEYS};
#define SPOT                                                                                                           \
    { "", .record = &SPOT_SPEC }

static const KeySpec CREATURE_KEYS[] = {
    NUMBER_KEY("count", amount, 1, 1, ENEMY_LIMIT),
    NUMBER_KEY("hp", hp, 0, 1, HP_LIMIT),
    NUMBER_KEY("max-hp", max_hp, 0, 1, HP_LIMIT),
    PLAIN_KEY("script", script, SCRIPT_TYPE),
    PLAIN_KEY("asleep", asleep, BOOL_TYPE),
    REF_KEY("affix", affix, TABLE_AFFIX),
    PLAIN_KEY("elite", elite, BOOL_TYPE),
    PLAIN_KEY("objective", objective, BOOL_TYPE),
    {0},
};
static const RecordSpec CREATURE_SPEC = {.keys = CREATURE_KEYS};
#define CREATURE                                                                                                       \
    { "", .record = &CREATURE_SPEC }

static const KeySpec ENEMY_KEYS[] = {KIND_KEY("enemy", TABLE_ENEMY), SPOT, CREATURE, {0}};
static const KeySpec OBSTACLE_KEYS[] = {
    KIND_KEY("obstacle", TABLE_PROP), SPOT, REF_KEY("dialogue", dialogue, TABLE_DIALOGUE), {0}};
static const KeySpec CRYSTAL_KEYS[] = {NUMBER_KEY("crystal", amount, 0, 1, HP_LIMIT), SPOT, {0}};
static const KeySpec CHEST_KEYS[] = {
    KEY("chest", items, LIST_TYPE, .required = true, .record = &ITEM_COPIES_SPEC),
    SPOT,
    REF_KEY("loot", loot, TABLE_LOOT),
    DRAWS_KEY,
    {0},
};
static const KeySpec LOOT_KEYS[] = {
    KEY("loot", loot, REF_TYPE, .required = true, .table = TABLE_LOOT), SPOT, DRAWS_KEY, {0}};
static const KeySpec TERRAIN_KEYS[] = {SPOT, {0}};
static const KeySpec PORTAL_KEYS[] = {
    KEY("portal", kind, LOCATION_TYPE, .required = true, .table = TABLE_LOCATION),
    SPOT,
    REF_KEY("dialogue", dialogue, TABLE_DIALOGUE),
    NUMBER_KEY("opens-after", opens_after, 0, 0, 1000),
    PLAIN_KEY("opens-when-clear", opens_when_clear, BOOL_TYPE),
    {0},
};
static const KeySpec ITEM_KEYS[] = {{"", offsetof(PlacementDraft, copies), .record = &ITEM_COPIES_SPEC}, SPOT, {0}};
static const KeySpec HAZARD_KEYS[] = {KIND_KEY("hazard", TABLE_HAZARD),
                                      SPOT,
                                      NUMBER_KEY("power", amount, 0, 0, HP_LIMIT),
                                      PLAIN_KEY("objective", objective, BOOL_TYPE),
                                      {0}};
static const KeySpec HIVE_KEYS[] = {NUMBER_KEY("hive", amount, 0, 1, HP_LIMIT), SPOT, {0}};
static const KeySpec HORDE_KEYS[] = {KIND_KEY("horde", TABLE_ENEMY), CREATURE, {0}};

static const struct {
    const char *key;
    RecordSpec spec;
} TYPES[] = {
    [PLACE_ENEMY] = {"enemy", {"a placed enemy", .keys = ENEMY_KEYS}},
    [PLACE_OBSTACLE] = {"obstacle", {"a placed obstacle", .keys = OBSTACLE_KEYS}},
    [PLACE_CRYSTAL] = {"crystal", {"a placed crystal", .keys = CRYSTAL_KEYS}},
    [PLACE_CHEST] = {"chest", {"a placed chest", .keys = CHEST_KEYS}},
    [PLACE_PORTAL] = {"portal", {"a placed portal", .keys = PORTAL_KEYS}},
    [PLACE_ITEM] = {"item", {"a placed item", .keys = ITEM_KEYS}},
    [PLACE_HAZARD] = {"hazard", {"a placed hazard", .keys = HAZARD_KEYS}},
    [PLACE_HIVE] = {"hive", {"a placed hive", .keys = HIVE_KEYS}},
    [PLACE_HORDE] = {"horde", {"a horde", .keys = HORDE_KEYS}},
    [PLACE_LOOT] = {"loot", {"placed loot", .keys = LOOT_KEYS}},
    [PLACE_TERRAIN] = {"terrain", {"placed terrain", .keys = TERRAIN_KEYS, .bare = "terrain"}},
};

const RecordSpec *placements_spec(int32_t type) {
    return type < COUNT_OF(TYPES) ? &TYPES[type].spec : NULL;
}

static void report_unknown_type(Loader *loader, const HoconValue *value) {
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++) {
        Suggestion suggestion = {.wanted = field->key};
        for (int32_t type = 0; type < COUNT_OF(TYPES); type++) suggestion_offer(&suggestion, TYPES[type].key);
        if (!suggestion.best) continue;
        loader_error(loader, field->origin, "unknown key '%s' in a placement%s", field->key,
                     suggestion_text(&suggestion, &loader->scratch));
        return;
    }
    loader_error(loader, value->origin,
                 "a placement needs one of the keys enemy, obstacle, crystal, chest, portal, item, hazard, hive, "
                 "horde, loot or terrain");
}

static void check_ground(Loader *loader, const HoconValue *value, const Placement *placement) {
    const TerrainDef *terrain = defs_terrain(loader->defs, placement->terrain);
    const TerrainDef *under = defs_terrain(loader->defs, placement->under);
    if (placement->under && (!terrain->cover || under->cover || under->wall))
        loader_error(loader, loader_origin(value, "under"),
                     "'under' must name bare ground, and 'terrain' a cover to lie over it");
    bool flies = placement->type == PLACE_ENEMY && defs_enemy(loader->defs, placement->kind)->flies;
    if (placement->type != PLACE_TERRAIN && (terrain->wall || (terrain->chasm && !flies)))
        loader_error(loader, loader_origin(value, "terrain"), "this cannot be placed on '%s'", terrain->head.id);
}

/* Leaves a faulty placement zeroed, which is an enemy of no kind. */
static void read_placement(Loader *loader, const HoconValue *value, Placement *placement) {
    int32_t type = value->type == HOCON_OBJECT ? 0 : PLACE_TERRAIN, errors_before = loader->error_count;
    while (value->type == HOCON_OBJECT && type < COUNT_OF(TYPES) && !hocon_get(value, TYPES[type].key)) type++;
    if (type == COUNT_OF(TYPES)) {
        report_unknown_type(loader, value);
        return;
    }
    PlacementDraft draft = {.placement.type = (PlacementType)type};
    record_read(loader, &TYPES[type].spec, value, &draft);
    if (type == PLACE_ITEM) {
        draft.placement.items.items = arena_copy(&loader->defs->arena, &draft.copies, sizeof draft.copies);
        draft.placement.items.count = 1;
    }
    if (loader->error_count == errors_before) check_ground(loader, value, &draft.placement);
    if (loader->error_count == errors_before) *placement = draft.placement;
}

static void read_listed(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (value->type != HOCON_OBJECT) {
        loader_wrong_value(loader, spec->key, "a list of objects, such as { enemy = cog-rat, at = [2, 1] }", value);
        return;
    }
    Placement *placement = out;
    read_placement(loader, value, placement);
    bool is_faulty = placement->type == PLACE_ENEMY && !placement->kind;
    if (is_faulty || placement->type == PLACE_HORDE || loader_given(value, "at")) return;
    loader_error(loader, value->origin, "%s needs the key 'at'", TYPES[placement->type].spec.noun);
    *placement = (Placement){0};
}

static void read_in_legend(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    (void)spec;
    Placement *placement = out;
    read_placement(loader, value, placement);
    const char *const NOT_HERE[] = {"at", "name", "horde", "hive"};
    for (int32_t i = 0; i < COUNT_OF(NOT_HERE); i++)
        if (loader_given(value, NOT_HERE[i]))
            loader_error(
                loader, loader_origin(value, NOT_HERE[i]),
                "'%s' cannot be in a legend, whose glyph may be drawn many times; a scenario has 'place' for it",
                NOT_HERE[i]);
    const EnemyDef *kind = defs_enemy(loader->defs, placement->type == PLACE_ENEMY ? placement->kind : 0);
    if (kind->head.ref && placement->amount > kind->max_stacking)
        loader_error(loader, loader_origin(value, "count"), "a cell cannot hold %d of '%s', whose max-stacking is %d",
                     placement->amount, kind->head.id, kind->max_stacking);
}

static void read_unplaced(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    list_read_leniently(loader, spec, value, out, sizeof(Placement), read_in_legend);
}

const ValueType UNPLACED_TYPE = {read_unplaced, PRESET_NONE};

void placements_read_glyph(Loader *loader, const HoconField *field, PlacementList *placements) {
    size_t outer = loader_enter(loader, field->key);
    read_unplaced(loader, &(KeySpec){.key = field->key}, field->value, placements);
    buffer_truncate(&loader->path, outer);
}

/* Checks */

typedef struct PlacedPile {
    Ref kind;
    int32_t count;
    bool has_hive;
} PlacedPile;

typedef struct PlacementCheck {
    Loader *loader;
    const ScenarioDef *scenario;
    PlacedPile *piles; /* by cell */
    bool *names;       /* by Ref: whether it is taken */
    int32_t enemies;
    bool has_hive;
} PlacementCheck;

static bool check_on_map(Loader *loader, const DrawnMap *map, Cell cell, Origin origin) {
    if (cell.x < map->width && cell.y < map->height) return true;
    loader_error(loader, origin, "[%d, %d] is off the map, whose last cell is [%d, %d]", cell.x, cell.y, map->width - 1,
                 map->height - 1);
    return false;
}

bool placements_check_cell(Loader *loader, const ScenarioDef *scenario, Cell cell, Origin origin) {
    if (!check_on_map(loader, &scenario->map, cell, origin)) return false;
    bool is_wall = drawn_map_has_wall(loader->defs, &scenario->map, cell);
    if (is_wall) loader_error(loader, origin, "[%d, %d] is in a wall", cell.x, cell.y);
    return !is_wall;
}

static void check_name(PlacementCheck *occupancy, const Placement *placement, Origin origin) {
    const char *name = defs_head(occupancy->loader->defs, TABLE_NAME, placement->name)->id;
    if (occupancy->names[placement->name] || strcmp(name, "knight") == 0)
        loader_error(occupancy->loader, origin, "the name '%s' is already taken", name);
    if (placement->type == PLACE_ENEMY && placement->amount > 1)
        loader_error(occupancy->loader, origin, "several enemies cannot share the name '%s'", name);
    occupancy->names[placement->name] = true;
}

static void check_enemies(PlacementCheck *occupancy, const Placement *placement, const HoconValue *value) {
    Loader *loader = occupancy->loader;
    if (placement->max_hp && placement->max_hp < placement->hp)
        loader_error(loader, loader_origin(value, "max-hp"), "'max-hp' is %d, which is below 'hp' (%d)",
                     placement->max_hp, placement->hp);
    bool was_within = occupancy->enemies <= ENEMY_LIMIT;
    occupancy->enemies = int_add(occupancy->enemies, placement->amount);
    if (was_within && occupancy->enemies > ENEMY_LIMIT)
        loader_error(loader, value->origin, "too many enemies: the limit is %d", ENEMY_LIMIT);
}

/* Enemies, the hive and the knight each need a cell to themselves. */
static void check_pile(PlacementCheck *occupancy, const Placement *placement, Origin origin) {
    Loader *loader = occupancy->loader;
    Cell at = placement->at;
    PlacedPile *pile = &occupancy->piles[at.y * occupancy->scenario->map.width + at.x];
    const EnemyDef *kind = defs_enemy(loader->defs, placement->kind);
    if (cell_equal(at, defs_mode(loader->defs, occupancy->scenario->mode)->knight.at)) {
        loader_error(loader, origin, "[%d, %d] is the knight's cell", at.x, at.y);
    } else if (pile->has_hive || (pile->kind && pile->kind != placement->kind)) {
        loader_error(loader, origin, "[%d, %d] already holds '%s', and different kinds cannot share a cell", at.x, at.y,
                     pile->has_hive ? "hive" : defs_enemy(loader->defs, pile->kind)->head.id);
    } else if (placement->type == PLACE_HIVE) {
        if (occupancy->has_hive) loader_error(loader, origin, "there can be only one hive");
        occupancy->has_hive = pile->has_hive = true;
    } else {
        *pile = (PlacedPile){placement->kind, int_add(pile->count, placement->amount), false};
        if (pile->count > kind->max_stacking)
            loader_error(loader, origin, "[%d, %d] would hold %d of '%s', whose max-stacking is %d", at.x, at.y,
                         pile->count, kind->head.id, kind->max_stacking);
    }
}

static void check_placement(PlacementCheck *occupancy, const Placement *placement, const HoconValue *value) {
    if (placement->type == PLACE_ENEMY && !placement->kind) return;
    if (placement->name) check_name(occupancy, placement, loader_origin(value, "name"));
    if (placement->type == PLACE_ENEMY || placement->type == PLACE_HORDE) check_enemies(occupancy, placement, value);
    if (placement->type == PLACE_HORDE || !occupancy->scenario->map.rows) return;
    Origin origin = loader_origin(value, "at");
    Cell start = defs_mode(occupancy->loader->defs, occupancy->scenario->mode)->knight.at;
    if (cell_equal(placement->at, start) && defs_terrain(occupancy->loader->defs, placement->terrain)->wall)
        loader_error(occupancy->loader, origin, "[%d, %d] is the knight's cell", start.x, start.y);
    if (placement->type == PLACE_TERRAIN) {
        check_on_map(occupancy->loader, &occupancy->scenario->map, placement->at, origin);
        return;
    }
    bool is_open = placements_check_cell(occupancy->loader, occupancy->scenario, placement->at, origin);
    if (is_open && (placement->type == PLACE_ENEMY || placement->type == PLACE_HIVE))
        check_pile(occupancy, placement, origin);
}

void placements_read(Loader *loader, const HoconValue *list, ScenarioDef *scenario) {
    size_t outer = loader_enter(loader, "place");
    list_read(loader, &(KeySpec){.key = "place"}, list, &scenario->place, sizeof(Placement), read_listed);
    buffer_truncate(&loader->path, outer);
    PlacementCheck occupancy = {
        .loader = loader,
        .scenario = scenario,
        .piles = memory_alloc((size_t)scenario->map.width * (size_t)scenario->map.height + 1, sizeof(PlacedPile)),
        .names = ARENA_NEW(&loader->scratch, bool, defs_count(loader->defs, TABLE_NAME) + 1),
    };
    for (int32_t i = 0; i < scenario->place.count; i++)
        check_placement(&occupancy, &scenario->place.items[i], list->items[i]);
    memory_free(occupancy.piles);
}
