#include "ui/hud/chart.h"

#include "sim/query/query.h"
#include "ui/hud/foes.h"
#include "ui/hud/trade.h"
#include "ui/kit/kit.h"

static const float MOST_CELL = 30, LEAST_PICTURE = 22, CREATURE_DOT = 3;

Chart chart_fit(const Kit *kit, const World *world, Box box, Cell centre, float least_cell) {
    const Grid *grid = &world->grid;
    float size =
        float_clamp(float_min(box.width / (float)grid->width, box.height / (float)grid->height), least_cell, MOST_CELL);
    size = float_max(floorf(size * kit->scale), 1) / kit->scale;
    Cell span = {int_min(grid->width, (int32_t)(box.width / size)),
                 int_min(grid->height, (int32_t)(box.height / size))};
    Cell first = {int_clamp(centre.x - span.x / 2, 0, grid->width - span.x),
                  int_clamp(centre.y - span.y / 2, 0, grid->height - span.y)};
    Box used = box_centred_in(box, size * (float)span.x, size * (float)span.y);
    Vec2 origin = {roundf(used.x * kit->scale) / kit->scale - size * (float)first.x,
                   roundf(used.y * kit->scale) / kit->scale - size * (float)first.y};
    return (Chart){origin, size, first, {first.x + span.x, first.y + span.y}, false};
}

Box chart_cell_box(const Chart *chart, Cell cell) {
    float size = chart->cell_size;
    return (Box){chart->origin.x + size * (float)cell.x, chart->origin.y + size * (float)cell.y, size, size};
}

Cell chart_cell_at(const Chart *chart, Vec2 point) {
    return cell_under(vec_scale(vec_between(chart->origin, point), 1 / chart->cell_size));
}

/* Packs all that colour_of reads into one number, so that neighbours can be compared. 0 is a cell that is left dark. */
static int32_t look_of(const World *world, const Tile *tile) {
    /* A wall that is a cover is a gate or some other fixture, and worth finding again. */
    if (!(tile->flags & TILE_SEEN) || (tile->flags & TILE_WALL && !defs_terrain(world->defs, tile->terrain)->cover))
        return 0;
    enum { IN_SIGHT = 1, OBSTRUCTED = 2, TERRAIN_SHIFT = 2 };
    int32_t look = (tile->terrain + 1) << TERRAIN_SHIFT;
    if (tile_holds(tile, ROLE_OBSTACLE)) look |= OBSTRUCTED;
    if (tile->flags & TILE_VISIBLE) look |= IN_SIGHT;
    return look;
}

static Rgba colour_of(const World *world, const Tile *tile) {
    Rgba colour = paint_or(defs_terrain(world->defs, tile->terrain)->colour, PAINT_DISABLED);
    if (tile_holds(tile, ROLE_OBSTACLE)) colour = rgba_mix(colour, PAINT_INK, 0.45f);
    return tile->flags & TILE_VISIBLE ? rgba_mix(colour, PAINT_CREAM, 0.1f) : rgba_mix(colour, PAINT_INK, 0.2f);
}

/* One box for each run of like cells. */
static void draw_ground_row(const Chart *chart, DrawList *list, const World *world, int32_t y) {
    for (int32_t x = chart->first.x, end; x < chart->end.x; x = end) {
        const Tile *tile = grid_tile(&world->grid, (Cell){x, y});
        end = x + 1;
        while (end < chart->end.x && look_of(world, tile + (end - x)) == look_of(world, tile)) end++;
        Box run = chart_cell_box(chart, (Cell){x, y});
        run.width *= (float)(end - x);
        if (look_of(world, tile)) draw_rect(list, run, colour_of(world, tile));
    }
}

static void draw_dot(DrawList *list, Box cell, float least, Rgba colour, bool round) {
    float side = float_max(cell.width * 0.8f, least);
    draw_box(list,
             &(BoxDraw){.box = box_around(box_centre(cell), side, side), .radius = round ? side : 0, .fill = colour});
}

static void draw_landmark(DrawList *list, Box cell, bool picture, const char *sprite, Rgba colour, bool round) {
    float side = float_max(cell.width * 1.5f, LEAST_PICTURE);
    if (picture) {
        icon_draw(list, box_around(box_centre(cell), side, side), sprite);
        return;
    }
    draw_dot(list, cell, 8, PAINT_INK, round);
    draw_dot(list, cell, 5.5f, colour, round);
}

/* A diamond, so that it differs from the others by more than its colour. */
static void draw_objective(DrawList *list, Box cell, bool picture) {
    if (picture) {
        draw_landmark(list, cell, true, "effects/pennant", PAINT_TASK, false);
        return;
    }
    float side = float_max(cell.width, 8);
    draw_box(list, &(BoxDraw){.box = box_around(box_centre(cell), side, side),
                              .fill = PAINT_TASK,
                              .border = PAINT_INK,
                              .border_width = 1.2f,
                              .rotation = QUARTER_TURN / 2});
}

