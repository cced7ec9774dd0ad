#include "support/stage.h"

TEST(the_story_fires_once_and_later_bumps_offer_travel) {
    Stage *stage =
        stage_open(CORRIDOR "place = [{ portal = mill, at = [2, 1], dialogue = [one, two] }], commands = [e]");
    assert_int_equal(stage->world->phase, PHASE_DIALOGUE);
    stage_play(stage, "confirm, wait, confirm");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    stage_play(stage, "e");
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
    stage_play(stage, "cancel, e, confirm, wait");
    assert_int_equal(stage->world->phase, PHASE_WON);
    assert_string_equal(stage_texts(stage, EVENT_STORY), "PortalInvestigated: mill|");
    assert_string_equal(stage_refusals(stage, "knight"),
                        "player-onto-portal phase player-onto-portal player-onto-portal");
    assert_int_equal(stage->world->turn, 0);
}

TEST(one_without_dialogue_tells_no_story) {
    Stage *stage = stage_open(CORRIDOR "place = [{ portal = mill, at = [2, 1] }], commands = [e]");
    assert_int_equal(stage_count(stage, EVENT_STORY, NULL), 0);
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
}

TEST(a_sealed_one_says_when_it_will_open_and_then_does) {
    Stage *stage =
        stage_open(CORRIDOR "waves { every = 5, size = 0 }, place = [{ portal = mill, at = [2, 1], opens-after = 2 }]\n"
                            "commands = [wait, e]");
    assert_string_equal(stage_amounts(stage, EVENT_MESSAGE, NULL), "9");
    stage_wait(stage, 8);
    assert_int_equal(stage_count(stage, EVENT_PORTAL_OPENED, NULL), 0);
    stage_play(stage, "wait, e");
    assert_int_equal(stage_count(stage, EVENT_PORTAL_OPENED, NULL), 1);
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
}

TEST(a_boss_holds_it_shut) {
    Stage *stage =
        stage_open(CORRIDOR "enemies.king { hp = 1, boss = true }, knight { at = [2, 1], claws = 1 }\n"
                            "place = [{ portal = mill, at = [1, 1] }, { enemy = king, at = [3, 1] }], commands = [w]");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    stage_play(stage, "e, w");
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
}

RUN_TESTS(cmocka_unit_test(the_story_fires_once_and_later_bumps_offer_travel),
          cmocka_unit_test(one_without_dialogue_tells_no_story),
          cmocka_unit_test(a_sealed_one_says_when_it_will_open_and_then_does), cmocka_unit_test(a_boss_holds_it_shut))
