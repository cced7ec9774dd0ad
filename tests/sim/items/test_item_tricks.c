/* What some shipped items do only in the right circumstances, which the catalogue's crowd does not offer. */
#include "kit.h"

#define SURE KIT "knight.stats.accuracy = 100, enemies.dummy.hp = 5000\n"
#define WALKER "enemies.walker { hp = 5000, damage = 1 }\n"

static int32_t first_damage(Stage *stage) {
    return (int32_t)strtol(stage_amounts(stage, EVENT_DAMAGED, "dummy"), NULL, 10);
}

TEST(every_launcher_at_least_doubles_its_ammunition) {
    Stage *stage = stage_open(SURE CORRIDOR "place = [ { enemy = dummy, at = [4, 1] } ]");
    int32_t tried = 0;
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        Ref launcher = defs_item(stage->defs, kind)->launcher;
        if (!launcher) continue;
        int32_t damage[2];
        for (int32_t shot = 0; shot <= 1; shot++) {
            kit_restart(stage, 1);
            if (shot) kit_play(stage, "wield", kit_give(stage, launcher), "");
            kit_play(stage, "throw", kit_give(stage, kind), "e");
            damage[shot] = first_damage(stage);
        }
        assert_true(damage[1] >= 2 * damage[0]);
        tried++;
    }
    assert_true(tried >= 4);
}

TEST(an_enchanted_weapon_hits_harder) {
    Stage *stage =
        stage_open(SURE CORRIDOR "knight.pack = [ { item = short-sword, equipped = true }, scroll-of-enchantment ]\n"
                                 "place = [ { enemy = dummy, at = [2, 1] } ], commands = [e]");
    int32_t before = first_damage(stage);
    arrclear(stage->events);
    stage_play(stage, "read scroll-of-enchantment, e");
    assert_true(first_damage(stage) > before);
}

TEST(a_spear_reaches_two_cells_over_a_thicket_and_a_whip_three) {
    Stage *stage =
        stage_open(SURE CORRIDOR "knight.pack = [boar-spear, thorn-whip]\n"
                                 "place = [ { enemy = dummy, at = [4, 1] }, { obstacle = thicket, at = [3, 1] } ]");
    stage_play(stage, "wield thorn-whip, e, wield boar-spear, e, e");
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "dummy"), 2);
    assert_at(stage, "knight", 2, 1);
}

TEST(the_icicle_pick_freezes_at_the_second_blow) {
    Stage *stage = stage_open(SURE CORRIDOR "knight.pack = [ { item = icicle-pick, equipped = true } ]\n"
                                            "place = [ { enemy = dummy, at = [2, 1] } ], commands = [e]");
    assert_false(kit_has_buff(stage, "dummy", "frozen"));
    stage_play(stage, "e");
    assert_true(kit_has_buff(stage, "dummy", "frozen"));
}

TEST(a_wielded_launcher_finds_ammunition_as_waves_come) {
    static const struct {
        const char *launcher, *ammunition;
        int32_t count;
    } FINDS[] = {{"catapult", "river-stone", 8},
                 {"yew-bow", "arrow", 4},
                 {"brass-crossbow", "drill-bolt", 2},
                 {"blunderbuss", "scrap-shot", 2}};
    Stage *stage = stage_open(ROOM "waves { every = 5, size = 0 }");
    for (int32_t i = 0; i < COUNT_OF(FINDS); i++) {
        kit_restart(stage, 1);
        kit_play(stage, "wield", kit_give(stage, stage_ref(stage, TABLE_ITEM, FINDS[i].launcher)), "");
        stage_wait(stage, 20);
        assert_int_equal(kit_in_pack(stage, FINDS[i].ammunition), FINDS[i].count);
    }
}

TEST(the_horde_goes_for_thrown_cheese_and_for_the_duck) {
    const char *const throws[] = {"throw ripe-cheese e 6", "throw decoy-duck e 6"};
    for (int32_t i = 0; i < COUNT_OF(throws); i++) {
        Stage *stage = stage_open(SURE ROOM WALKER "knight.pack = [ripe-cheese, decoy-duck]\n"
                                                   "place = [ { enemy = walker, at = [9, 8] } ]");
        stage_play(stage, throws[i]);
        stage_wait(stage, 3);
        assert_true(stage_get(stage, "walker")->physics.cell.x >= 12);
    }
}

