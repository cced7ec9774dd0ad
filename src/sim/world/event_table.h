/* Each type of event, described once: its name and its fields. Tools print events by it, and the inspector lists them.
 */
#pragma once

#include "sim/world/event.h"

enum { EVENT_FIELD_LIMIT = 12 };

/* The comments give the type of the member. */
typedef enum EventFieldType {
    EVENT_FIELD_ACTOR,  /* Actor */
    EVENT_FIELD_CAUSE,  /* Actor; where there is none, the ground did it */
    EVENT_FIELD_CELL,   /* Cell */
    EVENT_FIELD_NUMBER, /* int32_t */
    EVENT_FIELD_REF,    /* Ref, in `table`; left out where it is none */
    EVENT_FIELD_WORD,   /* an enum, which `word` names */
    EVENT_FIELD_TEXT,   /* const char * */
    EVENT_FIELD_BOOL,   /* bool */
    EVENT_FIELD_MARK    /* bool; left out where it is false */
} EventFieldType;

typedef struct EventField {
    const char *key; /* as tools know it; NULL ends the list */
    EventFieldType type;
    size_t offset;
    TableId table;
    const char *(*word)(int32_t value);
} EventField;

typedef struct EventInfo {
    EventType type;
    const char *name; /* as tools know it: "crystal-collected" */
    EventField fields[EVENT_FIELD_LIMIT + 1];
} EventInfo;

const EventInfo *event_info(EventType type);

static inline const char *event_name(EventType type) {
    return event_info(type)->name;
}

static inline const void *event_field(const Event *event, const EventField *field) {
    return (const char *)event + field->offset;
}
