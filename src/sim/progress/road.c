#include "sim/progress/road.h"

#include "base/numbers/hash.h"
#include "sim/progress/dialogue.h"

enum { OFFER_LIMIT = 4 }; /* as many as a floor can have portals */

typedef struct Offers {
    Ref roads[OFFER_LIMIT];
    int32_t count;
} Offers;

static const FloorDef *own_floor(const World *world, int32_t number) {
    return &world_mode(world)->floors.items[number - 1];
}

static Ref taken_from(const World *world, Ref fork) {
    for (Ref road = 1; fork && road <= defs_count(world->defs, TABLE_ROAD); road++) {
        const RoadDef *def = defs_road(world->defs, road);
        if (def->fork == fork && world_has_flag(world, def->story)) return road;
    }
    return 0;
}

Ref road_taken_at(const World *world, int32_t number) {
    return taken_from(world, own_floor(world, number)->fork);
}

static Ref road_at(const World *world, int32_t number, Ref choice) {
    Ref taken = road_taken_at(world, number);
    if (taken) return taken;
    return choice && defs_road(world->defs, choice)->fork == own_floor(world, number)->fork ? choice : 0;
}

/* The latest floor from `first` to `last` that names a fork, or 0. */
static int32_t last_fork(const World *world, int32_t first, int32_t last) {
    for (int32_t number = last; number >= first; number--)
        if (own_floor(world, number)->fork) return number;
    return 0;
}

const FloorDef *road_floor(const World *world, int32_t number, Ref choice) {
    int32_t fork = last_fork(world, 1, number);
    const RoadDef *road = defs_road(world->defs, fork ? road_at(world, fork, choice) : 0);
    int32_t along = 0;
    for (int32_t before = fork; fork && before < number; before++) along += !own_floor(world, before)->on_every_road;
    const FloorDef *own = own_floor(world, number);
    return along < road->floors.count && !own->on_every_road ? &road->floors.items[along] : own;
}

static uint64_t luck_of(const World *world, Ref road) {
    return hash_fold(world->setup.seed, defs_road(world->defs, road)->head.id_hash);
}

/* Up to `most` of a fork's open roads, in an order that the seed gives. */
static Offers offers_of(const World *world, Ref fork, int32_t most) {
    Offers offers = {0};
    for (Ref road = 1; road <= defs_count(world->defs, TABLE_ROAD); road++) {
        const RoadDef *def = defs_road(world->defs, road);
        if (def->fork != fork || def->head.left_out || !world_is_open(world, TABLE_ROAD, road)) continue;
        int32_t at = offers.count;
        for (; at > 0 && luck_of(world, offers.roads[at - 1]) > luck_of(world, road); at--)
            if (at < most) offers.roads[at] = offers.roads[at - 1];
        if (at < most) offers.roads[at] = road;
        offers.count = int_min(offers.count + 1, most);
    }
    return offers;
}

/* What the portals before this floor offer. */
static Offers offers_at(const World *world, int32_t number) {
    Ref fork = own_floor(world, number)->fork;
    if (!fork || number == 1 || taken_from(world, fork)) return (Offers){0};
    const FloorDef *before = road_floor(world, number - 1, 0);
    return offers_of(world, fork, int_clamp(int_min(before->exits, before->portals.count), 1, OFFER_LIMIT));
}

Ref road_of_portal(const World *world, const Entity *portal) {
    if (world->floor.number >= world_mode(world)->floors.count) return 0;
    Offers offers = offers_at(world, world->floor.number + 1);
    if (!offers.count) return 0;
    int32_t older = 0;
    EACH_ENTITY (entity, world)
        older += entity->role == ROLE_PORTAL && entity->handle.generation < portal->handle.generation;
    return offers.roads[older % offers.count];
}

void road_take(World *world, Ref road) {
    const RoadDef *def = defs_road(world->defs, road);
    if (road && !taken_from(world, def->fork)) story_tell(world, def->story);
}

void road_set_out(World *world) {
    for (int32_t i = 0; i < FORCED_ROAD_LIMIT; i++) road_take(world, world->setup.forced_roads[i]);
    for (int32_t number = 1; number <= world_mode(world)->floors.count; number++) {
        const FloorDef *floor = own_floor(world, number);
        if (floor->fork && (floor->dealt || number == 1)) road_take(world, offers_of(world, floor->fork, 1).roads[0]);
    }
}

static void add_leg(Leg **legs, const World *world, Leg leg) {
    const FloorDef *end = road_floor(world, leg.last, leg.road);
    leg.region = end->region;
    leg.boss = end->boss;
    arrput(*legs, leg);
}

Leg *road_legs(const World *world, Ref choice) {
    Leg *legs = NULL;
    int32_t count = world_mode(world)->floors.count;
    if (!last_fork(world, 1, count)) return NULL;
    for (int32_t first = 1, last = 1; last <= count; last++) {
        if (last < count && !own_floor(world, last)->boss) continue;
        int32_t fork = last_fork(world, first, last);
        Ref road = fork ? road_at(world, fork, choice) : 0;
        Offers offers = !road && fork > world->floor.number ? offers_at(world, fork) : (Offers){0};
        if (!offers.count) offers = (Offers){{road}, 1};
        for (int32_t i = 0; i < offers.count; i++)
            add_leg(&legs, world, (Leg){.first = first, .last = last, .road = offers.roads[i]});
        first = last + 1;
    }
    return legs;
}
