/* Rooms, some of them dark, joined in loops by corridors; some links widen into great halls. */
#include "base/memory/array.h"
#include "sim/mapgen/generators.h"
#include "sim/mapgen/sites.h"

enum { HALL_CHANCE = 40, WIDE_CORRIDOR_CHANCE = 90, CORRIDOR_RUN = 64 };
enum { ARENA_WIDTH = 8, ARENA_HEIGHT = 6, HALL_MARGIN = 3 };

typedef enum RoomStyle { ROOM_BARE, ROOM_BOARDED, ROOM_POOL, ROOM_RACE, ROOM_PILLARED, ROOM_STYLE_COUNT } RoomStyle;

/* It keeps a wall inside its plot, so that neighbours never merge. */
static Area room_area(Layout *layout, const Site *site) {
    if (site->is_arena) return area_around(site->middle, ARENA_WIDTH, ARENA_HEIGHT);
    Area most = area_grown(site->plot, -1);
    Cell near = layout_random_cell(layout, (Area){0, 0, 2, 1});
    Cell far = layout_random_cell(layout, (Area){0, 0, 2, 1});
    return (Area){int_min(most.left + near.x, site->middle.x - 1), int_min(most.top + near.y, site->middle.y - 1),
                  int_max(most.right - far.x, site->middle.x + 1), int_max(most.bottom - far.y, site->middle.y + 1)};
}

/* Only where it has open ground all round, so that it shuts no way. */
static void stand_pillar(Layout *layout, Cell cell) {
    if (cell_within(cell, layout->start, 1) || cell_equal(cell, layout->arena)) return;
    if (!layout_count(layout, area_around(cell, 1, 1), LAND_WALL)) layout_set(layout, cell, LAND_WALL);
}

static void stand_corner_pillars(Layout *layout, Area area) {
    stand_pillar(layout, (Cell){area.left, area.top});
    stand_pillar(layout, (Cell){area.right, area.top});
    stand_pillar(layout, (Cell){area.left, area.bottom});
    stand_pillar(layout, (Cell){area.right, area.bottom});
}

static void build_room(Layout *layout, const Site *site) {
    Area room = room_area(layout, site);
    layout_paint(layout, room, LAND_FLOOR);
    if (site->is_arena) {
        layout_paint_oval(layout, area_grown(room, -2), LAND_PATCH);
        stand_corner_pillars(layout, area_grown(room, -2));
        return;
    }
    if (!site->is_start && rng_percent(layout->rng, layout->dark_rooms)) layout_darken(layout, room);
    switch ((RoomStyle)rng_below(layout->rng, ROOM_STYLE_COUNT)) {
    case ROOM_BOARDED: layout_paint(layout, area_grown(room, -1), LAND_PATCH); break;
    case ROOM_POOL: layout_paint(layout, area_around(site->middle, 2, 1), LAND_LIQUID); break;
    case ROOM_RACE:
        layout_paint(layout, (Area){site->middle.x, room.top, site->middle.x + 1, room.bottom}, LAND_LIQUID);
        layout_paint(layout, (Area){site->middle.x, site->middle.y, site->middle.x + 1, site->middle.y}, LAND_PATH);
        break;
    case ROOM_PILLARED: stand_corner_pillars(layout, area_grown(room, -2)); break;
    case ROOM_BARE:
    case ROOM_STYLE_COUNT: break;
    }
}

static void build_hall(Layout *layout, SiteLink link) {
    Area span = {int_min(link.from.x, link.to.x), int_min(link.from.y, link.to.y), int_max(link.from.x, link.to.x),
                 int_max(link.from.y, link.to.y)};
    layout_paint(layout, area_grown(span, HALL_MARGIN), LAND_FLOOR);
}

static void dig_corridor(Layout *layout, SiteLink link) {
    int32_t extra = rng_percent(layout->rng, WIDE_CORRIDOR_CHANCE);
    Cell *route = link_route(layout, link, CORRIDOR_RUN);
    for (int32_t i = 0; i < arrcount(route); i++) {
        layout_paint(layout, (Area){route[i].x - extra, route[i].y - extra, route[i].x + 1, route[i].y + 1},
                     LAND_FLOOR);
    }
    arrfree(route);
}

void generate_rooms(Layout *layout) {
    Sites sites = sites_scatter(layout, (SitesDesc){.plot_width = 13, .plot_height = 12, .drift = 1, .loops = 65});
    for (int32_t i = 0; i < arrcount(sites.links); i++) {
        if (rng_percent(layout->rng, HALL_CHANCE)) {
            build_hall(layout, sites.links[i]);
        } else {
            dig_corridor(layout, sites.links[i]);
        }
    }
    for (int32_t i = 0; i < arrcount(sites.sites); i++) build_room(layout, &sites.sites[i]);
    sites_free(&sites);
}
