/* How a game has ended, for all that shows a win in one way and a loss in another. */
#pragma once

#include "sim/query/query.h"

typedef enum Ending { ENDING_NONE, ENDING_LOST, ENDING_WON } Ending;

/* The phase may come from a file: one that this version does not know is no ending. */
static inline Ending ending_of(Phase phase) {
    switch (phase) {
    case PHASE_DEAD: return ENDING_LOST;
    case PHASE_WON: return ENDING_WON;
    case PHASE_PLAY:
    case PHASE_DIALOGUE:
    case PHASE_TRAVEL:
    case PHASE_LEVEL_UP:
    case PHASE_SHOP:
    case PHASE_COUNT: break;
    }
    return ENDING_NONE;
}
