/* Every pair of element and material that does something, each as a scenario. */
#include "yard.h"

#include "content/content.h"
#include "sim/effects/reactions.h"
#include "sim/run/turn.h"

typedef struct Pair {
    const char *material; /* a terrain's id, or a prop's */
    const char *element;
    const char *at_once;    /* the terrain right after the strike */
    const char *in_the_end; /* once everything has burnt out or melted */
    int32_t damage;         /* from the reaction, to an enemy on the cell */
} Pair;

#define WATER(id)                                                                                                      \
    {id, "fire", "steam", id, 0}, {id, "frost", "ice", id, 0}, {                                                       \
        id, "shock", id, id, 6                                                                                         \
    }
#define FORCE(id, at_once, in_the_end, damage)                                                                         \
    {id, "force", at_once, in_the_end, damage}, {id, "wagon", at_once, in_the_end, damage}, {                          \
        id, "trample", at_once, in_the_end, damage                                                                     \
    }

static const Pair PAIRS[] = {
    {"meadow", "fire", "flames", "ash", 0},
    {"meadow", "trample", "trodden-grass", "meadow", 0},
    {"boards", "fire", "flames", "ash", 0},
    {"boards", "trample", "rubble", "rubble", 0},
    {"duckboards", "fire", "flames", "shallows", 0},
    {"flames", "frost", "grass", "grass", 0},
    {"burning-thicket", "frost", "stumps", "grass", 0},
    WATER("shallows"),
    WATER("mere"),
    WATER("millrace"),
    WATER("millrace-north"),
    WATER("millrace-east"),
    WATER("millrace-west"),
    WATER("boiling-pool"),
    {"scalding-water", "fire", "steam", "grass", 0},
    {"scalding-water", "frost", "ice", "grass", 0},
    {"scalding-water", "shock", "scalding-water", "grass", 6},
    {"puddle", "fire", "steam", "grass", 0},
    {"puddle", "frost", "ice", "grass", 0},
    {"puddle", "shock", "puddle", "grass", 6},
    {"briars", "fire", "flames", "grass", 0},
    {"briars", "trample", "grass", "grass", 0},
    {"scalding-flood", "fire", "steam", "grass", 0},
    {"scalding-flood", "frost", "ice", "grass", 0},
    {"scalding-flood", "shock", "scalding-flood", "scalding-flood", 6},
    {"ice", "fire", "grass", "grass", 0},
    FORCE("ice", "grass", "grass", 0),
    {"steam", "fire", "steam", "grass", 0},
    {"steam", "frost", "grass", "grass", 0},
    {"steam", "shock", "steam", "grass", 6},
    {"mist", "fire", "mist", "grass", 0},
    {"mist", "frost", "grass", "grass", 0},
    {"mist", "shock", "mist", "grass", 6},
    {"oil", "fire", "flames", "grass", 4},
    {"oil", "shock", "flames", "grass", 4},
    {"flour", "fire", "flames", "grass", 14},
    {"flour", "shock", "flames", "grass", 14},
    {"floured-plate", "fire", "plate", "plate", 14},
    {"floured-plate", "shock", "plate", "plate", 14},
    {"counterweight", "fire", "grass", "grass", 0},
    FORCE("cracked-wall", "rubble", "rubble", 0),
    {"ironbound-door", "trample", "rubble", "rubble", 0},
    {"ice-wall", "fire", "steam", "grass", 0},
    {"coil-gate", "shock", "grass", "grass", 0},
    {"dam", "fire", "flames", "grass", 0},
    FORCE("dam", "grass", "grass", 0),
    FORCE("brazier", "flames", "grass", 0),
    {"thicket", "fire", "burning-thicket", "grass", 0},
    {"thicket", "trample", "stumps", "grass", 0},
    {"cattails", "fire", "flames", "grass", 0},
    {"cattails", "trample", "grass", "grass", 0},
    {"sacks", "fire", "flames", "grass", 0},
    FORCE("sacks", "flour", "flour", 0),
    {"scrap", "trample", "rubble", "rubble", 0},
    {"oil-barrel", "fire", "flames", "grass", 4},
    FORCE("oil-barrel", "oil", "oil", 0),
    {"powder-keg", "fire", "grass", "grass", 16},
    {"powder-keg", "shock", "grass", "grass", 16},
    FORCE("powder-keg", "grass", "grass", 16),
    {"hay", "fire", "flames", "grass", 0},
    {"hay", "trample", "scattered-hay", "grass", 0},
    {"haystack", "fire", "flames", "grass", 0},
    {"haystack", "trample", "grass", "grass", 0},
    {"snowdrift", "fire", "puddle", "snow", 0},
    {"snowdrift", "trample", "beaten-snow", "snowdrift", 0},
    {"thin-ice", "fire", "icy-water", "thin-ice", 0},
    FORCE("thin-ice", "icy-water", "thin-ice", 0),
    {"cracked-ice", "fire", "icy-water", "thin-ice", 0},
    {"cracked-ice", "frost", "thin-ice", "thin-ice", 0},
    FORCE("cracked-ice", "icy-water", "thin-ice", 0),
    {"icy-water", "fire", "icy-water", "thin-ice", 0},
    {"icy-water", "frost", "thin-ice", "thin-ice", 0},
    {"icy-water", "shock", "icy-water", "thin-ice", 6},
    {"holly", "fire", "flames", "grass", 0},
    {"holly", "trample", "grass", "grass", 0},
    {"snow-scale", "frost", "grass", "grass", 0},
    {"rails", "wagon", "wagon", "rails", 0},
    {"lode", "shock", "lode", "lode", 6},
    {"gripping-lode", "shock", "gripping-lode", "lode", 6},
    FORCE("spoil", "grass", "grass", 0),
};

