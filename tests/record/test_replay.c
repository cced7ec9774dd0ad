#include "little_game.h"

#include "record/format/payload.h"

static const char STRONG_RATS[] = "enemies.rat.damage = 2";

static uint64_t shown_hash(const Replay *replay) {
    return world_hash(replay_world(replay));
}

TEST(a_whole_game_replays) {
    const char *path = game_record("whole", NULL, INT32_MAX);
    game_verify(path);
    uint64_t *hashes = game_hashes(NULL);
    Replay *replay = game_open(path);
    const ReplayStatus *status = replay_status(replay);
    assert_int_equal(status->step_count, arrcount(hashes) - 1);
    assert_int_equal(replay_summary(replay)->info.seed, GAME_SEED);
    assert_int_equal(replay_world(replay)->setup.seed, GAME_SEED);
    assert_true(replay_seek(replay, -1));
    assert_int_equal(status->position, 0);
    while (replay_forward(replay)) {
        assert_int_equal(shown_hash(replay), hashes[status->position]);
        assert_false(status->jumped);
    }
    assert_int_equal(status->position, status->step_count);
    assert_false(status->diverged || status->cut_off || status->unfinished);
    replay_close(replay);
    arrfree(hashes);
}

TEST(every_member_of_every_command_is_kept) {
    const char *path = scratch_path("commands");
    Session *session = game_start(NULL, (SessionDesc){.replay_path = path});
    Command commands[COMMAND_COUNT], read;
    for (int32_t i = 0; i < COMMAND_COUNT; i++) {
        commands[i] = (Command){(CommandType)i, (Direction)(i % 5), i % 3, i % 2 * 70000, i % 7, 3 - i, i % 4};
        session_play(session, commands[i]);
    }
    session_close(session);
    game_verify(path);
    Replay *replay = game_open(path);
    for (int32_t i = 0; i < COMMAND_COUNT; i++) {
        assert_true(replay_command_at(replay, i, &read));
        assert_memory_equal(&read, &commands[i], sizeof read);
    }
    assert_false(replay_command_at(replay, COMMAND_COUNT, &read));
    replay_close(replay);
}

TEST(seeking_gives_the_same_state_and_events_as_playing_through) {
    Replay *replay = game_open(game_record("seek", NULL, INT32_MAX));
    const ReplayStatus *status = replay_status(replay);
    uint64_t *hashes = game_hashes(NULL);
    int32_t *event_counts = memory_alloc(arrlenu(hashes), sizeof *event_counts);
    while (replay_forward(replay)) event_counts[status->position] = arrcount(replay_world(replay)->events);
    Rng rng = rng_stream(1, "seeks");
    for (int32_t i = 0; i < 500; i++) {
        assert_true(replay_seek(replay, i % 3 ? rng_below(&rng, arrcount(hashes)) : status->position - 1));
        assert_int_equal(shown_hash(replay), hashes[status->position]);
        assert_int_equal(arrcount(replay_world(replay)->events), event_counts[status->position]);
    }
    for (int32_t turn = 1; turn <= status->last_turn; turn++) {
        int32_t position = replay_position_of_turn(replay, turn);
        assert_int_equal(replay_turn_at(replay, position), turn);
        assert_int_equal(replay_turn_at(replay, position - 1), turn - 1);
    }
    assert_true(replay_seek(replay, INT32_MAX) && status->position == status->step_count);
    assert_true(replay_seek(replay, -1) && status->position == 0);
    memory_free(event_counts);
    arrfree(hashes);
    replay_close(replay);
}

TEST(the_timeline_is_marked) {
    Replay *replay = game_open(game_record("marks", NULL, INT32_MAX));
    int32_t count, of_kind[MARK_KIND_COUNT] = {0};
    const Mark *marks = replay_marks(replay, &count);
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        of_kind[mark->kind]++;
        assert_true(replay_seek(replay, mark->position));
        const World *world = replay_world(replay);
        assert_int_equal(world->turn, mark->turn);
        if (mark->kind == MARK_FLOOR) assert_int_equal(mark->value, of_kind[MARK_FLOOR] + 1);
        if (mark->kind == MARK_LEVEL_UP) assert_int_equal(mark->value, world->knight.level);
        if (mark->kind == MARK_BIG_HIT) assert_true(mark->value >= world_knight(world)->status.max_hp / 5);
    }
    assert_int_equal(of_kind[MARK_FLOOR], 2);
    assert_int_equal(of_kind[MARK_BOSS_SLAIN], 1);
    assert_int_equal(of_kind[MARK_VICTORY], 1);
    assert_true(of_kind[MARK_LEVEL_UP] && of_kind[MARK_BIG_HIT] && of_kind[MARK_BOSS]);
    replay_close(replay);
}

