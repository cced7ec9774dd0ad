/* Builds a world from untrusted input, checking every value. The snapshot and the text reader both use it. */
#pragma once

#include "base/memory/buffer.h"
#include "sim/state/schema.h"

typedef struct WorldBuilder {
    World *world;
    const Section *section; /* of the record under way */
    void *record;
    const Field **given; /* growable: the fields that it has had */
    char *room;          /* growable: for records that are not the World itself */
    /* Once it has finished, the record that the world as a whole was refused for: its place in a list, or its handle.
     */
    const Section *faulty_section;
    int32_t faulty_place;
    Handle faulty_handle;
    Buffer problem; /* the first one; empty while all is well */
} WorldBuilder;

WorldBuilder world_builder_start(const Defs *defs);

/* Notes a problem, unless there is one already. */
void world_builder_fail(WorldBuilder *builder, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool world_builder_is_ok(const WorldBuilder *builder) {
    return builder->problem.length == 0;
}

void world_builder_begin_record(WorldBuilder *builder, const Section *section);
void world_builder_end_record(WorldBuilder *builder);

/* Call before setting a field. False if the record may not have it, or has it already. */
bool world_builder_admit(WorldBuilder *builder, const Part *part, const Field *field);

/* For FIELD_INT, FIELD_CHOICE and FIELD_FLAGS. */
void world_builder_set_number(WorldBuilder *builder, const Field *field, int64_t number);
void world_builder_set_u64(WorldBuilder *builder, const Field *field, uint64_t number);

/* For FIELD_CELL and FIELD_HANDLE. */
void world_builder_set_pair(WorldBuilder *builder, const Field *field, int32_t first, int32_t second);
void world_builder_set_ref(WorldBuilder *builder, const Field *field, const char *id);
void world_builder_set_stat(WorldBuilder *builder, const Field *field, const char *id, int32_t amount);

/* 0, and a problem, if there is no such definition. */
Ref world_builder_find(WorldBuilder *builder, TableId table, const char *id);

/* Call once, before the tiles. False if no map can have that size. */
bool world_builder_begin_map(WorldBuilder *builder, int32_t width, int32_t height, Ref terrain);
void world_builder_set_tile(WorldBuilder *builder, Cell cell, Ref terrain, uint32_t flags);

/* The world, ready to play; or NULL, with what is wrong appended to `problem`. */
World *world_builder_finish(WorldBuilder *builder, Buffer *problem);
