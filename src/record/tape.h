/* A replay or a save in memory: checked from end to end and indexed, with nothing unpacked until it is asked for. */
#pragma once

#include "base/diagnostics.h"
#include "record/payload.h"

/* The index of a file of tiny chunks would be several times the size of the file. */
enum { TAPE_MAX_ENTRIES = 2000000 };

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

/* A zeroed one is empty. The arrays are growable, and a good tape has at least one of the first three. */
typedef struct Tape {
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
} Tape;

FileState tape_read(Tape *tape, const char *path);

/* For a tape whose `bytes` the caller has filled. */
FileState tape_index(Tape *tape);
void tape_free(Tape *tape);

static inline int32_t tape_end(const Tape *tape) {
    return arrcount(tape->steps) - 1;
}

/* The last one at or before the position. */
const Keyframe *tape_keyframe(const Tape *tape, int32_t position);

/* These append what is wrong to `problem`, and return NULL or false. */
Defs *tape_load_content(const Tape *tape, int32_t content, Buffer *problem);
World *tape_load_world(const Tape *tape, const Keyframe *keyframe, const Defs *defs, Buffer *problem);

/* The command that led to the position. */
bool tape_load_command(const Tape *tape, int32_t position, const Defs *defs, Command *command, Buffer *problem);
