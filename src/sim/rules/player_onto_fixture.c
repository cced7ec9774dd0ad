/* A wall with `on-bump`, such as a gate or a lever, does its work when the knight walks into it. */
#include "sim/effects/reactions.h"
#include "sim/rules/rule.h"

static void work(World *world, const Move *move) {
    const TerrainDef *terrain = ground_terrain(world, move->to);
    Cast cast = ground_cast(world, terrain, move->to);
    cast.aim.direction = move->direction;
    cast_apply_to(cast, terrain->on_bump, world_edit(world, move->actor));
}

static bool refuses(const World *world, const Move *move) {
    return (move->tile->flags & TILE_WALL) && ground_terrain(world, move->to)->on_bump.count;
}

const Rule RULE_PLAYER_ONTO_FIXTURE = {
    .name = "player-onto-fixture",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = work,
};
