#include "sim/mapgen/placing.h"

#include "sim/effects/roster.h"
#include "sim/effects/spawn.h"
#include "sim/items/loot.h"

Ref terrain_running(const Defs *defs, Ref terrain, Direction way) {
    Ref turned = terrain;
    for (int32_t quarters = 0; way && turned && quarters < 4; quarters++) {
        if (defs_terrain(defs, turned)->carries == way) return turned;
        turned = defs_terrain(defs, turned)->turned;
    }
    return terrain;
}

void placement_lay(World *world, const Placement *placement, Cell cell, Direction carries) {
    if (!placement->terrain) return;
    Ref terrain = terrain_running(world->defs, placement->terrain, carries);
    ground_set(world, cell, (GroundChange){terrain, placement->under, 0});
}

static void place_enemy(World *world, const Placement *placement, Cell cell, bool is_first) {
    Entity *enemy = spawn_enemy(world, placement->kind, cell);
    if (is_first && (placement->affix || placement->elite))
        spawn_make_elite(world, enemy, placement->affix ? placement->affix : roster_pick_affix(world, &world->map_rng));
    entity_set(enemy, ENTITY_OBJECTIVE, placement->objective);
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
        place_enemy(world, placement, flow_cell(flow, &world->grid, rank), i == 0);
    }
}

static void give_items(World *world, const Placement *placement, ItemPlace place) {
    for (int32_t i = 0; i < placement->items.count; i++) loot_give_spec(world, &placement->items.items[i], place);
    for (int32_t i = 0; placement->loot && i < placement->draws; i++) loot_give(world, placement->loot, place, false);
}

/* Returns the one thing that it made, if it made just one. */
static Entity *place(World *world, const Placement *placement, Cell at) {
    Entity *entity = NULL;
    switch (placement->type) {
    case PLACE_ENEMY:
        for (int32_t i = 0; i < int_max(1, placement->amount) && spawn_has_room(world, placement->kind, at); i++)
            place_enemy(world, placement, at, i == 0);
        break;
    case PLACE_HORDE: scatter(world, placement); break;
    case PLACE_TERRAIN: break;
    case PLACE_LOOT:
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

void placement_make(World *world, const Placement *placement, Cell cell) {
    /* The loader has checked a drawn map, but cannot know a generated one. */
    if (placement->type != PLACE_HORDE && (grid_is(&world->grid, cell, TILE_WALL) || !entity_has_room(world))) return;
    Entity *entity = place(world, placement, cell);
    if (entity) entity->name = placement->name;
    if (entity) entity_set(entity, ENTITY_OBJECTIVE, placement->objective);
    if (entity && placement->dialogue) entity->dialogue = placement->dialogue;
}
