/* A whole world as bytes, and back. Definitions are named by id, so it can be read under other content. */
#pragma once

#include "base/numbers/bytes.h"
#include "sim/state/schema.h"

/* How a field's value is laid out: the low bits of its key. Files store these numbers. */
typedef enum Wire { WIRE_ONE, WIRE_PAIR, WIRE_PAIRS, WIRE_NAME, WIRE_COUNT } Wire;

Wire snapshot_wire(FieldType type);

/* The flags of a tile that are state. */
enum { SNAPSHOT_TILE_FLAGS = TILE_LIT | TILE_SEEN };

/* Replaces `out`. */
void snapshot_write(const World *world, Buffer *out);

/* NULL, with what is wrong appended to `problem`, for bytes that are no playable world under these definitions. */
World *snapshot_read(const Defs *defs, Bytes in, Buffer *problem);

/* A copy of the world that runs on other definitions, or the same. */
World *snapshot_copy(const World *world, const Defs *defs, Buffer *problem);

/* The same, with every behaviour tree started afresh: what a content reload does. */
World *snapshot_remap(const World *world, const Defs *defs, Buffer *problem);
