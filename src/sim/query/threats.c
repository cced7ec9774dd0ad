#include "sim/query/threats.h"

#include "sim/aim/action.h"
#include "sim/aim/shape.h"
#include "sim/query/description.h"
#include "sim/query/harm.h"

/* Hazards that strike now and then are marked this many turns ahead. */
enum { HAZARD_WARNING_TURNS = 2 };

enum { MOST_WIND_UPS_PRICED = 500 };

typedef struct ThreatSearch {
    Threats *threats;
    const World *world;
    ShapeWindow window; /* round all that he sees */
    Threat threat;      /* the one being laid out */
    int32_t open_cells; /* in sight */
    int32_t latest;     /* the most turns of any threat in the list */
    bool is_pricing;    /* the cells are known, and each threat adds its damage to them */
} ThreatSearch;

const Threat *threats_at(const Threats *threats, const World *world, Cell cell) {
    int32_t index = grid_index(&world->grid, cell);
    return index < arrcount(threats->by_tile) && threats->by_tile[index] ? &threats->list[threats->by_tile[index] - 1]
                                                                         : NULL;
}

int32_t threats_steps_out(const Threats *threats, const World *world, Cell cell, int32_t most) {
    if (!threats_at(threats, world, cell)) return 0;
    int32_t least = most + 1;
    EACH_DIRECTION (direction) {
        Cell next = cell_step(cell, direction);
        if (most > 0 && grid_is_open(&world->grid, next) && !grid_holds(&world->grid, next, ROLE_ENEMY))
            least = int_min(least, 1 + threats_steps_out(threats, world, next, most - 1));
    }
    return least;
}

int32_t threats_too_late(const Threats *threats, const World *world, Cell cell) {
    enum { MOST_TURNS = 4 }; /* any longer is taken to be time enough */
    const Threat *threat = threats_at(threats, world, cell);
    if (!threat || threat->turns < 2 || threat->turns > MOST_TURNS) return 0;
    return threats_steps_out(threats, world, cell, threat->turns - 1) >= threat->turns ? threat->damage : 0;
}

static bool would_show(const void *context, Cell cell) {
    const ThreatSearch *search = context;
    if (!grid_is(&search->world->grid, cell, TILE_VISIBLE)) return false;
    const Threat *known = threats_at(search->threats, search->world, cell);
    if (search->is_pricing)
        return known && search->threat.turns == known->turns && search->threat.is_underfoot == known->is_underfoot;
    return !known || search->threat.turns < known->turns;
}

static void mark(ThreatSearch *search, Cell cell) {
    Threats *threats = search->threats;
    int32_t *place = &threats->by_tile[grid_index(&search->world->grid, cell)];
    if (search->is_pricing) {
        threats->list[*place - 1].damage = int_add(threats->list[*place - 1].damage, search->threat.damage);
        return;
    }
    search->threat.cell = cell;
    search->latest = int_max(search->latest, search->threat.turns);
    if (*place) {
        threats->list[*place - 1] = search->threat;
    } else {
        arrput(threats->list, search->threat);
        *place = arrcount(threats->list);
    }
}

static Scope scope_of(const World *world, const Entity *source) {
    Hazard hazard = source->role == ROLE_HAZARD ? source->hazard : (Hazard){0};
    return (Scope){.world = world, .source = source, .rank = hazard.rank, .amount = hazard.power};
}

static void price(ThreatSearch *search, const Entity *source, OpList actions, Ref element) {
    if (!search->is_pricing) return;
    Scope scope = scope_of(search->world, source);
    scope.target = world_knight(search->world);
    search->threat.damage = harm_expected(&scope, actions, element);
}

static bool only_helps_allies(OpList actions) {
    for (int32_t i = 0; i < actions.count; i++)
        if (action_collision(&actions.items[i], false) != COLLISION_SAME_KIND) return false;
    return true;
}

