#include "sim/state/schema.h"

#include <string.h>

#include "sim/state/schema_tables.h"

/* The longest list is the ground's, which may have every cell. */
enum { LIST_LIMIT = MAP_SIDE_LIMIT * MAP_SIDE_LIMIT };

static const void *next_world(const World *world, int32_t *cursor) {
    return (*cursor)++ ? NULL : world;
}

/* A pooled record starts with its handle. */
static const void *next_in_pool(const Pool *pool, int32_t *cursor) {
    const Handle *record = pool_from(pool, *cursor);
    if (record) *cursor = record->index + 1;
    return record;
}

static bool add_to_pool(Pool *pool, const Handle *record) {
    void *slot =
        record->index < ENTITY_LIMIT && record->generation <= COUNTER_LIMIT ? pool_restore(pool, *record) : NULL;
    if (slot) memcpy(slot, record, pool->object_size);
    return slot != NULL;
}

#define POOL_SECTION(name)                                                                                             \
    static const void *next_##name(const World *world, int32_t *cursor) {                                              \
        return next_in_pool(&world->name, cursor);                                                                     \
    }                                                                                                                  \
    static bool add_##name(World *world, const void *record) {                                                         \
        return add_to_pool(&world->name, record);                                                                      \
    }

#define LIST_SECTION(name, Record, list)                                                                               \
    static const void *next_##name(const World *world, int32_t *cursor) {                                              \
        return *cursor < arrcount(world->list) ? &world->list[(*cursor)++] : NULL;                                     \
    }                                                                                                                  \
    static bool add_##name(World *world, const void *record) {                                                         \
        arrput(world->list, *(const Record *)record);                                                                  \
        return arrcount(world->list) <= LIST_LIMIT;                                                                    \
    }

POOL_SECTION(entities)
POOL_SECTION(buffs)
LIST_SECTION(unearned, Ref, setup.unearned)
LIST_SECTION(gifts, HeldGift, knight.gifts)
LIST_SECTION(relics, Ref, knight.relics)
LIST_SECTION(banished, Ref, knight.banished)
LIST_SECTION(harms, Harm, knight.harms)
LIST_SECTION(known, Ref, knight.known_items)
LIST_SECTION(flags, Ref, flags)
LIST_SECTION(ground, GroundCell, ground.cells)
LIST_SECTION(rooms, LaidRoom, rooms)
LIST_SECTION(coming, Arrival, coming)
LIST_SECTION(wares, Ware, wares)

static const Section SECTIONS[] = {
    {1, "world", true, sizeof(World), ROWS(WORLD_PARTS), next_world, NULL},
    {ENTITY_SECTION_TAG, "entities", false, sizeof(Entity), ROWS(ENTITY_PARTS), next_entities, add_entities},
    {BUFF_SECTION_TAG, "buffs", false, sizeof(Buff), ROWS(BUFF_PARTS), next_buffs, add_buffs},
    {4, "gifts", false, sizeof(HeldGift), ROWS(GIFT_PARTS), next_gifts, add_gifts},
    {5, "harms", false, sizeof(Harm), ROWS(HARM_PARTS), next_harms, add_harms},
    {6, "known", false, sizeof(Ref), ROWS(KNOWN_PARTS), next_known, add_known},
    {7, "flags", false, sizeof(Ref), ROWS(STORY_PARTS), next_flags, add_flags},
    {GROUND_SECTION_TAG, "ground", false, sizeof(GroundCell), ROWS(GROUND_PARTS), next_ground, add_ground},
    {9, "rooms", false, sizeof(LaidRoom), ROWS(ROOM_PARTS), next_rooms, add_rooms},
    {10, "coming", false, sizeof(Arrival), ROWS(ARRIVAL_PARTS), next_coming, add_coming},
    {11, "wares", false, sizeof(Ware), ROWS(WARE_PARTS), next_wares, add_wares},
    {15, "unearned", false, sizeof(Ref), ROWS(UNEARNED_PARTS), next_unearned, add_unearned},
    {20, "relics", false, sizeof(Ref), ROWS(RELIC_PARTS), next_relics, add_relics},
    {21, "banished", false, sizeof(Ref), ROWS(BANISHED_PARTS), next_banished, add_banished},
};

const Section *schema_section(int32_t index) {
    return index >= 0 && index < COUNT_OF(SECTIONS) ? &SECTIONS[index] : NULL;
}

bool field_is_default(const Field *field, const void *record) {
    static const StatBlock ZEROS = {0};
    bool is_wide = field->type == FIELD_U64 || field->type == FIELD_CELL || field->type == FIELD_HANDLE;
    size_t size = is_wide ? sizeof(uint64_t) : sizeof(int32_t);
    if (field->type == FIELD_STATS) size = sizeof(StatBlock);
    return memcmp(field_value(field, record), &ZEROS, size) == 0;
}

TableId field_table(const Field *field, const void *record) {
    if (field->type != FIELD_KIND) return field->table;
    Role role = ((const Role *)field_value(field, record))[-1];
    return role < ROLE_COUNT ? role_table(role) : TABLE_NONE;
}
