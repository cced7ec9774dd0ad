/* Phases: what the game is waiting for. Only the post-move checks (run/checks.c) change the phase. */
#pragma once

#include "defs/command.h"

/* Files store these numbers: only append. */
typedef enum Phase {
    PHASE_PLAY,
    PHASE_DIALOGUE,
    PHASE_TRAVEL,
    PHASE_LEVEL_UP, /* any choice of cards: gifts, the branches of a fork, or relics */
    PHASE_DEAD,
    PHASE_WON,
    PHASE_SHOP,
    PHASE_COUNT
} Phase;

typedef struct PhaseInfo {
    Phase phase;
    const char *name;
    bool allows_play; /* every command that is not the answer to a prompt */
    uint32_t answers; /* the COMMAND_BIT of each answer that it takes */
    bool ends_game;
} PhaseInfo;

const PhaseInfo *phase_info(Phase phase);

/* NULL past the last. */
const char *phase_name(int32_t phase);

bool phase_allows(Phase phase, CommandType type);
