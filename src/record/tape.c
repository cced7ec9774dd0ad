#include "record/tape.h"

#include <errno.h>
#include <string.h>

#include "base/os.h"
#include "content/content.h"
#include "record/chunk.h"
#include "record/snapshot.h"

static bool awaits_snapshot(const Tape *tape) {
    return arrcount(tape->contents) > (tape->keyframes ? arrlast(tape->keyframes).content + 1 : 0);
}

static void add_mark(Tape *tape, Mark mark) {
    mark.position = tape_end(tape);
    mark.turn = arrlast(tape->steps).moment.turn;
    arrput(tape->marks, mark);
}

/* The snapshot that follows new content is a step of its own: the start, or a reload. */
static bool index_snapshot(Tape *tape, Bytes *payload) {
    Moment moment = payload_get_snapshot(payload);
    if (!tape->contents || (tape->steps && moment.turn != arrlast(tape->steps).moment.turn)) return false;
    if (awaits_snapshot(tape)) {
        arrput(tape->steps, (Step){.moment = moment});
        if (tape_end(tape) > 0) add_mark(tape, (Mark){.kind = MARK_RELOAD});
    }
    arrput(tape->keyframes, ((Keyframe){tape_end(tape), arrcount(tape->contents) - 1, *payload}));
    return true;
}

static bool index_outcome(Tape *tape, Bytes *payload) {
    if (!tape->unfinished.left) return false;
    Step step = {.moment = arrlast(tape->steps).moment, .command = tape->unfinished};
    Mark marks[MARK_KIND_COUNT];
    int32_t mark_count = payload_get_outcome(payload, &step.moment, marks);
    arrput(tape->steps, step);
    for (int32_t i = 0; i < mark_count; i++) add_mark(tape, marks[i]);
    tape->unfinished = (Bytes){0};
    return true;
}

/* Whether the chunk may stand here. */
static bool index_chunk(Tape *tape, Chunk *chunk) {
    bool between_steps = !tape->unfinished.left;
    switch (chunk->type) {
    case CHUNK_INFO: payload_get_info(&chunk->payload, &tape->summary.info); return true;
    case CHUNK_PROGRESS: payload_get_progress(&chunk->payload, &tape->summary.progress); return true;
    case CHUNK_REPLAY_PATH: bytes_get_text(&chunk->payload, &tape->replay_path); return true;
    case CHUNK_SNAPSHOT: return between_steps && index_snapshot(tape, &chunk->payload);
    case CHUNK_OUTCOME: return index_outcome(tape, &chunk->payload);
    case CHUNK_CONTENT:
        if (!between_steps || awaits_snapshot(tape)) return false;
        arrput(tape->contents, chunk->payload);
        return true;
    case CHUNK_COMMAND:
        tape->unfinished = chunk->payload;
        return between_steps && tape->steps && !awaits_snapshot(tape) && chunk->payload.left;
    default: return true;
    }
}

static bool is_readable(int32_t type) {
    static const char KNOWN[] = {CHUNK_INFO, CHUNK_CONTENT, CHUNK_SNAPSHOT, CHUNK_COMMAND, CHUNK_OUTCOME};
    return (type >= 'a' && type <= 'z') || memchr(KNOWN, type, sizeof KNOWN);
}

static FileState refuse(Tape *tape, FileState state, const char *problem) {
    buffer_add_text(&tape->problem, state == FILE_NEWER ? "it was made by a newer version of Brasswood" : problem);
    return state;
}

