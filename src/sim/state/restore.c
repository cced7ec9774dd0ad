/* Making a world playable again after its records were read from a file, which may hold anything. */
#include "sim/state/schema.h"

#include "sim/ai/ai.h"
#include "sim/effects/buffs.h"
#include "sim/items/item.h"
#include "sim/progress/draft.h"
#include "sim/rules/rulebook.h"
#include "sim/run/upkeep.h"
#include "sim/stats/creature.h"
#include "sim/world/sight.h"

static bool is_near_map(const Grid *grid, Cell cell) {
    return cell.x >= -1 && cell.y >= -1 && cell.x <= grid->width && cell.y <= grid->height;
}

static const char *entity_fault(const World *world, const Entity *entity) {
    Role role = entity->role;
    const Entity *parent = world_entity(world, entity->family.parent);
    bool is_carried = role == ROLE_COOLDOWN || (role == ROLE_ITEM && parent);
    if (role == ROLE_NONE || (role_table(role) != TABLE_NONE) != (entity->kind != 0))
        return "an entity has no role or no kind";
    if (role == ROLE_KNIGHT && entity != world_knight(world)) return "there is more than one knight";
    if (!parent && (handle_is_set(entity->family.parent) || role == ROLE_COOLDOWN))
        return "an entity's parent is missing";
    if (entity_has(entity, ENTITY_COLLIDES) == is_carried) return "an entity is neither carried nor on the map";
    if (!grid_contains(&world->grid, entity->physics.cell) || !is_near_map(&world->grid, entity->behaviour.home) ||
        !is_near_map(&world->grid, entity->behaviour.aim.cell))
        return "an entity is off the map";
    if (entity_has(entity, ENTITY_DEAD) != (role_is_creature(role) && entity->status.hp == 0) ||
        (role == ROLE_ENEMY && entity_has(entity, ENTITY_DEAD)))
        return "an entity is dead and alive at once";
    if (entity_has(entity, ENTITY_ACTS) && role != ROLE_KNIGHT && role != ROLE_ENEMY && role != ROLE_HAZARD)
        return "something acts that cannot";
    if (!parent) return NULL;
    /* Items hold nothing, and every other child is younger than its parent, so there can be no circle. */
    bool can_hold = role_is_creature(parent->role) || parent->role == ROLE_HAZARD ||
                    (parent->role == ROLE_CHEST && role == ROLE_ITEM);
    bool can_be_held = is_carried || (role == ROLE_ENEMY && parent->handle.generation < entity->handle.generation);
    return can_hold && can_be_held ? NULL : "an entity has a parent that it cannot have";
}

static const char *blame(const void **culprit, const void *record, const char *fault) {
    *culprit = record;
    return fault;
}

static const char *knight_fault(const World *world, const void **culprit) {
    const Knight *knight = &world->knight;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Entity *item = world_entity(world, knight->equipped[slot]);
        bool is_carried = item && item->role == ROLE_ITEM && handle_equal(item->family.parent, knight->entity);
        if (handle_is_set(knight->equipped[slot]) && !is_carried)
            return "something is equipped that is not in the pack";
        for (Slot other = 0; item && other < slot; other++)
            if (handle_equal(knight->equipped[other], item->handle)) return "one item is equipped twice";
    }
    for (int32_t i = 0; i < arrcount(knight->gifts); i++)
        if (!knight->gifts[i].gift) return blame(culprit, &knight->gifts[i], "a gift has no kind");
    for (int32_t i = 0; i < arrcount(knight->relics); i++)
        if (!knight->relics[i]) return blame(culprit, &knight->relics[i], "a relic has no kind");
    return NULL;
}

static bool phase_has_its_prompt(const World *world) {
    switch (world->phase) {
    case PHASE_DIALOGUE: return world->prompt.dialogue != 0;
    case PHASE_TRAVEL: return world_entity(world, world->prompt.portal) != NULL;
    case PHASE_LEVEL_UP: return draft_offers(world).count > 0;
    case PHASE_SHOP: return world->prompt.shop != 0;
    case PHASE_PLAY:
    case PHASE_DEAD:
    case PHASE_WON: return true;
    case PHASE_COUNT: break;
    }
    return false;
}

