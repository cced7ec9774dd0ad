#include "record/live/syncer.h"

#include <errno.h>

#include "base/os/thread.h"

struct Syncer {
    OsThread *thread;
    const SaveFiles *paths;
    OsFile files[TARGET_COUNT]; /* the thread's own */

    /* Shared, under the lock. */
    OsFile draft; /* open while a commit is wanted or under way */
    bool touched, stopping;
    SyncNews news;
};

/* These two are called with the lock held, and give it up while they wait for the disk. */
static void commit(OsThread *thread, Syncer *syncer) {
    OsFile draft = syncer->draft;
    os_thread_unlock(thread);
    Commit result = save_files_commit(syncer->paths, draft);
    if (result.replaced) syncer->files[TARGET_SAVE] = draft;
    os_thread_lock(thread);
    syncer->draft = (OsFile){0};
    syncer->news.commit = result;
    syncer->news.commit_ended = true;
    os_thread_signal(thread);
}

static void sync_files(OsThread *thread, Syncer *syncer) {
    syncer->touched = false;
    for (Target target = 0; target < TARGET_COUNT; target++) {
        os_thread_unlock(thread);
        int error = syncer->files[target].is_open && !os_file_sync(syncer->files[target]) ? errno : 0;
        os_thread_lock(thread);
        if (error) syncer->news.errors[target] = error;
    }
}

static void work(OsThread *thread, void *context) {
    Syncer *syncer = context;
    int64_t next_sync = 0;
    os_thread_lock(thread);
    while (!syncer->stopping || syncer->touched || syncer->draft.is_open) {
        if (syncer->draft.is_open) {
            commit(thread, syncer);
        } else if (!syncer->touched) {
            os_thread_wait(thread);
        } else if (!syncer->stopping && os_milliseconds() < next_sync) {
            os_thread_wait_until(thread, next_sync);
        } else {
            sync_files(thread, syncer);
            next_sync = os_milliseconds() + SYNC_INTERVAL_MILLISECONDS;
        }
    }
    os_thread_unlock(thread);
}

Syncer *syncer_start(OsFile replay, OsFile save, const SaveFiles *files) {
    Syncer *syncer = memory_alloc(1, sizeof *syncer);
    *syncer = (Syncer){.paths = files, .files = {[TARGET_REPLAY] = replay, [TARGET_SAVE] = save}};
    syncer->thread = os_thread_start(work, syncer);
    return syncer;
}

/* With the lock held. Where there is no thread, its work is done on the spot. */
static void stand_in(Syncer *syncer) {
    if (os_thread_was_started(syncer->thread)) return;
    if (syncer->draft.is_open) commit(syncer->thread, syncer);
    if (syncer->touched) sync_files(syncer->thread, syncer);
}

/* Sets a shared flag, and wakes the thread if it was not already set. */
static void raise_flag(Syncer *syncer, bool *flag) {
    os_thread_lock(syncer->thread);
    if (!*flag) os_thread_signal(syncer->thread);
    *flag = true;
    stand_in(syncer);
    os_thread_unlock(syncer->thread);
}

SyncNews syncer_stop(Syncer *syncer) {
    raise_flag(syncer, &syncer->stopping);
    os_thread_join(syncer->thread);
    SyncNews news = syncer->news;
    memory_free(syncer);
    return news;
}

void syncer_touch(Syncer *syncer) {
    raise_flag(syncer, &syncer->touched);
}

void syncer_commit(Syncer *syncer, OsFile draft) {
    os_thread_lock(syncer->thread);
    syncer->draft = draft;
    os_thread_signal(syncer->thread);
    stand_in(syncer);
    os_thread_unlock(syncer->thread);
}

SyncNews syncer_take_news(Syncer *syncer, bool wait) {
    os_thread_lock(syncer->thread);
    while (wait && syncer->draft.is_open) os_thread_wait(syncer->thread);
    SyncNews news = syncer->news;
    syncer->news = (SyncNews){0};
    os_thread_unlock(syncer->thread);
    return news;
}
