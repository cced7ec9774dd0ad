/* A friend that stands or hovers on a chest, a portal or a doodad does not keep the knight from it. */
#include "sim/rules/rule.h"

extern const Rule RULE_PLAYER_ONTO_CHEST, RULE_PLAYER_ONTO_PORTAL, RULE_PLAYER_ONTO_DOODAD;

/* The rule of what lies behind a friend, or NULL. */
static const Rule *rule_behind(const World *world, const Move *move) {
    static const Rule *const RULES[] = {&RULE_PLAYER_ONTO_CHEST, &RULE_PLAYER_ONTO_PORTAL, &RULE_PLAYER_ONTO_DOODAD};
    const Entity *other = world_follow(world, move->tile->enemies.first);
    if (!other || entities_are_hostile(other, move->actor)) return NULL;
    for (int32_t i = 0; i < COUNT_OF(RULES); i++)
        if (RULES[i]->refuses(world, move)) return RULES[i];
    return NULL;
}

static bool refuses(const World *world, const Move *move) {
    return rule_behind(world, move) != NULL;
}

static void reach(World *world, const Move *move) {
    rule_behind(world, move)->consequence(world, move);
}

const Rule RULE_REACH_PAST_FRIEND = {
    .name = "reach-past-friend",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = reach,
};
