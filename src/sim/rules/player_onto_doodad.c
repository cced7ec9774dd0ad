/* A doodad with something to say says it. One with `on-bump` says it only once, and from then on does that. */
#include "sim/effects/cast.h"
#include "sim/progress/dialogue.h"
#include "sim/rules/rule.h"

static const Entity *doodad_at(const World *world, Cell cell) {
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    return obstacle && (obstacle->dialogue || defs_prop(world->defs, obstacle->kind)->on_bump.count) ? obstacle : NULL;
}

static void meet(World *world, const Move *move) {
    Entity *doodad = world_edit(world, doodad_at(world, move->to)), *knight = world_edit(world, move->actor);
    OpList on_bump = defs_prop(world->defs, doodad->kind)->on_bump;
    bool speaks = doodad->dialogue && !(on_bump.count && entity_has(doodad, ENTITY_INVESTIGATED));
    entity_set(doodad, ENTITY_INVESTIGATED, true);
    if (speaks)
        dialogue_start(world, doodad->dialogue);
    else
        cast_apply_to(cast_from(world, knight), on_bump, knight);
}

static bool refuses(const World *world, const Move *move) {
    return doodad_at(world, move->to) != NULL;
}

const Rule RULE_PLAYER_ONTO_DOODAD = {
    .name = "player-onto-doodad",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = meet,
};
