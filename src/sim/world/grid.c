#include "sim/world/grid.h"

#include "base/numbers/hash.h"
#include "sim/world/world.h"

static inline Tile *tile_at(Grid *grid, Cell cell) {
    ENSURE(grid_contains(grid, cell));
    return &grid->tiles[grid_index(grid, cell)];
}

/* The terrain hash is a sum of these, so one cell can be taken out and put back. */
static uint64_t tile_hash(const Grid *grid, Cell cell, const Tile *tile) {
    uint64_t place = (uint64_t)cell.y << 32 | (uint64_t)cell.x << 8 | (tile->flags & (TILE_LIT | TILE_SEEN));
    return hash_mix(grid->terrain_ids[tile->terrain] + place);
}

static uint32_t flags_of(const TerrainDef *terrain) {
    uint32_t flags = terrain->wall ? TILE_WALL : 0;
    if (terrain->wall ? !terrain->see_through : terrain->opaque) flags |= TILE_OPAQUE;
    if (terrain->chasm) flags |= TILE_CHASM;
    return terrain_acts(terrain) ? flags | TILE_ACTS : flags;
}

static void lay(Grid *grid, Cell cell, const TerrainDef *terrain) {
    ENSURE(terrain->head.ref <= TERRAIN_LIMIT);
    Tile *tile = tile_at(grid, cell);
    grid->terrain_ids[terrain->head.ref] = terrain->head.id_hash;
    tile->terrain = (uint8_t)terrain->head.ref;
    uint32_t was = tile->flags;
    tile->flags = (uint8_t)((was & (TILE_LIT | TILE_SEEN | TILE_VISIBLE)) | flags_of(terrain));
    grid->acting_cells += ((tile->flags & TILE_ACTS) != 0) - ((was & TILE_ACTS) != 0);
    if ((was ^ tile->flags) & (TILE_WALL | TILE_CHASM)) {
        grid->wall_revision++;
        grid->barrier_revision++;
    }
    grid->terrain_hash += tile_hash(grid, cell, tile);
}

void grid_reset(Grid *grid, int32_t width, int32_t height, const TerrainDef *terrain) {
    ENSURE(width > 0 && height > 0 && width <= MAP_SIDE_LIMIT && height <= MAP_SIDE_LIMIT);
    Grid fresh = {.width = width,
                  .height = height,
                  .stride = width + 2,
                  .revision = grid->revision + 1,
                  .wall_revision = grid->wall_revision + 1,
                  .barrier_revision = grid->barrier_revision + 1};
    grid_free(grid);
    *grid = fresh;
    int32_t tile_count = grid_tile_count(grid);
    grid->tiles = memory_alloc((size_t)tile_count, sizeof *grid->tiles);
    for (int32_t i = 0; i < tile_count; i++) grid->tiles[i].flags = TILE_WALL | TILE_OPAQUE;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) lay(grid, (Cell){x, y}, terrain);
    quadtree_reset(&grid->enemies, width, height);
}

void grid_free(Grid *grid) {
    memory_free(grid->tiles);
    arrfree(grid->mates);
    quadtree_free(&grid->enemies);
    *grid = (Grid){0};
}

void grid_copy(Grid *to, const Grid *from, int32_t slot_count) {
    Grid room = *to;
    size_t size = (size_t)grid_tile_count(from) * sizeof *from->tiles;
    *to = *from;
    to->tiles = grid_tile_count(&room) == grid_tile_count(from) ? room.tiles : memory_resize(room.tiles, size);
    memcpy(to->tiles, from->tiles, size);
    to->enemies = room.enemies;
    quadtree_copy(&to->enemies, &from->enemies);
    to->mates = room.mates;
    int32_t mate_count = int_min(arrcount(from->mates), slot_count + 1);
    arrcopy(to->mates, from->mates, mate_count);
}

void grid_set_terrain(Grid *grid, Cell cell, const TerrainDef *terrain) {
    grid->terrain_hash -= tile_hash(grid, cell, tile_at(grid, cell));
    lay(grid, cell, terrain);
    grid->revision++;
}

void grid_mark(Grid *grid, Cell cell, uint32_t flags) {
    Tile *tile = tile_at(grid, cell);
    uint32_t fresh = flags & (TILE_LIT | TILE_SEEN) & ~(uint32_t)tile->flags;
    if (!fresh) return;
    grid->terrain_hash -= tile_hash(grid, cell, tile);
    tile->flags = (uint8_t)(tile->flags | fresh);
    grid->terrain_hash += tile_hash(grid, cell, tile);
    if (fresh & TILE_LIT) grid->revision++;
}

