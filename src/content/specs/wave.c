/* The keys of waves and formations. */
#include <string.h>

#include "content/specs/specs.h"

static void finish_waves(Loader *loader, const HoconValue *value, void *record) {
    WaveDef *waves = record;
    if (!loader_given(value, "first")) waves->first = waves->every;
    if (!loader_given(value, "far")) waves->far = int_max(waves->far, waves->near);
    if (waves->far < waves->near)
        loader_error(loader, loader_origin(value, "far"), "'far' is below 'near' (%d)", waves->near);
}

#define RECORD WaveDef
static const KeySpec WAVE_KEYS[] = {
    NUMBER_KEY("every", every, 0, 0, 100000),
    NUMBER_KEY("first", first, 0, 0, 100000),
    NUMBER_KEY("rest", rest, 0, 0, 100000),
    FORMULA_KEY("size", size, 6),
    FORMULA_KEY("hp", hp, 100),
    FORMULA_KEY("damage", damage, 100),
    FORMULA_KEY("xp", xp, 100),
    NUMBER_KEY("near", near, 8, 1, 1000),
    NUMBER_KEY("far", far, 12, 1, 1000),
    NUMBER_KEY("most", most, 1000, 1, 100000),
    LIST_KEY("enemies", enemies, SPAWN_SPEC),
    NUMBER_KEY("warning", warning, 0, 0, 100),
    NUMBER_KEY("formations", formations, 0, 0, 8),
    PLAIN_KEY("from-far-end", from_far_end, BOOL_TYPE),
    FORMULA_KEY("elites", elites, 0),
    NUMBER_KEY("follow", follow, 0, 0, RANGE_LIMIT),
    KEY("bosses", bosses, REF_LIST_TYPE, .table = TABLE_ENEMY),
    NUMBER_KEY("boss-every", boss_every, 10, 1, 1000),
    {0},
};
const RecordSpec WAVE_SPEC = {"waves", sizeof(RECORD), WAVE_KEYS, .finish = finish_waves};
#undef RECORD

static bool is_good_row(Loader *loader, const HoconValue *row) {
    if (row->type != HOCON_STRING) {
        loader_wrong_value(loader, "map", "a list of rows in quotes", row);
        return false;
    }
    int32_t good = (int32_t)strspn(row->text, ".@" DUTY_GLYPHS);
    if (good < row->count)
        loader_error(loader, row->origin,
                     "the formation has an unknown character at x = %d; use . for nobody, @ for the quarry, and one of "
                     "%s for a pile",
                     good, DUTY_GLYPHS);
    else if (row->count > FORMATION_SIDE_LIMIT)
        loader_error(loader, row->origin, "a formation is at most %d cells a side", FORMATION_SIDE_LIMIT);
    return good == row->count && row->count <= FORMATION_SIDE_LIMIT;
}

/* Collects the posts by their places on the map, and returns how many @ there are. */
static int32_t find_posts(const HoconValue *map, Post *posts, int32_t *count, Cell *quarry) {
    int32_t quarries = 0;
    for (int32_t y = 0; y < map->count; y++) {
        for (int32_t x = 0; x < map->items[y]->count; x++) {
            char glyph = map->items[y]->text[x];
            if (glyph == GLYPH_START) *quarry = (Cell){x, y};
            quarries += glyph == GLYPH_START;
            for (Duty duty = 0; duty < DUTY_COUNT; duty++)
                if (glyph == DUTY_GLYPHS[duty]) posts[(*count)++] = (Post){{x, y}, duty};
        }
    }
    return quarries;
}

static void read_posts(Loader *loader, const KeySpec *spec, const HoconValue *map, void *out) {
    if (!loader_expect(loader, spec->key, map, HOCON_ARRAY)) return;
    if (map->count > FORMATION_SIDE_LIMIT) {
        loader_error(loader, map->origin, "a formation is at most %d cells a side", FORMATION_SIDE_LIMIT);
        return;
    }
    for (int32_t y = 0; y < map->count; y++)
        if (!is_good_row(loader, map->items[y])) return;
    Post posts[FORMATION_SIDE_LIMIT * FORMATION_SIDE_LIMIT];
    int32_t count = 0;
    Cell quarry = {0};
    if (find_posts(map, posts, &count, &quarry) != 1 || !count) {
        loader_error(loader, map->origin, "a formation needs one @ for the quarry, and at least one pile");
        return;
    }
    for (int32_t i = 0; i < count; i++)
        posts[i].offset = (Cell){posts[i].offset.x - quarry.x, posts[i].offset.y - quarry.y};
    FormationDef *formation = out;
    formation->posts.items = arena_copy(&loader->defs->arena, posts, (size_t)count * sizeof *posts);
    formation->posts.count = count;
}

static const ValueType POSTS_TYPE = {read_posts, PRESET_NONE};

#define RECORD FormationDef
static const KeySpec FORMATION_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    {"map", 0, &POSTS_TYPE, .required = true},
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    NUMBER_KEY("from-floor", from_floor, 0, 0, FLOOR_LIMIT),
    NUMBER_KEY("least-size", least_size, 0, 0, WAVE_LIMIT),
    NUMBER_KEY("leads-wave", leads_wave, 0, 0, WAVE_LIMIT),
    {0},
};
const RecordSpec FORMATION_SPEC = {"a formation", sizeof(RECORD), .keys = FORMATION_KEYS};
