#include "ui/play/outing.h"

#include "ui/hud/foes.h"
#include "ui/hud/situation.h"
#include "ui/hud/trade.h"

/* How many steps he goes for a prize while the task is open, and otherwise. */
enum { DETOUR = 6, STROLL = 24 };

enum { CLOSE_QUARTERS = 2 };

static bool is_spurned(const Outings *outings, const Entity *item) {
    for (int32_t i = 0; i < arrcount(outings->spurned); i++)
        if (handle_equal(outings->spurned[i], item->handle)) return true;
    return false;
}

void outings_note_change(Outings *outings, const World *world) {
    outings->is_fresh = false;
    for (int32_t i = arrcount(outings->spurned) - 1; i >= 0; i--) {
        const Entity *item = world_entity(world, outings->spurned[i]);
        if (!item || !entity_has(item, ENTITY_COLLIDES)) arrdelswap(outings->spurned, (size_t)i);
    }
    EACH_THING_AT (thing, world, world_knight(world)->physics.cell)
        if (thing->role == ROLE_ITEM && !is_spurned(outings, thing)) arrput(outings->spurned, thing->handle);
}

void outings_free(Outings *outings) {
    arrfree(outings->spurned);
    route_free(&outings->search);
}

typedef struct Hunt {
    const Outings *outings;
    const World *world;
    bool wants_items;
} Hunt;

/* A shop counts until he has seen its wares. */
static const Entity *prize_at(const Hunt *hunt, Cell cell) {
    const World *world = hunt->world;
    if (situation_ground_harms(world, cell) || situation_has_hazard(world, cell)) return NULL;
    EACH_THING_AT (thing, world, cell) {
        if (thing->role == ROLE_CHEST) return thing;
        if (thing->role == ROLE_OBSTACLE && !arrcount(world->wares) && prop_keeps_shop(world->defs, thing->kind))
            return thing;
        bool is_wanted = hunt->wants_items && thing->role == ROLE_ITEM && !is_spurned(hunt->outings, thing) &&
                         pack_has_room(world, thing->kind);
        if (is_wanted && grid_is_open(&world->grid, cell)) return thing;
    }
    return NULL;
}

static bool holds_prize(const void *hunt, Cell cell) {
    return prize_at(hunt, cell) != NULL;
}

/* No prize is worth turning back into the waves for. */
static bool is_in_retreat(const World *world) {
    const Entity *knight = world_knight(world);
    return world->floor.wave_clock && knight->status.hp < creature_stat(world, knight, STAT_MAX_HP) / 2;
}

static const Entity *choose(Outings *outings, const World *world) {
    const Entity *destination = task_destination(world);
    bool has_task = world_has_open_task(world);
    if (has_task && destination && outing_is_at_hand(world, destination)) return destination;
    if (!has_task && destination && is_in_retreat(world)) return destination;
    Hunt hunt = {outings, world, .wants_items = true};
    route_find_nearest(&outings->search, world, holds_prize, &hunt, DETOUR);
    if (!has_task && !arrcount(outings->search.cells)) {
        hunt.wants_items = !world->floor.wave_clock; /* a loose item is not worth a wave or two */
        route_find_nearest(&outings->search, world, holds_prize, &hunt, STROLL);
    }
    return arrcount(outings->search.cells) ? prize_at(&hunt, arrlast(outings->search.cells)) : destination;
}

const Entity *outings_next(Outings *outings, const World *world) {
    if (!outings->is_fresh) outings->next = actor_of(choose(outings, world)).handle;
    outings->is_fresh = true;
    return world_entity(world, outings->next);
}

const char *outing_sort(const Entity *target) {
    if (target->role == ROLE_OBSTACLE) return "shop";
    return target->role == ROLE_ENEMY || target->role == ROLE_HAZARD ? "task" : ROLE_NAMES[target->role];
}

bool outing_is_at_hand(const World *world, const Entity *target) {
    Cell here = world_knight(world)->physics.cell, there = target->physics.cell;
    if (target->role == ROLE_ENEMY) return cell_distance(here, there) <= 1;
    if (target->role != ROLE_HAZARD) return cell_equal(here, there);
    /* A ward trails behind him, so for its sake he goes to the very middle. */
    const HazardDef *place = defs_hazard(world->defs, target->kind);
    return cell_within(here, there, place->needs_ward ? 0 : place->held_within);
}

bool outing_meets_foe(const World *world) {
    Cell here = world_knight(world)->physics.cell;
    for (int32_t i = 0; i < arrcount(world->in_view); i++) {
        if (cell_distance(here, world->in_view[i]) > CLOSE_QUARTERS) continue;
        const Entity *enemy = creature_first_exposed(world, world->in_view[i]);
        if (enemy && side_is_foe(world, enemy->side) && entity_has(enemy, ENTITY_AWAKE) &&
            creature_stat(world, enemy, STAT_DAMAGE) > 0)
            return true;
    }
    return false;
}

bool outing_strands_ward(const World *world, const Entity *target) {
    const Entity *ward = world_entity(world, world->ward);
    return ward && ward != target && entity_has(target, ENTITY_OBJECTIVE) && task_destination(world) == ward;
}
