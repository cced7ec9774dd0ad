#include "record/state/describe.h"

#include <inttypes.h>
#include <string.h>

#include "hocon/write.h"
#include "record/state/fields.h"

void describe_word(const char *word, Buffer *text) {
    hocon_write(&(HoconValue){.type = HOCON_STRING, .count = (int32_t)strlen(word), .text = word}, text);
}

static void describe_flags(const Field *field, uint32_t flags, Buffer *text) {
    const char *separator = "";
    buffer_add_char(text, '[');
    for (int32_t bit = 0; field_word(field, bit); bit++) {
        if (!(flags & 1u << bit)) continue;
        buffer_format(text, "%s%s", separator, field_word(field, bit));
        separator = ", ";
    }
    buffer_add_char(text, ']');
}

static void describe_stats(const Defs *defs, const StatBlock *stats, Buffer *text) {
    const char *separator = " ";
    buffer_add_char(text, '{');
    for (Ref stat = 1; stat < STAT_LIMIT; stat++) {
        if (!stats->of[stat]) continue;
        buffer_add_text(text, separator);
        describe_word(defs_head(defs, TABLE_STAT, stat)->id, text);
        buffer_format(text, " = %d", stats->of[stat]);
        separator = ", ";
    }
    buffer_add_text(text, " }");
}

void describe_value(const Defs *defs, const Field *field, const void *record, Buffer *text) {
    const void *value = field_value(field, record);
    const int32_t *numbers = value;
    switch (field->type) {
    case FIELD_INT: buffer_format(text, "%d", numbers[0]); break;
    case FIELD_CHOICE: buffer_add_text(text, field_word(field, numbers[0])); break;
    case FIELD_FLAGS: describe_flags(field, (uint32_t)numbers[0], text); break;
    case FIELD_U64: buffer_format(text, "\"%" PRIu64 "\"", *(const uint64_t *)value); break;
    case FIELD_CELL:
    case FIELD_HANDLE: buffer_format(text, "[%d, %d]", numbers[0], numbers[1]); break;
    case FIELD_REF:
    case FIELD_KIND: describe_word(defs_head(defs, field_table(field, record), numbers[0])->id, text); break;
    case FIELD_STATS: describe_stats(defs, value, text); break;
    }
}

FieldText *describe_record(Arena *arena, const World *world, const Section *section, const void *record) {
    FieldText *fields = NULL;
    Buffer value = {0};
    for (FieldCursor at = {.section = section}; field_next_set(&at, record);) {
        buffer_truncate(&value, 0);
        describe_value(world->defs, at.field, record, &value);
        arrput(fields, ((FieldText){at.part->name, at.field->name, arena_text(arena, buffer_text(&value))}));
    }
    buffer_free(&value);
    return fields;
}

static const Section *section_named(const char *name) {
    const Section *section;
    for (int32_t i = 0; (section = schema_section(i)) && strcmp(section->name, name) != 0;) i++;
    ENSURE(section);
    return section;
}

FieldText *describe_entity(Arena *arena, const World *world, const Entity *entity) {
    return describe_record(arena, world, section_named("entities"), entity);
}

FieldText *describe_buff(Arena *arena, const World *world, const Buff *buff) {
    return describe_record(arena, world, section_named("buffs"), buff);
}

FieldText *describe_world(Arena *arena, const World *world) {
    return describe_record(arena, world, section_named("world"), world);
}

const char *describe_kind(const Defs *defs, Actor actor) {
    return actor.kind ? defs_head(defs, role_table(actor.role), actor.kind)->id : ROLE_NAMES[actor.role];
}

void describe_actor(const Defs *defs, Actor actor, Buffer *text) {
    if (actor.role == ROLE_KNIGHT)
        buffer_add_text(text, ROLE_NAMES[ROLE_KNIGHT]);
    else if (actor.name)
        buffer_add_text(text, defs_head(defs, TABLE_NAME, actor.name)->id);
    else
        buffer_format(text, "%s#%d", describe_kind(defs, actor), actor.handle.generation);
}

static void describe_buff_name(const World *world, const Buff *buff, Buffer *text) {
    const Entity *bearer = world_entity(world, buff->bearer);
    buffer_format(text, "%s on ", buff->kind ? defs_head(world->defs, TABLE_BUFF, buff->kind)->id : "a buff");
    if (bearer)
        describe_actor(world->defs, actor_of(bearer), text);
    else
        buffer_format(text, "#%d", buff->bearer.generation);
}

/* A record of a list goes by the cell that it starts with, or else by the definitions that it names. */
static void describe_list_name(const Defs *defs, const Section *section, const void *record, Buffer *text) {
    const Field *first = section->parts[0].fields;
    buffer_add_text(text, section->name);
    for (FieldCursor at = {.section = section}; field_next(&at);) {
        bool is_set_ref = at.field->type == FIELD_REF && !field_is_default(at.field, record);
        if (first->type == FIELD_CELL ? at.field != first : !is_set_ref) continue;
        buffer_add_char(text, ' ');
        describe_value(defs, at.field, record, text);
    }
}

void describe_name(const World *world, const Section *section, const void *record, Buffer *text) {
    if (section->single)
        buffer_add_text(text, section->name);
    else if (section == section_named("entities"))
        describe_actor(world->defs, actor_of(record), text);
    else if (section == section_named("buffs"))
        describe_buff_name(world, record, text);
    else
        describe_list_name(world->defs, section, record, text);
}
