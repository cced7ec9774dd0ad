/* What a list shows about a replay or a save, read without loading its content or its world. */
#pragma once

#include "sim/world/world.h"

enum { SUMMARY_TEXT_SIZE = 64 };

/* How the first snapshot of a file came about. Files store these numbers: only append. */
typedef enum RunOrigin { RUN_FROM_SETUP, RUN_FROM_SCENARIO, RUN_FROM_SNAPSHOT, RUN_ORIGIN_COUNT } RunOrigin;

/* What stays the same throughout a recording. */
typedef struct RunInfo {
    uint64_t id;     /* ties a save to its replay */
    int64_t started; /* seconds since 1970 */
    uint64_t seed;
    RunOrigin origin;
    bool unscored;
    char version[SUMMARY_TEXT_SIZE];                             /* of the program that began it */
    char mode[SUMMARY_TEXT_SIZE], difficulty[SUMMARY_TEXT_SIZE]; /* ids */
    char label[SUMMARY_TEXT_SIZE];                               /* see SessionDesc */
} RunInfo;

/* How far it has come. */
typedef struct RunProgress {
    Phase phase;
    int32_t turn, floor, wave, level, kills;
    char region[SUMMARY_TEXT_SIZE]; /* an id */
    char killer[SUMMARY_TEXT_SIZE]; /* the id of its Cause, or "" */
} RunProgress;

typedef struct RunSummary {
    RunInfo info;
    RunProgress progress;
} RunSummary;

typedef enum FileState {
    FILE_GOOD,
    FILE_MISSING,
    FILE_DAMAGED, /* or unreadable, or not one of ours */
    FILE_NEWER    /* from a later version of the game */
} FileState;

/* Reads only the two ends of a file that was closed in good order, so damage between them goes unseen. */
FileState summary_read(const char *path, RunSummary *summary);
