/* The keys of modes: their rules, their floors, and the roads that stand in for those. */
#include "content/specs/specs.h"
#include "sim/rules/rulebook.h"

enum { RULE_LIST_LIMIT = 128 };

#define RECORD RuleCondition
static const KeySpec RULE_CONDITION_KEYS[] = {
    REF_KEY("kind", kind, TABLE_ENEMY),
    REF_KEY("trait", trait, TABLE_TRAIT),
    REF_KEY("item", item, TABLE_ITEM),
    REF_KEY("target-kind", target_kind, TABLE_ENEMY),
    REF_KEY("target-trait", target_trait, TABLE_TRAIT),
    {0},
};
static const RecordSpec RULE_CONDITION_SPEC = {"a rule's condition", sizeof(RECORD), .keys = RULE_CONDITION_KEYS};
#undef RECORD

static void finish_rule(Loader *loader, const HoconValue *value, void *record) {
    const RuleEntry *entry = record;
    const Rule *rule = rule_at(entry->rule);
    if (rule && rule->casts != (loader_given(value, "ability") != NULL))
        loader_error(loader, loader_origin(value, "ability"), "the rule '%s' %s 'ability'", rule->name,
                     rule->casts ? "needs an" : "takes no");
}

#define RECORD RuleEntry
static const KeySpec RULE_KEYS[] = {
    KEY("rule", rule, CHOICE_TYPE, .required = true, .fallback = NO_RULE, .row_name = rule_name),
    KEY("overrides", overrides, CHOICE_TYPE, .fallback = NO_RULE, .row_name = rule_name),
    OBJECT_KEY("when", when, RULE_CONDITION_SPEC),
    OBJECT_KEY("unless", unless, RULE_CONDITION_SPEC),
    REF_KEY("ability", ability, TABLE_ABILITY),
    {0},
};
const RecordSpec RULE_SPEC = {"a rule", sizeof(RECORD), RULE_KEYS, .bare = "rule", .finish = finish_rule};
#undef RECORD

static void finish_floor(Loader *loader, const HoconValue *value, void *record) {
    const FloorDef *floor = record;
    const RoomDef *room = defs_room(loader->defs, floor->room);
    if (!room->map.rows || room->head.left_out) return;
    Origin origin = loader_origin(value, "room");
    Cell cell;
    if (!drawn_find(&room->map, GLYPH_START, &cell))
        loader_error(loader, origin, "to be a whole floor, the room '%s' needs an @ for the knight", room->head.id);
    if (floor->boss && !drawn_find(&room->map, GLYPH_BOSS, &cell))
        loader_error(loader, origin, "this floor has a boss, so the room '%s' needs a ! for it", room->head.id);
    int32_t exits = int_min(floor->exits, floor->portals.count);
    if (drawn_count(&room->map, GLYPH_PORTAL) < exits)
        loader_error(loader, origin, "this floor has %d portals, so the room '%s' needs a > for each", exits,
                     room->head.id);
}

#define RECORD FloorDef
static const KeySpec FLOOR_KEYS[] = {
    KEY("region", region, REF_TYPE, .required = true, .table = TABLE_REGION),
    REF_KEY("room", room, TABLE_ROOM),
    REF_KEY("boss", boss, TABLE_ENEMY),
    KEY("portals", portals, REF_LIST_TYPE, .table = TABLE_LOCATION),
    NUMBER_KEY("exits", exits, 2, 0, 4),
    KEY("tasks", tasks, REF_LIST_TYPE, .table = TABLE_TASK),
    LIST_KEY("features", features, SITE_SPEC),
    NUMBER_KEY("opens-after", opens_after, 0, 0, 1000),
    REF_KEY("dialogue", dialogue, TABLE_DIALOGUE),
    REF_KEY("fork", fork, TABLE_NAME),
    PLAIN_KEY("dealt", dealt, BOOL_TYPE),
    PLAIN_KEY("on-every-road", on_every_road, BOOL_TYPE),
    {0},
};
const RecordSpec FLOOR_SPEC = {"a floor", sizeof(RECORD), FLOOR_KEYS, .bare = "region", .finish = finish_floor};
#undef RECORD

static void finish_road(Loader *loader, const HoconValue *value, void *record) {
    (void)value;
    RoadDef *road = record;
    const char *story = arena_format(&loader->scratch, "RoadTaken: %s", road->head.id);
    road->story = defs_declare(loader->defs, TABLE_NAME, story)->ref;
}

#define RECORD RoadDef
static const KeySpec ROAD_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    KEY("fork", fork, REF_TYPE, .required = true, .table = TABLE_NAME),
    LIST_KEY("floors", floors, FLOOR_SPEC),
    {0},
};
const RecordSpec ROAD_SPEC = {"a road", sizeof(RECORD), ROAD_KEYS, .finish = finish_road};
#undef RECORD