static const Cell CELL = {7, 3};

/* The strike comes from an enemy on the cell, so that the knight is out of harm's way. */
static void check(const Defs *shipped, const Pair *pair) {
    Ref terrain = defs_find(shipped, TABLE_TERRAIN, pair->material);
    bool is_wall = defs_terrain(shipped, terrain)->wall;
    Buffer text = {0};
    buffer_format(&text, YARD_KIT ROOM "knight.at = [0, 14]\nplace = [ { %s = %s, at = [7, 3] }\n",
                  terrain ? "terrain" : "obstacle", pair->material);
    buffer_format(&text, "{ enemy = dummy, name = a, at = [%d, 3] } ]\n", is_wall ? 6 : 7);
    Stage *stage = stage_open(text.data);
    buffer_free(&text);
    World *world = stage->world;

    turn_begin_command(world);
    ground_strike(world, (Strike){stage_ref(stage, TABLE_ELEMENT, pair->element), CELL, .from = CELL});
    turn_settle(world);
    int32_t damage = 100 - stage_get(stage, "a")->status.hp;
    if (strcmp(stage_terrain(stage, 7, 3), pair->at_once) != 0 || damage != pair->damage)
        fail_msg("%s on %s gave %s and %d damage", pair->element, pair->material, stage_terrain(stage, 7, 3), damage);
    assert_false(grid_holds(&world->grid, CELL, ROLE_OBSTACLE));

    entity_destroy(world, stage_get(stage, "a")->handle);
    stage_wait(stage, 100);
    if (strcmp(stage_terrain(stage, 7, 3), pair->in_the_end) != 0)
        fail_msg("%s on %s ended as %s", pair->element, pair->material, stage_terrain(stage, 7, 3));
    assert_int_equal(grid_holds(&world->grid, CELL, ROLE_OBSTACLE), strstr(pair->material, "thicket") != NULL);
}

static Defs *load_shipped(void) {
    Diagnostics diagnostics = {0};
    Defs *defs = content_load((ContentDesc){.data_folder = SOURCE_DIR, .scenario_text = CORRIDOR}, NULL, &diagnostics);
    diagnostics_free(&diagnostics);
    require(defs);
    return defs;
}

