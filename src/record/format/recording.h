/* A replay or a save in memory: checked from end to end and indexed, with nothing unpacked until it is asked for. */
#pragma once

#include "base/text/diagnostics.h"
#include "record/format/payload.h"

/* Bounds the index, which for a file of tiny chunks would be several times the size of the file. */
enum { RECORDING_MAX_ENTRIES = 2000000 };

/* What led to a position, and the state there. */
typedef struct Step {
    Moment moment;
    Bytes command; /* empty for the start and for a reload */
} Step;

typedef struct Keyframe {
    int32_t position;
    int32_t content; /* an index into `contents` */
    Bytes packed;
} Keyframe;

/* A zeroed one is empty. The arrays are growable, and a good recording has at least one of the first three. */
typedef struct Recording {
    Step *steps; /* by position */
    Keyframe *keyframes;
    Bytes *contents;
    Mark *marks;
    Bytes unfinished; /* a last command that has no outcome */
    bool cut_off;
    RunSummary summary;
    Buffer replay_path; /* of a save's run */
    Buffer bytes;
    Buffer problem; /* why it is not FILE_GOOD */
} Recording;

FileState recording_read(Recording *recording, const char *path);

/* For a recording whose `bytes` the caller has filled. */
FileState recording_index(Recording *recording);
void recording_free(Recording *recording);

static inline int32_t recording_end(const Recording *recording) {
    return arrcount(recording->steps) - 1;
}

/* The last one at or before the position. */
const Keyframe *recording_keyframe(const Recording *recording, int32_t position);

/* These append what is wrong to `problem`, and return NULL or false. */
Defs *recording_load_content(const Recording *recording, int32_t content, Buffer *problem);
World *recording_load_world(const Recording *recording, const Keyframe *keyframe, const Defs *defs, Buffer *problem);

/* The command that led to the position. */
bool recording_load_command(const Recording *recording, int32_t position, const Defs *defs, Command *command,
                            Buffer *problem);
