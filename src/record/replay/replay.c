#include "record/replay/replay.h"

#include "record/format/chunk.h"
#include "record/format/recording.h"
#include "record/state/diff.h"
#include "record/state/fields.h"
#include "record/state/snapshot.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

struct Replay {
    Recording recording;
    Defs *defs;
    World *world;
    ReplayStatus status;
    Buffer problem;
    bool verifying;     /* every snapshot on the way is loaded and compared too */
    Buffer differences; /* at the first snapshot after a divergence */
};

static bool is_reload(const Replay *replay, int32_t position) {
    return !replay->recording.steps[position].command.left;
}

static bool fail(Replay *replay) {
    replay->status.problem = buffer_text(&replay->problem);
    return false;
}

/* Whether the world has the hash that was recorded for the position. */
static bool check_hash(Replay *replay, const World *world, int32_t position) {
    ReplayStatus *status = &replay->status;
    Moment recorded = replay->recording.steps[position].moment;
    if (world && world_hash(world) == recorded.hash) return true;
    status->diverged_turn = status->diverged ? int_min(status->diverged_turn, recorded.turn) : recorded.turn;
    status->diverged = true;
    return false;
}

static void compare_with_snapshot(Replay *replay, const World *simulated, const World *recorded, int32_t position) {
    Buffer *text = &replay->differences;
    check_hash(replay, simulated, position);
    if (!replay->status.diverged || text->length) return;
    buffer_format(text, "at the snapshot of turn %d:\n", recorded->turn);
    if (simulated)
        diff_format(recorded, simulated, (const char *const[]){"recorded", "simulated"}, text);
    else
        buffer_add_text(text, "  the simulated game does not fit the reloaded content\n");
}

/* Compares the simulated world with the recorded one, once play has reached a keyframe. */
static void check_arrival(Replay *replay, const World *recorded, int32_t position) {
    if (recorded->defs == replay->defs) {
        compare_with_snapshot(replay, replay->world, recorded, position);
        return;
    }
    Buffer problem = {0};
    World *remapped = snapshot_remap(replay->world, recorded->defs, &problem);
    compare_with_snapshot(replay, remapped, recorded, position);
    world_destroy(remapped);
    buffer_free(&problem);
}

/* Either the world, its definitions and the position all change, or none does. */
static bool load_keyframe(Replay *replay, const Keyframe *keyframe) {
    bool same_content = replay->defs && keyframe->content == replay->status.content;
    Defs *defs =
        same_content ? replay->defs : recording_load_content(&replay->recording, keyframe->content, &replay->problem);
    World *world = defs ? recording_load_world(&replay->recording, keyframe, defs, &replay->problem) : NULL;
    if (!world) {
        if (!same_content) defs_destroy(defs);
        return fail(replay);
    }
    check_hash(replay, world, keyframe->position);
    if (replay->verifying) check_arrival(replay, world, keyframe->position);
    world_destroy(replay->world);
    if (!same_content) defs_destroy(replay->defs);
    replay->defs = defs;
    replay->world = world;
    replay->status.position = keyframe->position;
    replay->status.content = keyframe->content;
    replay->status.jumped = true;
    return true;
}

static bool play_step(Replay *replay) {
    int32_t next = replay->status.position + 1;
    const Keyframe *keyframe = recording_keyframe(&replay->recording, next);
    if (is_reload(replay, next)) return load_keyframe(replay, keyframe);
    Command command;
    if (!recording_load_command(&replay->recording, next, replay->defs, &command, &replay->problem))
        return fail(replay);
    turn_play(replay->world, command);
    replay->status.position = next;
    bool needs_keyframe = !check_hash(replay, replay->world, next) || replay->verifying;
    return !needs_keyframe || keyframe->position != next || load_keyframe(replay, keyframe);
}

bool replay_seek(Replay *replay, int32_t position) {
    ReplayStatus *status = &replay->status;
    position = int_clamp(position, 0, status->step_count);
    buffer_truncate(&replay->problem, 0);
    status->problem = NULL;
    status->jumped = position != status->position + 1;
    if (position == status->position) return true;

    /* Start from a keyframe before the position if there is one, so that the last step is played and leaves its
     * events. */
    const Keyframe *keyframe =
        recording_keyframe(&replay->recording, is_reload(replay, position) ? position : position - 1);
    bool on_the_way = status->position >= keyframe->position && status->position < position;
    if (!on_the_way && !load_keyframe(replay, keyframe)) return false;
    while (status->position < position)
        if (!play_step(replay)) return false;
    return true;
}

