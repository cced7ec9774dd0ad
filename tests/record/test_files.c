#include "little_game.h"

#include "base/numbers/hash.h"
#include "record/format/recording.h"

static FileState index_bytes(Recording *recording, const char *bytes, size_t size) {
    recording_free(recording);
    buffer_append(&recording->bytes, bytes, size);
    return recording_index(recording);
}

/* The message for a file that must be refused and left as it is. */
static const char *refusal(const char *path) {
    Buffer before = file_read(path);
    Diagnostics diagnostics = {0};
    assert_null(replay_open(path, &diagnostics));
    Buffer after = file_read(path);
    assert_int_equal(after.length, before.length);
    assert_memory_equal(buffer_text(&after), buffer_text(&before), before.length);
    buffer_free(&before);
    buffer_free(&after);
    return take_messages(&diagnostics);
}

TEST(a_file_cut_anywhere_plays_as_far_as_it_goes) {
    Buffer bytes = file_read(game_record("cut", NULL, 70));
    uint64_t *hashes = game_hashes(NULL);
    Recording recording = {0};
    int32_t reached = -1, said_so = 0;
    for (size_t size = 0; size <= bytes.length; size++) {
        if (index_bytes(&recording, bytes.data, size) != FILE_GOOD) {
            assert_int_equal(reached, -1);
            continue;
        }
        assert_in_range(recording_end(&recording) - reached, 0, 1);
        reached = recording_end(&recording);
        assert_int_equal(arrlast(recording.steps).moment.hash, hashes[reached]);
        said_so += recording.cut_off;
    }
    assert_int_equal(reached, 70);
    assert_true(said_so > 70 * 15);
    recording_free(&recording);
    arrfree(hashes);
    buffer_free(&bytes);
}

TEST(zeros_after_a_power_cut_count_as_cut_off) {
    const char *path = game_record("zeros", NULL, 30);
    Buffer bytes = file_read(path);
    memset(bytes.data + bytes.length - 100, 0, 100);
    file_write(path, bytes.data, bytes.length);
    game_verify(path);
    Replay *replay = game_open(path);
    assert_true(replay_status(replay)->cut_off);
    assert_int_equal(replay_status(replay)->step_count, 30);
    replay_close(replay);
    buffer_free(&bytes);
}

TEST(no_changed_byte_goes_unnoticed) {
    Buffer bytes = file_read(game_record("flipped", NULL, 20));
    Recording recording = {0};
    size_t refused = 0;
    for (size_t at = 0; at < bytes.length; at++) {
        char original = bytes.data[at];
        bytes.data[at] = (char)(original ^ 1 << at % 8);
        FileState state = index_bytes(&recording, bytes.data, bytes.length);
        assert_true(state == FILE_DAMAGED || (state == FILE_GOOD && recording.cut_off));
        refused += state == FILE_DAMAGED;
        bytes.data[at] = original;
    }
    assert_true(refused + 4 > bytes.length); /* a damaged length can, rarely, pass for an early end */
    recording_free(&recording);
    buffer_free(&bytes);
}

TEST(other_files_get_a_clear_message) {
    assert_contains(refusal(scratch_file("empty", "")), "empty: it is not a Brasswood replay or save");
    assert_contains(refusal(scratch_file("text", "seed = 1 # and a good deal more\n")), "not a Brasswood replay");
    Diagnostics diagnostics = {0};
    assert_null(replay_open(scratch_path("missing"), &diagnostics));
    assert_contains(take_messages(&diagnostics), "missing: No such file");
    assert_null(replay_open(scratch_path(""), &diagnostics));
    assert_contains(take_messages(&diagnostics), "it is not a file");
}

TEST(a_newer_format_is_refused_but_an_optional_chunk_is_skipped) {
    const char *path = game_record("newer", NULL, 5);
    Buffer payload = {0};
    buffer_add_text(&payload, "from the future");
    file_replace_chunk(path, CHUNK_PROGRESS, 0, 'x', &payload);
    game_verify(path);
    file_replace_chunk(path, 'x', 0, 'X', &payload);
    assert_contains(refusal(path), "newer: it was made by a newer version of Brasswood");

    buffer_truncate(&payload, 0);
    buffer_add_text(&payload, "\x89"
                              "BWD\r\n\x1a\n");
    bytes_put_word(&payload, FORMAT_VERSION + 1, 4);
    bytes_put_word(&payload, hash_fold(0, hash_bytes(payload.data, payload.length)), 4);
    file_write(path, payload.data, payload.length);
    assert_contains(refusal(path), "it was made by a newer version");
    RunSummary summary;
    assert_int_equal(summary_read(path, &summary), FILE_NEWER);
    buffer_free(&payload);
}

