/* A whole world as bytes, and back.
 *
 * No struct is written as it lies in memory. The writer walks the core's schema and gives each field its tag,
 * leaving out those that are zero, so a field that is added later reads from an old snapshot as zero and old files
 * stay good. Caches are not stored, but worked out again. Definitions are named by id, not by Ref, so a snapshot can
 * be read under other content: that is how content reloads in mid-game.
 *
 * The reader trusts nothing. Every value goes through world_builder.h, and the result is either a playable world or
 * a reason why not. docs/file-formats.md gives the layout. */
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
