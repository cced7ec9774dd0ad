/* A forecast is what then happens. */
#include "support/stage.h"

#define CASE(name) SOURCE_DIR "/tests/sim/forecast/cases/" name ".conf"

/* Plays the command, after checking that its forecast gives these figures. */
static void foretell(Stage *stage, const char *command, int32_t damage, bool fatal) {
    const Forecast *forecast = stage_forecast(stage, command);
    assert_int_equal(forecast->damage, damage);
    assert_int_equal(forecast->fatal, fatal);
    int32_t hp = world_knight(stage->world)->status.hp;
    stage_play(stage, command);
    assert_hp(stage, "knight", int_max(0, hp - damage));
    assert_int_equal(stage->world->phase == PHASE_DEAD, fatal);
}

static int32_t deaths_in(const Forecast *forecast) {
    int32_t deaths = 0;
    for (int32_t i = 0; i < arrcount(forecast->casualties); i++) deaths += forecast->casualties[i].dies;
    return deaths;
}

TEST(burning_and_poison_count_and_are_named) {
    Stage *stage = stage_open_file(CASE("burning"));
    foretell(stage, "e", 2, false);
    const Forecast *forecast = stage_forecast(stage, "e");
    require(arrcount(forecast->sources) == 1);
    assert_int_equal(forecast->sources[0].buff, stage_ref(stage, TABLE_BUFF, "burning"));
    foretell(stage, "e", 2, false);
    foretell(stage, "e", 2, true);

    stage = stage_open_file(CASE("poison"));
    foretell(stage, "e", 0, false);
    foretell(stage, "e", 1, false);
    foretell(stage, "e", 0, false);
    foretell(stage, "e", 1, true);
}

TEST(carried_fractions_count) {
    foretell(stage_open_file(CASE("rounding")), "wait", 5, true);
    foretell(stage_open_file(CASE("rounding-to-zero")), "wait", 13, false);
}

TEST(what_happens_in_mid_turn_counts) {
    foretell(stage_open_file(CASE("buff-trigger")), "wait", 22, false);
    foretell(stage_open_file(CASE("push")), "wait", 13, true);
    foretell(stage_open_file(CASE("sleeper")), "e", 7, true);
    Stage *stage = stage_open_file(CASE("use"));
    foretell(stage, "wait", 0, false);
    foretell(stage, "wait", 50, true);
}

TEST(sources_are_listed_worst_first) {
    Stage *stage = stage_open_file(CASE("push"));
    const HarmSource *sources = stage_forecast(stage, "wait")->sources;
    require(arrcount(sources) == 2);
    assert_true(sources[0].kind == stage_ref(stage, TABLE_ENEMY, "gear-roller") && sources[0].damage == 7);
    assert_true(sources[1].kind == stage_ref(stage, TABLE_ENEMY, "tin-soldier") && sources[1].count == 3);
}

TEST(a_skull_is_a_death_and_a_death_has_a_skull) {
    Stage *stage = stage_open_file(CASE("preview-false-skull"));
    stage_play(stage, "e");
    assert_int_equal(deaths_in(stage_forecast(stage, "throw scrap-shot e")), 0);
    stage_play(stage, "throw scrap-shot e");
    assert_int_equal(stage_count(stage, EVENT_DIED, NULL), 0);

    stage = stage_open_file(CASE("preview-slam"));
    assert_int_equal(deaths_in(stage_forecast(stage, "zap wand-of-gusts e")), 4);
    stage_play(stage, "zap wand-of-gusts e");
    assert_int_equal(stage_count(stage, EVENT_DIED, NULL), 4);
}

#define BITER "enemies.biter { hp = 5, damage = 7, max-stacking = 2 }\n"

TEST(a_strike_takes_credit_for_the_enemy_that_it_kills) {
    Stage *stage = stage_open(CORRIDOR BITER "knight.claws = 5, place = [{ enemy = biter, at = [2, 1], count = 2 }]");
    assert_int_equal(stage_forecast(stage, "wait")->damage, 14);
    assert_true(stage_forecast(stage, "e")->strikes);
    assert_int_equal(deaths_in(stage_forecast(stage, "e")), 1);
    foretell(stage, "e", 7, false);
}

TEST(a_step_that_scoops_costs_what_the_step_after_it_does) {
    Stage *stage = stage_open(CORRIDOR BITER "place = [{ crystal = 5, at = [2, 1] }, { enemy = biter, at = [3, 1] }]");
    const Forecast *forecast = stage_forecast(stage, "e");
    assert_true(forecast->scoops && !forecast->interrupted);
    assert_cell(forecast->destination, 2, 1);
    assert_int_equal(forecast->damage, 7);
    stage_play(stage, "e, e");
    assert_hp(stage, "knight", 93);
}

TEST(an_enemy_out_of_sight_is_felt_but_never_named_or_placed) {
    Stage *stage = stage_open(
        "map = [\"::::::::\"], knight { at = [0, 0], gifts = [g] }\n"
        "gifts.g.ability { shape = line, actions = [{ DealDamage: 1 }] }\n"
        "enemies.x { hp = 5, behaviour = [{ Cast { ability { shape = line, actions = [{ DealDamage: 3 }] } } }] }\n"
        "place = [{ enemy = x, at = [6, 0] }]");
    const Forecast *forecast = stage_forecast(stage, "wait");
    require(arrcount(forecast->sources) == 1);
    assert_true(forecast->damage == 3 && forecast->sources[0].role == ROLE_NONE && !forecast->sources[0].kind);
    assert_int_equal(arrcount(forecast->casualties), 0);
}

