#include "sim/items/flight.h"

#include "sim/items/pack.h"
#include "sim/stats/creature.h"

static bool is_caught(const World *world, Cell cell) {
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    return obstacle && defs_prop(world->defs, obstacle->kind)->catches;
}

Flight flight_trace(const World *world, const Entity *item, CommandType how, Direction direction, int32_t flown) {
    const ItemDef *def = item_def(world, item);
    Flight flight = {.end = cell_ahead(world_knight(world)->physics.cell, direction, flown), .length = flown};
    while (!flight.target && flight.length < def->range &&
           !grid_is(&world->grid, cell_step(flight.end, direction), TILE_WALL)) {
        flight.end = cell_step(flight.end, direction);
        flight.length++;
        flight.target = creature_first_foe(world, flight.end);
        if (is_caught(world, flight.end)) break;
    }
    flight.chance = creature_hit_chance(
        world, item_accuracy(world, item, how == COMMAND_ZAP ? def->zap_accuracy : def->accuracy), flight.target);
    return flight;
}

Flight flight_lob(const World *world, const Entity *item, Direction direction, int32_t distance) {
    Flight flight = {.end = world_knight(world)->physics.cell, .chance = 100};
    while (flight.length < int_min(distance, item_def(world, item)->range) &&
           !grid_is(&world->grid, cell_step(flight.end, direction), TILE_WALL)) {
        flight.end = cell_step(flight.end, direction);
        flight.length++;
        if (is_caught(world, flight.end)) break;
    }
    flight.target = creature_first_foe(world, flight.end);
    return flight;
}

const Formula *flight_damage(const World *world, const Entity *item, int32_t *increment) {
    const ItemDef *def = item_def(world, item);
    const Entity *wielded = world_equipped(world, SLOT_HAND);
    bool launched = wielded && wielded->kind == def->launcher;
    *increment = (launched ? wielded : item)->item.increment;
    return launched ? &def->launched_damage : &def->thrown_damage;
}