static void draw_role(DrawList *list, const World *world, Box cell, bool picture, Role role, Rgba colour) {
    draw_landmark(list, cell, picture, role_sprite(world, role, 0), colour, role != ROLE_CHEST);
}

void chart_draw_sign(DrawList *list, const World *world, Box cell, ChartSign sign, bool pictures) {
    switch (sign) {
    case SIGN_KNIGHT: draw_role(list, world, cell, pictures, ROLE_KNIGHT, PAINT_WHITE); break;
    case SIGN_OBJECTIVE: draw_objective(list, cell, pictures); break;
    case SIGN_PORTAL: draw_role(list, world, cell, pictures, ROLE_PORTAL, PAINT_PORTAL); break;
    case SIGN_CHEST: draw_role(list, world, cell, pictures, ROLE_CHEST, PAINT_GOLD); break;
    case SIGN_HIVE: draw_role(list, world, cell, pictures, ROLE_HIVE, PAINT_BRASS); break;
    case SIGN_SHOP: draw_landmark(list, cell, pictures, "ui/coin", PAINT_GOLD, true); break;
    case SIGN_TALK: draw_landmark(list, cell, pictures, "effects/speech", PAINT_HEALING, false); break;
    case SIGN_FRIEND: draw_dot(list, cell, CREATURE_DOT, PAINT_HEALING, false); break;
    case SIGN_ENEMY: draw_dot(list, cell, CREATURE_DOT, PAINT_DANGER, true); break;
    case SIGN_ARRIVAL:
        draw_ring(list, box_centre(cell), float_max(cell.width * 0.45f, 2.5f), pictures ? 2 : 1, PAINT_EMBER);
        break;
    case SIGN_ITEM: draw_dot(list, cell, 2.5f, PAINT_CREAM, false); break;
    case SIGN_CRYSTAL: draw_dot(list, box_inset(cell, cell.width / 4), 1.5f, PAINT_CRYSTAL, true); break;
    case SIGN_NONE: break;
    }
}

bool chart_holds_objective(const World *world, Cell cell) {
    const Entity *enemy = world_first_enemy(world, cell);
    EACH_THING_AT (thing, world, cell)
        if (entity_has(thing, ENTITY_OBJECTIVE)) return true;
    return enemy && entity_has(enemy, ENTITY_OBJECTIVE);
}

/* Portals and objectives show even where the floor is unexplored: they are a choice, not a search. */
static ChartSign sign_at(const World *world, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    if (!tile->roles) return SIGN_NONE;
    if (tile_holds(tile, ROLE_PORTAL)) return SIGN_PORTAL;
    if (chart_holds_objective(world, cell)) return SIGN_OBJECTIVE;
    if (!(tile->flags & TILE_SEEN)) return SIGN_NONE;
    const Entity *creature = tile->flags & TILE_VISIBLE ? creature_first_exposed(world, cell) : NULL;
    if (creature) return side_is_foe(world, creature->side) ? SIGN_ENEMY : SIGN_FRIEND;
    const Entity *doodad = world_first_at(world, cell, ROLE_OBSTACLE);
    if (doodad && prop_keeps_shop(world->defs, doodad->kind)) return SIGN_SHOP;
    if (doodad && doodad->dialogue && !entity_has(doodad, ENTITY_INVESTIGATED)) return SIGN_TALK;
    if (tile_holds(tile, ROLE_HIVE)) return SIGN_HIVE;
    if (tile_holds(tile, ROLE_CHEST)) return SIGN_CHEST;
    if (tile_holds(tile, ROLE_ITEM)) return SIGN_ITEM;
    return tile_holds(tile, ROLE_CRYSTAL) ? SIGN_CRYSTAL : SIGN_NONE;
}

static void draw_sign_at(const Chart *chart, DrawList *list, const World *world, Cell cell, ChartSign sign) {
    bool shown = cell.x >= chart->first.x && cell.x < chart->end.x && cell.y >= chart->first.y && cell.y < chart->end.y;
    if (sign && shown) chart_draw_sign(list, world, chart_cell_box(chart, cell), sign, chart->pictures);
}

void chart_draw(const Chart *chart, DrawList *list, const World *world) {
    for (int32_t y = chart->first.y; y < chart->end.y; y++) draw_ground_row(chart, list, world, y);
    for (int32_t i = 0; i < arrcount(world->coming); i++)
        draw_sign_at(chart, list, world, world->coming[i].cell, SIGN_ARRIVAL);
    for (Cell cell = chart->first; cell.y < chart->end.y; cell.y++)
        for (cell.x = chart->first.x; cell.x < chart->end.x; cell.x++)
            draw_sign_at(chart, list, world, cell, sign_at(world, cell));
    draw_sign_at(chart, list, world, world_knight(world)->physics.cell, SIGN_KNIGHT);
}
