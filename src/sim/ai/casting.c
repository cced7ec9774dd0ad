/* Nodes that use abilities. Each fails while its ability is cooling down, or has nothing to aim at. */
#include "sim/ai/ai.h"
#include "sim/ai/node.h"
#include "sim/aim/shape.h"
#include "sim/aim/targeting.h"
#include "sim/effects/cast.h"

typedef enum AimedAt { AT_QUARRY, AT_KNIGHT, AT_HIVE, AT_ALLY, AT_HURT_ALLY, AT_AHEAD, AT_FOE } AimedAt;
static const char *const AIMED_AT_NAMES[] = {"quarry", "knight", "hive", "ally", "hurt-ally", "ahead", "foe", NULL};

/* `lead` is how many cells ahead of its quarry it aims, by the way that he faces. */
typedef struct Aiming {
    Ref ability;
    int32_t at, lead;
} Aiming;

static Cell cell_leading(const Grid *grid, const Physics *whom, int32_t lead) {
    Cell cell = whom->cell;
    for (; lead > 0 && grid_is_open(grid, cell_step(cell, whom->facing)); lead--) cell = cell_step(cell, whom->facing);
    return cell;
}

static const Entity *aimed_at(const Mind *mind, AimedAt at) {
    if (at == AT_KNIGHT) return world_knight(mind->world);
    if (at == AT_HIVE) return world_entity(mind->world, mind->world->hive);
    return at == AT_AHEAD ? mind->self : mind->quarry;
}

static bool find_aim(const Mind *mind, const Scope *scope, const Aiming *aiming, Cell *cell) {
    const World *world = mind->world;
    const Physics *self = &mind->self->physics;
    AimedAt at = (AimedAt)aiming->at;
    if (at == AT_ALLY || at == AT_HURT_ALLY || at == AT_FOE) {
        Sought sought = {.world = world,
                         .seeker = mind->self,
                         .allies = at != AT_FOE,
                         .hurt = at == AT_HURT_ALLY,
                         .from = self->cell,
                         .fuel = mind_search_fuel(mind)};
        int32_t range = shape_range(scope, defs_ability(world->defs, aiming->ability));
        return targeting_nearest(&sought, int_max(1, range), cell);
    }
    const Entity *whom = aimed_at(mind, at);
    if (!whom) return false;
    *cell =
        at == AT_AHEAD ? cell_step(self->cell, self->facing) : cell_leading(&world->grid, &whom->physics, aiming->lead);
    return true;
}

/* Fills in the cast that it would make, if the rules allow one. */
static bool plan(const Mind *mind, const Aiming *aiming, Aim *aim, Move *move) {
    const AbilityDef *ability = defs_ability(mind->world->defs, aiming->ability);
    Scope scope = {.world = mind->world, .source = mind->self};
    Cell cell;
    if (!find_aim(mind, &scope, aiming, &cell) || !shape_aim_at(&scope, ability, cell, aim)) return false;
    *move = move_step(mind->world, mind->self, aim->direction);
    move->type = COMMAND_CAST;
    move->ability = aiming->ability;
    move->aim = aim;
    return !rulebook_ask(mind->world, move);
}

static NodeResult cast_now(Mind *mind, const void *arguments) {
    Aim aim;
    Move move;
    if (!plan(mind, arguments, &aim, &move)) return NODE_FAILED;
    rulebook_execute(mind->world, &move);
    return NODE_ACTED;
}

const NodeType NODE_CAST = {
    {"Cast",
     {PARAM(REF, "ability", Aiming, ability, .table = TABLE_ABILITY, .required = true),
      PARAM(CHOICE, "at", Aiming, at, .choices = AIMED_AT_NAMES),
      PARAM(NUMBER, "lead", Aiming, lead, .fallback = 0, .least = 0, .most = 16)}},
    .run = cast_now,
};

typedef struct WindUpArguments {
    Aiming aiming;
    int32_t turns;
} WindUpArguments;

static NodeResult wind_up(Mind *mind, const void *arguments) {
    const WindUpArguments *given = arguments;
    Behaviour *behaviour = &mind->self->behaviour;
    Aim aim;
    Move move;
    if (!plan(mind, &given->aiming, &aim, &move)) return NODE_FAILED;
    behaviour->windup = given->aiming.ability;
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
     {PARAM(REF, "ability", WindUpArguments, aiming.ability, .table = TABLE_ABILITY, .required = true),
      PARAM(CHOICE, "at", WindUpArguments, aiming.at, .choices = AIMED_AT_NAMES),
      PARAM(NUMBER, "turns", WindUpArguments, turns, .fallback = 1, .least = 1, .most = 100),
      PARAM(NUMBER, "lead", WindUpArguments, aiming.lead, .fallback = 0, .least = 0, .most = 16)}},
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
