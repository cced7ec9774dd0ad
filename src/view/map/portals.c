#include "view/map/portals.h"

#include "view/map/atmosphere.h"
#include "view/map/terrain.h"

/* As shares of the sprite: the opening of the arch, whose stones hide its upper corners. */
static const Box OPENING = {0.24f, 0.19f, 0.52f, 0.72f};

/* As shares of the opening's width. */
static const float SCENERY_SIZE = 0.7f, TOKEN_SIZE = 0.86f;

static const Glow SEALED_GLOW = {0x6a4a9a, 1}, OPEN_GLOW = {0x6f5a96, 3};

/* That of no region, if the run ends there. */
static const RegionDef *region_beyond(const World *world, const Entity *portal) {
    if (floor_is_last(world)) return defs_region(world->defs, 0);
    return defs_region(world->defs, road_floor(world, world->floor.number + 1, road_of_portal(world, portal))->region);
}

/* The location's sprite, or else the enemy that it adds. NULL if it has neither. */
static const char *token_of(const World *world, const LocationDef *location) {
    if (*location->head.sprite) return location->head.sprite;
    return location->enemies.count ? role_sprite(world, ROLE_ENEMY, location->enemies.items[0].enemy) : NULL;
}

/* A row of wall and a row of ground, two cells wide. */
static void draw_scenery(const Defs *defs, const RegionDef *region, DrawList *list, Box opening) {
    float side = ceilf(SCENERY_SIZE * opening.width);
    for (int32_t row = 1; row >= 0; row--) {
        const TerrainDef *terrain = defs_terrain(defs, row ? region->floor : region->wall);
        for (int32_t column = 0; column < 2 && terrain->head.ref; column++) {
            Box box = {roundf(box_centre(opening).x) + side * (float)(column - 1),
                       roundf(opening.y) + side * (float)row, side, side};
            terrain_draw_variant(list, terrain, (Cell){column, row}, true, &(SpriteDraw){.box = box});
        }
    }
}

static void draw_view(const World *world, const Entity *portal, DrawList *list, Box opening) {
    const RegionDef *region = region_beyond(world, portal);
    const LocationDef *location = defs_location(world->defs, portal->kind);
    Rgba air = paint_or(region->motes, PAINT_LAMP);
    draw_push_clip(list, opening);
    draw_rect(list, opening, rgba_mix(air, PAINT_INK, 0.45f));
    draw_scenery(world->defs, region, list, opening);
    draw_box(list, &(BoxDraw){.box = opening, .fill = rgba_faded(air, 0.04f), .fill_bottom = rgba_faded(air, 0.25f)});
    if (location->dark) draw_rect(list, opening, rgba_faded(PAINT_INK, 0.7f));
    const char *token = token_of(world, location);
    float side = roundf(TOKEN_SIZE * opening.width);
    if (token)
        draw_sprite(list, token,
                    &(SpriteDraw){.box = {box_centre(opening).x - side / 2, opening.y + opening.height - 1.05f * side,
                                          side, side}});
    if (entity_has(portal, ENTITY_SEALED)) draw_rect(list, opening, rgba_faded(PAINT_INK, 0.4f));
    draw_pop_clip(list);
}

static Box opening_of(Box arch) {
    return (Box){arch.x + OPENING.x * arch.width, arch.y + OPENING.y * arch.height, OPENING.width * arch.width,
                 OPENING.height * arch.height};
}

void portals_draw_arch(const World *world, const Entity *portal, DrawList *list, const SpriteDraw *arch) {
    SpriteDraw stones = *arch;
    stones.pose = "hollow";
    if (arch->grow.x == 0) draw_view(world, portal, list, opening_of(arch->box));
    draw_sprite(list, entity_has(portal, ENTITY_SEALED) ? "props/portal-sealed" : portal->graphics.sprite, &stones);
}

void portals_draw(const ViewStage *stage, const Entity *portal, DrawList *list, const SpriteDraw *arch) {
    bool is_open = !entity_has(portal, ENTITY_SEALED);
    Box opening = opening_of(arch->box);
    if (is_open) draw_glow(list, box_centre(opening), 1.1f * arch->box.width, rgba_faded(PAINT_PORTAL, 0.6f));
    portals_draw_arch(stage->world, portal, list, arch);
    if (is_open)
        draw_surface(list,
                     &(SurfaceDraw){.kind = SURFACE_SWIRL, .box = opening, .colour = rgba_faded(PAINT_PORTAL, 0.12f)});
    atmosphere_glow(stage, list, cell_centre(portal->physics.cell), is_open ? OPEN_GLOW : SEALED_GLOW,
                    cell_seed(portal->physics.cell));
}
