/* Actions by which a creature covers ground: the leap and the charge. */
#include "sim/effects/action.h"
#include "sim/effects/combat.h"
#include "sim/effects/motion.h"
#include "sim/rules/rulebook.h"
#include "sim/stats/creature.h"

static void leap(const Cast *cast, const Argument *arguments, Entity *target) {
    Scope scope = cast_scope(cast, target);
    Cell landing =
        motion_leap_landing(cast->world, target, cast->aim.direction, formula_expect(&arguments[0].formula, &scope));
    if (!cell_equal(landing, target->physics.cell)) motion_move(cast->world, target, landing, MOTION_LEAP);
}

const ActionType ACTION_LEAP = {{"Leap", {NEEDS("distance", PARAM_FORMULA)}}, .run = leap, .on_source = true};

bool action_leap_landing(const World *world, const Entity *creature, Ref ability, Direction direction, Cell *landing) {
    OpList actions = defs_ability(world->defs, ability)->actions;
    for (int32_t i = 0; i < actions.count; i++) {
        if (action_type(actions.items[i].type) != &ACTION_LEAP) continue;
        Scope scope = {.world = world, .source = creature, .target = creature};
        *landing = motion_leap_landing(world, creature, direction,
                                       formula_expect(&actions.items[i].arguments[0].formula, &scope));
        return true;
    }
    return false;
}

static void charge(const Cast *cast, const Argument *arguments, Entity *target) {
    if (target->role == ROLE_HIVE || !cast->aim.direction) return;
    int32_t attempts = int_min(cast_roll(cast, &arguments[0].formula, target), RANGE_LIMIT);
    for (int32_t i = 0; i < attempts && entity_is_alive(target) && cast_spend(cast, 1); i++) {
        Move move = move_step(cast->world, target, cast->aim.direction);
        move.motion = MOTION_CHARGE;
        /* A charge does not stop to chat, or to open anything. */
        if (target->role == ROLE_KNIGHT && !grid_is_open(&cast->world->grid, move.to)) return;
        int32_t rule = rulebook_execute(cast->world, &move).rule;
        if (rule_is(rule, "wall")) cast_apply_to(*cast, arguments[1].ops, target);
        if (rule != NO_RULE && !rule_is(rule, "steam-powered-treant") && !rule_is(rule, "player-onto-crystal")) return;
    }
}

static int32_t expect_charge(const Scope *scope, const Argument *arguments, Cell from, bool surely) {
    (void)arguments;
    return surely ? 0 : combat_expect(scope, scope_stat(scope, STAT_DAMAGE), from);
}

const ActionType ACTION_CHARGE = {
    {"Charge", {NEEDS("steps", PARAM_FORMULA), MAY_HAVE("on-wall", PARAM_ACTIONS, 0)}},
    .run = charge,
    .expect = expect_charge,
    .on_source = true,
};
