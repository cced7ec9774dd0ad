#include "sim/effects/cast.h"

#include "sim/aim/action.h"
#include "sim/aim/shape.h"
#include "sim/effects/reactions.h"
#include "sim/stats/creature.h"

Cast cast_from(World *world, Entity *source) {
    Cast cast = {
        .world = world, .source = source, .by = actor_of(source), .side = source->side, .origin = source->physics.cell};
    cast.aim = (Aim){source->physics.facing ? source->physics.facing : DIRECTION_EAST, cast.origin};
    return cast;
}

Credit cast_lasting_credit(const Cast *cast) {
    return cast->world->defs->corrections.lasting_credit ? cast->credit : (Credit){0};
}

Scope cast_scope(const Cast *cast, const Entity *target) {
    return (Scope){.world = cast->world,
                   .source = cast->source,
                   .target = target,
                   .source_stats = cast->stats,
                   .rank = cast->rank,
                   .stacks = cast->stacks,
                   .increment = cast->increment,
                   .amount = cast->amount};
}

bool cast_spend(const Cast *cast, int32_t work) {
    int32_t *fuel = &cast->world->scratch.fuel;
    if (*fuel <= 0) return false;
    *fuel -= work;
    return true;
}

int32_t cast_roll(const Cast *cast, const Formula *formula, const Entity *target) {
    cast_spend(cast, formula_dice(formula));
    Scope scope = cast_scope(cast, target);
    return formula_roll(formula, &scope, &cast->world->combat_rng);
}

static void apply(const Cast *cast, const Op *action, Entity *target) {
    const ActionType *type = action_type_of(action);
    if (!target || (!type->needs_only_a_place && !(entity_is_alive(target) && role_is_creature(target->role)))) return;
    if (cast_spend(cast, 1)) type->run(cast, action->arguments, target);
}

static void run_action(const Cast *cast, const Op *action) {
    uint32_t collision = action_collision(action, cast->direct);
    for (int32_t i = 0; i < cast->targets.count; i++) {
        int32_t index = action_type_of(action)->farthest_first ? cast->targets.count - 1 - i : i;
        Entity *target = cast->world->scratch.targets[cast->targets.first + index];
        if (action_reaches(collision, cast->side, cast->source, target)) apply(cast, action, target);
    }
    if (collision & COLLISION_SELF) apply(cast, action, cast->source);
}

void cast_run(const Cast *cast, OpList actions) {
    Scratch *scratch = &cast->world->scratch;
    if (scratch->depth >= CAST_DEPTH_LIMIT) return;
    scratch->depth++;
    for (int32_t i = 0; i < actions.count && scratch->fuel > 0; i++) run_action(cast, &actions.items[i]);
    scratch->depth--;
}

void cast_against(Cast cast, OpList actions, Entity *target) {
    Scratch *scratch = &cast.world->scratch;
    cast.targets = (Span){arrcount(scratch->targets), target != NULL};
    if (target) arrput(scratch->targets, target);
    cast_run(&cast, actions);
    arrsetlen(scratch->targets, (size_t)cast.targets.first);
}

void cast_apply_to(Cast cast, OpList actions, Entity *target) {
    cast.direct = true;
    cast_against(cast, actions, target);
}

static bool add_target(Cast *cast, Entity *creature) {
    if (creature == cast->source || !creature_is_exposed(creature)) return false;
    arrput(cast->world->scratch.targets, creature);
    cast->targets.count++;
    return true;
}

static void gather_creatures(Cast *cast, Cell cell, bool whole_pile) {
    EACH_ENEMY_AT (enemy, cast->world, cell)
        if (add_target(cast, enemy) && !whole_pile) break;
    add_target(cast, world_first_at(cast->world, cell, ROLE_KNIGHT));
    add_target(cast, world_first_at(cast->world, cell, ROLE_HIVE));
}

void cast_gather(Cast *cast, Ref ability) {
    Scratch *scratch = &cast->world->scratch;
    const AbilityDef *def = defs_ability(cast->world->defs, ability);
    Scope scope = cast_scope(cast, NULL);
    cast->ability = ability;
    cast->element = def->element;
    cast->direct = false;
    cast->cells.first = arrcount(scratch->cells);
    cast->targets = (Span){arrcount(scratch->targets), 0};
    shape_cells(&scope, def, cast->origin, cast->aim, &scratch->cells);
    cast->cells.count = arrcount(scratch->cells) - cast->cells.first;
    for (int32_t i = 0; i < cast->cells.count && !cast->missed; i++)
        gather_creatures(cast, scratch->cells[cast->cells.first + i], shape_hits_pile(def));
    cast_spend(cast, cast->cells.count + cast->targets.count + shape_search_work(&scope, def, cast->cells.count));
}

void cast_gather_at(Cast *cast, Cell cell) {
    cast->cells = (Span){arrcount(cast->world->scratch.cells), 0};
    cast->targets = (Span){arrcount(cast->world->scratch.targets), 0};
    gather_creatures(cast, cell, true);
}

void cast_release(const Cast *cast) {
    arrsetlen(cast->world->scratch.cells, (size_t)cast->cells.first);
    arrsetlen(cast->world->scratch.targets, (size_t)cast->targets.first);
}

void cast_announce(const Cast *cast) {
    World *world = cast->world;
    bool is_chain = defs_ability(world->defs, cast->ability)->shape == SHAPE_CHAIN;
    Event *event = event_emit(world, EVENT_CAST, cast->source);
    event->cast.ability = cast->ability;
    event->from = cast->origin;
    event->to = cast->aim.cell;
    event->cast.direction = cast->aim.direction;
    event->cast.cell_count = cast->cells.count;
    const Cell *cells = world->scratch.cells;
    for (int32_t i = cast->cells.first; i < cast->cells.first + cast->cells.count; i++) {
        event = event_emit(world, EVENT_CAST_CELL, cast->source);
        event->cast_cell.ability = cast->ability;
        event->from = is_chain && i > cast->cells.first ? cells[i - 1] : cast->origin;
        event->to = cells[i];
    }
}

void cast_run_ability(const Cast *cast) {
    cast_run(cast, defs_ability(cast->world->defs, cast->ability)->actions);
    ground_strike_shape(cast);
}

void cast_ability(Cast cast, Ref ability) {
    if (!ability || !cast.source || cast.world->scratch.depth >= CAST_DEPTH_LIMIT || !cast_spend(&cast, 1)) return;
    cast_gather(&cast, ability);
    cast_announce(&cast);
    cast.missed = false;
    cast_run_ability(&cast);
    cast_release(&cast);
}

void cast_ability_unaimed(Cast cast, Ref ability) {
    if (!ability || !cast.source) return;
    Scope scope = cast_scope(&cast, NULL);
    cast.aim = shape_aim_itself(&scope, defs_ability(cast.world->defs, ability), cast.origin, cast.aim.direction);
    cast_ability(cast, ability);
}

static bool covers_shape(const Cast *cast, const Entity *target) {
    return target == cast->source && cast->ability;
}

int32_t cast_area_size(const Cast *cast, const Entity *target) {
    return covers_shape(cast, target) ? cast->cells.count : 1;
}

Cell cast_area_cell(const Cast *cast, const Entity *target, int32_t index) {
    return covers_shape(cast, target) ? cast->world->scratch.cells[cast->cells.first + index] : target->physics.cell;
}
