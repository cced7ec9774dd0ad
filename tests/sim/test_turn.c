#include "support/stage.h"

#include "sim/extras.h"

TEST(speed_sets_how_often_an_enemy_acts) {
    Stage *stage =
        stage_open(ROOM "enemies { slow { hp = 1, speed = 50 }, plain { hp = 1 }, fast { hp = 1, speed = 200 }, still "
                        "{ hp = 1, speed = 0 } }\n"
                        "templates.march = [e, e, e, e, e, e, e, e, e, e], commands = [wait, wait, wait, wait]\n"
                        "place = [{ enemy = slow, at = [0, 0], script = ${templates.march} }, { enemy = plain, at = "
                        "[0, 1], script = ${templates.march} },"
                        "{ enemy = fast, at = [0, 2], script = ${templates.march} }, { enemy = still, at = [0, 3], "
                        "script = ${templates.march} }]");
    assert_at(stage, "slow", 2, 0);
    assert_at(stage, "plain", 4, 1);
    assert_at(stage, "fast", 8, 2);
    assert_at(stage, "still", 0, 3);
}

TEST(gifts_fire_then_enemies_act_then_buffs_age_then_waves_come) {
    Stage *stage =
        stage_open(CORRIDOR RAT "buffs.itch { turns = 1 }, waves { every = 1, size = 0 }\n"
                                "gifts.poke { ability { actions = [{ ApplyBuff: itch }] } }, knight.gifts = [poke]\n"
                                "place = [{ enemy = rat, at = [2, 1] }], commands = [wait]");
    const EventType order[] = {EVENT_BUFF_APPLIED, EVENT_DAMAGED, EVENT_BUFF_REMOVED, EVENT_WAVE};
    int32_t matched = 0;
    for (int32_t i = 0; i < arrcount(stage->world->events); i++) {
        assert_int_equal(stage->world->events[i].turn, 1);
        if (matched < COUNT_OF(order) && stage->world->events[i].type == order[matched]) matched++;
    }
    assert_int_equal(matched, COUNT_OF(order));
}

TEST(a_sleeper_does_nothing_until_it_is_woken) {
    Stage *stage =
        stage_open(CORRIDOR RAT "enemies.rat.wake-radius = 3, place = [{ enemy = rat, at = [6, 1], asleep = true }]\n"
                                "commands = [wait, e, wait]");
    assert_at(stage, "rat", 6, 1);
    stage_play(stage, "e, wait");
    assert_int_equal(stage_count(stage, EVENT_WOKE, "rat"), 1);
    assert_at(stage, "rat", 5, 1);
}

TEST(damage_wakes_a_sleeper) {
    Stage *stage =
        stage_open(CORRIDOR RAT "enemies.rat.wake-radius = 0, knight.claws = 1\n"
                                "place = [{ enemy = rat, at = [2, 1], asleep = true }], commands = [wait, e]");
    assert_hp(stage, "knight", 97);
}

TEST(only_an_enemy_with_xp_drops_a_crystal) {
    Stage *stage = stage_open(CORRIDOR RAT BAT "knight { at = [3, 1], claws = 50 }, commands = [e, w]\n"
                                               "place = [{ enemy = rat, at = [2, 1] }, { enemy = bat, at = [4, 1] }]");
    assert_int_equal(stage->world->role_counts[ROLE_CRYSTAL], 1);
    assert_true(grid_holds(&stage->world->grid, (Cell){2, 1}, ROLE_CRYSTAL));
}

TEST(regeneration_is_hp_in_a_hundred_turns) {
    Stage *stage = stage_open(CORRIDOR "knight { hp = 10, max-hp = 100, regeneration = 35 }");
    stage_wait(stage, 100);
    assert_hp(stage, "knight", 45);
}

TEST(an_enemy_has_upkeep_by_its_kind_its_triggers_or_a_buff) {
    Stage *stage = stage_open(
        ROOM "templates.post { hp = 50, speed = 0 }, buffs.knitting { turns = 9, modify.regeneration = 300 }\n"
             "enemies { plain = ${templates.post}, buffed = ${templates.post}\n"
             "  troll = ${templates.post} { stats.regeneration = 100 }\n"
             "  tinker = ${templates.post} { triggers = [{ on = turn, do = [{ Heal: 2 }] }] } }\n"
             "place = [{ enemy = plain, at = [0, 0] }, { enemy = troll, at = [1, 0] },"
             "{ enemy = tinker, at = [2, 0] }, { enemy = buffed, at = [7, 6] }]\n"
             "abilities.mend = [{ ApplyBuff: knitting }], knight.abilities = [mend]");
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_ENEMY) entity->status.hp = 10;
    stage_play(stage, "cast mend n, wait, wait, wait");
    assert_hp(stage, "plain", 10);
    assert_hp(stage, "troll", 14);
    assert_hp(stage, "tinker", 18);
    assert_hp(stage, "buffed", 22);
}

TEST(waves_come_on_the_clock_at_a_distance_and_grow_stronger) {
    Stage *stage = stage_open(ROOM DUMMY "waves { every = 4, first = 2, size = \"3 * wave\", hp = \"100 + 10 * wave\", "
                                         "near = 5, far = 6, enemies = [dummy] }");
    stage_wait(stage, 6);
    assert_string_equal(stage_amounts(stage, EVENT_WAVE, NULL), "3 6");
    assert_hp(stage, "dummy", 110);
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_ENEMY) assert_in_range(cell_distance(entity->physics.cell, (Cell){7, 7}), 5, 6);
}

RUN_TESTS(cmocka_unit_test(speed_sets_how_often_an_enemy_acts),
          cmocka_unit_test(gifts_fire_then_enemies_act_then_buffs_age_then_waves_come),
          cmocka_unit_test(a_sleeper_does_nothing_until_it_is_woken), cmocka_unit_test(damage_wakes_a_sleeper),
          cmocka_unit_test(only_an_enemy_with_xp_drops_a_crystal),
          cmocka_unit_test(regeneration_is_hp_in_a_hundred_turns),
          cmocka_unit_test(an_enemy_has_upkeep_by_its_kind_its_triggers_or_a_buff),
          cmocka_unit_test(waves_come_on_the_clock_at_a_distance_and_grow_stronger))
