#define _DEFAULT_SOURCE
#include "little_game.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os/os.h"
#include "record/live/crash.h"

enum { KILLS = 200, MOST_COMMANDS_A_LIFE = 90, MOST_MICROSECONDS = 400 };

/* Written by the child, and read by the parent before and after the kill. */
typedef struct Progress {
    volatile int32_t finished; /* the position after the last session_play that returned */
} Progress;

static int32_t position_of(const uint64_t *hashes, uint64_t hash) {
    int32_t position = arrcount(hashes) - 1;
    while (position >= 0 && hashes[position] != hash) position--;
    return position;
}

/* Plays on from the save, quitting and continuing now and then so that kills fall there too. Never returns. */
static void live(SessionDesc files, const uint64_t *hashes, Progress *progress) {
    Diagnostics diagnostics = {0};
    for (Session *session; (session = session_continue(files, false, &diagnostics)); session_close(session)) {
        int32_t position = position_of(hashes, session_hash(session));
        do {
            while (position == arrcount(hashes) - 2) pause(); /* the last command would end the save */
            game_play(session, 1);
            progress->finished = ++position;
        } while (position % 150);
    }
    _exit(1);
}

static void kill_after(pid_t child, const Progress *progress, int32_t position, int32_t microseconds) {
    while (progress->finished < position) {
        require(waitpid(child, NULL, WNOHANG) == 0);
        usleep(20);
    }
    usleep((useconds_t)microseconds);
    kill(child, SIGKILL);
    int status = 0;
    require(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

TEST(no_finished_turn_is_lost_to_a_kill) {
    SessionDesc files = game_files("kills");
    uint64_t *hashes = game_hashes(NULL);
    Progress *progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Rng rng = rng_stream(1, "kills");
    int32_t last = arrcount(hashes) - 2, position = last;
    for (int32_t round = 0; round < KILLS; round++) {
        if (position == last) {
            session_close(game_start(NULL, files));
            position = 0;
        }
        progress->finished = position;
        pid_t child = fork();
        if (child == 0) live(files, hashes, progress);
        int32_t commands = round % 5 ? rng_below(&rng, MOST_COMMANDS_A_LIFE) : 0;
        kill_after(child, progress, int_min(position + commands, last),
                   rng_below(&rng, MOST_MICROSECONDS * (commands ? 1 : 10)));

        /* Looks without touching, so that the next life finds the files as the kill left them. */
        Replay *save =
            game_open(os_exists(files.save_path) ? files.save_path : scratch_path("kills/continue.bwsave.backup"));
        assert_true(replay_seek(save, INT32_MAX));
        position = position_of(hashes, world_hash(replay_world(save)));
        assert_in_range(position, progress->finished, progress->finished + 1);
        replay_close(save);
    }
    munmap(progress, sizeof *progress);
    arrfree(hashes);
}

/* Ruins the world so that the next command crashes in the core. Never returns. */
static void crash_in_play(SessionDesc files, const char *log_path, bool by_assertion) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(SIGSEGV, SIG_DFL); /* cmocka would catch it */
    require(freopen(log_path, "w", stderr));
    crash_install();
    Session *session = game_start(NULL, files);
    game_play(session, 3);
    World *world = (World *)session_world(session);
    if (by_assertion)
        world->entities.last_generation = INT32_MAX;
    else
        world->rulebook = (struct Rulebook *)mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (int32_t i = 0; i < 100; i++) session_play(session, (Command){.type = COMMAND_WAIT});
    _exit(0);
}

TEST(a_crash_names_the_replay_which_holds_its_command) {
    for (int32_t by_assertion = 0; by_assertion < 2; by_assertion++) {
        SessionDesc files = game_files("crash");
        const char *log_path = scratch_path("crash/log");
        pid_t child = fork();
        if (child == 0) crash_in_play(files, log_path, by_assertion);
        int status = 0;
        require(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), by_assertion ? SIGABRT : SIGSEGV);
        Buffer log = file_read(log_path);
        assert_contains(log.data, "crash/run.bwreplay\n");
        buffer_free(&log);

        Replay *replay = game_open(files.replay_path);
        Command command = {.type = COMMAND_STEP};
        assert_true(replay_unfinished_command(replay, &command));
        assert_int_equal(command.type, COMMAND_WAIT);
        replay_close(replay);
    }
}

RUN_TESTS(cmocka_unit_test(no_finished_turn_is_lost_to_a_kill),
          cmocka_unit_test(a_crash_names_the_replay_which_holds_its_command))
