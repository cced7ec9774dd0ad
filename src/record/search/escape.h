/* Looking back from a death for the last turn that had a way out.
 *
 * It tries one turn back, then two, and so on. From each it plays every step, leap and item on copies of the world,
 * keeps the few most promising, and goes on from those, until one has lived a little past the death. That is quick, but
 * may miss a narrow way. The dice are the run's own, so what it finds works every time. */
#pragma once

#include "record/replay/replay.h"

enum {
    ESCAPE_TURNS_TO_OUTLIVE = 3, /* past the death: putting it off by a turn is no escape */
    ESCAPE_MOST_TURNS_BACK = 12,
    ESCAPE_MOST_TRIES = 30000,
    ESCAPE_BREADTH = 10
};

typedef struct WayOut {
    int32_t position;   /* in the replay, where it starts */
    int32_t turns_back; /* from the death */
    int32_t goal_turn, floor;
    Command *commands; /* growable, with the answers to any prompts */
} WayOut;

/* Whether a game that was played on from there is safe: alive at the goal, or off the floor. */
bool way_out_is_taken(const WayOut *way, const World *world);

typedef struct Escape Escape;

/* The replay must end in a death. It is moved about, and must outlive the search. */
Escape *escape_start(Replay *replay);
void escape_free(Escape *escape);

/* Tries one command. Returns whether there is more to try. */
bool escape_step(Escape *escape);

/* Where it is looking. Once it is done, `commands` is NULL unless it found a way; the caller may take them. */
WayOut *escape_way_out(Escape *escape);
