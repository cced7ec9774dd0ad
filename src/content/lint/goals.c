/* Tasks that cannot be finished, deeds that cannot be done, and heroes and rules that never come into play. */
#include <string.h>

#include "content/lint/linter.h"
#include "sim/rules/rulebook.h"

/* What a task's sites give it to count. */
typedef struct Objectives {
    int32_t count; /* INT32_MAX if a formula has a say */
    bool has_ward, needs_ward;
    Ref lasting; /* a hazard among them that never goes */
} Objectives;

static void count_objective(const Defs *defs, const SiteDef *site, const Placement *placement, Objectives *found) {
    bool is_enemy = placement->type == PLACE_ENEMY;
    const EnemyDef *enemy = defs_enemy(defs, is_enemy ? placement->kind : 0);
    if (!placement->objective && !(enemy->perks.traits & trait_bit(TRAIT_BOSS))) return;
    if (is_enemy && enemy->side == SIDE_KNIGHT) {
        found->has_ward = true;
        return;
    }
    const HazardDef *hazard = defs_hazard(defs, is_enemy ? 0 : placement->kind);
    found->needs_ward |= hazard->needs_ward;
    if (!is_enemy && !hazard->turns && !hazard->single_use && !hazard->element) found->lasting = placement->kind;
    int64_t sites = site->count.count ? INT32_MAX : int_max(site->count.constant, 0);
    found->count = int_saturate(found->count + sites * (is_enemy ? placement->amount : 1));
}

static void lint_task(const Linter *linter, Ref ref, bool anything_advances, bool is_beside_a_boss) {
    const TaskDef *task = defs_task(linter->defs, ref);
    const HoconValue *source = linter->sources[TABLE_TASK][ref];
    if (!linter->is_used[TABLE_TASK][ref])
        linter_warn_of_unused(linter, TABLE_TASK, ref, "name", "is never dealt: name it in a floor's 'tasks'");
    Objectives found = {.count = is_beside_a_boss};
    for (int32_t i = 0; i < task->sites.count; i++)
        for (int32_t j = 0; j < task->sites.items[i].place.count; j++)
            count_objective(linter->defs, &task->sites.items[i], &task->sites.items[i].place.items[j], &found);
    bool has_needs = task->needs.count || task->needs.constant > 0;
    if (!has_needs && !found.count)
        linter_warn(linter, TABLE_TASK, ref, "sites",
                    "is done as soon as it begins: it has no 'needs', and places nothing with objective = true");
    if (anything_advances || linter_mentions(source, "AdvanceTask") || linter_mentions(source, "FailTask") ||
        linter_mentions(source, "OpenPortals"))
        return;
    if (has_needs && (task->needs.count ? !found.count : task->needs.constant > found.count))
        linter_warn(linter, TABLE_TASK, ref, "needs",
                    "can never be done: it 'needs' more than the %d objectives that it places, and has no AdvanceTask",
                    found.count);
    else if (found.lasting && !has_needs)
        linter_warn(linter, TABLE_TASK, ref, "sites",
                    "can never be done: its objective '%s' has no 'turns', so it never goes",
                    defs_hazard(linter->defs, found.lasting)->head.id);
    else if (found.needs_ward && !found.has_ward && !has_needs)
        linter_warn(linter, TABLE_TASK, ref, "sites",
                    "can never be done: an objective has 'needs-ward', and it places no ward");
}

/* Marks the tasks of floors that may bring objectives of their own. */
static void note_helped_tasks(const FloorDef *floors, int32_t count, bool *is_helped) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = 0; (floors[i].boss || floors[i].room) && j < floors[i].tasks.count; j++)
            is_helped[floors[i].tasks.items[j]] = true;
}

static void lint_tasks(Linter *linter) {
    const Defs *defs = linter->defs;
    bool *is_helped = ARENA_NEW(&linter->arena, bool, defs_count(defs, TABLE_TASK) + 1);
    EACH_WRITTEN (ref, linter, TABLE_MODE)
        note_helped_tasks(defs_mode(defs, ref)->floors.items, defs_mode(defs, ref)->floors.count, is_helped);
    EACH_WRITTEN (ref, linter, TABLE_ROAD)
        note_helped_tasks(defs_road(defs, ref)->floors.items, defs_road(defs, ref)->floors.count, is_helped);
    if (defs->scenario) {
        const ModeDef *mode = defs_mode(defs, defs->scenario->mode);
        note_helped_tasks(mode->floors.items, mode->floors.count, is_helped);
        is_helped[defs->scenario->task] = true;
    }
    bool anything_advances = linter_mentions_outside(linter, TABLE_TASK, "AdvanceTask");
    EACH_WRITTEN (ref, linter, TABLE_TASK) lint_task(linter, ref, anything_advances, is_helped[ref]);
}

