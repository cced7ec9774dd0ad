#include "sim/effects/item_use.h"

#include "sim/effects/combat.h"
#include "sim/effects/reactions.h"
#include "sim/items/flight.h"
#include "sim/items/pack.h"

enum { SCATTER_STEPS = 3 };

static Cast cast_with(World *world, const Entity *item) {
    Cast cast = cast_from(world, world_knight(world));
    cast.credit.item = item->kind;
    cast.increment = item->item.increment;
    return cast;
}

static Event *emit_flight(World *world, EventType type, const Entity *item, Cell end) {
    Event *event = event_emit(world, type, item);
    event->from = world_knight(world)->physics.cell;
    event->to = end;
    return event;
}

static Cell landing_near(World *world, Cell end) {
    Cell landing = world_knight(world)->physics.cell;
    int32_t candidates = 0;
    for (int32_t distance = 0; distance <= SCATTER_STEPS; distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            Cell cell = cell_on_diamond(end, distance, i);
            bool fits = grid_is_open(&world->grid, cell) && grid_line_is_clear(&world->grid, end, cell);
            /* Nearer cells are likelier, so that it reads as a bounce. */
            if (fits && rng_reservoir_pick(&world->combat_rng, &candidates, 1 << 2 * (SCATTER_STEPS - distance)))
                landing = cell;
        }
    }
    return landing;
}

/* The impact picks its targets before the blow can kill one, so it reaches the one that was aimed at. */
static void hit_with_missile(Cast cast, const Entity *item, Cell cell, Entity *target) {
    World *world = cast.world;
    Ref ability = item_def(world, item)->impact;
    const Formula *damage = flight_damage(world, item, &cast.increment);
    cast.aim.cell = cell;
    Cast impact = cast;
    if (ability) cast_gather(&impact, ability);
    if (target)
        combat_damage(&cast, target, cast_roll(&cast, damage, target), HIT_PLAIN);
    else
        ground_strike_for(&cast, cell);
    if (!ability) return;
    cast_announce(&impact);
    cast_run_ability(&impact);
    cast_release(&impact);
}

/* A wielded item keeps its perks until its flight is over. */
void item_throw(World *world, Entity *item, Direction direction) {
    const ItemDef *def = item_def(world, item);
    Cast cast = cast_with(world, item);
    cast.element = def->element;
    Flight flight = flight_trace(world, item, COMMAND_THROW, direction, 0);
    int32_t thrown = arrcount(world->events), hits = 0;
    emit_flight(world, EVENT_THROWN, item, flight.end);
    while (flight.target && combat_roll_missile(world, flight.target, flight.chance)) {
        /* Out of the pack before its effect runs, but only once it is known to hit. */
        if (hits++ == 0) entity_set_parent(world, item, NULL);
        hit_with_missile(cast, item, flight.end, world_edit(world, flight.target));
        if (hits > def->pierce || !cell_equal(cast.origin, cast.source->physics.cell)) break;
        flight = flight_trace(world, item, COMMAND_THROW, direction, flight.length);
    }
    world->events[thrown].to = flight.end;
    if (hits) {
        if (def->impact) item_identify(world, item);
        item_consume(world, item, COMMAND_THROW, flight.end);
        return;
    }
    if (flight.length) ground_strike_for(&cast, flight.end);
    item_transfer(world, item, (ItemPlace){.cell = landing_near(world, flight.end)}, true);
    arrlast(world->events).from = flight.end;
}

void item_lob(World *world, Entity *item, Direction direction, int32_t distance) {
    Cast cast = cast_with(world, item);
    cast.element = item_def(world, item)->element;
    Flight flight = flight_lob(world, item, direction, distance);
    emit_flight(world, EVENT_THROWN, item, flight.end);
    entity_set_parent(world, item, NULL);
    hit_with_missile(cast, item, flight.end, world_edit(world, flight.target));
    if (item_def(world, item)->impact) item_identify(world, item);
    item_consume(world, item, COMMAND_THROW, flight.end);
}

void item_zap(World *world, Entity *item, Direction direction) {
    Cast cast = cast_with(world, item);
    if (item_charges(item) == 0) {
        emit_flight(world, EVENT_ZAPPED, item, cast.origin);
        event_message(world, "message.nothing-happens");
        return;
    }
    Flight flight = flight_trace(world, item, COMMAND_ZAP, direction, 0);
    Ref spell = item_def(world, item)->zap;
    item_spend_charge(item);
    emit_flight(world, EVENT_ZAPPED, item, flight.end)->zapped.ability = spell;
    item_identify(world, item);
    cast.aim.cell = flight.end;
    cast.missed = !flight.target || !combat_roll_missile(world, flight.target, flight.chance);
    cast_ability(cast, spell);
}

void item_use_up(World *world, Entity *item, CommandType how) {
    Ref use = item_def(world, item)->use;
    const AbilityDef *ability = defs_ability(world->defs, use);
    Cast cast = cast_with(world, item);
    item_consume(world, item, how, cast.origin);
    item_identify(world, item);
    if (ability->shape == SHAPE_ADJACENT || ability->shape == SHAPE_SELF) {
        cast.element = ability->element;
        cast_apply_to(cast, ability->actions, cast.source);
        return;
    }
    /* With nobody to aim at, what it does for the knight himself still happens. */
    cast_ability_unaimed(cast, use);
}

void item_drop(World *world, Entity *item) {
    Entity *knight = world_knight(world);
    bool whole_group = item_def(world, item)->groupable;
    for (Entity *other = world_follow(world, knight->family.first_child), *next; other; other = next) {
        next = world_follow(world, other->family.next_sibling);
        bool goes = other == item || (whole_group && other->role == ROLE_ITEM && other->kind == item->kind);
        if (goes && !pack_is_stuck(world, other))
            item_transfer(world, other, (ItemPlace){.cell = knight->physics.cell}, true);
    }
}
