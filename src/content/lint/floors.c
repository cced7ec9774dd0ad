/* Modes that cannot be started or finished, floors with no way out, and roads, regions and rooms that no run meets. */
#include <string.h>

#include "content/lint/linter.h"
#include "content/reader/loader.h"
#include "defs/playable.h"

/* A floor, and where it was written. */
typedef struct Stop {
    const FloorDef *floor;
    int32_t number; /* in the run */
    TableId table;  /* of its mode or its road */
    Ref owner;
    int32_t index; /* in that one's list */
} Stop;

typedef struct FloorLinter {
    Linter *linter;
    const ModeDef *mode;
    bool wins_otherwise;      /* than by a portal */
    int32_t *first, *deepest; /* by region: the numbers of the floors that it is met on; 0 if none */
} FloorLinter;

static void warn_of_floor(const Linter *linter, Stop stop, const char *problem) {
    const HoconValue *floors = hocon_get(linter->sources[stop.table][stop.owner], "floors");
    if (floors)
        diagnostics_warning(linter->diagnostics, floors->items[stop.index]->origin, "floor %d of the %s '%s' %s",
                            stop.index + 1, defs_table_noun(stop.table),
                            defs_head(linter->defs, stop.table, stop.owner)->id, problem);
}

static void note_uses(FloorLinter *run, Stop stop) {
    const FloorDef *floor = stop.floor;
    bool **is_used = run->linter->is_used;
    is_used[TABLE_REGION][floor->region] = is_used[TABLE_ROOM][floor->room] = true;
    for (int32_t i = 0; i < floor->tasks.count; i++) is_used[TABLE_TASK][floor->tasks.items[i]] = true;
    if (floor->room) return;
    int32_t *first = &run->first[floor->region];
    *first = *first ? int_min(*first, stop.number) : stop.number;
    run->deepest[floor->region] = int_max(run->deepest[floor->region], stop.number);
}

static void lint_floor(FloorLinter *run, Stop stop) {
    const Linter *linter = run->linter;
    const FloorDef *floor = stop.floor;
    note_uses(run, stop);
    bool has_portal = floor->exits && floor->portals.count;
    if (!has_portal && stop.number < run->mode->floors.count)
        warn_of_floor(linter, stop, "has no way out: it needs 'portals', and 'exits' above 0");
    else if (!has_portal && !run->wins_otherwise)
        warn_of_floor(linter, stop, "is the last and has no portal, so the game cannot be won: it needs 'portals'");
    if (floor->boss && !(defs_enemy(linter->defs, floor->boss)->perks.traits & trait_bit(TRAIT_BOSS)))
        warn_of_floor(linter, stop, "can be left with its boss alive: that enemy needs boss = true");
}

/* The road's floors stand in for the mode's, from this one up to the next fork. */
static void lint_road(FloorLinter *run, Ref ref, int32_t fork) {
    const RoadDef *road = defs_road(run->linter->defs, ref);
    const FloorDef *own = run->mode->floors.items;
    int32_t along = 0;
    for (int32_t i = fork; i < run->mode->floors.count && along < road->floors.count && (i == fork || !own[i].fork);
         i++) {
        if (own[i].on_every_road) continue;
        lint_floor(run, (Stop){&road->floors.items[along], i + 1, TABLE_ROAD, ref, along});
        along++;
    }
    if (along < road->floors.count)
        linter_warn(
            run->linter, TABLE_ROAD, ref, "floors",
            "has %d floors, but in the mode '%s' only %d fit before the next fork or the end, so the rest are never "
            "played",
            road->floors.count, run->mode->head.id, along);
}

/* A mode without floors is there for scenarios, or else is a mistake. */
static bool is_for_scenarios(const Linter *linter, const ModeDef *mode) {
    const HoconValue *named = linter->defs->scenario ? hocon_get(linter->root, "mode") : NULL;
    return mode->unlisted || strcmp(mode->head.id, "scenario") == 0 || strcmp(mode->head.id, "tutorial") == 0 ||
           linter_mentions(named, mode->head.id);
}

