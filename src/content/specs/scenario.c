#include "content/specs/scenario.h"

#include <string.h>

#include "base/memory/array.h"
#include "content/reader/command_text.h"
#include "content/reader/tree.h"
#include "content/specs/drawn_map.h"
#include "content/specs/placements.h"
#include "content/specs/specs.h"
#include "content/specs/tables.h"
#include "defs/playable.h"

static const char QUIET_MODE[] = "scenario", USUAL_REGION[] = "mossy-verge";

#define RECORD ScenarioDef
static const KeySpec SCENARIO_KEYS[] = {
    REF_KEY("mode", mode, TABLE_MODE),
    PLAIN_KEY("seed", seed, SEED_TYPE),
    REF_KEY("difficulty", difficulty, TABLE_DIFFICULTY),
    REF_KEY("hero", hero, TABLE_HERO),
    LATER_KEY("rung"),
    REF_KEY("twist", twist, TABLE_TWIST),
    LATER_KEY("map"),
    LATER_KEY("legend"),
    REF_KEY("room", room, TABLE_ROOM),
    REF_KEY("region", region, TABLE_REGION),
    REF_KEY("task", task, TABLE_TASK),
    PLAIN_KEY("unexplored", unexplored, BOOL_TYPE),
    LATER_KEY("place"),
    LATER_KEY("commands"),
    LATER_KEY("state"),  /* a game in mid-run, which record/ reads */
    LATER_KEY("expect"), /* what `brasswood-sim test` checks */
    {0},
};
const RecordSpec SCENARIO_SPEC = {"a scenario", sizeof(RECORD), .keys = SCENARIO_KEYS};

static bool has_key(const RecordSpec *spec, const char *key) {
    size_t offset = 0;
    return record_find_key(spec, key, &offset) != NULL;
}

bool scenario_takes_key(const char *key) {
    return has_key(&SCENARIO_SPEC, key) || has_key(&MODE_SPEC, key);
}

void scenario_offer_keys(Suggestion *suggestion) {
    record_offer_keys(&SCENARIO_SPEC, suggestion);
    record_offer_keys(&MODE_SPEC, suggestion);
}

/* The root's fields that the spec has keys for. */
static const HoconValue *pick_fields(Loader *loader, const HoconValue *root, const RecordSpec *spec) {
    HoconField *fields = NULL;
    for (int32_t i = 0; i < root->count; i++)
        if (has_key(spec, root->fields[i].key)) arrput(fields, root->fields[i]);
    return tree_new_object(&loader->scratch, root->origin, fields);
}

/* Merges one object over another as HOCON would. It searches `under` for each key, so that has to be small: a mode
 * with more keys than the limit is faulty anyway. */
static const HoconValue *overlay(Loader *loader, const HoconValue *under, const HoconValue *over) {
    if (!under || under->type != HOCON_OBJECT || over->type != HOCON_OBJECT || under->count > STAT_LIMIT) return over;
    HoconField *fields = NULL;
    for (int32_t i = 0; i < under->count; i++)
        if (!hocon_get(over, under->fields[i].key)) arrput(fields, under->fields[i]);
    for (int32_t i = 0; i < over->count; i++) {
        HoconField field = over->fields[i];
        field.value = overlay(loader, hocon_get(under, field.key), field.value);
        arrput(fields, field);
    }
    return tree_new_object(&loader->scratch, over->origin, fields);
}

static const HoconValue *with_hero(Loader *loader, const HoconValue *root, const ScenarioDef *scenario,
                                   const HoconValue *mode) {
    const HeroDef *hero = defs_hero(loader->defs, scenario->hero);
    if (!hero->has_knight) return mode;
    const HoconValue *value = hocon_get(hocon_get(root, defs_table_name(TABLE_HERO)), hero->head.id);
    HoconField *fields = NULL;
    arrput(fields, *hocon_field(value, "knight"));
    return overlay(loader, mode, tree_new_object(&loader->scratch, value->origin, fields));
}

/* Returns the merged keys that the mode was read from. */
static const HoconValue *read_own_mode(Loader *loader, const HoconValue *root, ScenarioDef *scenario) {
    const HoconValue *modes = hocon_get(root, defs_table_name(TABLE_MODE));
    if (hocon_get(modes, SCENARIO_MODE))
        loader_error(loader, hocon_field(modes, SCENARIO_MODE)->origin, "the id '%s' is kept for a scenario's own mode",
                     SCENARIO_MODE);
    const char *base = scenario->mode ? defs_mode(loader->defs, scenario->mode)->head.id : QUIET_MODE;
    const HoconValue *value = with_hero(loader, root, scenario, hocon_get(modes, base));
    value = overlay(loader, value, pick_fields(loader, root, &MODE_SPEC));
    DefHead *head = defs_declare(loader->defs, TABLE_MODE, SCENARIO_MODE);
    tables_read_definition(loader, TABLE_MODE, value, head);
    scenario->mode = head->ref;
    return value;
}

