/* One whole game by a bot, and what came of it. */
#pragma once

#include "bot/bot.h"
#include "bot/pace.h"
#include "record/live/session.h"

enum {
    STUCK_TURNS_ON_A_FLOOR = 3000,
    STUCK_COMMANDS_WITHOUT_A_TURN = 100,
    TRIAL_GIFT_LIMIT = 48,
    TRIAL_TASK_LIMIT = 24
};

typedef enum TrialOutcome { TRIAL_WON, TRIAL_DEAD, TRIAL_STUCK } TrialOutcome;
extern const char *const TRIAL_OUTCOME_NAMES[];

typedef struct TrialTask {
    Ref task;
    bool done; /* or else failed */
    int32_t turns;
} TrialTask;

typedef struct Trial {
    uint64_t seed, hash;
    TrialOutcome outcome;
    int32_t floor, turns, level, kills;
    int32_t first_level_turn; /* 0 if he never gained one */
    int32_t most_awake;       /* enemies, as any wave came */
    Pace pace;
    Cause killer;
    const char *fault;           /* the invariant that broke, which ends the game as stuck; NULL if none did */
    Ref gifts[TRIAL_GIFT_LIMIT]; /* all that he picked or evolved */
    int32_t gift_count;
    Ref relics[TRIAL_GIFT_LIMIT];
    int32_t relic_count;
    TrialTask tasks[TRIAL_TASK_LIMIT]; /* those that ended */
    int32_t task_count;
    Ref task; /* of the last floor */
} Trial;

/* With `check`, the world's invariants are checked after every command. */
Trial trial_play(const Defs *defs, Setup setup, Policy policy, bool check);

/* The same for the rest of a session's game, which records it. */
Trial trial_play_session(Session *session, Policy policy, bool check);