FileState tape_index(Tape *tape) {
    Bytes in = bytes_of(&tape->bytes);
    FileState state = chunk_get_file_header(&in);
    if (state != FILE_GOOD) return refuse(tape, state, "it is not a Brasswood replay or save, or its start is damaged");
    while (in.left && !tape->cut_off) {
        size_t offset = tape->bytes.length - in.left;
        Chunk chunk;
        ChunkResult result = chunk_get(&in, offset, &chunk);
        tape->cut_off = result == CHUNK_CUT_OFF;
        if (tape->cut_off) break;
        if (result == CHUNK_WHOLE && !is_readable(chunk.type)) return refuse(tape, FILE_NEWER, "");
        if (result == CHUNK_DAMAGED || (chunk.type == CHUNK_INFO) != (offset == FILE_HEADER_SIZE) ||
            !index_chunk(tape, &chunk) || chunk.payload.failed) {
            buffer_format(&tape->problem, "it is damaged, in the chunk at byte %zu", offset);
            return FILE_DAMAGED;
        }
        if (arrcount(tape->steps) + arrcount(tape->keyframes) + arrcount(tape->marks) > TAPE_MAX_ENTRIES) {
            buffer_format(&tape->problem, "it is too long: the limit is %d commands, snapshots and marks",
                          TAPE_MAX_ENTRIES);
            return FILE_DAMAGED;
        }
    }
    if (!tape->steps) return refuse(tape, FILE_DAMAGED, "it is cut off before its first snapshot");
    tape->cut_off |= awaits_snapshot(tape);
    tape->summary.progress.turn = arrlast(tape->steps).moment.turn;
    return FILE_GOOD;
}

FileState tape_read(Tape *tape, const char *path) {
    if (!os_exists(path)) return refuse(tape, FILE_MISSING, strerror(errno));
    if (!os_is_file(path)) return refuse(tape, FILE_DAMAGED, "it is not a file");
    if (os_read_file(path, (size_t)FILE_MAX_MEGABYTES * MEGABYTE, &tape->bytes)) return tape_index(tape);
    if (errno != EFBIG) return refuse(tape, FILE_DAMAGED, strerror(errno));
    buffer_format(&tape->problem, "it is too large: the limit is %d MB", FILE_MAX_MEGABYTES);
    return FILE_DAMAGED;
}

void tape_free(Tape *tape) {
    arrfree(tape->steps);
    arrfree(tape->keyframes);
    arrfree(tape->contents);
    arrfree(tape->marks);
    buffer_free(&tape->replay_path);
    buffer_free(&tape->bytes);
    buffer_free(&tape->problem);
    *tape = (Tape){0};
}

const Keyframe *tape_keyframe(const Tape *tape, int32_t position) {
    int32_t low = 0, high = arrcount(tape->keyframes) - 1;
    while (low < high) {
        int32_t middle = high - (high - low) / 2;
        if (tape->keyframes[middle].position <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return &tape->keyframes[low];
}

Defs *tape_load_content(const Tape *tape, int32_t content, Buffer *problem) {
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    bool unpacked = chunk_unpack(tape->contents[content], &text);
    Defs *defs = unpacked ? content_load_resolved("content", text.data, text.length, &diagnostics) : NULL;
    if (!unpacked) buffer_add_text(problem, "its content is damaged");
    for (int32_t i = 0; !defs && i < arrcount(diagnostics.items); i++) {
        if (diagnostics.items[i].is_warning) continue;
        buffer_format(problem, "its content may need a newer version of Brasswood: %s", diagnostics.items[i].message);
        break;
    }
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    return defs;
}

World *tape_load_world(const Tape *tape, const Keyframe *keyframe, const Defs *defs, Buffer *problem) {
    Buffer bytes = {0}, fault = {0};
    World *world = chunk_unpack(keyframe->packed, &bytes) ? snapshot_read(defs, bytes_of(&bytes), &fault) : NULL;
    if (!world)
        buffer_format(problem, "the snapshot of turn %d cannot be loaded: %s",
                      tape->steps[keyframe->position].moment.turn, fault.length ? fault.data : "it is damaged");
    buffer_free(&bytes);
    buffer_free(&fault);
    return world;
}

bool tape_load_command(const Tape *tape, int32_t position, const Defs *defs, Command *command, Buffer *problem) {
    const Step *step = &tape->steps[position];
    if (payload_get_command(step->command, defs, command)) return true;
    buffer_format(problem, "a command of turn %d is damaged, or needs a newer version of Brasswood", step->moment.turn);
    return false;
}
