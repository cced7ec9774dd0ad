#include "kit.h"

#include "sim/effects/buffs.h"
#include "sim/run/run.h"

void kit_restart(Stage *stage, uint64_t seed) {
    world_destroy(stage->world);
    ((ScenarioDef *)stage->defs->scenario)->seed = seed;
    stage->world = run_start_scenario(stage->defs);
    arrclear(stage->events);
}

Entity *kit_give(Stage *stage, Ref kind) {
    Entity *item = item_create(stage->world, kind);
    if (item_has_charges(item_def(stage->world, item))) item->item.value = 4 * CHARGE_VALUE;
    require(item_transfer(stage->world, item, (ItemPlace){.holder = world_knight(stage->world)}, false));
    return item;
}

bool kit_play(Stage *stage, const char *verb, const Entity *item, const char *rest) {
    return stage_play(stage,
                      arena_format(&stage->arena, "%s #%d%s%s", verb, item->handle.generation, *rest ? " " : "", rest));
}

static bool is_instance(const Stage *stage, const Entity *entity, const char *id) {
    return entity->role == ROLE_ITEM && (!id || entity->kind == stage_ref(stage, TABLE_ITEM, id));
}

int32_t kit_in_pack(const Stage *stage, const char *id) {
    int32_t count = 0;
    EACH_CHILD (child, stage->world, world_knight(stage->world)) count += is_instance(stage, child, id);
    return count;
}

int32_t kit_on_ground(const Stage *stage, const char *id) {
    int32_t count = 0;
    EACH_ENTITY (entity, stage->world) count += is_instance(stage, entity, id) && entity_has(entity, ENTITY_COLLIDES);
    return count;
}

Entity *kit_item(const Stage *stage, const char *id) {
    Entity *oldest = NULL;
    EACH_ENTITY (entity, stage->world)
        if (is_instance(stage, entity, id) && (!oldest || entity->handle.generation < oldest->handle.generation))
            oldest = entity;
    require(oldest);
    return oldest;
}

bool kit_has_buff(const Stage *stage, const char *who, const char *buff) {
    return buff_find(stage->world, stage_get(stage, who), stage_ref(stage, TABLE_BUFF, buff)) != NULL;
}
