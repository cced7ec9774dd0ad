#include "record/live/session.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/os/process.h"
#include "base/text/log.h"
#include "content/content.h"
#include "record/format/recording.h"
#include "record/live/footroom.h"
#include "record/live/recorder.h"
#include "record/replay/replay.h"
#include "record/replay/trace.h"
#include "record/state/describe.h"
#include "record/state/snapshot.h"
#include "record/state/state_text.h"
#include "sim/rules/rulebook.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

/* A seek or a Continue replays what follows the last snapshot, so a horde gets them more often. */
enum { SNAPSHOT_MOST_COMMANDS = 64, SNAPSHOT_LEAST_COMMANDS = 16, SNAPSHOT_ENEMY_ACTIONS = 40000 };

struct Session {
    Defs *defs;
    World *world;
    RunInfo info;
    Buffer snapshot;   /* the latest... */
    Command *commands; /* ...and a growable array of those since */
    Recorder recorder;
};

static void take_snapshot(Session *session) {
    snapshot_write(session->world, &session->snapshot);
    arrclear(session->commands);
}

static void copy_text(char copy[SUMMARY_TEXT_SIZE], const char *text) {
    snprintf(copy, SUMMARY_TEXT_SIZE, "%s", text ? text : "");
}

static void begin(Session *session, SessionDesc desc) {
    take_snapshot(session);
    recorder_begin(&session->recorder, desc.replay_path, &session->info, session->world, &session->snapshot);
}

static Session *start(Defs *defs, World *world, RunOrigin origin, SessionDesc desc) {
    if (!world) {
        defs_destroy(defs);
        return NULL;
    }
    Session *session = memory_alloc(1, sizeof *session);
    *session = (Session){.defs = defs, .world = world};
    RunInfo *info = &session->info;
    *info = (RunInfo){.id = os_unique_number(),
                      .started = time(NULL),
                      .seed = world->setup.seed,
                      .origin = origin,
                      .unscored = desc.unscored};
    copy_text(info->version, BRASSWOOD_VERSION);
    copy_text(info->mode, world_mode(world)->head.id);
    copy_text(info->difficulty, defs_head(defs, TABLE_DIFFICULTY, world->setup.difficulty)->id);
    copy_text(info->label, desc.label);
    if (desc.save_path) recorder_lock_save(&session->recorder, desc.save_path);
    begin(session, desc);
    return session;
}

Session *session_start(Defs *defs, Setup setup, SessionDesc desc) {
    return start(defs, run_start(defs, setup), RUN_FROM_SETUP, desc);
}

Session *session_start_scenario(Defs *defs, const HoconValue *tree, SessionDesc desc, Diagnostics *diagnostics) {
    const HoconValue *state = hocon_get(tree, "state");
    if (!state || state->type == HOCON_NULL) return start(defs, run_start_scenario(defs), RUN_FROM_SCENARIO, desc);
    return start(defs, state_text_read(defs, state, diagnostics), RUN_FROM_SNAPSHOT, desc);
}

Session *session_take_over(const Replay *replay, SessionDesc desc, Diagnostics *diagnostics) {
    const char *content = replay_world(replay)->defs->resolved_text;
    Defs *defs = content_load_resolved("content", content, strlen(content), diagnostics);
    if (!defs) return NULL;
    Buffer problem = {0};
    World *world = snapshot_copy(replay_world(replay), defs, &problem);
    if (!world) diagnostics_error(diagnostics, (Origin){0}, "this turn cannot be played on: %s", problem.data);
    buffer_free(&problem);
    desc.unscored = true;
    return start(defs, world, RUN_FROM_SNAPSHOT, desc);
}

/* Loads the save's last snapshot, and plays the few commands after it. */
static bool load_save(Session *session, Recording *save) {
    const Keyframe *keyframe = &arrlast(save->keyframes);
    session->defs = recording_load_content(save, keyframe->content, &save->problem);
    if (session->defs) session->world = recording_load_world(save, keyframe, session->defs, &save->problem);
    if (!session->world) return false;
    for (int32_t position = keyframe->position + 1; position <= recording_end(save); position++) {
        Command command;
        if (!recording_load_command(save, position, session->defs, &command, &save->problem)) return false;
        turn_play(session->world, command);
    }
    arrclear(session->world->events);
    return true;
}

static bool ends_at(const Recording *recording, const World *world) {
    return !recording->cut_off && !recording->unfinished.left &&
           arrlast(recording->steps).moment.hash == world_hash(world);
}

static bool have_same_content(const Recording *a, const Recording *b) {
    Bytes first = arrlast(a->contents), second = arrlast(b->contents);
    return first.left == second.left && memcmp(first.data, second.data, first.left) == 0;
}

