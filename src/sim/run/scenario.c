#include "sim/run/scenario.h"

#include "sim/effects/spawn.h"
#include "sim/items/loot.h"

static Ref terrain_for(const RegionDef *region, char symbol) {
    if (symbol == '#') return region->wall;
    return symbol == ',' ? region->path : symbol == '~' ? region->liquid : region->floor;
}

void scenario_lay_map(World *world, const ScenarioDef *scenario) {
    const RegionDef *region = defs_region(world->defs, scenario->region);
    world->floor = (Floor){.number = 1, .region = scenario->region};
    grid_reset(&world->grid, scenario->width, scenario->height, defs_terrain(world->defs, region->floor));
    for (int32_t y = 0; y < scenario->height; y++) {
        for (int32_t x = 0; x < scenario->width; x++) {
            char symbol = scenario->map[y][x];
            grid_set_terrain(&world->grid, (Cell){x, y}, defs_terrain(world->defs, terrain_for(region, symbol)));
            if (symbol != ':')
                grid_mark(&world->grid, (Cell){x, y}, scenario->unexplored ? TILE_LIT : TILE_LIT | TILE_SEEN);
        }
    }
    grid_place(world, world_knight(world), world_mode(world)->knight.at);
}

static void place_enemy(World *world, const Placement *placement, Cell cell) {
    Entity *enemy = spawn_enemy(world, placement->kind, cell);
    Status *status = &enemy->status;
    if (placement->max_hp) status->max_hp = placement->max_hp;
    status->hp = placement->hp ? placement->hp : int_min(status->hp, status->max_hp);
    status->max_hp = int_max(status->max_hp, status->hp);
    enemy->name = placement->name;
    enemy->behaviour.script = placement->script;
    entity_set(enemy, ENTITY_AWAKE, !placement->asleep);
}

/* From a random cell on to the first with room, so that it ends even when the map is full. */
static void scatter(World *world, const Placement *placement) {
    Flow *flow = &world->flow;
    flow_update(flow, &world->grid, world_knight(world)->physics.cell);
    for (int32_t i = 0; i < placement->amount && entity_has_room(world); i++) {
        int32_t rank = rng_below(&world->map_rng, flow->reached), tries = 0;
        for (; !spawn_has_room(world, placement->kind, flow_cell(flow, &world->grid, rank));
             rank = (rank + 1) % flow->reached)
            if (++tries == flow->reached) return;
        place_enemy(world, placement, flow_cell(flow, &world->grid, rank));
    }
}

static void give_items(World *world, const Placement *placement, ItemPlace place) {
    for (int32_t i = 0; i < placement->items.count; i++) loot_give_spec(world, &placement->items.items[i], place);
}

/* Returns the one thing that it made, if it made just one. */
static Entity *place(World *world, const Placement *placement) {
    Cell at = placement->at;
    Entity *entity = NULL;
    switch (placement->type) {
    case PLACE_ENEMY:
        for (int32_t i = 0; i < int_max(1, placement->amount) && spawn_has_room(world, placement->kind, at); i++)
            place_enemy(world, placement, at);
        break;
    case PLACE_HORDE: scatter(world, placement); break;
    case PLACE_ITEM: give_items(world, placement, (ItemPlace){.cell = at}); break;
    case PLACE_OBSTACLE: return spawn_obstacle(world, placement->kind, at);
    case PLACE_CRYSTAL: return spawn_crystal(world, placement->amount, at);
    case PLACE_HAZARD: return spawn_hazard(world, placement->kind, placement->amount, at);
    case PLACE_HIVE: return spawn_hive(world, placement->amount, at);
    case PLACE_CHEST:
        entity = spawn_chest(world, at);
        give_items(world, placement, (ItemPlace){.holder = entity});
        break;
    case PLACE_PORTAL:
        entity = spawn_portal(world, placement->kind, 0, placement->opens_after, at);
        entity_set(entity, ENTITY_NEEDS_CLEAR, placement->opens_when_clear);
        break;
    }
    return entity;
}

void scenario_place_all(World *world, const ScenarioDef *scenario) {
    for (int32_t i = 0; i < scenario->place.count; i++) {
        const Placement *placement = &scenario->place.items[i];
        /* The loader has checked a drawn map, but cannot know a generated one. */
        if (placement->type != PLACE_HORDE && grid_is(&world->grid, placement->at, TILE_WALL)) continue;
        Entity *entity = place(world, placement);
        if (entity) entity->name = placement->name;
        if (entity && placement->dialogue) entity->dialogue = placement->dialogue;
    }
}
