#include "record/format/recording.h"

#include <errno.h>
#include <string.h>

#include "base/os/os.h"
#include "content/content.h"
#include "record/format/chunk.h"
#include "record/state/snapshot.h"

static bool awaits_snapshot(const Recording *recording) {
    return arrcount(recording->contents) > (recording->keyframes ? arrlast(recording->keyframes).content + 1 : 0);
}

static void add_mark(Recording *recording, Mark mark) {
    mark.position = recording_end(recording);
    mark.turn = arrlast(recording->steps).moment.turn;
    arrput(recording->marks, mark);
}

/* The snapshot that follows new content is a step of its own: the start, or a reload. */
static bool index_snapshot(Recording *recording, Bytes *payload) {
    Moment moment = payload_get_snapshot(payload);
    if (!recording->contents || (recording->steps && moment.turn != arrlast(recording->steps).moment.turn))
        return false;
    if (awaits_snapshot(recording)) {
        arrput(recording->steps, (Step){.moment = moment});
        if (recording_end(recording) > 0) add_mark(recording, (Mark){.kind = MARK_RELOAD});
    }
    arrput(recording->keyframes, ((Keyframe){recording_end(recording), arrcount(recording->contents) - 1, *payload}));
    return true;
}

static bool index_outcome(Recording *recording, Bytes *payload) {
    if (!recording->unfinished.left) return false;
    Step step = {.moment = arrlast(recording->steps).moment, .command = recording->unfinished};
    Mark marks[MARK_KIND_COUNT];
    int32_t mark_count = payload_get_outcome(payload, &step.moment, marks);
    arrput(recording->steps, step);
    for (int32_t i = 0; i < mark_count; i++) add_mark(recording, marks[i]);
    recording->unfinished = (Bytes){0};
    return true;
}

/* Whether the chunk may stand here. */
static bool index_chunk(Recording *recording, Chunk *chunk) {
    bool between_steps = !recording->unfinished.left;
    switch (chunk->type) {
    case CHUNK_INFO: payload_get_info(&chunk->payload, &recording->summary.info); return true;
    case CHUNK_PROGRESS: payload_get_progress(&chunk->payload, &recording->summary.progress); return true;
    case CHUNK_REPLAY_PATH: bytes_get_text(&chunk->payload, &recording->replay_path); return true;
    case CHUNK_SNAPSHOT: return between_steps && index_snapshot(recording, &chunk->payload);
    case CHUNK_OUTCOME: return index_outcome(recording, &chunk->payload);
    case CHUNK_CONTENT:
        if (!between_steps || awaits_snapshot(recording)) return false;
        arrput(recording->contents, chunk->payload);
        return true;
    case CHUNK_COMMAND:
        recording->unfinished = chunk->payload;
        return between_steps && recording->steps && !awaits_snapshot(recording) && chunk->payload.left;
    default: return true;
    }
}

static bool is_readable(int32_t type) {
    static const char KNOWN[] = {CHUNK_INFO, CHUNK_CONTENT, CHUNK_SNAPSHOT, CHUNK_COMMAND, CHUNK_OUTCOME};
    return (type >= 'a' && type <= 'z') || memchr(KNOWN, type, sizeof KNOWN);
}

static FileState refuse(Recording *recording, FileState state, const char *problem) {
    buffer_add_text(&recording->problem, state == FILE_NEWER ? "it was made by a newer version of Brasswood" : problem);
    return state;
}

FileState recording_index(Recording *recording) {
    Bytes in = bytes_of(&recording->bytes);
    FileState state = chunk_get_file_header(&in);
    if (state != FILE_GOOD)
        return refuse(recording, state, "it is not a Brasswood replay or save, or its start is damaged");
    while (in.left && !recording->cut_off) {
        size_t offset = recording->bytes.length - in.left;
        Chunk chunk;
        ChunkResult result = chunk_get(&in, offset, &chunk);
        recording->cut_off = result == CHUNK_CUT_OFF;
        if (recording->cut_off) break;
        if (result == CHUNK_WHOLE && !is_readable(chunk.type)) return refuse(recording, FILE_NEWER, "");
        if (result == CHUNK_DAMAGED || (chunk.type == CHUNK_INFO) != (offset == FILE_HEADER_SIZE) ||
            !index_chunk(recording, &chunk) || chunk.payload.failed) {
            buffer_format(&recording->problem, "it is damaged, in the chunk at byte %zu", offset);
            return FILE_DAMAGED;
        }
        if (arrcount(recording->steps) + arrcount(recording->keyframes) + arrcount(recording->marks) >
            RECORDING_MAX_ENTRIES) {
            buffer_format(&recording->problem, "it is too long: the limit is %d commands, snapshots and marks",
                          RECORDING_MAX_ENTRIES);
            return FILE_DAMAGED;
        }
    }
    if (!recording->steps) return refuse(recording, FILE_DAMAGED, "it is cut off before its first snapshot");
    recording->cut_off |= awaits_snapshot(recording);
    recording->summary.progress.turn = arrlast(recording->steps).moment.turn;
    return FILE_GOOD;
}

FileState recording_read(Recording *recording, const char *path) {
    if (!os_exists(path)) return refuse(recording, FILE_MISSING, strerror(errno));
    if (!os_is_file(path)) return refuse(recording, FILE_DAMAGED, "it is not a file");
    if (os_read_file(path, (size_t)FILE_MAX_MEGABYTES * MEGABYTE, &recording->bytes)) return recording_index(recording);
    if (errno != EFBIG) return refuse(recording, FILE_DAMAGED, strerror(errno));
    buffer_format(&recording->problem, "it is too large: the limit is %d MB", FILE_MAX_MEGABYTES);
    return FILE_DAMAGED;
}

void recording_free(Recording *recording) {
    arrfree(recording->steps);
    arrfree(recording->keyframes);
    arrfree(recording->contents);
    arrfree(recording->marks);
    buffer_free(&recording->replay_path);
    buffer_free(&recording->bytes);
    buffer_free(&recording->problem);
    *recording = (Recording){0};
}

const Keyframe *recording_keyframe(const Recording *recording, int32_t position) {
    int32_t low = 0, high = arrcount(recording->keyframes) - 1;
    while (low < high) {
        int32_t middle = high - (high - low) / 2;
        if (recording->keyframes[middle].position <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return &recording->keyframes[low];
}

Defs *recording_load_content(const Recording *recording, int32_t content, Buffer *problem) {
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    bool unpacked = chunk_unpack(recording->contents[content], &text);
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

World *recording_load_world(const Recording *recording, const Keyframe *keyframe, const Defs *defs, Buffer *problem) {
    Buffer bytes = {0}, fault = {0};
    World *world = chunk_unpack(keyframe->packed, &bytes) ? snapshot_read(defs, bytes_of(&bytes), &fault) : NULL;
    if (!world)
        buffer_format(problem, "the snapshot of turn %d cannot be loaded: %s",
                      recording->steps[keyframe->position].moment.turn, fault.length ? fault.data : "it is damaged");
    buffer_free(&bytes);
    buffer_free(&fault);
    return world;
}

bool recording_load_command(const Recording *recording, int32_t position, const Defs *defs, Command *command,
                            Buffer *problem) {
    const Step *step = &recording->steps[position];
    if (payload_get_command(step->command, defs, command)) return true;
    buffer_format(problem, "a command of turn %d is damaged, or needs a newer version of Brasswood", step->moment.turn);
    return false;
}