/* Marks every entry that overriding leads to from this rule, and returns whether the list has the rule at all. */
static bool mark_overridden(const ModeDef *mode, int32_t rule, bool *marked) {
    bool is_listed = false;
    for (int32_t i = 0; i < mode->rules.count; i++) {
        const RuleEntry *entry = &mode->rules.items[i];
        if (entry->rule != rule) continue;
        is_listed = true;
        if (marked[i]) continue;
        marked[i] = true;
        if (entry->overrides != NO_RULE) mark_overridden(mode, entry->overrides, marked);
    }
    return is_listed;
}

static void check_overrides(Loader *loader, const HoconValue *list, const ModeDef *mode) {
    for (int32_t i = 0; i < mode->rules.count; i++) {
        int32_t overridden = mode->rules.items[i].overrides;
        if (overridden == NO_RULE) continue;
        bool marked[RULE_LIST_LIMIT] = {false};
        Origin origin = loader_origin(list->items[i], "overrides");
        if (!mark_overridden(mode, overridden, marked))
            loader_error(loader, origin, "'%s' is not in this list of rules, so it cannot be overridden",
                         rule_name(overridden));
        if (marked[i])
            loader_error(loader, origin, "overriding '%s' leads back to this rule: the overrides form a cycle",
                         rule_name(overridden));
    }
}

bool spec_check_rule_count(Loader *loader, const HoconValue *value, RuleList rules) {
    if (rules.count > RULE_LIST_LIMIT)
        loader_error(loader, loader_origin(value, "rules"), "too many rules: the limit is %d", RULE_LIST_LIMIT);
    return rules.count <= RULE_LIST_LIMIT;
}

static void finish_mode(Loader *loader, const HoconValue *value, void *record) {
    ModeDef *mode = record;
    if (!loader_given(value, "knight"))
        record_read(loader, &KNIGHT_SPEC, &(HoconValue){.type = HOCON_OBJECT}, &mode->knight);
    if (mode->floors.count > FLOOR_LIMIT)
        loader_error(loader, loader_origin(value, "floors"), "too many floors: the limit is %d", FLOOR_LIMIT);
    if (spec_check_rule_count(loader, value, mode->rules)) check_overrides(loader, hocon_get(value, "rules"), mode);
}

static const char *const RANKING_NAMES[] = {
    [RANKING_DEPTH] = "depth", [RANKING_SURVIVAL] = "survival", [RANKING_WAVES] = "waves", NULL};

#define RECORD ModeDef
static const KeySpec MODE_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    LIST_KEY("rules", rules, RULE_SPEC),
    OBJECT_KEY("knight", knight, KNIGHT_SPEC),
    PLAIN_KEY("takes-heroes", takes_heroes, BOOL_TYPE),
    LIST_KEY("floors", floors, FLOOR_SPEC),
    OBJECT_KEY("waves", waves, WAVE_SPEC),
    PLAIN_KEY("level-ups", level_ups, BOOL_TYPE),
    FORMULA_KEY("level-xp", level_xp, 10),
    OPS_KEY("on-level-up", on_level_up, OP_ACTION),
    NUMBER_KEY("gift-slots", gift_slots, 6, 0, GIFT_SLOT_LIMIT),
    NUMBER_KEY("passive-slots", passive_slots, 6, 0, GIFT_SLOT_LIMIT),
    OBJECT_KEY("draft", draft, DRAFT_SPEC),
    NUMBER_KEY("curses", curses, 0, 0, 100),
    PLAIN_KEY("drops", drops, BOOL_TYPE),
    PLAIN_KEY("unidentified", unidentified, BOOL_TYPE),
    PLAIN_KEY("cast-any", cast_any, BOOL_TYPE),
    PLAIN_KEY("prompt-after-story", prompt_after_story, BOOL_TYPE),
    FORMULA_KEY("trample-damage", trample_damage, 0),
    NUMBER_KEY("most-resistance", most_resistance, 100, 0, 100),
    NUMBER_KEY("trample-xp", trample_xp, 100, 0, 10000),
    NUMBER_KEY("hive-hp", hive_hp, 0, 0, HP_LIMIT),
    REF_KEY("intro", intro, TABLE_DIALOGUE),
    REF_KEY("ending", ending, TABLE_DIALOGUE),
    PLAIN_KEY("goal", goal, TEXT_TYPE),
    KEY("ranking", ranking, CHOICE_TYPE, .choices = RANKING_NAMES),
    PLAIN_KEY("unlisted", unlisted, BOOL_TYPE),
    {0},
};
const RecordSpec MODE_SPEC = {"a mode", sizeof(RECORD), MODE_KEYS, .finish = finish_mode};
