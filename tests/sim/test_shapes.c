#include "support/stage.h"

#include "sim/extras.h"

enum { SIDE = 7 };

/* The middle of the room, with an x on each cell that the ability covers when it is cast to the east. */
static const char *picture(const char *ability, const char *more) {
    static char rows[SIDE * (SIDE + 1)];
    Arena arena = {0};
    Stage *stage = stage_open(
        arena_format(&arena, ROOM DUMMY "abilities.it { %s, actions = [{ DealDamage: 1 }] }\n%s", ability, more));
    arena_free(&arena);
    stage_play(stage, "cast it e");
    for (int32_t i = 0; i < COUNT_OF(rows); i++) rows[i] = i % (SIDE + 1) == SIDE ? ' ' : '.';
    rows[COUNT_OF(rows) - 1] = '\0';
    for (int32_t i = 0; i < arrcount(stage->events); i++) {
        if (stage->events[i].type != EVENT_CAST_CELL) continue;
        char *mark = &rows[(stage->events[i].to.y - 4) * (SIDE + 1) + stage->events[i].to.x - 4];
        assert_int_equal(*mark, '.');
        *mark = 'x';
    }
    return rows;
}

#define FOES "place = [{ enemy = dummy, at = [9, 7] }, { enemy = dummy, at = [10, 9] }, { enemy = dummy, at = [7, 4] }]"

TEST(each_shape_covers_its_cells_once) {
    static const char *const CASES[][2] = {
        {"shape = adjacent", "....... ....... ....... ....x.. ....... ....... ......."},
        {"shape = line, range = 3", "....... ....... ....... ....xx. ....... ....... ......."},
        {"shape = piercing-line, range = 3", "....... ....... ....... ....xxx ....... ....... ......."},
        {"shape = cone, range = 3", "....... ....... .....xx ....xxx .....xx ....... ......."},
        {"shape = arc", "....... ....... ...xx.. ....x.. ...xx.. ....... ......."},
        {"shape = ring, radius = 2", "....... ..xxx.. .x...x. .x...x. .x...x. ..xxx.. ......."},
        {"shape = blast", "....... ....... ..xxx.. ..xxx.. ..xxx.. ....... ......."},
        {"shape = blast, range = 5", "....... ....... ....xxx ....xxx ....xxx ....... ......."},
        {"shape = cross, range = 2", "....... ...x... ...x... .xx.xx. ...x... ...x... ......."},
        {"shape = diagonals, range = 2", "....... .x...x. ..x.x.. ....... ..x.x.. .x...x. ......."},
        {"shape = flanks, range = 1", "....... ....... ...x... ....... ...x... ....... ......."},
        {"shape = chain, count = 3, radius = 2", "....... ....... ....... .....x. ....... ......x ......."},
        {"shape = nearest, count = 2", "...x... ....... ....... .....x. ....... ....... ......."},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) assert_string_equal(picture(CASES[i][0], FOES), CASES[i][1]);
}

TEST(walls_stop_a_blast) {
    Stage *stage = stage_open(
        "map = [\"..#..\"], knight.at = [1, 0]\n" DUMMY
        "place = [{ enemy = dummy, at = [0, 0], name = near }, { enemy = dummy, at = [3, 0], name = far }]\n"
        "abilities.boom { shape = blast, radius = 4, actions = [{ DealDamage: 5 }] }, commands = [\"cast boom e\"]");
    assert_hp(stage, "near", 95);
    assert_hp(stage, "far", 100);
}

TEST(a_line_hits_the_first_and_a_piercing_line_the_pile) {
    Stage *stage = stage_open(CORRIDOR DUMMY "place = [{ enemy = dummy, at = [4, 1], count = 3 }]\n"
                                             "abilities { bolt { shape = line, actions = [{ DealDamage: 1 }] }, lance "
                                             "{ shape = piercing-line, actions = [{ DealDamage: 2 }] } }\n"
                                             "commands = [\"cast bolt e\", \"cast lance e\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "1 2 2 2");
}

RUN_TESTS(cmocka_unit_test(each_shape_covers_its_cells_once), cmocka_unit_test(walls_stop_a_blast),
          cmocka_unit_test(a_line_hits_the_first_and_a_piercing_line_the_pile))