TEST(each_pair_does_what_the_manual_says) {
    Defs *shipped = load_shipped();
    for (int32_t i = 0; i < COUNT_OF(PAIRS); i++) check(shipped, &PAIRS[i]);
    defs_destroy(shipped);
}

static void assert_listed(const Defs *defs, const char *material, const Reactions *reactions) {
    for (Ref element = 1; element <= defs_count(defs, TABLE_ELEMENT); element++) {
        const char *id = defs_element(defs, element)->head.id;
        bool is_listed = false;
        for (int32_t i = 0; i < COUNT_OF(PAIRS); i++)
            is_listed |= strcmp(PAIRS[i].material, material) == 0 && strcmp(PAIRS[i].element, id) == 0;
        if (is_listed != (reactions->to[element] != NULL)) fail_msg("the list is wrong about %s on %s", id, material);
    }
}

TEST(no_pair_is_left_out) {
    Defs *defs = load_shipped();
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_TERRAIN); ref++)
        assert_listed(defs, defs_terrain(defs, ref)->head.id, &defs_terrain(defs, ref)->reactions);
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_PROP); ref++)
        assert_listed(defs, defs_prop(defs, ref)->head.id, &defs_prop(defs, ref)->reactions);
    defs_destroy(defs);
}

TEST(a_shock_reaches_every_pile_in_the_pool_and_the_knight_but_no_flyer) {
    Stage *stage = stage_open(YARD(
        "~~~~w~~.~") "knight.at = [0, 0]\n"
                     "place = [ { enemy = dummy, at = [5, 0], count = 2 }, { enemy = dummy, name = far, at = [8, 0] }\n"
                     "  { enemy = flyer, name = high, at = [6, 0], script = [wait] } ]\n"
                     "commands = [\"cast shock e\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "6 6");
    assert_hp(stage, "knight", 94);
    assert_hp(stage, "far", 100);
    assert_hp(stage, "high", 100);
    assert_int_equal(stage->world->knight.harms[0].cause.terrain, stage_ref(stage, TABLE_TERRAIN, "shallows"));
}

TEST(a_slick_goes_up_at_once_and_flour_breaks_the_wall_beside_it) {
    Stage *stage = stage_open(YARD("@ooooo.o") "commands = [\"cast fire e\"]");
    assert_terrain(stage, 5, 0, "flames");
    assert_terrain(stage, 7, 0, "oil");
    stage = stage_open(YARD("@fffx.") "legend.x = cracked-wall, commands = [\"cast fire e\"]");
    assert_terrain(stage, 4, 0, "rubble");
}

TEST(kegs_set_each_other_off) {
    Stage *stage = stage_open(YARD(
        "@...k.k.k...k") "legend.k.obstacle = powder-keg\n"
                         "knight.pack = [ { item = wand-of-fire, value = 200 } ], commands = [\"zap wand-of-fire e\"]");
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 1);
    assert_hp(stage, "knight", 100);
}

TEST(one_blast_on_a_pile_melts_the_ice_and_does_not_boil_it) {
    Stage *stage =
        stage_open(YARD("@~") "abilities.burn { element = fire, hits = pile, actions = [ { DealDamage: 1 } ] }\n"
                              "place = [ { enemy = dummy, at = [1, 0], count = 4, terrain = ice } ]\n"
                              "commands = [\"cast burn e\"]");
    assert_terrain(stage, 1, 0, "shallows");
}