TEST(a_replay_outlives_its_mod) {
    const char *path = game_record("modded", STRONG_RATS, 100);
    game_verify(path);
    Replay *replay = game_open(path);
    const Defs *defs = replay_world(replay)->defs;
    assert_int_equal(defs_enemy(defs, defs_find(defs, TABLE_ENEMY, "rat"))->stats.of[STAT_DAMAGE], 2);
    replay_close(replay);
}

/* Swapping the content under a recording is what a bug fix does to it. */
TEST(a_planted_divergence_is_found_at_its_turn_and_play_carries_on) {
    const char *path = game_record("planted", NULL, 200);
    Defs *defs = game_load(STRONG_RATS);
    Buffer content = {0}, report = {0}, expected = {0};
    payload_put_content(&content, defs);
    file_replace_chunk(path, CHUNK_CONTENT, 0, CHUNK_CONTENT, &content);

    uint64_t *hashes = game_hashes(NULL);
    Session *changed = game_start(STRONG_RATS, (SessionDesc){0});
    int32_t position = 0;
    while (session_hash(changed) == hashes[position++]) game_play(changed, 1);
    int32_t turn = session_world(changed)->turn;
    assert_true(turn > 1);

    Replay *replay = game_open(path);
    assert_true(replay_seek(replay, 190));
    assert_false(replay_verify(replay, &report));
    buffer_format(&expected, "it diverges from its recording at turn %d\nat the snapshot of turn ", turn);
    assert_contains(report.data, expected.data);
    assert_contains(report.data, "  harms rat amount: recorded ");
    replay_close(replay);

    replay = game_open(path);
    while (replay_forward(replay) && !(replay_status(replay)->jumped)) {
    }
    assert_int_equal(replay_status(replay)->diverged_turn, turn);
    assert_true(replay_status(replay)->position >= position - 1);
    assert_int_equal(shown_hash(replay), hashes[replay_status(replay)->position]);

    replay_close(replay);
    session_close(changed);
    defs_destroy(defs);
    arrfree(hashes);
    buffer_free(&content);
    buffer_free(&report);
    buffer_free(&expected);
}

static int32_t count_events(const Event *events, EventType type) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(events); i++) count += events[i].type == type;
    return count;
}

TEST(tracing_adds_rules_and_nodes_and_changes_nothing) {
    const char *path = scratch_path("traced");
    Session *session = game_start(NULL, (SessionDesc){.replay_path = path});
    Trace trace = {0};
    session_trace(session, &trace);
    assert_int_equal(arrcount(trace.events), 0);
    int32_t counts[70], nodes = 0;
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        game_play(session, 1);
        session_trace(session, &trace);
        int32_t asked = count_events(trace.events, EVENT_RULE_ASKED), ran = count_events(trace.events, EVENT_NODE_RAN);
        assert_true(asked > 0);
        assert_int_equal(arrcount(trace.events) - asked - ran, arrcount(session_world(session)->events));
        counts[i] = arrcount(trace.events);
        nodes += ran;
    }
    assert_true(nodes > 0);
    session_close(session);
    game_verify(path);
    Replay *replay = game_open(path);
    for (int32_t i = 0; replay_forward(replay); i++) {
        replay_trace(replay, &trace);
        assert_int_equal(arrcount(trace.events), counts[i]);
    }
    replay_close(replay);
    trace_free(&trace);
}

TEST(taking_over_goes_on_from_there_and_earns_no_score) {
    Replay *replay = game_open(game_record("original", NULL, 150));
    assert_false(replay_summary(replay)->info.unscored);
    assert_true(replay_seek(replay, 100));
    Diagnostics diagnostics = {0};
    const char *path = scratch_path("taken");
    Session *session = session_take_over(replay, (SessionDesc){.replay_path = path}, &diagnostics);
    require(session);
    int32_t turn = replay_world(replay)->turn;
    uint64_t last_hash = replay_hash_at(replay, 150);
    replay_close(replay);
    game_play(session, 50);
    assert_int_equal(session_hash(session), last_hash);
    session_close(session);
    game_verify(path);
    replay = game_open(path);
    assert_true(replay_summary(replay)->info.unscored);
    assert_int_equal(replay_status(replay)->first_turn, turn);
    replay_close(replay);
}

RUN_TESTS(cmocka_unit_test(a_whole_game_replays), cmocka_unit_test(every_member_of_every_command_is_kept),
          cmocka_unit_test(seeking_gives_the_same_state_and_events_as_playing_through),
          cmocka_unit_test(the_timeline_is_marked), cmocka_unit_test(a_replay_outlives_its_mod),
          cmocka_unit_test(a_planted_divergence_is_found_at_its_turn_and_play_carries_on),
          cmocka_unit_test(tracing_adds_rules_and_nodes_and_changes_nothing),
          cmocka_unit_test(taking_over_goes_on_from_there_and_earns_no_score))