static const char *prompt_fault(const World *world) {
    const Prompt *prompt = &world->prompt;
    const Entity *portal = world_entity(world, prompt->portal);
    if (prompt->dialogue && prompt->page >= defs_dialogue(world->defs, prompt->dialogue)->pages.count)
        return "the open dialogue has no such page";
    if (handle_is_set(prompt->portal) && !(portal && portal->role == ROLE_PORTAL))
        return "the portal being taken is missing";
    return phase_has_its_prompt(world) ? NULL : "the phase has nothing to ask";
}

static const char *floor_fault(const World *world, const void **culprit) {
    if (!grid_contains(&world->grid, world->floor.task.start)) return "the task starts off the map";
    for (int32_t i = 0; i < arrcount(world->coming); i++)
        if (!world->coming[i].kind || !grid_contains(&world->grid, world->coming[i].cell))
            return blame(culprit, &world->coming[i], "an arrival has no kind, or is off the map");
    for (int32_t i = 0; i < arrcount(world->wares); i++)
        if (world->wares[i].entry >= defs_shop(world->defs, world->wares[i].shop)->wares.count)
            return blame(culprit, &world->wares[i], "a shop has no such ware");
    return prompt_fault(world);
}

static const char *find_fault(const World *world, const void **culprit) {
    const Entity *knight = world_entity(world, world->knight.entity);
    if (!world->grid.tiles || !world->setup.mode || !world->floor.region || world->floor.number < 1)
        return "there is no map, mode or floor";
    if (!knight || knight->role != ROLE_KNIGHT) return "there is no knight";
    if (entity_has(knight, ENTITY_DEAD) && !world_is_over(world)) return "the knight is dead but the game goes on";
    EACH_ENTITY (entity, world)
        if (entity_fault(world, entity)) return blame(culprit, entity, entity_fault(world, entity));
    const char *fault = knight_fault(world, culprit);
    return fault ? fault : floor_fault(world, culprit);
}

static const char *link_records(World *world, const void **culprit) {
    EACH_ENTITY (entity, world) {
        Entity *parent = world_entity(world, entity->family.parent);
        entity->family.parent = (Handle){0};
        entity_set_parent(world, entity, parent);
        entity_derive(world, entity);
        if (grid_tile(&world->grid, entity->physics.cell)->pile_size == UINT16_MAX)
            return blame(culprit, entity, "a pile is too high");
        if (entity_has(entity, ENTITY_COLLIDES)) grid_restore(world, entity);
        if (entity->role == ROLE_HIVE &&
            !(world_entity(world, world->hive) && world->hive.generation > entity->handle.generation))
            world->hive = entity->handle;
        if (entity_is_alive(entity)) entity_count(world, entity, 1);
        entity_note_upkeep(world, entity);
    }
    for (Buff *buff = pool_from(&world->buffs, 0); buff; buff = pool_from(&world->buffs, buff->handle.index + 1)) {
        Entity *bearer = world_entity(world, buff->bearer);
        if (!buff->kind || !bearer || !role_is_creature(bearer->role))
            return blame(culprit, buff, "a buff has no kind or no bearer");
        buff_attach(world, buff, bearer);
    }
    return NULL;
}

const char *world_restore(World *world, const void **culprit) {
    *culprit = world;
    const char *fault = find_fault(world, culprit);
    if (!fault) fault = link_records(world, culprit);
    if (!fault) fault = ground_restore(world, culprit);
    if (fault) return fault;
    world->rulebook = rulebook_create(world);
    items_deal_looks(world);
    EACH_ENTITY (entity, world)
        if (role_is_creature(entity->role)) creature_refresh(world, entity);
    passage_update(world);
    world_update_flow(world);
    sight_update(world);
    return NULL;
}