TEST(caltrops_and_brambles_hurt_what_walks_in_but_not_the_knight) {
    const char *const uses[] = {"throw caltrops e", "read scroll-of-hedges"};
    for (int32_t i = 0; i < COUNT_OF(uses); i++) {
        Stage *stage =
            stage_open(SURE CORRIDOR WALKER "knight.pack = [caltrops, scroll-of-hedges]\n"
                                            "place = [ { enemy = walker, at = [4, 1], script = [wait, w] } ]");
        stage_play(stage, uses[i]);
        arrclear(stage->events);
        stage_play(stage, "wait, e, w");
        assert_int_equal(stage_count(stage, EVENT_DAMAGED, "walker"), 1);
        assert_hp(stage, "knight", 100);
    }
}

TEST(a_snap_trap_springs_once) {
    Stage *stage = stage_open(SURE CORRIDOR WALKER "knight.pack = [snap-trap]\n"
                                                   "place = [ { enemy = walker, at = [4, 1], script = [e, w] } ]");
    stage_play(stage, "throw snap-trap e, wait");
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "walker"), 2);
    assert_true(kit_has_buff(stage, "walker", "rooted"));
    assert_int_equal(stage->world->role_counts[ROLE_HAZARD], 0);
}

TEST(a_turret_shoots_every_turn_until_it_runs_down) {
    Stage *stage =
        stage_open(SURE CORRIDOR "knight.pack = [pocket-turret], place = [ { enemy = dummy, at = [5, 1] } ]");
    stage_play(stage, "throw pocket-turret e");
    stage_wait(stage, 60);
    int32_t lifetime = defs_hazard(stage->defs, stage_ref(stage, TABLE_HAZARD, "pocket-turret"))->turns;
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "dummy"), 1 + lifetime);
}

TEST(the_drowsy_stay_put_until_they_are_hurt) {
    Stage *stage = stage_open(SURE CORRIDOR WALKER "knight.pack = [wand-of-lullabies, pin]\n"
                                                   "place = [ { enemy = walker, at = [5, 1] } ]");
    stage_play(stage, "zap wand-of-lullabies e, wait, wait");
    assert_at(stage, "walker", 5, 1);
    stage_play(stage, "throw pin e");
    assert_at(stage, "walker", 4, 1);
}

TEST(leeching_heals_once_for_each_of_the_pile) {
    Stage *stage = stage_open(SURE CORRIDOR
                              "knight { hp = 10, max-hp = 100, pack = [ { item = wand-of-leeching, value = 500 } ] }\n"
                              "place = [ { enemy = dummy, count = 3, at = [5, 1] } ]");
    stage_play(stage, "zap wand-of-leeching w, zap wand-of-leeching e");
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), 3);
}

TEST(a_boss_is_neither_banished_nor_made_a_rat) {
    Stage *stage =
        stage_open(SURE CORRIDOR "enemies.dummy.boss = true, knight.pack = [wand-of-rats, wand-of-banishment]\n"
                                 "place = [ { enemy = dummy, at = [5, 1] } ]");
    stage_play(stage, "zap wand-of-rats e, zap wand-of-banishment e");
    assert_hp(stage, "dummy", 5000);
}

TEST(bilberries_cure_and_a_biscuit_readies_the_leap) {
    Stage *stage =
        stage_open(CORRIDOR "abilities.sicken = [ { ApplyBuff: poisoned, collision = Self } ]\n"
                            "knight.pack = [bilberries, cog-biscuit], commands = [\"cast sicken e\", \"cast leap e\"]");
    assert_true(kit_has_buff(stage, "knight", "poisoned"));
    stage_play(stage, "eat bilberries");
    assert_false(kit_has_buff(stage, "knight", "poisoned"));
    assert_false(stage_play(stage, "cast leap e"));
    assert_true(stage_play(stage, "eat cog-biscuit, cast leap e"));
}

RUN_TESTS(cmocka_unit_test(every_launcher_at_least_doubles_its_ammunition),
          cmocka_unit_test(an_enchanted_weapon_hits_harder),
          cmocka_unit_test(a_spear_reaches_two_cells_over_a_thicket_and_a_whip_three),
          cmocka_unit_test(the_icicle_pick_freezes_at_the_second_blow),
          cmocka_unit_test(a_wielded_launcher_finds_ammunition_as_waves_come),
          cmocka_unit_test(the_horde_goes_for_thrown_cheese_and_for_the_duck),
          cmocka_unit_test(caltrops_and_brambles_hurt_what_walks_in_but_not_the_knight),
          cmocka_unit_test(a_snap_trap_springs_once), cmocka_unit_test(a_turret_shoots_every_turn_until_it_runs_down),
          cmocka_unit_test(the_drowsy_stay_put_until_they_are_hurt),
          cmocka_unit_test(leeching_heals_once_for_each_of_the_pile),
          cmocka_unit_test(a_boss_is_neither_banished_nor_made_a_rat),
          cmocka_unit_test(bilberries_cure_and_a_biscuit_readies_the_leap))
