/* The keys of rooms, and the checks that keep one from making a floor impossible. */
#include "base/memory/array.h"
#include "content/specs/drawn_map.h"
#include "content/specs/specs.h"

typedef enum Access {
    ACCESS_NEVER,
    ACCESS_IN_TIME, /* a fragile obstacle, a prop that reacts, or a wall that is a cover: something may remove it */
    ACCESS_OPEN
} Access;

typedef struct RoomCheck {
    Loader *loader;
    const HoconValue *value;
    const DrawnMap *map;
    bool *reached; /* by cell */
    Cell *queue;   /* growable */
} RoomCheck;

static Access access_past(const PropDef *prop) {
    bool can_go = prop->fragile;
    for (Ref element = 1; element <= ELEMENT_LIMIT; element++) can_go |= prop->reactions.to[element] != NULL;
    return can_go ? ACCESS_IN_TIME : ACCESS_NEVER;
}

static Access access_to(const RoomCheck *check, Cell cell) {
    const Defs *defs = check->loader->defs;
    const TerrainDef *terrain = defs_terrain(defs, drawn_terrain(check->map, cell));
    char glyph = check->map->rows[cell.y][cell.x];
    if (glyph == GLYPH_WALL || glyph == GLYPH_PORTAL || terrain->chasm) return ACCESS_NEVER;
    if (terrain->wall) return terrain->cover ? ACCESS_IN_TIME : ACCESS_NEVER;
    PlacementList placements = drawn_placements(check->map, cell);
    for (const Placement *placement = placements.items; placement && placement < placements.items + placements.count;
         placement++) {
        if (placement->type == PLACE_OBSTACLE) return access_past(defs_prop(defs, placement->kind));
        if (placement->type == PLACE_PORTAL || placement->type == PLACE_HIVE) return ACCESS_NEVER;
    }
    return ACCESS_OPEN;
}

static bool is_on_map(const DrawnMap *map, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static bool is_reached(const RoomCheck *check, Cell cell) {
    return is_on_map(check->map, cell) && check->reached[cell.y * check->map->width + cell.x];
}

static void reach(RoomCheck *check, Cell cell, Access least) {
    if (!is_on_map(check->map, cell) || is_reached(check, cell) || access_to(check, cell) < least) return;
    check->reached[cell.y * check->map->width + cell.x] = true;
    arrput(check->queue, cell);
}

static Cell cell_at(const DrawnMap *map, int32_t index) {
    return (Cell){index % map->width, index / map->width};
}

/* From all round the edge, or else from the start. */
static void flood(RoomCheck *check, bool from_outside, Access least) {
    const DrawnMap *map = check->map;
    arrclear(check->queue);
    for (int32_t i = 0; i < map->width * map->height; i++) check->reached[i] = false;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        Cell cell = cell_at(map, i);
        bool is_on_edge = !cell.x || !cell.y || cell.x == map->width - 1 || cell.y == map->height - 1;
        if (from_outside ? is_on_edge : map->rows[cell.y][cell.x] == GLYPH_START) reach(check, cell, least);
    }
    for (int32_t i = 0; i < arrcount(check->queue); i++)
        EACH_DIRECTION (direction) reach(check, cell_step(check->queue[i], direction), least);
}

static void check_all_in_reach(RoomCheck *check, bool from_outside) {
    flood(check, from_outside, ACCESS_IN_TIME);
    for (int32_t i = 0; i < check->map->width * check->map->height; i++) {
        Cell cell = cell_at(check->map, i);
        if (is_reached(check, cell) || access_to(check, cell) != ACCESS_OPEN) continue;
        loader_error(check->loader, drawn_map_origin(check->value, cell),
                     "the cell at x = %d can never be reached from %s: walls, chasms or fixed props shut it off",
                     cell.x, from_outside ? "outside the room" : "the @");
        return;
    }
}

static void check_portals_in_reach(RoomCheck *check) {
    flood(check, false, ACCESS_OPEN);
    for (int32_t i = 0; i < check->map->width * check->map->height; i++) {
        Cell cell = cell_at(check->map, i);
        bool is_in_reach = false;
        EACH_DIRECTION (direction) is_in_reach |= is_reached(check, cell_step(cell, direction));
        if (check->map->rows[cell.y][cell.x] == GLYPH_PORTAL && !is_in_reach)
            loader_error(check->loader, drawn_map_origin(check->value, cell),
                         "the knight cannot walk from the @ to the portal at x = %d", cell.x);
    }
}

static void check_for_dealing(Loader *loader, const HoconValue *value, const DrawnMap *map) {
    if (map->width > ROOM_SIDE_LIMIT || map->height > ROOM_SIDE_LIMIT)
        loader_error(loader, loader_origin(value, "map"), "a room with 'regions' may be at most %d cells a side",
                     ROOM_SIDE_LIMIT);
    Cell cell;
    if (drawn_find(map, GLYPH_PORTAL, &cell) || drawn_find(map, GLYPH_BOSS, &cell))
        loader_error(loader, drawn_map_origin(value, cell),
                     "> and ! are for a room that is a whole floor, and has no 'regions'");
}

static void finish_room(Loader *loader, const HoconValue *value, void *record) {
    RoomDef *room = record;
    int32_t errors_before = loader->error_count;
    if (room->to_floor < room->from_floor)
        loader_error(loader, loader_origin(value, "to-floor"), "'to-floor' is below 'from-floor' (%d)",
                     room->from_floor);
    if (hocon_get(value, "map") && !loader_given(value, "map"))
        loader_error(loader, value->origin, "a room needs the key 'map'");
    drawn_map_read(loader, value, &room->map);
    if (!room->map.rows || loader->error_count > errors_before) return;

    RoomCheck check = {loader, value, &room->map,
                       .reached = memory_alloc((size_t)room->map.width * (size_t)room->map.height, sizeof(bool))};
    bool is_dealt = loader_given(value, "regions") && loader_given(value, "regions")->count;
    int32_t starts = drawn_count(&room->map, GLYPH_START);
    if (is_dealt) check_for_dealing(loader, value, &room->map);
    if (starts > 1) loader_error(loader, loader_origin(value, "map"), "the map has more than one @");
    check_all_in_reach(&check, is_dealt || !starts);
    if (!is_dealt && starts) check_portals_in_reach(&check);
    memory_free(check.reached);
    arrfree(check.queue);
}

#define RECORD RoomDef
static const KeySpec ROOM_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    {.key = "map", .required = true},
    LATER_KEY("legend"),
    KEY("regions", regions, REF_LIST_TYPE, .table = TABLE_REGION),
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    NUMBER_KEY("from-floor", from_floor, 0, 0, FLOOR_LIMIT),
    NUMBER_KEY("to-floor", to_floor, FLOOR_LIMIT, 0, FLOOR_LIMIT),
    KEY("turns", turns, BOOL_TYPE, .fallback = true),
    KEY("mirrors", mirrors, BOOL_TYPE, .fallback = true),
    PLAIN_KEY("problem", problem, BOOL_TYPE),
    {0},
};
const RecordSpec ROOM_SPEC = {"a room", sizeof(RECORD), ROOM_KEYS, .finish = finish_room};