/* Bresenham's line, always drawn from the upper end so that both directions meet the same cells. */
static bool line_avoids(const Grid *grid, Cell from, Cell to, TileFlag blocking) {
    if (from.y > to.y || (from.y == to.y && from.x > to.x)) return line_avoids(grid, to, from, blocking);
    int32_t across = int_abs(to.x - from.x), down = to.y - from.y, error = across - down;
    for (Cell at = from; !cell_equal(at, to);) {
        Cell next = at;
        int32_t doubled = 2 * error;
        if (doubled > -down) {
            next.x += to.x > from.x ? 1 : -1;
            error -= down;
        }
        if (doubled < across) {
            next.y++;
            error += across;
        }
        bool between_corners = next.x != at.x && next.y != at.y && grid_is(grid, (Cell){next.x, at.y}, blocking) &&
                               grid_is(grid, (Cell){at.x, next.y}, blocking);
        if (between_corners || (!cell_equal(next, to) && grid_is(grid, next, blocking))) return false;
        at = next;
    }
    return true;
}

bool grid_line_is_clear(const Grid *grid, Cell from, Cell to) {
    return line_avoids(grid, from, to, TILE_WALL);
}

bool grid_line_is_visible(const Grid *grid, Cell from, Cell to) {
    return line_avoids(grid, from, to, TILE_WALL | TILE_OPAQUE);
}

Cell grid_resting_place(const Grid *grid, Cell cell) {
    for (int32_t distance = 1; distance <= RANGE_LIMIT && grid_is(grid, cell, TILE_CHASM); distance++) {
        for (int32_t i = 0; i < 4 * distance; i++) {
            Cell near = cell_on_diamond(cell, distance, i);
            if (grid_is_open(grid, near) && grid_line_is_clear(grid, cell, near)) return near;
        }
    }
    return cell;
}

static void note_barrier(Grid *grid, const Entity *entity) {
    if (BARRIER_ROLES & 1u << entity->role) grid->barrier_revision++;
}

static Occupants *occupants_for(Tile *tile, const Entity *entity) {
    return entity->role == ROLE_ENEMY ? &tile->enemies : &tile->things;
}

/* Where the occupant after `link` is noted, and where the one before it is. If `link` is none, those are the cell's
 * first and last. */
static Link *link_after(const Grid *grid, Occupants *occupants, Link link) {
    return link ? &grid->mates[link].next : &occupants->first;
}

static Link *link_before(const Grid *grid, Occupants *occupants, Link link) {
    return link ? &grid->mates[link].previous : &occupants->last;
}

static inline void link_in(World *world, Tile *tile, Entity *entity, CellMates mates) {
    Grid *grid = &world->grid;
    Occupants *occupants = occupants_for(tile, entity);
    Link link = entity_link(entity);
    while (arrcount(grid->mates) <= world->entities.end) arrput(grid->mates, (CellMates){0});
    grid->mates[link] = mates;
    *link_after(grid, occupants, mates.previous) = link;
    *link_before(grid, occupants, mates.next) = link;
    entity->flags |= ENTITY_COLLIDES;
    tile->roles = (uint16_t)(tile->roles | 1u << entity->role);
    if (entity->role != ROLE_ENEMY) {
        note_barrier(grid, entity);
        return;
    }
    bool is_of_one_kind = entity->kind <= UINT16_MAX && (!tile->pile_size || tile->pile_kind == entity->kind);
    tile->pile_kind = is_of_one_kind ? (uint16_t)entity->kind : 0;
    if (tile->pile_size++ == 0) quadtree_set(&grid->enemies, entity->physics.cell, true);
}

void grid_place(World *world, Entity *entity, Cell cell) {
    grid_lift(world, entity);
    Tile *tile = tile_at(&world->grid, cell);
    entity->physics.cell = cell;
    entity->physics.arrival = ++world->arrivals;
    link_in(world, tile, entity, (CellMates){.previous = occupants_for(tile, entity)->last});
}

void grid_restore(World *world, Entity *entity) {
    Tile *tile = tile_at(&world->grid, entity->physics.cell);
    CellMates mates = {.previous = occupants_for(tile, entity)->last};
    while (mates.previous && world_follow(world, mates.previous)->physics.arrival > entity->physics.arrival)
        mates = (CellMates){.previous = world->grid.mates[mates.previous].previous, .next = mates.previous};
    link_in(world, tile, entity, mates);
}

void grid_lift(World *world, Entity *entity) {
    if (!entity_has(entity, ENTITY_COLLIDES)) return;
    Physics *physics = &entity->physics;
    Tile *tile = tile_at(&world->grid, physics->cell);
    Occupants *occupants = occupants_for(tile, entity);
    CellMates mates = world->grid.mates[entity_link(entity)];
    *link_after(&world->grid, occupants, mates.previous) = mates.next;
    *link_before(&world->grid, occupants, mates.next) = mates.previous;
    world->grid.mates[entity_link(entity)] = (CellMates){0};
    physics->arrival = 0;
    entity_set(entity, ENTITY_COLLIDES, false);

    bool was_last =
        entity->role == ROLE_ENEMY ? --tile->pile_size == 0 : !world_first_at(world, physics->cell, entity->role);
    if (!was_last) return;
    tile->roles = (uint16_t)(tile->roles & ~(1u << entity->role));
    if (entity->role == ROLE_ENEMY)
        quadtree_set(&world->grid.enemies, physics->cell, false);
    else
        note_barrier(&world->grid, entity);
}