TEST(fire_does_not_burn_on_water) {
    Stage *stage =
        stage_open(YARD("@~.") "abilities.lay { shape = piercing-line, actions = [ { Hazard: fire } ] }\n"
                               "abilities.light = [ { ApplyBuff: burning, collision = \"Self | Other\" } ]\n"
                               "place = [ { enemy = dummy, name = wet, at = [1, 0], script = [wait, wait, e] } ]\n"
                               "commands = [\"cast lay e\", \"cast light e\"]");
    assert_false(grid_holds(&stage->world->grid, (Cell){1, 0}, ROLE_HAZARD));
    assert_true(grid_holds(&stage->world->grid, (Cell){2, 0}, ROLE_HAZARD));
    assert_int_equal(stage_count(stage, EVENT_BUFF_APPLIED, "wet"), 0);
    stage_play(stage, "wait, e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "knight"), "2 2");
    assert_int_equal(stage_count(stage, EVENT_BUFF_REMOVED, "knight"), 1);
}

TEST(resistance_goes_by_element_and_by_what_it_is_a_kind_of) {
    Stage *stage = stage_open(YARD(
        "@.") "enemies.dummy.stats { fire-resistance = 50, frost-resistance = -100, force-resistance = 20, "
              "trample-resistance = 30 }\n"
              "abilities.all = [ { DealDamage: 10 }, { DealDamage { amount = 10, element = fire } }\n"
              "  { DealDamage { amount = 10, element = frost } }, { DealDamage { amount = 10, element = force } }\n"
              "  { DealDamage { amount = 10, element = trample } } ]\n"
              "place = [ { enemy = dummy, at = [1, 0] } ], commands = [\"cast all e\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "10 5 20 8 5");
}

TEST(the_grounds_damage_keeps_pace_with_the_horde) {
    Stage *stage = stage_open(YARD("~~") "knight.at = [0, 0], waves { hp = 300, damage = 150 }\n"
                                         "place = [ { enemy = dummy, at = [1, 0] } ], commands = [\"cast shock e\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "18");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "knight"), "9");
}

TEST(a_mod_adds_lava_and_an_element_with_no_c) {
    Stage *stage =
        stage_open(YARD("@Lm.L") "elements.acid {}, abilities.acid.element = acid, legend.L = lava\n"
                                 "terrain.lava { spreads = fire, element = fire, on-enter = [ { DealDamage: 30 } ]\n"
                                 "  reactions { frost = flagstone, acid { becomes = steam, leaves = ash } } }\n"
                                 "commands = [wait]");
    assert_terrain(stage, 2, 0, "flames");
    stage_play(stage, "cast frost e, wait, wait, wait, e, e, e");
    assert_hp(stage, "knight", 100);
    stage_play(stage, "e");
    assert_hp(stage, "knight", 70);
}

TEST(content_can_change_the_ground_and_ask_about_it) {
    Stage *stage = stage_open(YARD("@.~p.") "abilities.slick { shape = piercing-line, actions = [ { ChangeGround { "
                                            "terrain = oil, turns = 3 } } ] }\n"
                                            "abilities.ask = [ { If { when = { OnGround { reacts-to = fire, radius = 1 "
                                            "} }, then = { Say: oily }, else = { Say: dry } }, collision = Self } ]\n"
                                            "commands = [\"cast ask e\", \"cast slick e\", \"cast ask e\"]");
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "dry|oily|");
    assert_terrain(stage, 2, 0, "shallows");
    assert_terrain(stage, 3, 0, "pit");
    assert_terrain(stage, 4, 0, "oil");
    stage_wait(stage, 2);
    assert_terrain(stage, 4, 0, "grass");
    assert_int_equal(arrcount(stage->world->ground.cells), 0);
}

RUN_TESTS(cmocka_unit_test(each_pair_does_what_the_manual_says), cmocka_unit_test(no_pair_is_left_out),
          cmocka_unit_test(a_shock_reaches_every_pile_in_the_pool_and_the_knight_but_no_flyer),
          cmocka_unit_test(a_slick_goes_up_at_once_and_flour_breaks_the_wall_beside_it),
          cmocka_unit_test(kegs_set_each_other_off),
          cmocka_unit_test(one_blast_on_a_pile_melts_the_ice_and_does_not_boil_it),
          cmocka_unit_test(fire_does_not_burn_on_water),
          cmocka_unit_test(resistance_goes_by_element_and_by_what_it_is_a_kind_of),
          cmocka_unit_test(the_grounds_damage_keeps_pace_with_the_horde),
          cmocka_unit_test(a_mod_adds_lava_and_an_element_with_no_c),
          cmocka_unit_test(content_can_change_the_ground_and_ask_about_it))
