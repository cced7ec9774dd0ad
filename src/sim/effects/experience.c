#include "sim/effects/experience.h"

#include "sim/effects/cast.h"
#include "sim/effects/triggers.h"
#include "sim/stats/creature.h"

void experience_gain(World *world, int32_t xp) {
    world->knight.xp = int_add(world->knight.xp, int_max(0, xp));
    world->knight.level_xp = int_add(world->knight.level_xp, int_max(0, xp));
}

static void collect(World *world, Entity *crystal) {
    Entity *knight = world_knight(world);
    Event *event = event_emit(world, EVENT_CRYSTAL_COLLECTED, crystal);
    event->to = knight->physics.cell;
    event->crystal_collected.xp = crystal->crystal.xp;
    event->crystal_collected.total_before = world->knight.xp;
    experience_gain(world, crystal->crystal.xp);
    event->crystal_collected.total_after = world->knight.xp;
    entity_retire(world, crystal);
    triggers_fire(world, knight, TRIGGER_COLLECT, NULL, crystal->crystal.xp);
}

void experience_collect_at(World *world, Cell cell) {
    for (Entity *crystal; (crystal = world_first_at(world, cell, ROLE_CRYSTAL));) collect(world, crystal);
}

void experience_collect_near(World *world, int32_t radius) {
    if (radius <= 0 || !world->role_counts[ROLE_CRYSTAL]) return;
    Cell centre = world_knight(world)->physics.cell;
    radius = int_min(radius, 2 * MAP_SIDE_LIMIT);
    for (int32_t y = int_max(0, centre.y - radius); y <= int_min(world->grid.height - 1, centre.y + radius); y++)
        for (int32_t x = int_max(0, centre.x - radius); x <= int_min(world->grid.width - 1, centre.x + radius); x++)
            if (cell_within(centre, (Cell){x, y}, radius)) experience_collect_at(world, (Cell){x, y});
}
