/* The world's records as text, from the schema's tables: for the inspector, diffs and scenario files. */
#pragma once

#include "base/memory/buffer.h"
#include "sim/state/schema.h"

typedef struct FieldText {
    const char *part, *name; /* "physics", "cell" */
    const char *value;       /* "[3, 4]" */
} FieldText;

/* The fields that are not at their default, part by part: growable arrays for the caller to arrfree, with text in
 * `arena`. */
FieldText *describe_entity(Arena *arena, const World *world, const Entity *entity);
FieldText *describe_buff(Arena *arena, const World *world, const Buff *buff);
FieldText *describe_world(Arena *arena, const World *world);
FieldText *describe_record(Arena *arena, const World *world, const Section *section, const void *record);

/* Appends one field's value as HOCON. */
void describe_value(const Defs *defs, const Field *field, const void *record, Buffer *text);

/* Appends its name; "knight"; or for an unnamed one its kind, or else its role, and its id: "cog-rat#17". */
void describe_actor(const Defs *defs, Actor actor, Buffer *text);

/* Appends what a person would call the record: "cog-rat#17", "burning on knight", "gifts bee-swarm", "world". */
void describe_name(const World *world, const Section *section, const void *record, Buffer *text);

/* The id of its kind, or else the name of its role. */
const char *describe_kind(const Defs *defs, Actor actor);

/* Appends an id as a HOCON key or value, in quotes if it needs them. */
void describe_word(const char *word, Buffer *text);
