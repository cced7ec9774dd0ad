#include "little_game.h"

#include "record/state/describe.h"
#include "record/state/diff.h"
#include "record/state/fields.h"
#include "record/state/snapshot.h"
#include "record/state/state_text.h"
#include "sim/run/turn.h"

static World *from_text(const Defs *defs, const char *text, Diagnostics *diagnostics) {
    HoconReader *reader = hocon_reader_new(diagnostics);
    hocon_add_text(reader, "state.conf", text, strlen(text));
    const HoconValue *tree = hocon_resolve(reader);
    require(tree);
    World *world = state_text_read(defs, hocon_get(tree, "state"), diagnostics);
    hocon_reader_free(reader);
    return world;
}

/* The copy must go on as the original does, which shows state that was left out of both the file and the hash. */
static void assert_twin(World *copy, uint64_t hash, const uint64_t *next_hash) {
    require(copy);
    assert_int_equal(world_hash(copy), hash);
    assert_null(world_check(copy, true));
    if (!world_is_over(copy)) {
        turn_play(copy, game_choose(copy));
        assert_int_equal(world_hash(copy), *next_hash);
    }
    world_destroy(copy);
}

TEST(every_state_of_a_game_survives_both_forms) {
    uint64_t *hashes = game_hashes(NULL);
    Session *session = game_start(NULL, (SessionDesc){0});
    const World *world = session_world(session);
    Buffer text = {0}, problem = {0};
    Diagnostics diagnostics = {0};
    for (int32_t position = 0; position < arrcount(hashes); position++) {
        assert_twin(snapshot_copy(world, world->defs, &problem), hashes[position], &hashes[position + 1]);
        if (position % 10 == 0 || world->phase != PHASE_PLAY) {
            buffer_truncate(&text, 0);
            state_text_write(world, &text);
            assert_twin(from_text(world->defs, text.data, &diagnostics), hashes[position], &hashes[position + 1]);
        }
        game_play(session, 1);
    }
    assert_int_equal(world->phase, PHASE_WON);
    buffer_free(&text);
    session_close(session);
    arrfree(hashes);
}

TEST(mutated_snapshots_are_refused_or_playable) {
    Session *session = game_start(NULL, (SessionDesc){0});
    game_play(session, 90);
    const World *world = session_world(session);
    Buffer bytes = {0}, problem = {0};
    Rng rng = rng_stream(1, "mutations");
    int32_t refused = 0, rounds = 3000;
    for (int32_t round = 0; round < rounds; round++) {
        snapshot_write(world, &bytes);
        int32_t length = (int32_t)bytes.length, map_size = 2 * world->grid.width * world->grid.height;
        int32_t at = rng_between(&rng, round % 8 ? map_size : 0, length - 1);
        bytes.data[at] = (char)rng_below(&rng, round % 2 ? 256 : 16);
        if (round % 16 == 0) buffer_truncate(&bytes, (size_t)at);
        buffer_truncate(&problem, 0);
        World *copy = snapshot_read(world->defs, bytes_of(&bytes), &problem);
        assert_int_equal(copy == NULL, problem.length > 0);
        refused += !copy;
        for (int32_t i = 0; copy && i < 3; i++) turn_play(copy, (Command){.type = COMMAND_STEP, .direction = 1});
        world_destroy(copy);
    }
    assert_in_range(refused, rounds / 4, rounds - 1);
    buffer_free(&bytes);
    buffer_free(&problem);
    session_close(session);
}

TEST(a_field_from_a_later_version_is_named) {
    Session *session = game_start(NULL, (SessionDesc){0});
    Buffer bytes = {0}, problem = {0};
    snapshot_write(session_world(session), &bytes);
    bytes_put_varint(&bytes, 2);
    bytes_put_varint(&bytes, 900 * WIRE_COUNT + WIRE_ONE);
    buffer_append(&bytes, "\1", 2);
    assert_null(snapshot_read(session_world(session)->defs, bytes_of(&bytes), &problem));
    assert_string_equal(problem.data, "field 900 of its entities needs a newer version of Brasswood");
    buffer_free(&bytes);
    buffer_free(&problem);
    session_close(session);
}

TEST(a_snapshot_with_too_many_records_is_refused) {
    enum { FIRST_LIST_TAG = 4, LISTS = 3 };
    Session *session = game_start(NULL, (SessionDesc){0});
    Buffer bytes = {0}, problem = {0};
    snapshot_write(session_world(session), &bytes);
    for (uint32_t i = 0; i < 2 * ENTITY_LIMIT; i++) {
        bytes_put_varint(&bytes, FIRST_LIST_TAG + i % LISTS);
        bytes_put_varint(&bytes, 0);
    }
    assert_null(snapshot_read(session_world(session)->defs, bytes_of(&bytes), &problem));
    assert_contains(buffer_text(&problem), "over 1000000 records");
    buffer_free(&bytes);
    buffer_free(&problem);
    session_close(session);
}

