/* Dialogue, travel, the end of a game, and the tutorial. */
#include "field.h"
#include "ui/play/play.h"

TEST(a_portal_talks_then_offers_travel_and_leaving_wins) {
    Player *player = player_start_scenario(
        FIELD "knight.pack = [ { item = wand-of-frost, value = 350 } ], seed = 18446744073709551615, ending = [\"The "
              "end.\"]\n"
              "place = [ { portal = rat-run, at = [3, 3], dialogue = [\"It hums.\", \"Press {leap}.\"] } ]");
    player_tap(player, "Right");
    assert_sees(player, "It hums.");
    player_tap(player, "Return");
    assert_sees(player, "Press [E].");
    player_tap(player, "Return");
    player_tap(player, "Right");
    assert_screen(player, "travel");
    assert_sees(player, "full of rats");
    player_tap(player, "Escape");
    assert_int_equal(player_world(player)->phase, PHASE_PLAY);
    player_tap(player, "Right");
    player_tap(player, "Return");
    player_settle(player);
    assert_sees(player, "The end.");
    player_tap(player, "Return");
    assert_sees(player, "Victory");
    assert_sees(player, "350 Gold");
    assert_sees(player, "18446744073709551615 Seed");
    player_quit(player);
}

TEST(cancel_skips_the_pages_and_loses_nothing_that_they_give) {
    Player *player = player_start_scenario(FIELD "place = [ { obstacle = thicket, at = [3, 3], dialogue {\n"
                                                 "  pages = [One, Two, Three], do = [ { GainXp: 7 } ] } } ]");
    player_tap(player, "Right");
    assert_sees(player, "Skip");
    player_tap(player, "Escape");
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->knight.xp, 7);
    player_quit(player);
}

TEST(cancel_skips_as_far_as_a_choice_and_there_only_pauses) {
    Player *player = player_start_scenario(
        FIELD "place = [ { obstacle = thicket, at = [3, 3], dialogue { speaker = Bush, pages = [Hm, So, \"Well?\"]\n"
              "  choices = [ { text = Nothing }, { text = \"Teach me\", do = [ { GainXp: 7 } ] } ] } } ]");
    player_tap(player, "Right");
    player_tap(player, "Escape");
    assert_sees(player, "Well?");
    player_tap(player, "Escape");
    assert_screen(player, "pause");
    player_tap(player, "Escape");
    assert_sees(player, "Bush");
    player_choose(player, "Teach me");
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->knight.xp, 7);
    player_quit(player);
}

TEST(a_dialogue_with_no_end_can_be_left) {
    Player *player = player_start_scenario(
        FIELD
        "dialogues.ring { pages = [Round], choices = [ { text = Again, next = ring }, { text = Out, costs = 1 } ] }\n"
        "dialogues.hub { pages = [Well], choices = [ { text = Ask, next = ring }, Goodbye ] }\n"
        "place = [ { obstacle = thicket, at = [3, 3], dialogue = hub } ]");
    player_tap(player, "Right");
    assert_false(player_sees(player, "Leave"));
    player_choose(player, "Ask");
    player_choose(player, "Again");
    assert_screen(player, "dialogue");
    player_choose(player, "Leave it.");
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->phase, PHASE_PLAY);
    player_quit(player);
}

TEST(a_long_page_is_read_to_its_end_before_it_turns) {
    Buffer text = {0};
    buffer_add_text(&text, FIELD "place = [ { portal = rat-run, at = [3, 3], dialogue = [\"");
    for (int32_t line = 1; line <= 30; line++) buffer_format(&text, "Line %d.\\n", line);
    buffer_add_text(&text, "\"] } ]");
    Player *player = player_start_scenario(buffer_text(&text));
    player_tap(player, "Right");
    assert_false(player_sees(player, "Line 30."));
    player_tap(player, "Return");
    assert_sees(player, "Line 30.");
    player_tap(player, "Return");
    assert_screen(player, "play");
    player_quit(player);
    buffer_free(&text);
}

TEST(death_names_the_killer_and_the_damage_and_offers_another_go) {
    Player *player = player_start_scenario(
        FIELD
        "knight.hp = 12, enemies.ogre { hp = 9, damage = 10, sprite = enemies/treant }, enemies.cog-rat.damage = 2\n"
        "place = [ { enemy = cog-rat, at = [2, 2] }, { enemy = ogre, at = [3, 3] } ]");
    player->ui->settings.ask_before_death = false;
    for (int32_t i = 0; i < 3; i++) player_tap(player, "Space");
    assert_screen(player, "end");
    assert_sees(player, "Brought down by the ogre");
    assert_false(player_sees(player, "Gold"));
    player_tap(player, "Right");
    assert_sees(player, "10 Ogre 2 Cog rat");
    player_choose(player, "Try again");
    assert_turn(player, 0);
    player_tap(player, "Space");
    player_settle(player);
    player_choose(player, "Watch the replay");
    assert_screen(player, "viewer");
    player_quit(player);
}

TEST(a_run_from_the_title_has_an_intro_and_one_from_a_flag_has_none) {
    Player *player = player_start_at_title();
    player_choose(player, "New run");
    player_choose(player, "Set out");
    assert_screen(player, "tale");
    player_tap(player, "Escape");
    assert_screen(player, "play");
    player_quit(player);

    player = PLAYER_START("--mode", "line");
    assert_screen(player, "play");
    assert_sees(player, "The hive");
    player_quit(player);
}

static void win_the_lesson(Player *player) {
    int32_t lesson = player->ui->game.lesson;
    for (int32_t presses = 0; player->ui->game.lesson == lesson; presses++) {
        require(presses < 80);
        const World *world = player_world(player);
        Cell goal = {0};
        EACH_ENTITY (enemy, world)
            if (enemy->role == ROLE_ENEMY) goal = enemy->physics.cell;
        if (!world->role_counts[ROLE_ENEMY])
            goal = world_entity(world, player->ui->game.hud.situation.portal)->physics.cell;
        if (strcmp(player_screen(player), "play") == 0 && world->phase == PHASE_PLAY)
            play_walk_to(player->ui, goal);
        else
            player_tap(player, "Return");
    }
}

TEST(the_tutorial_is_offered_once_and_its_lessons_follow_in_order) {
    Player *player = PLAYER_START("--windowed");
    player_choose(player, "Play the tutorial");
    player_tap(player, "Escape");
    assert_sees(player, "Lesson 1");
    win_the_lesson(player);
    for (int32_t lesson = 2; player->ui->game.session; lesson++) {
        assert_int_equal(player->ui->game.lesson, lesson);
        if (strcmp(player_screen(player), "tale") == 0) player_tap(player, "Escape");
        assert_false(player_sees(player, "{"));
        player_tap(player, "Escape");
        player_choose(player, "Skip this lesson");
    }
    assert_sees(player, "That is the tutorial");
    assert_true(player->ui->profile.tutorial_offered);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_portal_talks_then_offers_travel_and_leaving_wins),
          cmocka_unit_test(cancel_skips_the_pages_and_loses_nothing_that_they_give),
          cmocka_unit_test(cancel_skips_as_far_as_a_choice_and_there_only_pauses),
          cmocka_unit_test(a_dialogue_with_no_end_can_be_left),
          cmocka_unit_test(a_long_page_is_read_to_its_end_before_it_turns),
          cmocka_unit_test(death_names_the_killer_and_the_damage_and_offers_another_go),
          cmocka_unit_test(a_run_from_the_title_has_an_intro_and_one_from_a_flag_has_none),
          cmocka_unit_test(the_tutorial_is_offered_once_and_its_lessons_follow_in_order))