static void lint_start(const Linter *linter, const ModeDef *mode) {
    Ref ref = mode->head.ref;
    if (strcmp(mode->head.id, DAILY_RUN) == 0)
        linter_warn(linter, TABLE_MODE, ref, "name", "cannot be started: that id stands for the daily run");
    else if (!mode->floors.count && !is_for_scenarios(linter, mode))
        linter_warn(linter, TABLE_MODE, ref, "floors",
                    "cannot be started: it needs 'floors'; if it is only for scenarios, write unlisted = true");
    bool has_portals = mode->floors.count && mode->floors.items[0].exits && mode->floors.items[0].portals.count;
    if (has_portals && !rules_include(mode->rules, "player-onto-portal"))
        linter_warn(linter, TABLE_MODE, ref, "rules",
                    "has no way out of its first floor: its 'rules' need player-onto-portal");
}

static void lint_mode(FloorLinter *run, Ref ref, bool anything_wins) {
    Linter *linter = run->linter;
    const ModeDef *mode = run->mode = defs_mode(linter->defs, ref);
    run->wins_otherwise =
        anything_wins || mode->ranking != RANKING_DEPTH || linter_mentions(linter->sources[TABLE_MODE][ref], "Win");
    lint_start(linter, mode);
    for (int32_t i = 0; i < mode->floors.count; i++) {
        const FloorDef *floor = &mode->floors.items[i];
        lint_floor(run, (Stop){floor, i + 1, TABLE_MODE, ref, i});
        if (!floor->fork) continue;
        linter->is_used[TABLE_NAME][floor->fork] = true;
        EACH_WRITTEN (road, linter, TABLE_ROAD)
            if (defs_road(linter->defs, road)->fork == floor->fork) lint_road(run, road, i);
    }
}

static void note_scenario(FloorLinter *run) {
    Linter *linter = run->linter;
    const ScenarioDef *scenario = linter->defs->scenario;
    const ModeDef *mode = defs_mode(linter->defs, scenario->mode);
    for (int32_t i = 0; i < mode->floors.count; i++) note_uses(run, (Stop){&mode->floors.items[i], .number = i + 1});
    linter->is_used[TABLE_REGION][scenario->region] = linter->is_used[TABLE_ROOM][scenario->room] = true;
    linter->is_used[TABLE_TASK][scenario->task] = true;
}

static void lint_room(const FloorLinter *run, Ref ref) {
    const Linter *linter = run->linter;
    const RoomDef *room = defs_room(linter->defs, ref);
    bool is_dealt = false, has_region_in_play = false;
    for (int32_t i = 0; i < room->regions.count; i++) {
        Ref region = room->regions.items[i];
        has_region_in_play |= run->deepest[region] > 0;
        is_dealt |= defs_region(linter->defs, region)->rooms && run->deepest[region] >= int_max(room->from_floor, 1) &&
                    run->first[region] <= room->to_floor;
    }
    if (is_dealt || linter->is_used[TABLE_ROOM][ref]) return;
    if (has_region_in_play)
        linter_warn_of_unused(
            linter, TABLE_ROOM, ref, "regions",
            "is never dealt: none of its regions has 'rooms' on a floor between its 'from-floor' and 'to-floor'");
    else if (!room->regions.count)
        linter_warn_of_unused(linter, TABLE_ROOM, ref, "map",
                              "is on no floor: give it 'regions', or name it as a floor's 'room'");
}

static void lint_unused(const FloorLinter *run) {
    const Linter *linter = run->linter;
    EACH_WRITTEN (ref, linter, TABLE_ROAD)
        if (!linter->is_used[TABLE_NAME][defs_road(linter->defs, ref)->fork])
            linter_warn_of_unused(linter, TABLE_ROAD, ref, "fork",
                                  "is never offered: no mode has a floor that names its 'fork'");
    EACH_WRITTEN (ref, linter, TABLE_ROOM) lint_room(run, ref);
    EACH_WRITTEN (ref, linter, TABLE_REGION)
        if (!linter->is_used[TABLE_REGION][ref])
            linter_warn_of_unused(linter, TABLE_REGION, ref, "generator",
                                  "is on no floor: name it in the 'floors' of a mode or a road");
}

void lint_floors(Linter *linter) {
    int32_t regions = defs_count(linter->defs, TABLE_REGION) + 1;
    FloorLinter run = {linter, .first = ARENA_NEW(&linter->arena, int32_t, regions),
                       .deepest = ARENA_NEW(&linter->arena, int32_t, regions)};
    bool anything_wins = linter_mentions_outside(linter, TABLE_MODE, "Win");
    EACH_WRITTEN (ref, linter, TABLE_MODE) lint_mode(&run, ref, anything_wins);
    if (linter->defs->scenario) note_scenario(&run);
    lint_unused(&run);
}
