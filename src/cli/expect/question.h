/* One side of a check, such as "enemies[a].hp" or "count(moved who=a)", and the value that it comes to. The values are
 * those that brasswood-sim prints: its JSON is read back, so a check can ask about nothing that a person cannot see. */
#pragma once

#include "cli/expect/playthrough.h"
#include "hocon/hocon.h"

/* Start with only `play` set. */
typedef struct Asking {
    const Playthrough *play;
    Buffer problem;
    HoconReader **readers; /* growable: with the arena, they hold the answers */
    Diagnostics diagnostics;
    Arena arena;
    int32_t depth;
} Asking;

/* Reads a question and moves past it. NULL, with a `problem`, if it makes no sense. */
const HoconValue *question_ask(Asking *asking, const char **text);

/* Whether the text starts with the name of an event, as a filter does. */
bool question_is_filter(Asking *asking, const char *text);

/* How many events pass the filter; -1, with a `problem`, if it makes no sense. */
int32_t question_count_events(Asking *asking, const char *filter);

/* The value on one line, with no quotes and no spaces but those within text. */
const char *question_plain_text(Asking *asking, const HoconValue *value);

void asking_free(Asking *asking);
