#include "ui/hud/chart.h"

#include "sim/query/query.h"
#include "ui/hud/foes.h"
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

void chart_draw_sign(DrawList *list, const World *world, Box cell, Role role, bool pictures) {
    switch (role) {
    case ROLE_KNIGHT: draw_landmark(list, cell, pictures, role_sprite(world, role, 0), PAINT_WHITE, true); break;
    case ROLE_PORTAL: draw_landmark(list, cell, pictures, role_sprite(world, role, 0), PAINT_PORTAL, true); break;
    case ROLE_CHEST: draw_landmark(list, cell, pictures, role_sprite(world, role, 0), PAINT_GOLD, false); break;
    case ROLE_HIVE: draw_landmark(list, cell, pictures, role_sprite(world, role, 0), PAINT_BRASS, true); break;
    case ROLE_OBSTACLE: draw_landmark(list, cell, pictures, "effects/speech", PAINT_HEALING, false); break;
    case ROLE_ENEMY: draw_dot(list, cell, CREATURE_DOT, PAINT_DANGER, true); break;
    case ROLE_ITEM: draw_dot(list, cell, 2.5f, PAINT_CREAM, false); break;
    case ROLE_CRYSTAL: draw_dot(list, box_inset(cell, cell.width / 4), 1.5f, PAINT_CRYSTAL, true); break;
    case ROLE_NONE:
    case ROLE_HAZARD:
    case ROLE_COOLDOWN:
    case ROLE_COUNT: break;
    }
}

/* A portal shows even where the floor is unexplored: leaving is a choice, not a search. */
static Role sign_at(const World *world, Cell cell) {
    static const Role BY_IMPORTANCE[] = {ROLE_HIVE, ROLE_CHEST, ROLE_ITEM, ROLE_CRYSTAL};
    const Tile *tile = grid_tile(&world->grid, cell);
    if (tile_holds(tile, ROLE_PORTAL)) return ROLE_PORTAL;
    if (!tile->roles || !(tile->flags & TILE_SEEN)) return ROLE_NONE;
    if (tile->flags & TILE_VISIBLE && creature_first_exposed(world, cell)) return ROLE_ENEMY;
    const Entity *doodad = world_first_at(world, cell, ROLE_OBSTACLE);
    if (doodad && doodad->dialogue && !entity_has(doodad, ENTITY_INVESTIGATED)) return ROLE_OBSTACLE;
    for (int32_t i = 0; i < COUNT_OF(BY_IMPORTANCE); i++)
        if (tile_holds(tile, BY_IMPORTANCE[i])) return BY_IMPORTANCE[i];
    return ROLE_NONE;
}

void chart_draw(const Chart *chart, DrawList *list, const World *world) {
    for (int32_t y = chart->first.y; y < chart->end.y; y++) draw_ground_row(chart, list, world, y);
    Cell knight = world_knight(world)->physics.cell;
    for (Cell cell = chart->first; cell.y < chart->end.y; cell.y++) {
        for (cell.x = chart->first.x; cell.x < chart->end.x; cell.x++) {
            Role role = sign_at(world, cell);
            if (role == ROLE_ENEMY && !side_is_foe(world, creature_first_exposed(world, cell)->side))
                draw_dot(list, chart_cell_box(chart, cell), CREATURE_DOT, PAINT_HEALING, true);
            else if (role)
                chart_draw_sign(list, world, chart_cell_box(chart, cell), role, chart->pictures);
        }
    }
    bool shown =
        knight.x >= chart->first.x && knight.x < chart->end.x && knight.y >= chart->first.y && knight.y < chart->end.y;
    if (shown) chart_draw_sign(list, world, chart_cell_box(chart, knight), ROLE_KNIGHT, chart->pictures);
}
