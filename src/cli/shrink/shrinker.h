/* Making a scenario smaller. Each step changes the draft, plays it, and puts it back unless it still shows the same
 * thing: its checks hold, or it crashes in the same way. A round takes every step once, and rounds go on until one
 * gains nothing. */
#pragma once

#include "cli/cli.h"
#include "cli/expect/playthrough.h"
#include "cli/shrink/draft.h"

typedef struct Shrinker {
    Call *call;
    Draft draft;
    const HoconValue **checks; /* growable */
    int32_t crash;             /* as OsEnding has it: 0 if it is the checks that are kept */
    int64_t deadline;          /* on os_milliseconds' clock; after it no change is kept */
    bool ran_out_of_time;
    int32_t first_lines, lines, tries;

    /* Loading takes longer than playing, so the last content that loaded is kept. */
    Buffer content_text;
    Defs *defs;
} Shrinker;

/* trial.c */

/* Plays the draft for the first time, to learn what it shows. False if it neither crashes nor passes a check. */
bool shrinker_start(Shrinker *shrinker);

/* Whether the draft, as it now is, still shows that. */
bool shrinker_still_shows(Shrinker *shrinker);

/* Appends the state that the first `count` commands lead to. False if they crash. */
bool shrinker_write_state_after(Shrinker *shrinker, int32_t count, Buffer *text);

/* steps.c and crop.c: each returns whether the draft became smaller. */

/* Ends sooner, and if it has a `state`, starts later. */
bool shrink_time(Shrinker *shrinker);

/* Gives a draft that sets out from a seed the `state` that it sets out in, so that there is something to take from. */
bool shrink_into_state(Shrinker *shrinker);

/* Strikes out its children, then theirs. It may be NULL. */
bool shrink_piece(Shrinker *shrinker, Piece *piece);

/* Puts the game's own content in place of the draft's, and strikes out what is left of that. */
bool shrink_content(Shrinker *shrinker);

/* Crops the map, and makes its terrain plainer. */
bool shrink_map(Shrinker *shrinker);
