/* Any bytes as the unpacked snapshot of a save: what loads must be playable, and must save again as itself.
 * It needs no corpus: it starts from snapshots of its own. */
#include "fuzz.h"
#include "record/little_game.h"
#include "record/state/snapshot.h"
#include "record/state/state_text.h"
#include "sim/run/turn.h"

enum { SHORTEST_SNAPSHOT = 64, LONGEST_SEED_GAME = 300, RESEED_ONE_IN = 2000 };

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned int seed) {
    if (size >= SHORTEST_SNAPSHOT && seed % RESEED_ONE_IN) return LLVMFuzzerMutate(data, size, max_size);
    Session *session = game_start(NULL, (SessionDesc){0});
    game_play(session, (int32_t)(seed / RESEED_ONE_IN % LONGEST_SEED_GAME));
    Buffer bytes = {0};
    snapshot_write(session_world(session), &bytes);
    if (bytes.length <= max_size) memcpy(data, bytes.data, size = bytes.length);
    buffer_free(&bytes);
    session_close(session);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Defs *defs;
    if (!defs) defs = game_load(NULL);
    Buffer text = {0};
    World *world = snapshot_read(defs, (Bytes){.data = data, .left = size}, &text);
    ENSURE(world || text.length);
    if (world) {
        World *copy = snapshot_copy(world, defs, &text);
        ENSURE(copy && world_hash(copy) == world_hash(world));
        world_destroy(copy);
        state_text_write(world, &text);
    }
    for (int32_t type = COMMAND_COUNT - 1; world && type >= 0; type--) {
        Ref item = type % defs_count(defs, TABLE_ITEM) + 1;
        turn_play(world, (Command){.type = (CommandType)type, .direction = DIRECTION_EAST, .ability = 2, .item = item});
    }
    world_destroy(world);
    buffer_free(&text);
    return 0;
}
