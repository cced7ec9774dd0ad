#include "sim/effects/melee.h"

#include "sim/effects/combat.h"
#include "sim/effects/triggers.h"
#include "sim/items/pack.h"
#include "sim/stats/creature.h"

static void swing(World *world, Entity *attacker, Cell at, Ref weapon) {
    attacker->physics.facing = cell_direction(attacker->physics.cell, at);
    Event *event = event_emit(world, EVENT_STRUCK, attacker);
    event->to = at;
    event->struck = (StruckEvent){weapon, HIT_BLOW};
}

void melee_enemy_blow(World *world, Entity *enemy, Entity *target) {
    if (entity_has_trait(enemy, TRAIT_DISARMED) || entity_has_trait(enemy, TRAIT_HIDDEN) ||
        !creature_is_exposed(target) || !entities_are_hostile(enemy, target))
        return;
    swing(world, enemy, target->physics.cell, 0);
    if (!combat_roll_hit(world, enemy, target, creature_hit_chance(world, 100, target))) return;
    Cast cast = cast_from(world, enemy);
    cast.element = defs_enemy(world->defs, enemy->kind)->element;
    int32_t damage = creature_roll_blow(world, enemy);
    combat_damage(&cast, target, damage, HIT_BLOW);
    if (target->role == ROLE_KNIGHT) {
        event_emit(world, EVENT_DAMAGED_PLAYER, enemy);
        triggers_fire(world, enemy, TRIGGER_DAMAGED_PLAYER, target, damage);
    }
    triggers_fire(world, enemy, TRIGGER_HIT, target, damage);
}

/* Returns whether the blow landed. */
static bool knight_hits(const Cast *cast, const Entity *weapon, Entity *target) {
    World *world = cast->world;
    if (!creature_is_exposed(target) || !entities_are_hostile(cast->source, target)) return false;
    const ItemDef *def = weapon ? item_def(world, weapon) : NULL;
    int32_t accuracy =
        def ? item_accuracy(world, weapon, def->accuracy) : int_add(100, world->knight.stats.of[STAT_ACCURACY]);
    if (!combat_roll_hit(world, cast->source, target, creature_hit_chance(world, accuracy, target))) return false;
    int32_t damage = def ? cast_roll(cast, &def->damage, target) : world->knight.stats.of[STAT_DAMAGE];
    combat_damage(cast, target, damage, HIT_BLOW);
    triggers_fire(world, cast->source, TRIGGER_HIT, target, damage);
    return true;
}

static void strike_in_shape(Cast cast, const Entity *weapon, Ref strike) {
    World *world = cast.world;
    cast_gather(&cast, strike);
    if (!cast.element) cast.element = item_def(world, weapon)->element;
    cast_announce(&cast);
    int32_t struck = 0;
    for (int32_t i = 0; i < cast.targets.count; i++) {
        Entity *target = world->scratch.targets[cast.targets.first + i];
        if (knight_hits(&cast, weapon, target)) world->scratch.targets[cast.targets.first + struck++] = target;
    }
    cast.targets.count = struck;
    cast_run_ability(&cast);
    cast_release(&cast);
}

void melee_knight_blow(World *world, Direction direction, int32_t distance) {
    Entity *knight = world_knight(world);
    const Entity *weapon = world_equipped(world, SLOT_HAND);
    Cell cell = cell_ahead(knight->physics.cell, direction, distance);
    swing(world, knight, cell, weapon ? weapon->kind : 0);
    Cast cast = cast_from(world, knight);
    cast.aim = (Aim){direction, cell};
    cast.credit.item = weapon ? weapon->kind : 0;
    cast.increment = weapon ? weapon->item.increment : 0;
    cast.element = weapon ? item_def(world, weapon)->element : 0;
    if (weapon && item_def(world, weapon)->strike) {
        strike_in_shape(cast, weapon, item_def(world, weapon)->strike);
    } else {
        knight_hits(&cast, weapon, world_edit(world, creature_first_exposed(world, cell)));
    }
}
