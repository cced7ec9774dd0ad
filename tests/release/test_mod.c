/* A mod that was written for the release: each thing that it does takes effect, however the game is balanced. */
#include "support/player.h"
#include "support/stage.h"

#include "sim/run/run.h"

static const char MOD[] = SOURCE_DIR "/tests/release/mod";

#define RUN_IN_A_ROOM "mode = run, waves.every = 0\n" ROOM

static Stage *open_modded(const char *scenario) {
    return stage_open_with_mod(MOD, scenario);
}

static int32_t count_of(const Stage *stage, Role role, TableId table, const char *id) {
    int32_t count = 0;
    EACH_ENTITY (entity, stage->world) count += entity->role == role && entity->kind == stage_ref(stage, table, id);
    return count;
}

static void assert_said(Stage *stage, const char *text) {
    assert_contains(stage_texts(stage, EVENT_MESSAGE), text);
}

TEST(the_real_game_starts_a_run_with_it) {
    Player *player = PLAYER_START("--mod", MOD);
    player_tap(player, "Escape"); /* the offer of the tutorial */
    player_choose(player, "New run");
    player_choose(player, "Set out");
    for (int32_t presses = 0; presses < 40 && !player_sees(player, "Mind the toads."); presses++) {
        player_tap(player, "Return");
        player_settle(player);
    }
    assert_sees(player, "Mind the toads.");
    assert_int_equal(world_knight(player_world(player))->status.hp, 4321);
    player_quit(player);
}

TEST(the_knight_of_a_run_is_changed_and_keeps_what_he_had) {
    Stage *stage = open_modded(RUN_IN_A_ROOM "place = [ { enemy = cog-rat, at = [8, 7], script = [wait] } ]");
    const Entity *knight = world_knight(stage->world);
    assert_int_equal(knight->status.hp, 4321);
    assert_int_equal(creature_stat(stage->world, knight, STAT_DAMAGE), 77);
    assert_true(entity_has_trait(knight, stage_ref(stage, TABLE_TRAIT, "damp")));
    /* 4 by way of the game's template, and 3 from the gift. */
    assert_int_equal(creature_stat(stage->world, knight, stage_ref(stage, TABLE_STAT, "WARTS")), 7);
    assert_true(count_of(stage, ROLE_ITEM, TABLE_ITEM, "dart") > 0);

    stage_play(stage, "zap toad-wand e, cast croak e, cast leap w");
    assert_int_equal(stage_count(stage, EVENT_TRANSFORMED, "toad"), 1);
    assert_said(stage, "Croak!");
    assert_said(stage, "Boing!");
    assert_true(knight->physics.cell.x < 7);
}

TEST(its_definitions_inherit_from_templates) {
    Stage *stage = open_modded(RUN_IN_A_ROOM "place = [ { enemy = toad, at = [1, 1] }, { enemy = newt, at = [2, 2] }\n"
                                             "{ obstacle = toadstool, at = [8, 7] } ], commands = [e]");
    assert_hp(stage, "toad", 7);
    assert_hp(stage, "newt", 9);
    assert_int_equal(defs_enemy(stage->defs, stage_get(stage, "newt")->kind)->max_stacking, 2);
    assert_int_equal(stage->world->phase, PHASE_DIALOGUE);
}

TEST(rules_appended_to_a_mode_and_to_a_template_hold) {
    Stage *stage = open_modded(RUN_IN_A_ROOM "place = [ { enemy = toad, at = [1, 7] }, { enemy = newt, at = [7, 1] }\n"
                                             "{ enemy = cog-rat, at = [13, 7] } ], commands = [wait, wait]");
    assert_at(stage, "toad", 1, 7);
    assert_at(stage, "newt", 7, 1);
    assert_true(stage_get(stage, "cog-rat")->physics.cell.x < 13);
}

