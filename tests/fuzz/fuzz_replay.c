/* Any bytes as a replay or a save. It needs no corpus: it starts from a recording of its own. */
#include "fuzz.h"
#include "record/little_game.h"

enum { SEED_COMMANDS = 12 };

/* Gives each chunk a true checksum, or hardly a mutation would get past the container. */
static void reseal(Bytes in, Buffer *out) {
    Bytes header = bytes_take(&in, FILE_HEADER_SIZE);
    buffer_append(out, header.data, header.left);
    while (in.left) {
        ChunkType type = (ChunkType)bytes_get_word(&in, 1);
        uint64_t size = bytes_get_varint(&in);
        bytes_take(&in, 1);
        Bytes payload = bytes_take(&in, size);
        bytes_take(&in, 4);
        chunk_put(out, out->length, type, &(Buffer){.data = (char *)payload.data, .length = payload.left});
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned int seed) {
    Buffer bytes = {0};
    if (size < FILE_HEADER_SIZE)
        bytes = file_read(game_record("seed", NULL, SEED_COMMANDS));
    else
        size = LLVMFuzzerMutate(data, size, max_size);
    if (!bytes.length && seed % 8) reseal((Bytes){.data = data, .left = size}, &bytes);
    if (bytes.length && bytes.length <= max_size) memcpy(data, bytes.data, size = bytes.length);
    buffer_free(&bytes);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open_bytes("fuzz", data, size, &diagnostics);
    ENSURE(replay || diagnostics.error_count);
    diagnostics_free(&diagnostics);
    if (!replay) return 0;
    Buffer report = {0};
    Trace trace = {0};
    ENSURE(replay_verify(replay, &report) || report.length);
    replay_seek(replay, replay_position_of_turn(replay, replay_status(replay)->last_turn / 2));
    replay_trace(replay, &trace);
    replay_seek(replay, replay_status(replay)->position - 1);
    trace_free(&trace);
    buffer_free(&report);
    replay_close(replay);
    return 0;
}