/* A replay that ends anywhere else is left as it is: it may be the record of a crash. */
static bool resume_replay(Session *session, const Recording *save) {
    const char *path = buffer_text(&save->replay_path);
    Recording replay = {0};
    bool fits = recording_read(&replay, path) == FILE_GOOD && replay.summary.info.id == session->info.id &&
                ends_at(&replay, session->world) && have_same_content(&replay, save);
    recording_free(&replay);
    return fits && recorder_resume_replay(&session->recorder, path);
}

Session *session_continue(SessionDesc desc, bool from_backup, Diagnostics *diagnostics) {
    Session *session = memory_alloc(1, sizeof *session);
    Recorder *recorder = &session->recorder;
    bool in_use = !recorder_lock_save(recorder, desc.save_path) && errno == EWOULDBLOCK;
    const char *path = from_backup ? recorder->paths.backup : save_files_newest(&recorder->paths);
    Recording save = {0};
    if (in_use) buffer_add_text(&save.problem, "another copy of Brasswood is playing this game");
    if (in_use || recording_read(&save, path) != FILE_GOOD || !load_save(session, &save)) {
        diagnostics_file_error(diagnostics, path, "%s", buffer_text(&save.problem));
        session_close(session);
        session = NULL;
    } else {
        session->info = save.summary.info;
        session->info.origin = RUN_FROM_SNAPSHOT;
        /* A save names its replay, so a new replay needs a new save. */
        if (resume_replay(session, &save) && path == recorder->paths.save && ends_at(&save, session->world))
            recorder_resume_save(recorder);
        recorder_reuse_content(recorder, save.contents[arrlast(save.keyframes).content]);
        begin(session, desc);
    }
    recording_free(&save);
    return session;
}

static void record_snapshot(Session *session) {
    take_snapshot(session);
    recorder_add_snapshot(&session->recorder, session->world, &session->snapshot);
}

Trouble session_close(Session *session) {
    if (!session) return (Trouble){0};
    recorder_settle(&session->recorder);
    if (arrcount(session->commands) && session->recorder.syncer) record_snapshot(session);
    Trouble trouble = recorder_close(&session->recorder);
    world_destroy(session->world);
    defs_destroy(session->defs);
    buffer_free(&session->snapshot);
    arrfree(session->commands);
    memory_free(session);
    return trouble;
}

const World *session_world(const Session *session) {
    return session->world;
}

const RunInfo *session_info(const Session *session) {
    return &session->info;
}

const char *session_replay_path(const Session *session) {
    return session->recorder.replay_path;
}

bool session_is_saved(const Session *session) {
    return session->recorder.lock.is_open;
}

static bool snapshot_is_due(const Session *session) {
    int32_t affordable = SNAPSHOT_ENEMY_ACTIONS / (session->world->role_counts[ROLE_ENEMY] + 1);
    return arrcount(session->commands) >= int_clamp(affordable, SNAPSHOT_LEAST_COMMANDS, SNAPSHOT_MOST_COMMANDS);
}

static void log_refusals(const World *world) {
    Buffer who = {0};
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        if (event->type != EVENT_REFUSED) continue;
        buffer_truncate(&who, 0);
        describe_actor(world->defs, event->who, &who);
        log_debug("turn %d: %s refused by %s", event->turn, buffer_text(&who), event->refused.rule);
    }
    buffer_free(&who);
}

bool session_play(Session *session, Command command) {
    World *world = session->world;
    if (world_is_over(world)) {
        arrclear(world->events);
        return false;
    }
    /* Before the command and not after, so that the last one can always be traced. */
    if (snapshot_is_due(session)) record_snapshot(session);
    arrput(session->commands, command);
    recorder_add_command(&session->recorder, world, command);
    int32_t turn_before = world->turn;
    bool took_turn = turn_play(world, command);
    recorder_add_outcome(&session->recorder, world, world->turn - turn_before);
    if (log_enabled()) log_refusals(world);
    return took_turn;
}

bool session_reload(Session *session, Defs *defs, Diagnostics *diagnostics) {
    Buffer problem = {0};
    World *world = snapshot_remap(session->world, defs, &problem);
    const char *misfit = world ? footroom_lost(session->world, world) : buffer_text(&problem);
    if (misfit) diagnostics_error(diagnostics, (Origin){0}, "the new content does not fit this game: %s", misfit);
    buffer_free(&problem);
    if (!world || misfit) {
        world_destroy(world);
        defs_destroy(defs);
        return false;
    }
    world_destroy(session->world);
    defs_destroy(session->defs);
    session->world = world;
    session->defs = defs;
    take_snapshot(session);
    recorder_add_reload(&session->recorder, world, &session->snapshot);
    return true;
}

Trouble session_take_trouble(Session *session) {
    return recorder_take_trouble(&session->recorder);
}

void session_trace(const Session *session, Trace *trace) {
    trace_free(trace);
    Buffer problem = {0};
    World *world = snapshot_read(session->defs, bytes_of(&session->snapshot), &problem);
    if (world) trace_commands(world, session->commands, trace);
    buffer_free(&problem);
}
