/* Picking events out by their fields: "damaged who=knight after<20". The command line, a scenario's `expect` and the
 * viewer all use this one grammar, which docs/replays.md describes. */
#pragma once

#include "base/memory/buffer.h"
#include "sim/world/event_table.h"

typedef enum Relation { IS_EQUAL, IS_NOT_EQUAL, IS_AT_MOST, IS_AT_LEAST, IS_LESS, IS_MORE, RELATION_COUNT } Relation;

extern const char *const RELATION_SIGNS[RELATION_COUNT];

typedef struct FieldTest {
    const char *key;
    Relation relation;
    const char *value; /* a cell is "3,4" */
} FieldTest;

/* A zeroed one lets every event through. */
typedef struct EventFilter {
    bool names_types;
    bool types[EVENT_TYPE_COUNT];
    FieldTest *tests; /* growable: all must hold */
    Arena arena;
} EventFilter;

/* Narrows the filter by the text. False, with what is wrong appended to `problem`, if that makes no sense. */
bool filter_add(EventFilter *filter, const char *text, Buffer *problem);

/* Narrows it to events whose field is exactly this, whatever characters it holds. */
void filter_require(EventFilter *filter, const char *key, const char *value);

/* A value in its tests that should name a definition or a creature, and that nothing in this content is called: most
 * likely a slip. NULL if there is none. */
const char *filter_unknown_name(const EventFilter *filter, const Defs *defs);

bool filter_passes(const EventFilter *filter, const Defs *defs, const Event *event);
void filter_free(EventFilter *filter);

/* Whether this is its name ("a", "cog-rat#17"), its kind or its role. */
bool actor_answers_to(const Defs *defs, Actor actor, const char *name);

bool is_event_name(const char *name);

/* Reads a sign such as "<=" and moves past it. False if there is none. */
bool relation_read(const char **text, Relation *relation);
bool relation_holds(Relation relation, int64_t first, int64_t second);
