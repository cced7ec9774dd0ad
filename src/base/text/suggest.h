/* Finding the name that a misspelt one was meant to be. Start with only `wanted` set, and offer every real name. */
#pragma once

#include "base/memory/arena.h"

typedef struct Suggestion {
    const char *wanted;
    const char *best; /* NULL until a name is near enough */
    int32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* "; did you mean 'NAME'?", or nothing: for the end of a message. */
const char *suggestion_text(const Suggestion *suggestion, Arena *arena);
