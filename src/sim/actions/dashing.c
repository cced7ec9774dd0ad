/* Actions by which a creature covers ground: the leap, the pounce and the charge. */
#include "sim/effects/cast.h"
#include "sim/effects/combat.h"
#include "sim/effects/motion.h"
#include "sim/effects/reactions.h"
#include "sim/rules/rulebook.h"
#include "sim/stats/creature.h"

enum { POUNCE_SLACK = 2 };

typedef struct LeapArguments {
    Formula distance;
} LeapArguments;

static Cell leap_landing(const Scope *scope, const void *arguments, Direction direction) {
    const LeapArguments *given = arguments;
    return motion_leap_landing(scope->world, scope->target, direction, formula_expect(&given->distance, scope));
}

static void leap(const Cast *cast, const void *arguments, Entity *target) {
    Scope scope = cast_scope(cast, target);
    Cell landing = leap_landing(&scope, arguments, cast->aim.direction);
    if (!cell_equal(landing, target->physics.cell)) motion_move(cast->world, target, landing, MOTION_LEAP);
}
const ActionType ACTION_LEAP = {
    {"Leap", {PARAM(FORMULA, "distance", LeapArguments, distance, .required = true)}},
    .run = leap,
    .landing = leap_landing,
    .on_source = true,
};

/* Onto the aimed cell, or else the nearest to it that has room. */
static void pounce(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    if (entity_has_trait(target, TRAIT_ROOTED)) return;
    for (int32_t distance = 0; distance <= POUNCE_SLACK; distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            Cell cell = cell_on_diamond(cast->aim.cell, distance, i);
            if (cell_equal(cell, target->physics.cell)) return;
            if (!motion_fits(cast->world, target, cell) ||
                !grid_line_is_clear(&cast->world->grid, cast->aim.cell, cell))
                continue;
            motion_move(cast->world, target, cell, MOTION_LEAP);
            return;
        }
    }
}

const ActionType ACTION_POUNCE = {{.name = "Pounce"}, .run = pounce, .on_source = true};

typedef struct ChargeArguments {
    Formula steps;
    OpList on_wall;
} ChargeArguments;

static void charge(const Cast *cast, const void *arguments, Entity *target) {
    const ChargeArguments *given = arguments;
    if (target->role == ROLE_HIVE || !cast->aim.direction) return;
    Ref element = entity_has_trait(target, TRAIT_TRAMPLES) ? cast->world->defs->trample_element : cast->element;
    int32_t attempts = int_min(cast_roll(cast, &given->steps, target), RANGE_LIMIT);
    for (int32_t i = 0; i < attempts && entity_is_alive(target) && cast_spend(cast, 1); i++) {
        /* First, so that it goes on through what it breaks. */
        Cell ahead = cell_step(target->physics.cell, cast->aim.direction);
        ground_strike(cast->world, (Strike){element, ahead, target->physics.cell, cast->by, false});
        if (!entity_is_alive(target)) return;
        Move move = move_step(cast->world, target, cast->aim.direction);
        move.motion = MOTION_CHARGE;
        /* A charge does not stop to chat, or to open anything. */
        if (target->role == ROLE_KNIGHT && !grid_is_open(&cast->world->grid, move.to)) return;
        const Rule *refusal = rulebook_execute(cast->world, &move).refusal;
        if (!refusal && grid_is(&cast->world->grid, move.to, TILE_CHASM)) return;
        if (!refusal || refusal->on_charge == CHARGE_GOES_ON) continue;
        if (refusal->on_charge == CHARGE_CRASHES) cast_apply_to(*cast, given->on_wall, target);
        return;
    }
}

const ActionType ACTION_CHARGE = {
    {"Charge",
     {PARAM(FORMULA, "steps", ChargeArguments, steps, .required = true),
      PARAM(ACTIONS, "on-wall", ChargeArguments, on_wall, .required = false)}},
    .run = charge,
    .harms = true,
    .on_source = true,
};
