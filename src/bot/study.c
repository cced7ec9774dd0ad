#include "bot/study.h"

#include <stdatomic.h>

#include "base/os/thread.h"

typedef struct Study {
    StudyDesc desc;
    Trial *trials;
    atomic_bool *ready;
    atomic_int next;
} Study;

/* False once every run has been taken. */
static bool play_next(Study *study) {
    int32_t run = atomic_fetch_add(&study->next, 1);
    if (run >= study->desc.runs) return false;
    Setup setup = study->desc.setup;
    setup.seed += (uint64_t)run;
    study->trials[run] = trial_play(study->desc.defs, setup, study->desc.policy, study->desc.check);
    atomic_store(&study->ready[run], true);
    return true;
}

static void work(OsThread *thread, void *study) {
    (void)thread;
    while (play_next(study)) continue;
}

static void report_ready(Study *study, int32_t *reported) {
    for (; *reported < study->desc.runs && atomic_load(&study->ready[*reported]); ++*reported)
        if (study->desc.finished) study->desc.finished(study->desc.context, &study->trials[*reported], *reported + 1);
}

void study_run(StudyDesc desc, Trial *trials) {
    Study study = {.desc = desc, .trials = trials, .ready = memory_alloc((size_t)desc.runs, sizeof *study.ready)};
    OsThread *helpers[STUDY_JOB_LIMIT];
    int32_t helper_count = int_clamp(int_min(desc.jobs, desc.runs), 1, STUDY_JOB_LIMIT) - 1, reported = 0;
    for (int32_t i = 0; i < helper_count; i++) helpers[i] = os_thread_start(work, &study);
    while (play_next(&study)) report_ready(&study, &reported);
    for (int32_t i = 0; i < helper_count; i++) os_thread_join(helpers[i]);
    report_ready(&study, &reported);
    memory_free(study.ready);
}