/* The most floors of any mode that takes heroes, which are those that have deeds; 0 if there is none. */
static int32_t longest_run(const Linter *linter) {
    int32_t most = 0;
    EACH_WRITTEN (ref, linter, TABLE_MODE)
        if (defs_mode(linter->defs, ref)->takes_heroes)
            most = int_max(most, defs_mode(linter->defs, ref)->floors.count);
    return most;
}

static bool any_mode_has_rule(const Linter *linter, const char *name) {
    EACH_WRITTEN (ref, linter, TABLE_MODE)
        if (defs_mode(linter->defs, ref)->takes_heroes && rules_include(defs_mode(linter->defs, ref)->rules, name))
            return true;
    return false;
}

static void lint_rules(const Linter *linter, TableId table, Ref ref, RuleList rules) {
    for (int32_t i = 0; i < rules.count; i++) {
        const char *overridden = rule_name(rules.items[i].overrides);
        if (overridden && !rules_include(rules, overridden) && !any_mode_has_rule(linter, overridden))
            linter_warn(linter, table, ref, "rules",
                        "overrides '%s', which no mode that takes heroes has, so '%s' is never asked", overridden,
                        rule_name(rules.items[i].rule));
    }
}

/* Whether one of its conditions, all of which must hold, is that the run is this hero's. */
static bool asks_for_hero(const DeedDef *deed, Ref hero) {
    for (int32_t i = 0; i < deed->when.count; i++) {
        const Op *condition = &deed->when.items[i];
        if (strcmp(condition->signature->name, "Hero") == 0 &&
            *(const Ref *)op_argument(condition, &condition->signature->params[0]) == hero)
            return true;
    }
    return false;
}

/* NULL, or why it can never be done. */
static const char *bar_to(const Linter *linter, const DeedDef *deed, int32_t floors) {
    bool once_a_run = deed->counts == DEED_WINS || deed->counts == DEED_ENDS;
    bool once_a_floor = deed->counts == DEED_FLOORS || deed->counts == DEED_TASKS;
    if (deed->needs > 1 && ((once_a_run && deed->within != SPAN_EVER) || (once_a_floor && deed->within == SPAN_TURN)))
        return "that cannot happen so often 'within' its span";
    if (once_a_floor && deed->within == SPAN_RUN && deed->needs > floors) return "no run has so many floors";
    if (deed->task && !linter->is_used[TABLE_TASK][deed->task]) return "no floor deals its 'task'";
    if (deed->enemy && !linter_mentions_outside(linter, TABLE_DEED, defs_enemy(linter->defs, deed->enemy)->head.id))
        return "nothing brings its 'enemy' into a game";
    if (deed->enemy && deed->trait && !(defs_enemy(linter->defs, deed->enemy)->perks.traits & trait_bit(deed->trait)))
        return "its 'enemy' does not have its 'trait'";
    for (int32_t i = 0; i < deed->opens.count; i++)
        if (deed->opens.items[i].table == TABLE_HERO && asks_for_hero(deed, deed->opens.items[i].ref))
            return "it asks for the very hero that it opens";
    return NULL;
}

void lint_goals(Linter *linter) {
    const Defs *defs = linter->defs;
    lint_tasks(linter);
    int32_t floors = longest_run(linter);
    Ref first_hero = linter_next(linter, TABLE_HERO, 0);
    if (!floors && first_hero)
        linter_warn(linter, TABLE_HERO, first_hero, "name",
                    "can never be played, nor can any other: no mode with floors has 'takes-heroes'");
    if (!floors) return;
    EACH_WRITTEN (ref, linter, TABLE_HERO) lint_rules(linter, TABLE_HERO, ref, defs_hero(defs, ref)->rules);
    EACH_WRITTEN (ref, linter, TABLE_RUNG) lint_rules(linter, TABLE_RUNG, ref, defs_rung(defs, ref)->rules);
    EACH_WRITTEN (ref, linter, TABLE_TWIST) lint_rules(linter, TABLE_TWIST, ref, defs_twist(defs, ref)->rules);
    EACH_WRITTEN (ref, linter, TABLE_DEED) {
        const char *bar = bar_to(linter, defs_deed(defs, ref), floors);
        if (bar) linter_warn(linter, TABLE_DEED, ref, "counts", "can never be done: %s", bar);
    }
}
