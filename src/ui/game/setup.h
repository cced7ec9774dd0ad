/* What a game is asked to start from, and the core's Setup for that. */
#pragma once

#include "ui/shell/context.h"

/* A zeroed one is a new run with a fresh seed. */
typedef struct GameStart {
    const char *mode;         /* an id; NULL for DEFAULT_MODE */
    const char *hero, *twist; /* ids; NULL or "" for the first hero, and for no twist */
    int32_t rung;
    bool has_seed; /* then everything is open, so that a seed means the same to everybody... */
    uint64_t seed;
    uint64_t like_run;         /* ...unless this is a scored run's id, whose Setup says what was closed */
    bool daily;                /* the seed, the hero and the twist come from the date, which is the session's label */
    const char *scenario_path; /* in place of all the above */
    int32_t lesson;            /* if that scenario is one of the tutorial's */
    const char *replay_path;   /* NULL for a new file among the player's recordings */
    bool skip_intro;
    bool transient; /* it is neither saved nor, without a `replay_path`, recorded: for a screenshot */
} GameStart;

/* In today's content. The caller frees `unearned`. False, with the reason, if it names what is not there. */
bool setup_for(const Ui *ui, const GameStart *start, Setup *setup, Diagnostics *diagnostics);

/* To play a scored run's forest again, in this mode. */
GameStart setup_like_score(const Score *score, const char *mode);
