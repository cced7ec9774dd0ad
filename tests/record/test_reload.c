#include "little_game.h"

/* The same kinds and a new one, in another order, so that every number changes. */
static const char RENUMBERED[] = "enemies = null\n"
                                 "enemies {\n"
                                 "  newt { hp = 1 }, king { hp = 12, boss = true }\n"
                                 "  ogre { hp = 20, behaviour = slam }, rat { hp = 5, damage = 3, max-stacking = 3 }\n"
                                 "}";

static bool reload(Session *session, const char *mod_text, const char **messages) {
    Diagnostics diagnostics = {0};
    bool reloaded = session_reload(session, game_load(mod_text), &diagnostics);
    *messages = take_messages(&diagnostics);
    return reloaded;
}

static int32_t count_kind(const World *world, const char *id) {
    int32_t count = 0;
    EACH_ENTITY (entity, world)
        count += entity->role == ROLE_ENEMY && strcmp(defs_enemy(world->defs, entity->kind)->head.id, id) == 0;
    return count;
}

static bool has_tree_under_way(const World *world) {
    EACH_ENTITY (entity, world)
        if (entity->behaviour.resume) return true;
    return false;
}

TEST(a_reload_remaps_by_name_restarts_trees_and_is_recorded) {
    SessionDesc files = game_files("reload");
    Session *session = game_start(NULL, files);
    int32_t position = 0;
    for (; !has_tree_under_way(session_world(session)) || !count_kind(session_world(session), "rat"); position++) {
        require(position < 200);
        game_play(session, 1);
    }
    int32_t rats = count_kind(session_world(session), "rat");
    const char *messages;
    assert_true(reload(session, RENUMBERED, &messages));
    assert_int_equal(defs_find(session_world(session)->defs, TABLE_ENEMY, "rat"), 4);
    assert_int_equal(count_kind(session_world(session), "rat"), rats);
    assert_false(has_tree_under_way(session_world(session)));
    game_play(session, 20);
    uint64_t hash = session_hash(session);
    session_close(session);

    session = game_continue(files);
    assert_int_equal(session_hash(session), hash);
    assert_int_equal(defs_find(session_world(session)->defs, TABLE_ENEMY, "newt"), 1);
    session_close(session);

    game_verify(files.replay_path);
    Replay *replay = game_open(files.replay_path);
    assert_true(replay_seek(replay, position + 21));
    assert_int_equal(world_hash(replay_world(replay)), hash);
    assert_int_equal(replay_status(replay)->content, 1);
    assert_true(replay_seek(replay, position));
    assert_int_equal(replay_status(replay)->content, 0);
    assert_true(has_tree_under_way(replay_world(replay)));
    replay_close(replay);
}

TEST(a_reload_that_removes_something_in_use_is_refused) {
    const char *path = scratch_path("refused");
    Session *session = game_start(NULL, (SessionDesc){.replay_path = path});
    const World *world = session_world(session);
    const char *messages;
    assert_false(reload(session, "items.mail = null, loot.any = [dart], modes.run.knight.pack = []", &messages));
    assert_contains(messages, "the item 'mail' is in use, but not in the content");
    assert_ptr_equal(session_world(session), world);
    game_play(session, 5);
    assert_true(reload(session, "gifts.luck = null", &messages));
    game_play(session, 5);
    session_close(session);
    game_verify(path);
}

RUN_TESTS(cmocka_unit_test(a_reload_remaps_by_name_restarts_trees_and_is_recorded),
          cmocka_unit_test(a_reload_that_removes_something_in_use_is_refused))
