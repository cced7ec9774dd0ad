/* A search of the whole replay for events, made a little at a time while it is watched. */
#pragma once

#include "record/replay/replay.h"
#include "record/search/filter.h"

enum { SEARCH_WORD_SIZE = 128 };

typedef enum SearchTerm { TERM_EVENT, TERM_WHO, TERM_BY, TERM_FIELD, TERM_COUNT } SearchTerm;

/* A step that has a match. */
typedef struct Hit {
    int32_t position;
    const char *text; /* its first match, in the words of a filter */
} Hit;

/* A zeroed one looks for nothing. */
typedef struct Search {
    /* Change these, and then call search_restart. */
    char terms[TERM_COUNT][SEARCH_WORD_SIZE]; /* "" for any */
    Relation relation;                        /* of the field to the value */
    int32_t value;

    EventFilter filter;
    Replay *replay; /* NULL once it is done */
    Hit *hits;      /* growable, in order */
    Arena arena;
} Search;

bool search_is_on(const Search *search);
void search_restart(Search *search, const Replay *replay);

/* Does the work that is due in so much time. Returns whether it did any. */
bool search_advance(Search *search, float seconds);

/* The index of the first hit at or after a position, or else their count. */
int32_t search_hit_from(const Search *search, int32_t position);
void search_free(Search *search);
