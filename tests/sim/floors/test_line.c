/* Hold the Line as it is shipped. The knight starts at [7, 9], with the hive to the west and a refuge at [10, 8]. */
#include "base/memory/buffer.h"
#include "sim/effects/combat.h"
#include "sim/progress/floor.h"
#include "sim/progress/shop.h"
#include "sim/run/turn.h"
#include "sim/stats/creature.h"
#include "support/stage.h"

#define LINE "mode = line, level-ups = false\n"
/* With no waves or gifts, and on a map of the scenario's own, so that it can place things. */
#define QUIET LINE "waves.every = 0, knight.gifts = [], room = hive-bridge\n"

enum { FAR_BANK = 22, PATIENCE = 100 };

static Entity *hive_of(Stage *stage) {
    return world_entity(stage->world, stage->world->hive);
}

static void await_wave(Stage *stage, int32_t wave) {
    for (int32_t i = 0; i < PATIENCE && stage->world->floor.wave < wave; i++) stage_wait(stage, 1);
    assert_int_equal(stage->world->floor.wave, wave);
}

static void beat_the_wave(Stage *stage) {
    World *world = stage->world;
    while (world_foe_count(world)) {
        turn_begin_command(world);
        Cast cast = cast_from(world, world_knight(world));
        EACH_ENTITY (enemy, world)
            if (enemy->role == ROLE_ENEMY && enemy->side == SIDE_HORDE) combat_slay(&cast, enemy);
        turn_settle(world);
    }
    stage_wait(stage, 1);
    assert_int_equal(world->phase, PHASE_SHOP);
}

static void buy(Stage *stage, const char *name) {
    int32_t index = 0;
    while (strcmp(ware_def(stage->world, shop_ware(stage->world, index))->name, name) != 0) index++;
    turn_play(stage->world, (Command){.type = COMMAND_CHOOSE, .choice = index});
}

TEST(thirty_waves_come_from_the_far_bank_with_a_boss_in_every_tenth_and_are_a_win) {
    Stage *stage = stage_open(LINE);
    World *world = stage->world;
    for (int32_t wave = 1; wave <= 31; wave++) {
        await_wave(stage, wave);
        EACH_ENTITY (enemy, world) assert_true(enemy->role != ROLE_ENEMY || enemy->physics.cell.x >= FAR_BANK);
        assert_int_equal(floor_boss(world) != NULL, wave % 10 == 0);
        int32_t gold = world->knight.gold;
        beat_the_wave(stage);
        assert_true(world->knight.gold > gold);
        assert_int_equal(world->knight.won_on > 0, wave >= 30);
        stage_play(stage, "cancel");
    }
}

TEST(nobody_of_the_horde_leaves_the_bridge) {
    Stage *stage =
        stage_open(LINE "hive-hp = 1000000, knight { hp = 1000000, gifts = [] }, waves { every = 8, most = 40 }");
    for (int32_t turn = 0; turn < 250; turn++) {
        stage_wait(stage, 1);
        EACH_ENTITY (enemy, stage->world)
            assert_false(enemy->role == ROLE_ENEMY && grid_is(&stage->world->grid, enemy->physics.cell, TILE_CHASM));
    }
}

TEST(the_knight_cannot_step_into_the_river) {
    Stage *stage = stage_open(QUIET "commands = [e, e, n, s]");
    assert_at(stage, "knight", 9, 9);
}

TEST(a_refuge_lets_the_horde_by) {
    Stage *stage = stage_open(QUIET "place = [ { enemy = cog-rat, at = [18, 9] }, { hive = 100, at = [6, 9] } ]\n"
                                    "commands = [e, e, e, n]");
    stage_wait(stage, 12);
    assert_true(hive_of(stage)->status.hp < hive_of(stage)->status.max_hp);
}

TEST(a_push_from_a_refuge_ends_in_the_river) {
    Stage *stage = stage_open(QUIET "enemies.log { hp = 1000, speed = 0 }, abilities.shove = [ { Push: 1 } ]\n"
                                    "cast-any = true, place = [ { enemy = log, at = [10, 9] } ]");
    grid_place(stage->world, world_knight(stage->world), (Cell){10, 8});
    stage_play(stage, "cast shove s");
    assert_null(stage_find(stage, "log"));
}