static bool has_own_map(const HoconValue *root) {
    return loader_given(root, "map") || loader_given(root, "room");
}

static void read_map(Loader *loader, const HoconValue *root, ScenarioDef *scenario) {
    drawn_map_read(loader, root, &scenario->map);
    if (loader_given(root, "legend") && !loader_given(root, "map"))
        loader_error(loader, loader_origin(root, "legend"), "'legend' needs a 'map' to explain");
    if (scenario->task && !has_own_map(root))
        loader_error(loader, loader_origin(root, "task"), "'task' needs a 'map'; a generated floor has 'tasks'");
    if (!scenario->room) return;
    const RoomDef *room = defs_room(loader->defs, scenario->room);
    Origin origin = loader_origin(root, "room");
    if (loader_given(root, "map")) {
        loader_error(loader, origin, "a scenario has either a 'map' or a 'room', not both");
    } else if (room->head.left_out) {
        loader_error(loader, origin, "the room '%s' needs something that has been removed", room->head.id);
    } else if (room->map.rows) {
        scenario->map = room->regions.count ? drawn_map_with_margin(loader, &room->map) : room->map;
        if (room->regions.count && !loader_given(root, "region")) scenario->region = room->regions.items[0];
    }
}

/* Starts the knight on the map's @, or else at the corner of a room's margin. Returns whether it has either. */
static bool start_at_glyph(Loader *loader, const ScenarioDef *scenario) {
    ModeDef *mode = (ModeDef *)loader->defs->tables[TABLE_MODE].items[scenario->mode];
    return drawn_find(&scenario->map, GLYPH_START, &mode->knight.at) ||
           defs_room(loader->defs, scenario->room)->regions.count;
}

static void check_start(Loader *loader, const HoconValue *root, const HoconValue *mode_value, bool mode_is_sound,
                        const ScenarioDef *scenario) {
    const ModeDef *mode = defs_mode(loader->defs, scenario->mode);
    const HoconValue *knight = loader_given(mode_value, "knight"), *at = loader_given(knight, "at");
    if (!has_own_map(root)) {
        if (!mode->floors.count && !loader_given(root, "state") && mode_is_sound)
            loader_error(loader, root->origin, "a scenario needs a 'map', or a 'mode' that has floors");
        if (at) loader_error(loader, at->origin, "'at' needs a 'map' to be on");
    } else if (at && scenario->map.rows && mode_is_sound) {
        placements_check_cell(loader, scenario, mode->knight.at, at->origin);
    } else if (!at && mode_is_sound && !start_at_glyph(loader, scenario)) {
        loader_error(loader, loader_origin(root, "knight"),
                     "a scenario with a map needs the knight's cell: knight { at = [x, y] }, or an @");
    }
}

static void read_places(Loader *loader, const HoconValue *root, ScenarioDef *scenario) {
    const HoconValue *list = loader_given(root, "place");
    if (!list) return;
    placements_read(loader, list, scenario);
    for (int32_t i = 0; i < scenario->place.count && !has_own_map(root); i++)
        if (loader_given(list->items[i], "at"))
            loader_error(loader, loader_origin(list->items[i], "at"), "'at' needs a 'map' to be on");
}

static void read_command(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    const char *text = loader_text(loader, spec->key, value);
    Buffer problem = {0};
    if (text && !command_parse(loader->defs, text, out, &problem))
        loader_error(loader, value->origin, "%s", buffer_text(&problem));
    buffer_free(&problem);
}

const ScenarioDef *scenario_read(Loader *loader, const HoconValue *root) {
    ScenarioDef *scenario = ARENA_NEW(&loader->defs->arena, ScenarioDef, 1);
    scenario->seed = 1;
    scenario->region = defs_find(loader->defs, TABLE_REGION, USUAL_REGION);
    record_read(loader, &SCENARIO_SPEC, pick_fields(loader, root, &SCENARIO_SPEC), scenario);
    if (loader_given(root, "rung"))
        value_read_number(loader, "rung", hocon_get(root, "rung"), 0, defs_count(loader->defs, TABLE_RUNG),
                          &scenario->rung);
    read_map(loader, root, scenario);
    bool has_base = scenario->mode || !loader_given(root, "mode");
    int32_t errors_before = loader->error_count;
    const HoconValue *mode_value = read_own_mode(loader, root, scenario);
    check_start(loader, root, mode_value, has_base && loader->error_count == errors_before, scenario);
    read_places(loader, root, scenario);
    const HoconValue *commands = loader_given(root, "commands");
    if (commands)
        list_read(loader, &(KeySpec){.key = "commands"}, commands, &scenario->commands, sizeof(Command), read_command);
    return scenario;
}
