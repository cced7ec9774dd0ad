/* What each chunk holds, written and read side by side. A reader fails its Bytes on anything out of range. */
#pragma once

#include "base/numbers/bytes.h"
#include "record/format/marks.h"
#include "record/format/summary.h"

/* The state that a command or a snapshot leaves. */
typedef struct Moment {
    uint64_t hash;
    int32_t turn;
} Moment;

void payload_put_info(Buffer *out, const RunInfo *info);
void payload_get_info(Bytes *in, RunInfo *info);

void payload_put_progress(Buffer *out, const World *world);
void payload_get_progress(Bytes *in, RunProgress *progress);

void payload_put_content(Buffer *out, const Defs *defs);

void payload_put_command(Buffer *out, const Defs *defs, Command command);

/* False too if it names something that the definitions lack. */
bool payload_get_command(Bytes in, const Defs *defs, Command *command);

/* For the command that the world has just played. */
void payload_put_outcome(Buffer *out, const World *world, int32_t turns_taken);

/* Moves `moment` on, and gives the kind and value of the marks. Returns how many. */
int32_t payload_get_outcome(Bytes *in, Moment *moment, Mark marks[MARK_KIND_COUNT]);

/* `snapshot` is snapshot_write's, of this world. */
void payload_put_snapshot(Buffer *out, const World *world, const Buffer *snapshot);

/* Leaves the packed snapshot in `in`. */
Moment payload_get_snapshot(Bytes *in);
