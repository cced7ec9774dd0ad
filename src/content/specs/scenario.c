#include "content/specs/scenario.h"

#include <string.h>

#include "base/memory/array.h"
#include "content/reader/command_text.h"
#include "content/specs/placements.h"
#include "content/specs/specs.h"
#include "content/specs/tables.h"

static const char MAP_CHARACTERS[] = "#.,~:";
static const char QUIET_MODE[] = "scenario", OWN_MODE[] = "scenario-file", USUAL_REGION[] = "mossy-verge";

static bool is_good_row(Loader *loader, const HoconValue *row, int32_t width) {
    if (row->type != HOCON_STRING) {
        loader_wrong_value(loader, "map", "a list of rows in quotes", row);
        return false;
    }
    size_t good = strspn(row->text, MAP_CHARACTERS);
    if (good < (size_t)row->count) {
        loader_error(loader, row->origin,
                     "the map has an unknown character at x = %zu; use # for wall, . for floor, and , ~ : for path, "
                     "liquid and dark floor",
                     good);
    } else if (row->count < 1 || row->count > MAP_SIDE_LIMIT) {
        loader_error(loader, row->origin, "a row of the map must be 1 to %d cells long, but this one has %d",
                     MAP_SIDE_LIMIT, row->count);
    } else if (width && row->count != width) {
        loader_error(loader, row->origin, "this row of the map has %d cells, but the first has %d", row->count, width);
    } else {
        return true;
    }
    return false;
}

/* `out` is the whole scenario, which keeps no map unless all of it is good. */
static void read_map(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!loader_expect(loader, spec->key, value, HOCON_ARRAY)) return;
    if (value->count < 1 || value->count > MAP_SIDE_LIMIT) {
        loader_error(loader, value->origin, "the map must have 1 to %d rows, but it has %d", MAP_SIDE_LIMIT,
                     value->count);
        return;
    }
    const char **rows = ARENA_NEW(&loader->defs->arena, const char *, value->count);
    int32_t width = 0, good_rows = 0;
    for (int32_t y = 0; y < value->count; y++) {
        if (!is_good_row(loader, value->items[y], width)) continue;
        rows[good_rows++] = arena_text(&loader->defs->arena, value->items[y]->text);
        width = value->items[y]->count;
    }
    if (good_rows < value->count) return;
    ScenarioDef *scenario = out;
    scenario->map = rows;
    scenario->width = width;
    scenario->height = good_rows;
}

static const ValueType MAP_TYPE = {read_map, PRESET_NONE};

#define RECORD ScenarioDef
static const KeySpec SCENARIO_KEYS[] = {
    REF_KEY("mode", mode, TABLE_MODE),
    PLAIN_KEY("seed", seed, SEED_TYPE),
    REF_KEY("difficulty", difficulty, TABLE_DIFFICULTY),
    {"map", 0, &MAP_TYPE, .required = false},
    REF_KEY("region", region, TABLE_REGION),
    PLAIN_KEY("unexplored", unexplored, BOOL_TYPE),
    LATER_KEY("place"),
    LATER_KEY("commands"),
    LATER_KEY("state"), /* a game in mid-run, which record/ reads */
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

static const HoconValue *new_object(Loader *loader, Origin origin, HoconField *fields) {
    HoconValue *object = ARENA_NEW(&loader->scratch, HoconValue, 1);
    *object = (HoconValue){.type = HOCON_OBJECT, .count = arrcount(fields), .origin = origin};
    object->fields = arena_copy(&loader->scratch, fields, arrlenu(fields) * sizeof *fields);
    arrfree(fields);
    return object;
}

/* The root's fields that the spec has keys for. */
static const HoconValue *pick_fields(Loader *loader, const HoconValue *root, const RecordSpec *spec) {
    HoconField *fields = NULL;
    for (int32_t i = 0; i < root->count; i++)
        if (has_key(spec, root->fields[i].key)) arrput(fields, root->fields[i]);
    return new_object(loader, root->origin, fields);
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
    return new_object(loader, over->origin, fields);
}

/* Returns the merged keys that the mode was read from. */
static const HoconValue *read_own_mode(Loader *loader, const HoconValue *root, ScenarioDef *scenario) {
    const HoconValue *modes = hocon_get(root, defs_table_name(TABLE_MODE));
    if (hocon_get(modes, OWN_MODE))
        loader_error(loader, hocon_field(modes, OWN_MODE)->origin, "the id '%s' is kept for a scenario's own mode",
                     OWN_MODE);
    const char *base = scenario->mode ? defs_mode(loader->defs, scenario->mode)->head.id : QUIET_MODE;
    const HoconValue *value = overlay(loader, hocon_get(modes, base), pick_fields(loader, root, &MODE_SPEC));
    DefHead *head = defs_declare(loader->defs, TABLE_MODE, OWN_MODE);
    tables_read_definition(loader, TABLE_MODE, value, head);
    scenario->mode = head->ref;
    return value;
}

static void check_start(Loader *loader, const HoconValue *root, const HoconValue *mode_value, bool mode_is_sound,
                        const ScenarioDef *scenario) {
    const ModeDef *mode = defs_mode(loader->defs, scenario->mode);
    const HoconValue *knight = loader_given(mode_value, "knight"), *at = loader_given(knight, "at");
    if (!loader_given(root, "map")) {
        if (!mode->floors.count && !loader_given(root, "state") && mode_is_sound)
            loader_error(loader, root->origin, "a scenario needs a 'map', or a 'mode' that has floors");
        if (at) loader_error(loader, at->origin, "'at' needs a 'map' to be on");
    } else if (at && scenario->map && mode_is_sound) {
        placements_check_cell(loader, scenario, mode->knight.at, at->origin);
    } else if (!at && mode_is_sound) {
        loader_error(loader, loader_origin(root, "knight"),
                     "a scenario with a map needs the knight's cell: knight { at = [x, y] }");
    }
}

static void read_places(Loader *loader, const HoconValue *root, ScenarioDef *scenario) {
    const HoconValue *list = loader_given(root, "place");
    if (!list) return;
    placements_read(loader, list, scenario);
    for (int32_t i = 0; i < scenario->place.count && !loader_given(root, "map"); i++)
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
