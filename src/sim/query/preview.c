#include "sim/query/preview.h"

#include "sim/effects/motion.h"
#include "sim/items/flight.h"

#include "sim/aim/action.h"
#include "sim/aim/shape.h"
#include "sim/effects/combat.h"
#include "sim/rules/rulebook.h"
#include "sim/stats/creature.h"

static void count_harm(Preview *preview, const Entity *enemy, int32_t expected, int32_t surely) {
    int32_t i = 0;
    while (i < arrcount(preview->casualties) && !handle_equal(preview->casualties[i].enemy, enemy->handle)) i++;
    if (i == arrcount(preview->casualties)) {
        arrput(preview->casualties, ((Casualty){.enemy = enemy->handle, .cell = enemy->physics.cell}));
    }
    Casualty *casualty = &preview->casualties[i];
    if (casualty->dies) return;
    casualty->damage = int_add(casualty->damage, expected);
    casualty->certain_damage = int_add(casualty->certain_damage, surely);
    casualty->dies = casualty->certain_damage >= enemy->status.hp;
}

static void foresee_ability(Scope scope, Ref ref, Aim aim, bool has_targets, Preview *preview) {
    if (!ref) return;
    const AbilityDef *ability = defs_ability(scope.world->defs, ref);
    Cell origin = scope.source->physics.cell;
    int32_t first = arrcount(preview->area);
    shape_cells(&scope, ability, origin, aim, &preview->area);
    for (int32_t i = first; has_targets && i < arrcount(preview->area); i++) {
        EACH_ENEMY_AT (enemy, scope.world, preview->area[i]) {
            if (!creature_is_exposed(enemy)) continue;
            scope.target = enemy;
            count_harm(preview, enemy, actions_expect(&scope, ability->actions, origin, false, false),
                       actions_expect(&scope, ability->actions, origin, false, true));
            if (!shape_hits_pile(ability)) break;
        }
    }
}

static void foresee_throw(const World *world, const Move *move, Preview *preview) {
    const ItemDef *def = item_def(world, move->item);
    Scope scope = item_scope(world, move->item);
    const Formula *damage = flight_damage(world, move->item, &scope.increment);
    Cell origin = move->actor->physics.cell;
    Flight flight = preview->flight;
    for (int32_t hits = 1; flight.target; hits++) {
        scope.target = flight.target;
        count_harm(preview, flight.target, combat_expect(&scope, formula_expect(damage, &scope), origin),
                   combat_expect(&scope, formula_extreme(damage, &scope, false), origin));
        foresee_ability(scope, def->impact, (Aim){move->direction, flight.end}, true, preview);
        if (hits > def->pierce) break;
        flight = flight_trace(world, move->item, COMMAND_THROW, move->direction, flight.length);
    }
    preview->flight.end = flight.end;
    preview->flight.length = flight.length;
}

/* The path is the real one even into the dark, but aiming does not name or count what lurks there. */
static void forget_the_unseen(const World *world, Preview *preview) {
    for (int32_t i = arrcount(preview->casualties) - 1; i >= 0; i--)
        if (!grid_is(&world->grid, preview->casualties[i].cell, TILE_VISIBLE)) arrdel(preview->casualties, (size_t)i);
    const Entity *target = preview->flight.target;
    if (target && !grid_is(&world->grid, target->physics.cell, TILE_VISIBLE)) preview->flight.target = NULL;
}

static void foresee_cast(const World *world, const Move *move, Preview *preview) {
    Scope scope = {.world = world, .source = move->actor};
    Cell origin = move->actor->physics.cell;
    Aim aim = shape_aim_along(&scope, defs_ability(world->defs, move->ability), origin, move->direction);
    preview->flight = (Flight){.end = aim.cell, .chance = 100};
    if (!motion_ability_landing(world, move->actor, move->ability, move->direction, &preview->flight.end))
        foresee_ability(scope, move->ability, aim, true, preview);
    preview->flight.length = cell_distance(origin, preview->flight.end);
}

void flight_preview(const World *world, Command command, Preview *preview) {
    Move move = move_from_command(world, command);
    arrclear(preview->path);
    arrclear(preview->area);
    arrclear(preview->casualties);
    preview->flight = (Flight){.end = move.actor->physics.cell};
    preview->effect_known = !move.item || item_is_known(world, move.item->kind);
    if (rulebook_ask(world, &move) != NULL || move.type == COMMAND_STEP || !move.direction) return;

    if (!move.item) {
        foresee_cast(world, &move, preview);
    } else {
        preview->flight = flight_trace(world, move.item, move.type, move.direction, 0);
        if (preview->effect_known && move.type == COMMAND_THROW) foresee_throw(world, &move, preview);
        if (preview->effect_known && move.type == COMMAND_ZAP && item_charges(move.item))
            foresee_ability(item_scope(world, move.item), item_def(world, move.item)->zap,
                            (Aim){move.direction, preview->flight.end}, preview->flight.target != NULL, preview);
    }
    forget_the_unseen(world, preview);
    for (int32_t step = 1; step <= preview->flight.length; step++)
        arrput(preview->path, cell_ahead(move.actor->physics.cell, move.direction, step));
}

void flight_preview_free(Preview *preview) {
    arrfree(preview->path);
    arrfree(preview->area);
    arrfree(preview->casualties);
}