static void mark_ability(ThreatSearch *search, const Entity *source, Ref ref, Aim aim, int32_t turns) {
    Threats *threats = search->threats;
    AbilityDef ability = *defs_ability(search->world->defs, ref);
    bool adds_nothing = !search->is_pricing && arrcount(threats->list) == search->open_cells && turns >= search->latest;
    if (adds_nothing || only_helps_allies(ability.actions)) return;
    /* A line stops at the knight, but he is asking where else he might stand. */
    if (ability.shape == SHAPE_LINE) ability.shape = SHAPE_PIERCING_LINE;
    search->threat = (Threat){.turns = turns,
                              .direction = ability.shape == SHAPE_PIERCING_LINE ? aim.direction : DIRECTION_NONE,
                              .source = actor_of(source)};
    price(search, source, ability.actions, ability.element);
    Scope scope = scope_of(search->world, source);
    arrclear(threats->cells);
    shape_cells_in(&scope, &ability, source->physics.cell, aim, search->window, &threats->cells);
    for (int32_t i = 0; i < arrcount(threats->cells); i++) mark(search, threats->cells[i]);
}

static void mark_hazard_ability(ThreatSearch *search, const Entity *hazard, Ref ref, int32_t turns) {
    const Defs *defs = search->world->defs;
    const AbilityDef *ability = defs_ability(defs, ref);
    if (turns < 1 || turns > HAZARD_WARNING_TURNS || !actions_can_harm(defs, ability->actions)) return;
    Scope scope = scope_of(search->world, hazard);
    Direction facing = hazard->physics.facing ? hazard->physics.facing : DIRECTION_EAST;
    mark_ability(search, hazard, ref, shape_aim_itself(&scope, ability, hazard->physics.cell, facing), turns);
}

static void mark_hazard(ThreatSearch *search, const Entity *hazard) {
    const Defs *defs = search->world->defs;
    const HazardDef *def = defs_hazard(defs, hazard->kind);
    if (def->friendly) return;
    int32_t turns = def->every - hazard->hazard.age % def->every;
    search->threat = (Threat){.turns = turns, .source = actor_of(hazard), .is_underfoot = true};
    if (turns <= HAZARD_WARNING_TURNS && would_show(search, hazard->physics.cell) &&
        actions_can_harm(defs, def->on_stay)) {
        price(search, hazard, def->on_stay, def->element);
        mark(search, hazard->physics.cell);
    }
    mark_hazard_ability(search, hazard, def->on_tick, turns);
    mark_hazard_ability(search, hazard, def->on_expire, def->turns - hazard->hazard.age);
}

static void frame_the_view(ThreatSearch *search) {
    const World *world = search->world;
    Cell first = world_knight(world)->physics.cell, last = first;
    for (const Cell *cell = world->in_view; cell < world->in_view + arrcount(world->in_view); cell++) {
        first = (Cell){int_min(first.x, cell->x), int_min(first.y, cell->y)};
        last = (Cell){int_max(last.x, cell->x), int_max(last.y, cell->y)};
        search->open_cells += !grid_is(&world->grid, *cell, TILE_WALL);
    }
    search->window = (ShapeWindow){first, last, would_show, search};
}

static void mark_all(ThreatSearch search) {
    const World *world = search.world;
    frame_the_view(&search);
    EACH_ENTITY (entity, world) {
        const Behaviour *behaviour = &entity->behaviour;
        if (behaviour->windup)
            mark_ability(&search, entity, behaviour->windup, behaviour->aim, behaviour->windup_turns);
    }
    if (!world->role_counts[ROLE_HAZARD]) return;
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_HAZARD && entities_are_hostile(entity, world_knight(world)))
            mark_hazard(&search, entity);
}

void threats_find(Threats *threats, const World *world) {
    arrclear(threats->list);
    arrsetlen(threats->by_tile, (size_t)grid_tile_count(&world->grid));
    ENSURE(threats->by_tile);
    memset(threats->by_tile, 0, arrlenu(threats->by_tile) * sizeof *threats->by_tile);
    mark_all((ThreatSearch){.threats = threats, .world = world});
}

void threats_price(Threats *threats, const World *world) {
    if (!arrcount(threats->list)) return;
    int32_t wind_ups = 0;
    EACH_ENTITY (entity, world) wind_ups += entity->behaviour.windup != 0;
    if (wind_ups <= MOST_WIND_UPS_PRICED)
        mark_all((ThreatSearch){.threats = threats, .world = world, .is_pricing = true});
}

void threats_free(Threats *threats) {
    arrfree(threats->list);
    arrfree(threats->by_tile);
    arrfree(threats->cells);
}