bool replay_forward(Replay *replay) {
    return replay->status.position < replay->status.step_count && replay_seek(replay, replay->status.position + 1);
}

static Replay *finish_opening(Replay *replay, FileState state, const char *name, Diagnostics *diagnostics) {
    const Recording *recording = &replay->recording;
    if (state == FILE_GOOD) {
        replay->status = (ReplayStatus){.step_count = recording_end(recording),
                                        .first_turn = recording->steps[0].moment.turn,
                                        .last_turn = arrlast(recording->steps).moment.turn,
                                        .cut_off = recording->cut_off,
                                        .unfinished = recording->unfinished.left > 0};
        if (load_keyframe(replay, recording->keyframes)) return replay;
    }
    diagnostics_file_error(diagnostics, name, "%s",
                           buffer_text(state == FILE_GOOD ? &replay->problem : &recording->problem));
    replay_close(replay);
    return NULL;
}

Replay *replay_open(const char *path, Diagnostics *diagnostics) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    return finish_opening(replay, recording_read(&replay->recording, path), path, diagnostics);
}

Replay *replay_open_bytes(const char *name, const void *bytes, size_t size, Diagnostics *diagnostics) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    buffer_append(&replay->recording.bytes, bytes, size);
    return finish_opening(replay, recording_index(&replay->recording), name, diagnostics);
}

Replay *replay_copy(const Replay *replay) {
    Diagnostics diagnostics = {0};
    Replay *copy = replay_open_bytes("", replay->recording.bytes.data, replay->recording.bytes.length, &diagnostics);
    diagnostics_free(&diagnostics);
    ENSURE(copy);
    return copy;
}

void replay_write_for_others(const Replay *replay, Buffer *file) {
    const Buffer *own = &replay->recording.bytes;
    size_t start = file->length;
    Bytes in = bytes_of(own);
    buffer_append(file, own->data, FILE_HEADER_SIZE);
    chunk_get_file_header(&in);
    Buffer payload = {0};
    for (Chunk chunk; chunk_get(&in, own->length - in.left, &chunk) == CHUNK_WHOLE;) {
        if (chunk.type == CHUNK_REPLAY_PATH) continue;
        buffer_truncate(&payload, 0);
        buffer_append(&payload, chunk.payload.data, chunk.payload.left);
        chunk_put(file, file->length - start, (ChunkType)chunk.type, &payload);
    }
    buffer_free(&payload);
}

void replay_close(Replay *replay) {
    if (!replay) return;
    world_destroy(replay->world);
    defs_destroy(replay->defs);
    recording_free(&replay->recording);
    buffer_free(&replay->problem);
    buffer_free(&replay->differences);
    memory_free(replay);
}

const World *replay_world(const Replay *replay) {
    return replay->world;
}

const ReplayStatus *replay_status(const Replay *replay) {
    return &replay->status;
}

const RunSummary *replay_summary(const Replay *replay) {
    return &replay->recording.summary;
}

const Mark *replay_marks(const Replay *replay, int32_t *count) {
    *count = arrcount(replay->recording.marks);
    return replay->recording.marks;
}

static Moment moment_at(const Replay *replay, int32_t position) {
    return replay->recording.steps[int_clamp(position, 0, replay->status.step_count)].moment;
}

int32_t replay_turn_at(const Replay *replay, int32_t position) {
    return moment_at(replay, position).turn;
}

uint64_t replay_hash_at(const Replay *replay, int32_t position) {
    return moment_at(replay, position).hash;
}