TEST(a_throw_may_be_fatal_by_missing) {
    Stage *stage =
        stage_open(CORRIDOR BITER "items.pin { category = ammunition, thrown-damage = 5, accuracy = 50 }\n"
                                  "knight { hp = 7, pack = [pin] }, place = [{ enemy = biter, at = [2, 1] }]");
    assert_false(stage_forecast(stage, "throw pin e")->fatal);
    assert_non_null(forecast_death(stage->forecaster, stage_command(stage, "throw pin e")));
    Command way_out;
    assert_true(forecast_can_survive(stage->forecaster, &way_out));
    assert_int_equal(way_out.type, COMMAND_CAST);
}

TEST(the_fall_of_the_hive_is_fatal) {
    Stage *stage = stage_open(CORRIDOR BITER "place = [{ hive = 7, at = [5, 1] }, { enemy = biter, at = [6, 1] }]");
    const Forecast *forecast = stage_forecast(stage, "wait");
    assert_true(forecast->fatal && forecast->hive_falls && forecast->damage == 0);
    assert_false(forecast_can_survive(stage->forecaster, &(Command){0}));
}

TEST(work_that_is_spread_out_gives_the_same_answers) {
    enum { WORK = 600 };
    Stage *stage = stage_open(ROOM "enemies.cog-rat.max-stacking = 20, knight.hp = 9000\n"
                                   "place = [{ horde = cog-rat, count = 3000 }]");
    int32_t damage = stage_forecast(stage, "wait")->damage, slices = 0;
    assert_true(damage > 0);
    Forecaster *forecaster = stage_forecaster(stage);
    forecaster_allow(forecaster, WORK);
    assert_null(forecast_of_step(forecaster, DIRECTION_NONE));
    forecaster_reset(forecaster, stage->world); /* a press drops what was under way */
    for (; !forecast_of_step(forecaster, DIRECTION_NONE); slices++) {
        assert_true(forecaster_is_behind(forecaster));
        forecaster_allow(forecaster, WORK);
    }
    assert_true(slices > 2);
    assert_int_equal(forecast_of_step(forecaster, DIRECTION_NONE)->damage, damage);
}

TEST(a_preview_lists_each_of_a_huge_pile_once) {
    Stage *stage = stage_open(
        ROOM
        "enemies.cog-rat.max-stacking = 1000\n"
        "knight { at = [1, 7], hp = 2000000000, pack = [{ item = wand-of-gusts, value = 200 }] }\n"
        "abilities.x { shape = blast, radius = 2, range = 8, actions = [{ DealDamage: 1 }, { DealDamage: 1 }] }\n"
        "items.wand-of-gusts { zap = x, zap-accuracy = 100 }\n"
        "place = [{ enemy = cog-rat, at = [4, 7], count = 1000 }, { enemy = cog-rat, at = [5, 7], count = 1000 }]");
    const Forecast *forecast = stage_forecast(stage, "zap wand-of-gusts e");
    require(arrcount(forecast->casualties) == 2000);
    assert_int_equal(forecast->casualties[1999].damage, 2);
}

TEST(any_number_of_wind_ups_mark_each_cell_in_sight_once) {
    Stage *stage =
        stage_open(ROOM "enemies.cog-rat.behaviour = [{ WindUp { turns = 3, ability { shape = blast, radius = 64, "
                        "actions = [{ DealDamage: 1 }] } } }]\n"
                        "place = [{ horde = cog-rat, count = 800 }], commands = [wait]");
    Threats threats = {0};
    threats_find(&threats, stage->world);
    assert_int_equal(arrcount(threats.list), 15 * 15);
    assert_int_equal(threats_at(&threats, stage->world, (Cell){0, 0})->turns, 3);
    threats_free(&threats);
}

RUN_TESTS(cmocka_unit_test(burning_and_poison_count_and_are_named), cmocka_unit_test(carried_fractions_count),
          cmocka_unit_test(what_happens_in_mid_turn_counts), cmocka_unit_test(sources_are_listed_worst_first),
          cmocka_unit_test(a_skull_is_a_death_and_a_death_has_a_skull),
          cmocka_unit_test(a_strike_takes_credit_for_the_enemy_that_it_kills),
          cmocka_unit_test(a_step_that_scoops_costs_what_the_step_after_it_does),
          cmocka_unit_test(an_enemy_out_of_sight_is_felt_but_never_named_or_placed),
          cmocka_unit_test(a_throw_may_be_fatal_by_missing), cmocka_unit_test(the_fall_of_the_hive_is_fatal),
          cmocka_unit_test(work_that_is_spread_out_gives_the_same_answers),
          cmocka_unit_test(a_preview_lists_each_of_a_huge_pile_once),
          cmocka_unit_test(any_number_of_wind_ups_mark_each_cell_in_sight_once))
