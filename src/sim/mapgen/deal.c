#include "sim/mapgen/deal.h"

#include "sim/progress/road.h"

enum { PLACE_TRIES = 120, START_CLEARANCE = 4, ARENA_CLEARANCE = 8 };

/* Percent of a room's ring that is open already. With less it would be a hole in the wall that nobody finds. */
enum { LEAST_OPEN_RING = 25 };

/* The cells between two problems, so that the plates and levers of one do not lift the portcullises of the other. */
enum { PROBLEMS_APART = 9 };

typedef struct Deck {
    const Defs *defs;
    Rng rng;
    int32_t *dealt_on; /* by room: the last floor that it was dealt on, or 0 */
} Deck;

static bool suits(const RoomDef *room, Ref region, int32_t floor_number) {
    if (room->head.left_out || floor_number < room->from_floor || floor_number > room->to_floor) return false;
    for (int32_t i = 0; i < room->regions.count; i++)
        if (room->regions.items[i] == region) return true;
    return false;
}

/* By weight, among those that have waited longest. 0 if there is none. */
static Ref draw(Deck *deck, Ref region, int32_t floor_number, bool wants_a_problem) {
    Ref drawn = 0;
    int32_t total = 0, oldest = floor_number - 1;
    for (Ref ref = 1; ref <= defs_count(deck->defs, TABLE_ROOM); ref++) {
        const RoomDef *room = defs_room(deck->defs, ref);
        if (!suits(room, region, floor_number) || !room->weight || (wants_a_problem && !room->problem) ||
            deck->dealt_on[ref] > oldest)
            continue;
        if (deck->dealt_on[ref] < oldest) total = 0;
        oldest = deck->dealt_on[ref];
        if (rng_reservoir_pick(&deck->rng, &total, room->weight)) drawn = ref;
    }
    if (drawn) deck->dealt_on[drawn] = floor_number;
    return drawn;
}

Ref *deal_rooms(const World *world, int32_t floor_number) {
    const Defs *defs = world->defs;
    Deck deck = {defs, rng_stream(world->setup.seed, "rooms"),
                 memory_alloc((size_t)defs_count(defs, TABLE_ROOM) + 1, sizeof(int32_t))};
    Ref *hand = NULL;
    for (int32_t number = 1; number <= floor_number; number++) {
        const FloorDef *floor = road_floor(world, number, 0);
        arrclear(hand);
        for (int32_t i = 0; !floor->room && i < defs_region(defs, floor->region)->rooms; i++) {
            Ref room = i == 0 ? draw(&deck, floor->region, number, true) : 0;
            if (!room) room = draw(&deck, floor->region, number, false);
            if (room) arrput(hand, room);
        }
    }
    memory_free(deck.dealt_on);
    return hand;
}

static bool areas_meet(Area a, Area b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static int32_t cells_in(Area area) {
    return (area.right - area.left + 1) * (area.bottom - area.top + 1);
}

/* 0 if it cannot lie there. Best is a place that takes little of the ground to fight on. */
static int32_t score_place(const Layout *layout, Area area, const Area *barred) {
    Area ring = area_grown(area, 1);
    if (areas_meet(ring, area_around(layout->start, START_CLEARANCE, START_CLEARANCE))) return 0;
    int32_t clearance = layout->has_arena ? ARENA_CLEARANCE : 0;
    if (areas_meet(ring, area_around(layout->arena, clearance, clearance))) return 0;
    for (int32_t i = 0; i < arrcount(barred); i++)
        if (areas_meet(area, barred[i])) return 0;
    int32_t walls_inside = layout_count(layout, area, LAND_WALL), ring_cells = cells_in(ring) - cells_in(area);
    int32_t open_ring = ring_cells - (layout_count(layout, ring, LAND_WALL) - walls_inside);
    return open_ring * 100 < ring_cells * LEAST_OPEN_RING ? 0 : 1 + walls_inside + open_ring;
}

static bool find_place(Layout *layout, const RoomDef *room, const Area *barred, Stamp *best) {
    int32_t best_score = 0;
    Area land = area_grown(layout->inside, -1);
    for (int32_t i = 0; i < PLACE_TRIES; i++) {
        Stamp stamp = {.map = &room->map, .room = room->head.ref};
        stamp.quarters = room->turns ? rng_below(layout->rng, 4) : 0;
        stamp.is_mirrored = room->mirrors && rng_percent(layout->rng, 50);
        Area size = stamp_area(stamp),
             corners = {land.left, land.top, land.right - size.right, land.bottom - size.bottom};
        if (corners.right < corners.left || corners.bottom < corners.top) continue;
        stamp.corner = layout_random_cell(layout, corners);
        int32_t score = score_place(layout, stamp_area(stamp), barred);
        if (score <= best_score) continue;
        best_score = score;
        *best = stamp;
    }
    return best_score > 0;
}

Stamp *deal_places(const World *world, const Ref *rooms, Layout *layout) {
    Stamp *stamps = NULL;
    Area *barred_to_places = NULL, *barred_to_problems = NULL;
    for (int32_t i = 0; i < arrcount(rooms); i++) {
        const RoomDef *room = defs_room(world->defs, rooms[i]);
        Stamp stamp;
        if (!find_place(layout, room, room->problem ? barred_to_problems : barred_to_places, &stamp)) continue;
        Area area = stamp_area(stamp), ring = area_grown(area, 1);
        EACH_CELL_OF (cell, ring) {
            layout_set(layout, cell, area_holds(area, cell) ? LAND_WALL : LAND_FLOOR);
            layout->cells[layout_index(layout, cell)].dark = false;
        }
        arrput(stamps, stamp);
        arrput(barred_to_places, ring);
        arrput(barred_to_problems, room->problem ? area_grown(area, PROBLEMS_APART) : ring);
    }
    arrfree(barred_to_places);
    arrfree(barred_to_problems);
    if (stamps) layout_finish(layout);
    return stamps;
}