TEST(a_frame_that_claims_a_huge_size_is_not_unpacked) {
    const char *path = game_record("huge", NULL, 0);
    Buffer frame = {0};
    buffer_add_text(&frame, "\x28\xb5\x2f\xfd\xe0"); /* zstd's magic, and: one segment, with an 8-byte size */
    bytes_put_word(&frame, (uint64_t)1 << 40, 8);
    file_replace_chunk(path, CHUNK_CONTENT, 0, CHUNK_CONTENT, &frame);
    assert_contains(refusal(path), "its content is damaged");
    buffer_free(&frame);
}

TEST(files_past_the_limits_are_refused) {
    const char *path = game_record("long", NULL, 0);
    Recording recording = {.bytes = file_read(path)};
    Buffer payload = {0};
    bytes_put_word(&payload, 0, sizeof(uint64_t)); /* a snapshot's hash and turn, and nothing packed */
    bytes_put_varint(&payload, 0);
    for (int32_t i = 0; i < RECORDING_MAX_ENTRIES; i++)
        chunk_put(&recording.bytes, recording.bytes.length, CHUNK_SNAPSHOT, &payload);
    assert_int_equal(recording_index(&recording), FILE_DAMAGED);
    assert_contains(buffer_text(&recording.problem), "the limit is 2000000 commands");
    recording_free(&recording);
    buffer_free(&payload);

    assert_int_equal(recording_read(&recording, scratch_hole("large.bwreplay", FILE_MAX_MEGABYTES * MEGABYTE + 1)),
                     FILE_DAMAGED);
    assert_contains(buffer_text(&recording.problem), "the limit is 256 MB");
    assert_int_equal(recording.bytes.capacity, 0);
    recording_free(&recording);
}

TEST(a_bad_command_or_snapshot_stops_play_short_of_it) {
    const char *path = game_record("late", NULL, 100);
    Buffer payload = {0};
    bytes_put_varint(&payload, COMMAND_COUNT);
    file_replace_chunk(path, CHUNK_COMMAND, 10, CHUNK_COMMAND, &payload);
    Replay *replay = game_open(path);
    assert_false(replay_seek(replay, 20));
    assert_int_equal(replay_status(replay)->position, 10);
    assert_contains(replay_status(replay)->problem, "is damaged, or needs a newer version");
    assert_true(replay_seek(replay, 64 + 1));
    assert_null(replay_status(replay)->problem);

    buffer_truncate(&payload, 0);
    bytes_put_word(&payload, 0, 8);
    bytes_put_varint(&payload, (uint64_t)replay_turn_at(replay, 64));
    file_replace_chunk(path, CHUNK_SNAPSHOT, 1, CHUNK_SNAPSHOT, &payload);
    replay_close(replay);
    replay = game_open(path);
    assert_false(replay_seek(replay, 90));
    assert_contains(replay_status(replay)->problem, "cannot be loaded: it is damaged");
    assert_int_equal(replay_world(replay)->turn, 0);
    replay_close(replay);
    buffer_free(&payload);
}

TEST(chunks_out_of_order_are_damage) {
    static const ChunkType SWAPS[][2] = {{CHUNK_COMMAND, CHUNK_OUTCOME},  {CHUNK_OUTCOME, CHUNK_COMMAND},
                                         {CHUNK_CONTENT, CHUNK_SNAPSHOT}, {CHUNK_SNAPSHOT, CHUNK_COMMAND},
                                         {CHUNK_INFO, CHUNK_CONTENT},     {CHUNK_PROGRESS, CHUNK_INFO}};
    Buffer payload = {0};
    memset(buffer_extend(&payload, 41), 0, 41);
    for (int32_t i = 0; i < COUNT_OF(SWAPS); i++) {
        const char *path = game_record("order", NULL, 3);
        file_replace_chunk(path, SWAPS[i][0], 0, (int32_t)SWAPS[i][1], &payload);
        assert_contains(refusal(path), "it is damaged, in the chunk at byte ");
    }
    buffer_free(&payload);
}

RUN_TESTS(cmocka_unit_test(a_file_cut_anywhere_plays_as_far_as_it_goes),
          cmocka_unit_test(zeros_after_a_power_cut_count_as_cut_off), cmocka_unit_test(no_changed_byte_goes_unnoticed),
          cmocka_unit_test(other_files_get_a_clear_message),
          cmocka_unit_test(a_newer_format_is_refused_but_an_optional_chunk_is_skipped),
          cmocka_unit_test(a_frame_that_claims_a_huge_size_is_not_unpacked),
          cmocka_unit_test(files_past_the_limits_are_refused),
          cmocka_unit_test(a_bad_command_or_snapshot_stops_play_short_of_it),
          cmocka_unit_test(chunks_out_of_order_are_damage))
