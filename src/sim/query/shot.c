#include "sim/query/shot.h"

static bool sees(const World *world, Cell cell) {
    return grid_is(&world->grid, cell, TILE_VISIBLE);
}

/* A path that ends out of sight is drawn only to the edge of it, or its length would show who stands in the dark. */
static void lay_path(Forecast *forecast, const World *world, Cell end) {
    Cell cell = world_knight(world)->physics.cell;
    arrclear(forecast->path);
    while (!cell_equal(cell, end)) {
        Cell next = cell_step(cell, forecast->command.direction);
        if (!sees(world, end) && !sees(world, next)) break;
        cell = next;
        arrput(forecast->path, cell);
    }
    forecast->flight.end = cell;
    forecast->flight.length = arrcount(forecast->path);
}

void shot_trace(Forecast *forecast, const World *world, const Move *move) {
    Flight flight = flight_is_lobbed(world, move->item, move->type, move->distance)
                        ? flight_lob(world, move->item, move->direction, move->distance)
                        : flight_trace(world, move->item, move->type, move->direction, 0);
    if (sees(world, flight.end)) forecast->flight = flight;
    lay_path(forecast, world, flight.end);
}

void shot_read(Forecast *forecast, const World *world, const Event *events) {
    Cell origin = world_knight(world)->physics.cell;
    bool ends_in_sight = false;
    for (const Event *event = events; event < events + arrcount(events); event++) {
        bool is_flight = event->type == EVENT_THROWN || (event->type == EVENT_ZAPPED && event->zapped.ability);
        if (is_flight) ends_in_sight = sees(world, event->to);
        if (is_flight && cell_equal(event->from, origin)) lay_path(forecast, world, event->to);
        if (event->type == EVENT_CAST_CELL && event->who.role == ROLE_KNIGHT && ends_in_sight && sees(world, event->to))
            arrput(forecast->area, event->to);
    }
}
