/* What an event has to say to the message log, before it is merged with its like and put into words. */
#pragma once

#include "sim/query/query.h"

typedef enum LogTone { TONE_PLAIN, TONE_BAD, TONE_GOOD, TONE_NEWS } LogTone;

/* All the events of one command that say the same thing about one kind. */
typedef struct LogNote {
    const char *topic; /* a key under `log`; NULL if `text` is the whole of it */
    LogTone tone;
    Role role;
    Ref kind;
    const char *text;
    int32_t amount;
    int32_t count;
    bool crowds;     /* it has a line for many kinds at once */
    int32_t last_id; /* so that one who acts twice counts once */
    Ref affix;
} LogNote;

/* It has neither topic nor text if the event is not told. */
LogNote log_note_of(const World *world, const Event *event);
