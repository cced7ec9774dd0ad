#include "record/intake.h"

#include <string.h>

/* An aim may lie off the map, but never so far that a squared distance overflows. */
enum { CELL_REACH = 8 * MAP_SIDE_LIMIT };

Intake intake_start(const Defs *defs) {
    return (Intake){.world = world_create(defs)};
}

void intake_fail(Intake *intake, const char *format, ...) {
    if (!intake_is_ok(intake)) return;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&intake->problem, format, arguments);
    va_end(arguments);
}

int32_t field_word_count(const Field *field) {
    int32_t count = 0;
    while (field->words[count]) count++;
    return count;
}

void intake_begin_record(Intake *intake, const Section *section) {
    intake->section = section;
    arrclear(intake->given);
    arrclear(intake->room);
    intake->record = intake->world;
    if (!section->single)
        intake->record = memset(arraddnptr(intake->room, section->record_size), 0, section->record_size);
}

void intake_end_record(Intake *intake) {
    const Section *section = intake->section;
    if (intake_is_ok(intake) && !section->single && !section->add(intake->world, intake->record))
        intake_fail(intake, "one of the %s is incomplete, or clashes with another", section->name);
}

bool intake_admit(Intake *intake, const Part *part, const Field *field) {
    if (!part_applies(part, intake->record)) intake_fail(intake, "'%s' does not go with this role", field->name);
    for (int32_t i = 0; i < arrcount(intake->given); i++)
        if (intake->given[i] == field) intake_fail(intake, "'%s' is given twice", field->name);
    arrput(intake->given, field);
    return intake_is_ok(intake);
}

static void store(Intake *intake, const Field *field, const void *value, size_t size) {
    if (intake_is_ok(intake)) memcpy((char *)intake->record + field->offset, value, size);
}

static void check_range(Intake *intake, const Field *field, int64_t number, int64_t least, int64_t most) {
    if (number < least || number > most)
        intake_fail(intake, "'%s' is %lld, but must be from %lld to %lld", field->name, (long long)number,
                    (long long)least, (long long)most);
}

void intake_set_number(Intake *intake, const Field *field, int64_t number) {
    if (field->type == FIELD_INT)
        check_range(intake, field, number, field->least, field->most);
    else if (field->type == FIELD_CHOICE)
        check_range(intake, field, number, 0, field_word_count(field) - 1);
    else
        check_range(intake, field, number, 0, ((int64_t)1 << field_word_count(field)) - 1);
    uint32_t bits = (uint32_t)number;
    store(intake, field, &bits, sizeof bits);
}

void intake_set_u64(Intake *intake, const Field *field, uint64_t number) {
    store(intake, field, &number, sizeof number);
}

void intake_set_pair(Intake *intake, const Field *field, int32_t first, int32_t second) {
    if (field->type == FIELD_CELL) {
        check_range(intake, field, first, -CELL_REACH, CELL_REACH);
        check_range(intake, field, second, -CELL_REACH, CELL_REACH);
        store(intake, field, &(Cell){first, second}, sizeof(Cell));
    } else {
        check_range(intake, field, first, 0, INT32_MAX);
        check_range(intake, field, second, 1, INT32_MAX);
        store(intake, field, &(Handle){first, second}, sizeof(Handle));
    }
}

Ref intake_find(Intake *intake, TableId table, const char *id) {
    Ref ref = table ? defs_find(intake->world->defs, table, id) : 0;
    if (!table)
        intake_fail(intake, "something whose role has no kinds is given the kind '%s'", id);
    else if (!ref)
        intake_fail(intake, "the %s '%s' is in use, but not in the content", defs_table_noun(table), id);
    return ref;
}

void intake_set_ref(Intake *intake, const Field *field, const char *id) {
    Ref ref = intake_find(intake, field_table(field, intake->record), id);
    store(intake, field, &ref, sizeof ref);
}

void intake_set_stat(Intake *intake, const Field *field, const char *id, int32_t amount) {
    Ref stat = intake_find(intake, TABLE_STAT, id);
    if (stat) ((StatBlock *)((char *)intake->record + field->offset))->of[stat] = amount;
}

bool intake_begin_map(Intake *intake, int32_t width, int32_t height, Ref terrain) {
    if (width < 1 || height < 1 || width > MAP_SIDE_LIMIT || height > MAP_SIDE_LIMIT)
        intake_fail(intake, "each side of the map must be from 1 to %d cells", MAP_SIDE_LIMIT);
    if (intake_is_ok(intake))
        grid_reset(&intake->world->grid, width, height, defs_terrain(intake->world->defs, terrain));
    return intake_is_ok(intake);
}

void intake_set_tile(Intake *intake, Cell cell, Ref terrain, uint32_t flags) {
    grid_set_terrain(&intake->world->grid, cell, defs_terrain(intake->world->defs, terrain));
    if (flags) grid_mark(&intake->world->grid, cell, flags);
}

World *intake_finish(Intake *intake, Buffer *problem) {
    const char *fault = intake_is_ok(intake) ? world_restore(intake->world) : intake->problem.data;
    if (fault) {
        buffer_add_text(problem, fault);
        world_destroy(intake->world);
    }
    arrfree(intake->given);
    arrfree(intake->room);
    buffer_free(&intake->problem);
    return fault ? NULL : intake->world;
}
