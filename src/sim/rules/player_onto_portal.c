/* A portal tells its story the first time. After that it offers travel, or says when it will open. */
#include "sim/progress/dialogue.h"
#include "sim/progress/floor.h"
#include "sim/rules/rule.h"

static const char *reason_for_seal(const World *world, const Entity *portal) {
    if (floor_boss(world) && !portal_turns_left(world, portal)) return "message.portal-guarded";
    if (world_has_open_task(world)) return "message.portal-task";
    return portal_turns_left(world, portal) ? "message.portal-sealed" : "message.portal-not-clear";
}

static void explain_seal(World *world, const Entity *portal) {
    event_message(world, reason_for_seal(world, portal))->amount = portal_turns_left(world, portal);
}

/* A floor's portals share one piece of the story, which only the first of them tells. */
static bool was_told(const World *world, Ref dialogue) {
    EACH_ENTITY (entity, world)
        if (entity->dialogue == dialogue && entity_has(entity, ENTITY_INVESTIGATED)) return true;
    return false;
}

static void approach(World *world, const Move *move) {
    Entity *portal = world_first_at(world, move->to, ROLE_PORTAL);
    bool has_news = portal->dialogue && !was_told(world, portal->dialogue);
    if (portal->dialogue && !entity_has(portal, ENTITY_INVESTIGATED)) {
        entity_set(portal, ENTITY_INVESTIGATED, true);
        story_tell(world, defs_location(world->defs, portal->kind)->story);
    }
    if (has_news) {
        dialogue_start(world, portal->dialogue);
        if (world_mode(world)->prompt_after_story && !entity_has(portal, ENTITY_SEALED))
            world->prompt.portal = portal->handle;
    } else if (entity_has(portal, ENTITY_SEALED)) {
        explain_seal(world, portal);
    } else {
        world->prompt.portal = portal->handle;
    }
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_PORTAL);
}

const Rule RULE_PLAYER_ONTO_PORTAL = {
    .name = "player-onto-portal",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = approach,
};