TEST(appended_triggers_and_actions_run) {
    Stage *stage = open_modded(RUN_IN_A_ROOM
                               "abilities.ignite { shape = self, actions = [ { ApplyBuff: burning, collision: Self }\n"
                               "{ GainXp: 1000 } ] }, cast-any = true\n"
                               "place = [ { enemy = cog-rat, at = [8, 7], hp = 1 }, { enemy = treant, at = [1, 1] } ]");
    assert_true(entity_has_trait(stage_get(stage, "treant"), stage_ref(stage, TABLE_TRAIT, "damp")));
    assert_true(entity_has_trait(stage_get(stage, "treant"), TRAIT_IMMOVABLE));
    stage_play(stage, "e, cast ignite e");
    while (stage->world->phase == PHASE_LEVEL_UP) stage_play(stage, "choose 1");
    stage_wait(stage, 1);
    assert_said(stage, "Squeak!");
    assert_said(stage, "Ribbit!");
    assert_said(stage, "Sizzle!");
}

TEST(an_appended_behaviour_follows_the_games_own) {
    const Stage *plain = stage_open(ROOM);
    int32_t roots = defs_behaviour(plain->defs, stage_ref(plain, TABLE_BEHAVIOUR, "treant"))->roots.count;
    const Stage *stage = open_modded(ROOM);
    assert_int_equal(defs_behaviour(stage->defs, stage_ref(stage, TABLE_BEHAVIOUR, "treant"))->roots.count, roots + 1);
}

TEST(floors_are_furnished_from_the_longer_lists) {
    Stage *stage = open_modded("mode = run");
    assert_true(count_of(stage, ROLE_ENEMY, TABLE_ENEMY, "toad") > 0);
    assert_true(count_of(stage, ROLE_ITEM, TABLE_ITEM, "fly") > 0);

    int32_t toadstools = 0, newts = 0;
    for (int32_t floor = 1; floor <= world_mode(stage->world)->floors.count; floor++) {
        run_enter_floor(stage->world, floor, stage_ref(stage, TABLE_LOCATION, "rat-run"));
        toadstools += count_of(stage, ROLE_OBSTACLE, TABLE_PROP, "toadstool");
        newts += count_of(stage, ROLE_ENEMY, TABLE_ENEMY, "newt");
    }
    assert_true(toadstools > 0);
    assert_true(newts > 0);
}

/* The floor has one portal, to the pond, which opens with the second wave. */
static void assert_opens_after_two_waves(Stage *stage) {
    assert_int_equal(count_of(stage, ROLE_PORTAL, TABLE_LOCATION, "pond"), 1);
    const Entity *portal = NULL;
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_PORTAL) portal = entity;
    require(portal);
    for (int32_t commands = 0; commands < 1000 && entity_has(portal, ENTITY_SEALED); commands++)
        stage_play(stage, stage->world->phase == PHASE_LEVEL_UP ? "choose 1" : "wait");
    assert_false(entity_has(portal, ENTITY_SEALED));
    assert_int_equal(stage->world->floor.wave, 2);
}

TEST(an_appended_floor_comes_last_and_opens_after_its_waves) {
    Stage *stage = open_modded("mode = run, knight.resistance = 100");
    run_enter_floor(stage->world, world_mode(stage->world)->floors.count, 0);
    assert_true(stage->world->floor.number > 1);
    assert_opens_after_two_waves(stage);
}

TEST(its_own_mode_plays) {
    assert_opens_after_two_waves(open_modded("mode = pond, knight.resistance = 100"));
}

RUN_TESTS(cmocka_unit_test(the_real_game_starts_a_run_with_it),
          cmocka_unit_test(the_knight_of_a_run_is_changed_and_keeps_what_he_had),
          cmocka_unit_test(its_definitions_inherit_from_templates),
          cmocka_unit_test(rules_appended_to_a_mode_and_to_a_template_hold),
          cmocka_unit_test(appended_triggers_and_actions_run),
          cmocka_unit_test(an_appended_behaviour_follows_the_games_own),
          cmocka_unit_test(floors_are_furnished_from_the_longer_lists),
          cmocka_unit_test(an_appended_floor_comes_last_and_opens_after_its_waves),
          cmocka_unit_test(its_own_mode_plays))
