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
        Sought sought = {.world = world,
                         .seeker = mind->self,
                         .allies = true,
                         .hurt = at == AT_HURT_ALLY,
                         .from = self->cell,
                         .fuel = mind_search_fuel(mind)};
        return targeting_nearest(&sought, int_max(1, shape_range(scope, ability)), cell);
    }
    const Entity *whom = mind->quarry;
    if (at == AT_KNIGHT) whom = world_knight(world);
    if (at == AT_HIVE) whom = world_entity(world, world->hive);
    if (whom) *cell = at == AT_AHEAD ? cell_step(self->cell, self->facing) : whom->physics.cell;
    return whom != NULL;
}

/* Fills in the cast that it would make, if the rules allow one. */
static bool plan(const Mind *mind, Ref ref, AimedAt at, Aim *aim, Move *move) {
    const AbilityDef *ability = defs_ability(mind->world->defs, ref);
    Scope scope = {.world = mind->world, .source = mind->self};
    Cell cell;
    if (!find_aim(mind, &scope, ability, at, &cell) || !shape_aim_at(&scope, ability, cell, aim)) return false;
    *move = move_step(mind->world, mind->self, aim->direction);
    move->type = COMMAND_CAST;
    move->ability = ref;
    move->aim = aim;
    return !rulebook_ask(mind->world, move);
}

typedef struct CastArguments {
    Ref ability;
    int32_t at;
} CastArguments;

static NodeResult cast_now(Mind *mind, const void *arguments) {
    const CastArguments *given = arguments;
    Aim aim;
    Move move;
    if (!plan(mind, given->ability, (AimedAt)given->at, &aim, &move)) return NODE_FAILED;
    rulebook_execute(mind->world, &move);
    return NODE_ACTED;
}

const NodeType NODE_CAST = {
    {"Cast",
     {PARAM(REF, "ability", CastArguments, ability, .table = TABLE_ABILITY, .required = true),
      PARAM(CHOICE, "at", CastArguments, at, .choices = AIMED_AT_NAMES)}},
    .run = cast_now,
};

typedef struct WindUpArguments {
    Ref ability;
    int32_t at;
    int32_t turns;
} WindUpArguments;

static NodeResult wind_up(Mind *mind, const void *arguments) {
    const WindUpArguments *given = arguments;
    Behaviour *behaviour = &mind->self->behaviour;
    Aim aim;
    Move move;
    if (!plan(mind, given->ability, (AimedAt)given->at, &aim, &move)) return NODE_FAILED;
    behaviour->windup = given->ability;
    behaviour->windup_turns = given->turns;
    behaviour->aim = aim;
    mind->self->physics.facing = aim.direction;
    Event *event = event_emit(mind->world, EVENT_WOUND_UP, mind->self);
    event->wound_up.ability = behaviour->windup;
    event->to = aim.cell;
    event->wound_up.turns = behaviour->windup_turns;
    return NODE_ACTED;
}

const NodeType NODE_WIND_UP = {
    {"WindUp",
     {PARAM(REF, "ability", WindUpArguments, ability, .table = TABLE_ABILITY, .required = true),
      PARAM(CHOICE, "at", WindUpArguments, at, .choices = AIMED_AT_NAMES),
      PARAM(NUMBER, "turns", WindUpArguments, turns, .fallback = 1, .least = 1, .most = 100)}},
    .run = wind_up,
};

typedef struct DoArguments {
    OpList actions;
} DoArguments;

static NodeResult do_to_itself(Mind *mind, const void *arguments) {
    const DoArguments *given = arguments;
    cast_apply_to(cast_from(mind->world, mind->self), given->actions, mind->self);
    return NODE_ACTED;
}

const NodeType NODE_DO = {
    {"Do", {PARAM(ACTIONS, "actions", DoArguments, actions, .required = true)}},
    .run = do_to_itself,
};
