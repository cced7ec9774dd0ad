/* Many trials, on several threads, and a report of how they went. */
#pragma once

#include "base/memory/buffer.h"
#include "bot/trial.h"

enum { STUDY_JOB_LIMIT = 64 };

typedef struct StudyDesc {
    const Defs *defs;
    Setup setup; /* of the first run; each after it has the next seed */
    Policy policy;
    int32_t runs, jobs;
    bool check;
    /* Called on the caller's thread for each trial, in order of seed. */
    void (*finished)(void *context, const Trial *trial, int32_t done);
    void *context;
} StudyDesc;

/* Fills in `trials`, which has room for all the runs. */
void study_run(StudyDesc desc, Trial *trials);

/* Appends a report for people: outcomes, deaths by floor and by cause, how each task went, and each gift's pick and win
 * rates. */
void study_report(const Defs *defs, const Trial *trials, int32_t count, Buffer *text);
