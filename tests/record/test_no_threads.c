/* Where there is no thread to be had, as in a browser, the syncer's work is done on the spot. */
#define _POSIX_C_SOURCE 200809L
#include <errno.h>
#include <pthread.h>

#include "base/os/os.h"
#include "record/live/syncer.h"
#include "support/testing.h"

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *), void *context);

int __wrap_pthread_create(__attribute__((unused)) pthread_t *thread,
                          __attribute__((unused)) const pthread_attr_t *attributes,
                          __attribute__((unused)) void *(*body)(void *), __attribute__((unused)) void *context) {
    return EAGAIN;
}

TEST(a_draft_is_committed_before_the_call_returns) {
    Arena arena = {0};
    SaveFiles files = save_files(&arena, scratch_path("continue.bwsave"));
    OsFile draft = {0};
    require(os_file_open(&draft, files.draft, OS_OPEN_NEW));
    Syncer *syncer = syncer_start((OsFile){0}, (OsFile){0}, &files);
    syncer_commit(syncer, draft);
    assert_true(os_exists(files.save));
    assert_true(syncer_take_news(syncer, true).commit.replaced);
    syncer_touch(syncer);
    assert_int_equal(syncer_stop(syncer).errors[TARGET_SAVE], 0);
    os_file_close(&draft);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(a_draft_is_committed_before_the_call_returns))
