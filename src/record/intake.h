/* Filling a world from outside, with every value checked. The binary and the text reader both go through here. */
#pragma once

#include "base/buffer.h"
#include "sim/schema.h"

typedef struct Intake {
    World *world;
    const Section *section; /* of the record under way */
    void *record;
    const Field **given; /* growable: the fields that it has had */
    char *room;          /* growable: for records that are not the World itself */
    Buffer problem;      /* the first one; empty while all is well */
} Intake;

Intake intake_start(const Defs *defs);

/* Notes a problem, unless there is one already. */
void intake_fail(Intake *intake, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool intake_is_ok(const Intake *intake) {
    return intake->problem.length == 0;
}

void intake_begin_record(Intake *intake, const Section *section);
void intake_end_record(Intake *intake);

/* Call before setting a field. False if the record may not have it, or has it already. */
bool intake_admit(Intake *intake, const Part *part, const Field *field);

/* For FIELD_INT, FIELD_CHOICE and FIELD_FLAGS. */
void intake_set_number(Intake *intake, const Field *field, int64_t number);
void intake_set_u64(Intake *intake, const Field *field, uint64_t number);

/* For FIELD_CELL and FIELD_HANDLE. */
void intake_set_pair(Intake *intake, const Field *field, int32_t first, int32_t second);
void intake_set_ref(Intake *intake, const Field *field, const char *id);
void intake_set_stat(Intake *intake, const Field *field, const char *id, int32_t amount);

/* 0, and a problem, if there is no such definition. */
Ref intake_find(Intake *intake, TableId table, const char *id);

/* Call once, before the tiles. False if no map can have that size. */
bool intake_begin_map(Intake *intake, int32_t width, int32_t height, Ref terrain);
void intake_set_tile(Intake *intake, Cell cell, Ref terrain, uint32_t flags);

/* The world, ready to play; or NULL, with what is wrong appended to `problem`. */
World *intake_finish(Intake *intake, Buffer *problem);

/* How many words a FIELD_CHOICE or FIELD_FLAGS has. */
int32_t field_word_count(const Field *field);
