#include "support/stage.h"

#define FRIEND "enemies.friend { hp = 10, damage = 5, side = knight }\n"
#define FOE "enemies.foe { hp = 10, damage = 5 }\n"

TEST(a_kind_on_the_knights_side_neither_strikes_him_nor_is_struck) {
    Stage *stage = stage_open(CORRIDOR FRIEND "knight.claws = 3, commands = [wait, e]\n"
                                              "place = [{ enemy = friend, at = [2, 1], name = a }]");
    assert_hp(stage, "knight", 100);
    assert_hp(stage, "a", 10);
}

TEST(collisions_go_by_side_and_not_by_role) {
    Stage *stage = stage_open(
        CORRIDOR FRIEND FOE
        "abilities.x { shape = piercing-line, actions = [{ DealDamage: 4 }, { DealDamage: 1, collision: SameKind }] }\n"
        "place = [{ enemy = friend, at = [2, 1], name = a, script = [wait] }\n"
        "         { enemy = foe, at = [3, 1], name = b, script = [wait] }], commands = [\"cast x e\"]");
    assert_hp(stage, "a", 9);
    assert_hp(stage, "b", 6);
}

TEST(the_horde_finds_a_foe_among_the_enemies) {
    Stage *stage = stage_open(
        CORRIDOR FRIEND FOE
        "enemies.foe.behaviour = [{ Cast { ability { shape = nearest, actions = [{ DealDamage: 4 }] } } }]\n"
        "place = [{ enemy = friend, at = [3, 1], name = a, script = [wait] }, { enemy = foe, at = [4, 1] }]\n"
        "commands = [wait]");
    assert_hp(stage, "a", 6);
    assert_hp(stage, "knight", 100);
}

TEST(the_hero_looks_as_content_says) {
    assert_string_equal(stage_get(stage_open(CORRIDOR), "knight")->graphics.sprite, "knight");
    Stage *stage = stage_open(CORRIDOR "knight.sprite = \"enemies/cog-rat\"");
    assert_string_equal(stage_get(stage, "knight")->graphics.sprite, "enemies/cog-rat");
}

RUN_TESTS(cmocka_unit_test(a_kind_on_the_knights_side_neither_strikes_him_nor_is_struck),
          cmocka_unit_test(collisions_go_by_side_and_not_by_role),
          cmocka_unit_test(the_horde_finds_a_foe_among_the_enemies), cmocka_unit_test(the_hero_looks_as_content_says))
