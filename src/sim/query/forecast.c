#include "sim/query/forecast.h"

#include "sim/ai/ai.h"
#include "sim/aim/action.h"
#include "sim/aim/shape.h"
#include "sim/effects/combat.h"
#include "sim/effects/motion.h"
#include "sim/rules/rulebook.h"
#include "sim/stats/creature.h"

/* Hazards that strike now and then are marked this many turns ahead. */
enum { HAZARD_WARNING_TURNS = 2 };

/* Enemies are counted from this many steps away: enough for one at speed 300 to close in and strike. */
enum { FORECAST_REACH = 3 };

static Scope against_knight(const World *world, const Entity *source) {
    return (Scope){.world = world,
                   .source = source,
                   .target = world_knight(world),
                   .rank = source->hazard.rank,
                   .amount = source->hazard.power};
}

static int32_t harm_to_knight(const World *world, const Entity *source, OpList actions) {
    Scope scope = against_knight(world, source);
    return actions_expect(&scope, actions, source->physics.cell, false, false);
}

static bool only_helps_allies(OpList actions) {
    for (int32_t i = 0; i < actions.count; i++)
        if (action_collision(&actions.items[i], false) != COLLISION_SAME_KIND) return false;
    return true;
}

static void add_ability(const World *world, const Entity *source, Ref ref, Aim aim, int32_t turns, Threat **threats) {
    AbilityDef ability = *defs_ability(world->defs, ref);
    if (only_helps_allies(ability.actions)) return;
    /* A line stops at the knight, but he is asking where else he might stand. */
    if (ability.shape == SHAPE_LINE) ability.shape = SHAPE_PIERCING_LINE;
    Threat threat = {
        .turns = turns,
        .damage = harm_to_knight(world, source, ability.actions),
        .direction = ability.shape == SHAPE_PIERCING_LINE ? aim.direction : DIRECTION_NONE,
        .source = source->handle,
    };
    Scope scope = against_knight(world, source);
    Cell *cells = NULL;
    shape_cells(&scope, &ability, source->physics.cell, aim, &cells);
    for (int32_t i = 0; i < arrcount(cells); i++) {
        threat.cell = cells[i];
        arrput(*threats, threat);
    }
    arrfree(cells);
}

static void add_hazard_ability(const World *world, const Entity *hazard, Ref ability, int32_t turns, Threat **threats) {
    if (!ability || turns < 1 || turns > HAZARD_WARNING_TURNS) return;
    Scope scope = against_knight(world, hazard);
    Direction facing = hazard->physics.facing ? hazard->physics.facing : DIRECTION_EAST;
    add_ability(world, hazard, ability,
                shape_aim_itself(&scope, defs_ability(world->defs, ability), hazard->physics.cell, facing), turns,
                threats);
}

static void add_hazard(const World *world, const Entity *hazard, Threat **threats) {
    const HazardDef *def = defs_hazard(world->defs, hazard->kind);
    int32_t turns = def->every - hazard->hazard.age % def->every;
    if (def->on_stay.count && turns <= HAZARD_WARNING_TURNS) {
        Threat threat = {hazard->physics.cell, turns, harm_to_knight(world, hazard, def->on_stay), DIRECTION_NONE,
                         hazard->handle};
        arrput(*threats, threat);
    }
    add_hazard_ability(world, hazard, def->on_tick, turns, threats);
    add_hazard_ability(world, hazard, def->on_expire, def->turns - hazard->hazard.age, threats);
}

void forecast_threats(const World *world, Threat **threats) {
    arrclear(*threats);
    EACH_ENTITY (entity, world) {
        const Behaviour *behaviour = &entity->behaviour;
        if (behaviour->windup)
            add_ability(world, entity, behaviour->windup, behaviour->aim, behaviour->windup_turns, threats);
        if (entity->role == ROLE_HAZARD && entities_are_hostile(entity, world_knight(world)))
            add_hazard(world, entity, threats);
    }
}

/* One blow, with whatever it always sets off. */
static int32_t blow_damage(const World *world, const Entity *enemy, int32_t blows) {
    if (blows <= 0 || (enemy->status.traits & (trait_bit(TRAIT_DISARMED) | trait_bit(TRAIT_HIDDEN) |
                                               trait_bit(TRAIT_AFRAID) | trait_bit(TRAIT_CONFUSED))))
        return 0;
    if (!ai_strikes_blows(world, enemy)) return 0;
    Scope scope = against_knight(world, enemy);
    int32_t damage = combat_expect(&scope, creature_stat(world, enemy, STAT_DAMAGE), enemy->physics.cell);
    const Perks *perks = &defs_enemy(world->defs, enemy->kind)->perks;
    for (int32_t i = 0; i < perks->triggers.count; i++) {
        const Trigger *trigger = &perks->triggers.items[i];
        if (trigger->on == TRIGGER_HIT || trigger->on == TRIGGER_DAMAGED_PLAYER)
            damage = int_add(damage, harm_to_knight(world, enemy, trigger->actions));
    }
    return int_saturate((int64_t)damage * blows);
}

static int32_t damage_from_blows(const World *world, Cell cell) {
    int32_t total = 0;
    for (int32_t distance = 1; distance <= FORECAST_REACH; distance++) {
        for (int32_t i = 0; i < 4 * distance; i++) {
            Cell from = cell_on_diamond(cell, distance, i);
            EACH_ENEMY_AT (enemy, world, from) {
                int32_t blows = ai_actions_next_turn(world, enemy) - (distance - 1);
                bool can_close = distance == 1 || (blows > 0 && !entity_has_trait(enemy, TRAIT_ROOTED) &&
                                                   grid_line_is_clear(&world->grid, from, cell));
                if (can_close) total = int_add(total, blow_damage(world, enemy, blows));
            }
        }
    }
    return total;
}

int32_t forecast_damage(const World *world, const Threat *threats, Cell cell) {
    int32_t total = damage_from_blows(world, cell);
    for (int32_t i = 0; i < arrcount(threats); i++)
        if (threats[i].turns == 1 && cell_equal(threats[i].cell, cell)) total = int_add(total, threats[i].damage);
    if (cell_equal(cell, world_knight(world)->physics.cell)) return total;
    EACH_THING_AT (thing, world, cell)
        if (thing->role == ROLE_HAZARD)
            total = int_add(total, harm_to_knight(world, thing, defs_hazard(world->defs, thing->kind)->on_enter));
    return total;
}

Cell forecast_destination(const World *world, Command command) {
    Move move = move_from_command(world, command);
    Cell destination = move.actor->physics.cell;
    const Rule *rule = rulebook_ask(world, &move);
    /* Scooping is free, so the step that follows it is the one that counts. */
    bool scoops = rule && rule->outcome == RULE_COLLECTS && grid_is_open(&world->grid, move.to);
    if (move.type == COMMAND_STEP && (!rule || scoops)) return move.to;
    if (move.type == COMMAND_CAST && !rule)
        motion_ability_landing(world, move.actor, move.ability, move.direction, &destination);
    return destination;
}
