/* The linker sends this program's write, fsync and rename through the wrappers below. */
#define _DEFAULT_SOURCE
#include "little_game.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/os/file.h"
#include "base/os/os.h"

/* Enough for a snapshot to fall in the middle of play. */
enum { COMMANDS = 68, MOST_DESCRIPTORS = 256 };

static atomic_int calls, first_failure = INT32_MAX, last_failure;
static atomic_int waits_on_game_thread;
static atomic_bool unsynced[MOST_DESCRIPTORS];
static pthread_t game_thread;

ssize_t __real_write(int descriptor, const void *bytes, size_t size);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size);
int __wrap_fsync(int descriptor);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);

static bool fails(void) {
    int call = calls++;
    if (call < first_failure || call > last_failure) return false;
    errno = ENOSPC;
    return true;
}

/* As a disk does when it fills, the write before the failure stops half way. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size) {
    bool is_last = calls + 1 == first_failure;
    if (fails()) return -1;
    ssize_t written = __real_write(descriptor, bytes, is_last ? (size + 1) / 2 : size);
    unsynced[descriptor % MOST_DESCRIPTORS] = true;
    return written;
}

int __wrap_fsync(int descriptor) {
    waits_on_game_thread += pthread_equal(pthread_self(), game_thread) != 0;
    unsynced[descriptor % MOST_DESCRIPTORS] = false;
    return fails() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to) {
    waits_on_game_thread += pthread_equal(pthread_self(), game_thread) != 0;
    return fails() ? -1 : __real_rename(from, to);
}

static void fail_calls(int first, int last) {
    calls = 0;
    first_failure = first;
    last_failure = last;
}

typedef struct Game {
    Command commands[COMMANDS];
    uint64_t hashes[COMMANDS + 1];
    int calls; /* that it makes when none fails */
} Game;

/* Returns how many commands were played before the first word of trouble with the save, or -1 if that came at once. */
static int32_t play(const Game *game, SessionDesc files, bool *warned) {
    Session *session = game_start(NULL, files);
    int32_t saved = -1;
    bool save_failed = false;
    for (int32_t i = 0; i <= COMMANDS; i++) {
        for (Trouble trouble; (trouble = session_take_trouble(session)).kind; *warned = true) {
            assert_int_equal(trouble.error, ENOSPC);
            save_failed |= trouble.kind == TROUBLE_SAVING;
        }
        if (!save_failed) saved = i;
        if (i < COMMANDS) session_play(session, game->commands[i]);
    }
    assert_int_equal(session_hash(session), game->hashes[COMMANDS]);
    *warned |= session_close(session).kind != TROUBLE_NONE;
    return saved;
}

static Game plan_game(void) {
    Game game = {0};
    Session *session = game_start(NULL, (SessionDesc){0});
    for (int32_t i = 0; i < COMMANDS; i++) {
        game.hashes[i] = session_hash(session);
        game.commands[i] = game_choose(session_world(session));
        session_play(session, game.commands[i]);
    }
    game.hashes[COMMANDS] = session_hash(session);
    session_close(session);
    bool warned = false;
    fail_calls(INT32_MAX, 0);
    assert_int_equal(play(&game, game_files("plan"), &warned), COMMANDS);
    assert_false(warned);
    game.calls = calls;
    return game;
}

static uint64_t continued_hash(SessionDesc files) {
    fail_calls(INT32_MAX, 0);
    Session *session = game_continue((SessionDesc){.save_path = files.save_path});
    uint64_t hash = session_hash(session);
    session_close(session);
    return hash;
}

TEST(one_failure_anywhere_is_reported_and_loses_nothing) {
    Game game = plan_game();
    SessionDesc files = game_files("once");
    for (int failure = 0; failure < game.calls; failure++) {
        os_remove(files.save_path);
        os_remove(scratch_path("once/continue.bwsave.backup"));
        fail_calls(failure, failure);
        bool warned = false;
        play(&game, files, &warned);
        assert_int_equal(warned, calls > failure);
        assert_int_equal(continued_hash(files), game.hashes[COMMANDS]);
        Replay *replay = game_open(files.replay_path);
        assert_int_equal(replay_hash_at(replay, COMMANDS), game.hashes[COMMANDS]);
        replay_close(replay);
    }
}

TEST(a_disk_that_fails_for_good_keeps_every_saved_turn) {
    Game game = plan_game();
    SessionDesc files = game_files("for-good");
    for (int failure = 0; failure < game.calls; failure++) {
        Session *older = game_start("modes.run.knight.hp = 99", files);
        uint64_t older_hash = session_hash(older);
        session_close(older);
        fail_calls(failure, INT32_MAX);
        bool warned = false;
        int32_t position = play(&game, files, &warned);
        assert_int_equal(warned, calls > failure);
        uint64_t hash = continued_hash(files);
        if (position < 0 && hash == older_hash) continue;
        for (position = int_max(position, 0); game.hashes[position] != hash;) require(++position <= COMMANDS);
    }
}

static bool is_all_synced(void) {
    for (int32_t i = 0; i < MOST_DESCRIPTORS; i++)
        if (unsynced[i]) return false;
    return true;
}

TEST(what_was_played_is_synced_unasked_and_never_by_the_game) {
    game_thread = pthread_self();
    fail_calls(INT32_MAX, 0);
    for (int32_t i = 0; i < MOST_DESCRIPTORS; i++) unsynced[i] = false;
    Session *session = game_start(NULL, game_files("synced"));
    waits_on_game_thread = 0;
    game_play(session, COMMANDS / 2);
    while (!is_all_synced()) usleep(10000);
    game_play(session, 2 * COMMANDS);
    assert_int_equal(waits_on_game_thread, 0);
    session_close(session);
}

TEST(a_replaced_file_is_all_old_or_all_new) {
    enum { CALLS = 5 }; /* half a write, the rest, a sync, a rename and the folder's sync */
    for (int failure = 0; failure <= CALLS; failure++) {
        const char *path = scratch_file("replaced/settings.conf", "old");
        fail_calls(failure, failure);
        bool replaced = os_replace_file(path, "newer", 5);
        assert_int_equal(replaced, calls <= failure);
        Buffer text = file_read(path);
        assert_true(strcmp(text.data, "newer") == 0 || (!replaced && strcmp(text.data, "old") == 0));
        buffer_free(&text);
        Arena arena = {0};
        const char **names = os_list_folder(&arena, scratch_path("replaced"));
        assert_int_equal(arrcount(names), 1);
        arrfree(names);
        arena_free(&arena);
    }
}

RUN_TESTS(cmocka_unit_test(one_failure_anywhere_is_reported_and_loses_nothing),
          cmocka_unit_test(a_disk_that_fails_for_good_keeps_every_saved_turn),
          cmocka_unit_test(what_was_played_is_synced_unasked_and_never_by_the_game),
          cmocka_unit_test(a_replaced_file_is_all_old_or_all_new))
