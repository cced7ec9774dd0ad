/* Nodes that use abilities. Each fails while its ability is cooling down, or has nothing to aim at. */
#include "sim/ai/ai.h"
#include "sim/ai/node.h"
#include "sim/aim/shape.h"
#include "sim/aim/targeting.h"
#include "sim/effects/cast.h"

typedef enum AimedAt { AT_QUARRY, AT_KNIGHT, AT_HIVE, AT_ALLY, AT_HURT_ALLY, AT_AHEAD } AimedAt;
static const char *const AIMED_AT_NAMES[] = {"quarry", "knight", "hive", "ally", "hurt-ally", "ahead", NULL};

static bool find_aim(const Mind *mind, const Scope *scope, const AbilityDef *ability, AimedAt at, Cell *cell) {
    const World *world = mind->world;
    const Physics *self = &mind->self->physics;
    if (at == AT_ALLY || at == AT_HURT_ALLY) {
        Sought sought = {
            .world = world, .seeker = mind->self, .allies = true, .hurt = at == AT_HURT_ALLY, .from = self->cell};
        return targeting_nearest(&sought, int_max(1, shape_range(scope, ability)), cell);
    }
    const Entity *whom = at == AT_KNIGHT ? world_knight(world)
                         : at == AT_HIVE ? world_entity(world, world->hive)
                                         : mind->quarry;
    if (whom) *cell = at == AT_AHEAD ? cell_step(self->cell, self->facing) : whom->physics.cell;
    return whom != NULL;
}

/* Fills in the cast that it would make, if the rules allow one. */
static bool plan(const Mind *mind, const Argument *arguments, Aim *aim, Move *move) {
    const AbilityDef *ability = defs_ability(mind->world->defs, arguments[0].ref);
    Scope scope = {.world = mind->world, .source = mind->self};
    Cell cell;
    if (!find_aim(mind, &scope, ability, (AimedAt)arguments[1].number, &cell) || !ai_aim_at(&scope, ability, cell, aim))
        return false;
    *move = move_step(mind->world, mind->self, aim->direction);
    move->type = COMMAND_CAST;
    move->ability = arguments[0].ref;
    move->aim = aim;
    return rulebook_ask(mind->world, move) == NO_RULE;
}

static NodeResult cast_now(Mind *mind, const Argument *arguments) {
    Aim aim;
    Move move;
    if (!plan(mind, arguments, &aim, &move)) return NODE_FAILED;
    rulebook_execute(mind->world, &move);
    return NODE_ACTED;
}

const NodeType NODE_CAST = {{"Cast", {NEEDS_REF("ability", TABLE_ABILITY), MAY_CHOOSE("at", AIMED_AT_NAMES)}},
                            .run = cast_now};

static NodeResult wind_up(Mind *mind, const Argument *arguments) {
    Behaviour *behaviour = &mind->self->behaviour;
    Aim aim;
    Move move;
    if (!plan(mind, arguments, &aim, &move)) return NODE_FAILED;
    behaviour->windup = arguments[0].ref;
    behaviour->windup_turns = arguments[2].number;
    behaviour->aim = aim;
    mind->self->physics.facing = aim.direction;
    Event *event = event_emit(mind->world, EVENT_WOUND_UP, mind->self);
    event->ref = behaviour->windup;
    event->to = aim.cell;
    event->amount = behaviour->windup_turns;
    return NODE_ACTED;
}

const NodeType NODE_WIND_UP = {
    {"WindUp",
     {NEEDS_REF("ability", TABLE_ABILITY), MAY_CHOOSE("at", AIMED_AT_NAMES), MAY_HAVE_NUMBER("turns", 1, 1, 100)}},
    .run = wind_up,
};

static NodeResult do_to_itself(Mind *mind, const Argument *arguments) {
    cast_apply_to(cast_from(mind->world, mind->self), arguments[0].ops, mind->self);
    return NODE_ACTED;
}

const NodeType NODE_DO = {{"Do", {NEEDS("actions", PARAM_ACTIONS)}}, .run = do_to_itself};