TEST(a_barricade_takes_the_blows_while_a_tack_board_works) {
    Stage *stage = stage_open(QUIET "knight.pack = [barricade, tack-board]\n"
                                    "place = [ { enemy = boiler-beetle, count = 3, at = [15, 9] } ]\n"
                                    "commands = [\"throw barricade e 2\", \"throw tack-board e 3\"]");
    stage_wait(stage, 20);
    assert_null(stage_find(stage, "boiler-beetle"));
    assert_true(stage_count(stage, EVENT_DAMAGED, "barricade") > 0);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 0);
}

TEST(a_powder_trap_waits_and_then_takes_a_column) {
    Stage *stage = stage_open(QUIET "knight.pack = [powder-trap], commands = [\"throw powder-trap e 4\"]\n"
                                    "place = [ { enemy = cog-rat, count = 4, at = [20, 9] }\n"
                                    "          { enemy = cog-rat, count = 4, at = [21, 9] } ]");
    stage_wait(stage, 10);
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 8);
}

TEST(bees_go_for_a_lobber_and_come_back) {
    Stage *stage = stage_open(QUIET "knight.pack = [jar-of-guards], commands = [\"throw jar-of-guards e 2\"]\n"
                                    "place = [ { enemy = kettle-frog, at = [14, 9] } ]");
    stage_wait(stage, 16);
    assert_null(stage_find(stage, "kettle-frog"));
    assert_true(cell_distance(stage_get(stage, "hive-guard")->physics.cell, (Cell){7, 9}) <= 3);
}

TEST(wax_mends_the_hive_from_the_far_bank) {
    Stage *stage = stage_open(LINE "knight.gold = 1000");
    await_wave(stage, 1);
    hive_of(stage)->status.hp = 1;
    beat_the_wave(stage);
    grid_place(stage->world, world_knight(stage->world), (Cell){25, 6});
    buy(stage, "Fresh wax");
    assert_true(hive_of(stage)->status.hp > 1);
}

TEST(a_great_blow_winds_a_boss_only_if_it_misses) {
    static const char *const BOSSES[] = {"tollhorn", "the-miller", "mother-kettle", "the-mainspring"};
    for (int32_t i = 0; i < 2 * COUNT_OF(BOSSES); i++) {
        bool dodges = i % 2;
        Buffer text = {0};
        buffer_format(&text, QUIET "place = [ { enemy = %s, name = foe, at = [18, 9] } ]", BOSSES[i / 2]);
        Stage *stage = stage_open(buffer_text(&text));
        buffer_free(&text);
        grid_place(stage->world, world_knight(stage->world), (Cell){16, 9});
        stage_wait(stage, 1);
        assert_true(stage_threat_turns(stage, (Cell){16, 9}) > 0);
        stage_play(stage, dodges ? "w, w, s" : "wait, wait, wait");
        assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight") == 0, dodges);
        assert_int_equal(entity_has_trait(stage_get(stage, "foe"), TRAIT_STUNNED), dodges);
    }
}

TEST(a_mod_sets_the_hives_hp_and_the_regions_enemies) {
    Stage *stage = stage_open(LINE "hive-hp = 30, regions.the-lane.enemies = [treant]");
    assert_int_equal(hive_of(stage)->status.max_hp, 30);
    assert_cell(hive_of(stage)->physics.cell, 6, 9);
    await_wave(stage, 1);
    assert_non_null(stage_find(stage, "treant"));
}

RUN_TESTS(cmocka_unit_test(thirty_waves_come_from_the_far_bank_with_a_boss_in_every_tenth_and_are_a_win),
          cmocka_unit_test(nobody_of_the_horde_leaves_the_bridge),
          cmocka_unit_test(the_knight_cannot_step_into_the_river), cmocka_unit_test(a_refuge_lets_the_horde_by),
          cmocka_unit_test(a_push_from_a_refuge_ends_in_the_river),
          cmocka_unit_test(a_barricade_takes_the_blows_while_a_tack_board_works),
          cmocka_unit_test(a_powder_trap_waits_and_then_takes_a_column),
          cmocka_unit_test(bees_go_for_a_lobber_and_come_back), cmocka_unit_test(wax_mends_the_hive_from_the_far_bank),
          cmocka_unit_test(a_great_blow_winds_a_boss_only_if_it_misses),
          cmocka_unit_test(a_mod_sets_the_hives_hp_and_the_regions_enemies))