int32_t replay_position_of_turn(const Replay *replay, int32_t turn) {
    int32_t low = 0, high = replay->status.step_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (replay_turn_at(replay, middle) < turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t replay_last_position_of_turn(const Replay *replay, int32_t turn) {
    if (turn >= replay->status.last_turn) return replay->status.step_count;
    return int_max(0, replay_position_of_turn(replay, turn + 1) - 1);
}

bool replay_check_turn(const Replay *replay, const char *name, int32_t turn, Diagnostics *diagnostics) {
    const ReplayStatus *status = &replay->status;
    if (turn >= status->first_turn && turn <= status->last_turn) return true;
    diagnostics_file_error(diagnostics, name, "it has no turn %d: it runs from turn %d to turn %d", turn,
                           status->first_turn, status->last_turn);
    return false;
}

bool replay_command_at(const Replay *replay, int32_t position, Command *command) {
    return position >= 0 && position < replay->status.step_count && !is_reload(replay, position + 1) &&
           payload_get_command(replay->recording.steps[position + 1].command, replay->defs, command);
}

bool replay_unfinished_command(const Replay *replay, Command *command) {
    return replay->status.unfinished && payload_get_command(replay->recording.unfinished, replay->defs, command);
}

void replay_trace(const Replay *replay, Trace *trace) {
    trace_free(trace);
    int32_t position = replay->status.position;
    if (is_reload(replay, position)) return;
    const Keyframe *keyframe = recording_keyframe(&replay->recording, position - 1);
    Buffer problem = {0};
    World *world = recording_load_world(&replay->recording, keyframe, replay->defs, &problem);
    buffer_free(&problem);
    if (!world) return;
    Command *commands = NULL, command;
    for (int32_t at = keyframe->position; at < position && replay_command_at(replay, at, &command); at++)
        arrput(commands, command);
    trace_commands(world, commands, trace);
    arrfree(commands);
}

/* Points the setup's Refs at other definitions, by id. False if they lack one. The caller frees its `unearned`. */
static bool translate_setup(const World *world, const Defs *defs, Setup *setup) {
    *setup = world->setup;
    setup->unearned = NULL;
    for (int32_t i = 0; i < arrcount(world->setup.unearned); i++) {
        Ref deed = defs_find(defs, TABLE_DEED, defs_head(world->defs, TABLE_DEED, world->setup.unearned[i])->id);
        if (deed) arrput(setup->unearned, deed);
    }
    for (FieldCursor at = {.section = schema_section(0)}; field_next_set(&at, world);) {
        size_t offset = at.field->offset - offsetof(World, setup);
        if (at.field->type != FIELD_REF || offset >= sizeof(Setup)) continue;
        Ref *ref = (Ref *)((char *)setup + offset);
        *ref = defs_find(defs, at.field->table, defs_head(world->defs, at.field->table, *ref)->id);
        if (!*ref) return false;
    }
    return true;
}

World *replay_set_out(const Replay *replay, const Defs *defs) {
    RunOrigin origin = replay->recording.summary.info.origin;
    const ScenarioDef *scenario = defs->scenario;
    if (origin == RUN_FROM_SCENARIO && scenario &&
        (scenario->map.rows || defs_mode(defs, scenario->mode)->floors.count))
        return run_start_scenario(defs);
    if (origin != RUN_FROM_SETUP) return NULL;
    Setup setup;
    bool can_start = translate_setup(replay->world, defs, &setup) && defs_mode(defs, setup.mode)->floors.count;
    World *world = can_start ? run_start(defs, setup) : NULL;
    arrfree(setup.unearned);
    return world;
}

/* A game that began from a seed must begin the same way again. */
static void verify_start(Replay *replay) {
    World *start = replay_set_out(replay, replay->defs);
    if (!start) return;
    compare_with_snapshot(replay, start, replay->world, 0);
    world_destroy(start);
}

bool replay_verify(Replay *replay, Buffer *report) {
    ReplayStatus *status = &replay->status;
    status->diverged = false;
    buffer_truncate(&replay->differences, 0);
    if (replay_seek(replay, 0)) verify_start(replay);
    replay->verifying = true;
    while (!status->problem && !replay->differences.length && replay_forward(replay)) {
    }
    replay->verifying = false;
    if (status->diverged) {
        buffer_format(report, "it diverges from its recording at turn %d\n", status->diverged_turn);
        buffer_add_text(report, replay->differences.length ? replay->differences.data
                                                           : "there is no later snapshot to compare with\n");
    }
    if (status->problem) buffer_format(report, "%s\n", status->problem);
    return !status->diverged && !status->problem;
}
