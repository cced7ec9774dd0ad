/* The shipped story: choices have their consequences once, and later dialogue remembers them. */
#include "sim/progress/dialogue.h"
#include "sim/stats/creature.h"
#include "support/stage.h"

/* The knight stands between two things: one to the west, and one to the east. */
#define BETWEEN(west, east) ROOM "place = [ { " west ", at = [6, 7] }, { " east ", at = [8, 7] } ]\n"

static int32_t choice_count(const Stage *stage) {
    int32_t count = 0;
    while (dialogue_choice(stage->world, count)) count++;
    return count;
}

static bool has_flag(const Stage *stage, const char *flag) {
    return world_has_flag(stage->world, stage_ref(stage, TABLE_NAME, flag));
}

static int32_t max_hp(const Stage *stage) {
    return creature_stat(stage->world, world_knight(stage->world), STAT_MAX_HP);
}

static void read_to_the_end(Stage *stage) {
    while (stage->world->phase == PHASE_DIALOGUE) stage_play(stage, "confirm");
}

TEST(pip_repays_a_kindness_once) {
    Stage *stage = stage_open(BETWEEN("obstacle = pip", "obstacle = pip-again"));
    stage_play(stage, "w, choose 1");
    assert_hp(stage, "knight", 90);
    assert_contains(dialogue_page(stage->world)->text, "sharp end");
    stage_play(stage, "confirm, e, choose 1");
    assert_int_equal(max_hp(stage), 120);
    stage_play(stage, "e");
    assert_int_equal(choice_count(stage), 0);
    stage_play(stage, "confirm");
    assert_int_equal(max_hp(stage), 120);
    assert_int_equal(stage->world->turn, 0);
}

TEST(pip_remembers_being_left) {
    Stage *stage = stage_open(BETWEEN("obstacle = pip", "obstacle = pip-again"));
    stage_play(stage, "w, choose 2, e");
    assert_hp(stage, "knight", 100);
    assert_contains(dialogue_page(stage->world)->text, "I walked here");
    assert_int_equal(choice_count(stage), 0);
}

TEST(pip_never_stings_the_knight_to_death) {
    Stage *stage = stage_open(BETWEEN("obstacle = pip", "obstacle = thicket") "knight { hp = 4, max-hp = 100 }");
    stage_play(stage, "w, choose 1");
    assert_hp(stage, "knight", 1);
}

TEST(the_acorn_can_be_planted_only_if_it_was_taken) {
    Stage *stage = stage_open(BETWEEN("obstacle = old-oak", "obstacle = flowerpot"));
    stage_play(stage, "e");
    assert_int_equal(choice_count(stage), 0);
    stage_play(stage, "confirm, w, choose 1, confirm, e, choose 1");
    assert_true(has_flag(stage, "planted-acorn"));
    assert_int_equal(creature_stat(stage->world, world_knight(stage->world), STAT_MIGHT), 15);
}

TEST(freeing_sedge_wakes_the_sleepers) {
    Stage *stage = stage_open(ROOM "place = [ { obstacle = sedge, at = [6, 7] }\n"
                                   "{ enemy = cog-rat, at = [14, 14], asleep = true } ]");
    stage_play(stage, "w, choose 2");
    assert_false(has_flag(stage, "freed-sedge"));
    assert_false(entity_has(stage_get(stage, "cog-rat"), ENTITY_AWAKE));
    stage_play(stage, "w, choose 1");
    assert_true(has_flag(stage, "freed-sedge"));
    assert_true(entity_has(stage_get(stage, "cog-rat"), ENTITY_AWAKE));
}

TEST(no_doodad_gives_twice_or_falls_silent) {
    Stage *stage = stage_open(BETWEEN("obstacle = thicket", "obstacle = thicket"));
    Entity *doodad = world_first_at(stage->world, (Cell){8, 7}, ROLE_OBSTACLE);
    for (Ref prop = 1; prop <= defs_count(stage->defs, TABLE_PROP); prop++) {
        doodad->dialogue = defs_prop(stage->defs, prop)->dialogue;
        if (!doodad->dialogue) continue;
        for (int32_t visit = 0; visit < 2; visit++) {
            stage_play(stage, "e");
            assert_int_equal(stage->world->phase, PHASE_DIALOGUE);
            while (!dialogue_is_on_last_page(stage->world)) stage_play(stage, "confirm");
            if (visit) assert_int_equal(choice_count(stage), 0);
            read_to_the_end(stage);
        }
    }
}

static int32_t pages_in_the_ending(const Stage *stage) {
    const DialogueDef *ending = defs_dialogue(stage->defs, stage_ref(stage, TABLE_DIALOGUE, "ending"));
    int32_t count = 0;
    for (int32_t page = 0; (page = dialogue_next_page(stage->world, ending, page)) < ending->pages.count; page++)
        count++;
    return count;
}

TEST(the_ending_remembers) {
    Stage *stage = stage_open(BETWEEN("obstacle = tin-robin", "obstacle = statue"));
    int32_t plain = pages_in_the_ending(stage);
    stage_play(stage, "w, choose 1, e, choose 1");
    assert_int_equal(pages_in_the_ending(stage), plain + 2);
}

TEST(two_portals_tell_their_shared_story_once) {
    Stage *stage = stage_open(BETWEEN("portal = lookout, dialogue = verge-1", "portal = rat-run, dialogue = verge-1"));
    stage_play(stage, "w");
    assert_contains(dialogue_page(stage->world)->text, "The arch hums");
    read_to_the_end(stage);
    stage_play(stage, "e");
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
    assert_string_equal(stage_texts(stage, EVENT_STORY), "PortalInvestigated: lookout|PortalInvestigated: rat-run|");
}

#define RAT_CROSSING(hazard)                                                                                           \
    CORRIDOR "enemies.test-rat { hp = 50 }\n"                                                                          \
             "place = [ { hazard = " hazard ", at = [5, 1] }, { enemy = test-rat, at = [6, 1], script = [w] } ]"

TEST(each_floor_hazard_can_be_turned_on_the_horde) {
    static const char *const SCENARIOS[] = {RAT_CROSSING("puffball"), RAT_CROSSING("steam-vent"),
                                            RAT_CROSSING("ember-grate")};
    for (int32_t i = 0; i < COUNT_OF(SCENARIOS); i++) {
        Stage *stage = stage_open(SCENARIOS[i]);
        stage_wait(stage, 4);
        assert_true(stage_get(stage, "test-rat")->status.hp < 50);
        assert_hp(stage, "knight", 100);
    }
}

RUN_TESTS(cmocka_unit_test(pip_repays_a_kindness_once), cmocka_unit_test(pip_remembers_being_left),
          cmocka_unit_test(pip_never_stings_the_knight_to_death),
          cmocka_unit_test(the_acorn_can_be_planted_only_if_it_was_taken),
          cmocka_unit_test(freeing_sedge_wakes_the_sleepers), cmocka_unit_test(no_doodad_gives_twice_or_falls_silent),
          cmocka_unit_test(the_ending_remembers), cmocka_unit_test(two_portals_tell_their_shared_story_once),
          cmocka_unit_test(each_floor_hazard_can_be_turned_on_the_horde))