TEST(mistakes_in_a_state_block_are_reported_at_their_place) {
    static const char SOUND[] =
        "state { map { legend { \".\" = soil }, rows = [\"..\"], light = [\"++\"] }\n"
        "world { mode = run, floor = 1, region = mossy-verge, knight = [0, 1], last-entity-id = 1 }\n"
        "entities = [ { handle = [0, 1], role = knight, flags = [collides], hp = 5, max-hp = 5 } ] }\n";
    static const char *const CASES[][2] = {
        {"", ""},
        {"state.world.trun = 3", "state.conf:4:13: unknown key 'trun'; did you mean 'turn'?"},
        {"state.world.turn = -1", "4:20: 'turn' is -1, but must be from 0 to"},
        {"state.world.turn = 1.5", "4:20: this must be a whole number"},
        {"state.world.phase = wno", "4:21: unknown word 'wno'"},
        {"state.world.mode = walk", "4:20: the mode 'walk' is in use, but not in the content"},
        {"state.world.knight = [1]", "'knight' must be a list of two numbers"},
        {"state.world.knight = [1, 1]", "there is no knight"},
        {"state.world.boosts = 3", "4:22: this must be an object, not a number"},
        {"state.map.rows = [\".x\"]", "4:19: this row has a character that is not in the legend"},
        {"state.map.light = [\"+\"]", "4:20: every row must be 2 cells long"},
        {"state.map.light = [\"+?\"]", "a row of light may hold only"},
        {"state.map.light = []", "'light' must have as many rows"},
        {"state.entities += { handle = [1, 2], role = crystal, hp = 3 }", "'hp' does not go with this role"},
        {"state.entities += { handle = [0, 2], role = crystal }", "clashes with another"},
    };
    Defs *defs = game_load(NULL);
    Arena arena = {0};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        World *world = from_text(defs, arena_format(&arena, "%s%s", SOUND, CASES[i][0]), &diagnostics);
        assert_contains(take_messages(&diagnostics), CASES[i][1]);
        assert_int_equal(world != NULL, i == 0);
        world_destroy(world);
    }
    arena_free(&arena);
    defs_destroy(defs);
}

TEST(differences_name_the_entity_and_the_field) {
    Session *session = game_start(NULL, (SessionDesc){0});
    const World *world = session_world(session);
    Buffer text = {0};
    World *copy = snapshot_copy(world, world->defs, &text);
    require(copy);
    const char *const names[] = {"old", "new"};
    diff_format(world, copy, names, &text);
    assert_string_equal(text.data, "  no field differs\n");

    world_knight(copy)->status.hp = 7;
    copy->knight.kills = 2;
    entity_destroy(copy, world_follow(copy, world_knight(copy)->family.first_child)->handle);
    grid_set_terrain(&copy->grid, (Cell){0, 0}, defs_terrain(copy->defs, defs_find(copy->defs, TABLE_TERRAIN, "soil")));
    diff_format(world, copy, names, &text);
    assert_contains(text.data, "  world kills: old none, new 2\n  knight hp: old 140, new 7\n  dart#");
    assert_contains(text.data, ": only old\n  map [0, 0] tile: old rock");
    buffer_free(&text);
    world_destroy(copy);
    session_close(session);
}

TEST(an_entity_is_described_part_by_part) {
    Session *session = game_start(NULL, (SessionDesc){0});
    Arena arena = {0};
    Buffer text = {0};
    FieldText *fields = describe_entity(&arena, session_world(session), world_knight(session_world(session)));
    for (int32_t i = 0; i < arrcount(fields); i++)
        buffer_format(&text, "%s.%s=%s ", fields[i].part, fields[i].name, fields[i].value);
    assert_contains(text.data, "identity.handle=[0, 1] identity.role=knight identity.flags=[acts, draws, collides");
    assert_contains(text.data, "status.hp=140 status.max-hp=140 ");
    arrfree(fields);
    buffer_free(&text);
    arena_free(&arena);
    session_close(session);
}

TEST(no_two_sections_or_fields_of_a_section_share_a_tag) {
    for (int32_t i = 0; schema_section(i); i++) {
        const Section *section = schema_section(i);
        for (int32_t other = 0; other < i; other++) assert_int_not_equal(section->tag, schema_section(other)->tag);
        for (FieldCursor at = {.section = section}; field_next(&at);)
            for (FieldCursor other = at; field_next(&other);) assert_int_not_equal(at.field->tag, other.field->tag);
    }
}

RUN_TESTS(cmocka_unit_test(no_two_sections_or_fields_of_a_section_share_a_tag),
          cmocka_unit_test(every_state_of_a_game_survives_both_forms),
          cmocka_unit_test(mutated_snapshots_are_refused_or_playable),
          cmocka_unit_test(a_field_from_a_later_version_is_named),
          cmocka_unit_test(a_snapshot_with_too_many_records_is_refused),
          cmocka_unit_test(mistakes_in_a_state_block_are_reported_at_their_place),
          cmocka_unit_test(differences_name_the_entity_and_the_field),
          cmocka_unit_test(an_entity_is_described_part_by_part))
