/* Steps by key: taps, holds and their brakes, and the leap. */
#include "field.h"
#include "support/virtual_pad.h"

static void hold_for(Player *player, const char *key, double seconds) {
    player_key_down(key);
    player_wait(player, seconds);
}

static void release(Player *player, const char *key) {
    player_key_up(key);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

TEST(a_press_shows_in_the_next_frame_whatever_is_still_moving) {
    Player *player = player_start_scenario(FIELD);
    static const char *const KEYS[] = {"Right", "D", "Keypad 6", "Down", "W", "Space"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        player_tap(player, KEYS[i]);
        assert_sees(player, UI_FILL(&player->ui->kit, "hud.turn", {"turn", .number = i + 1}));
        if (i < 5) assert_true(view_is_busy(player->ui->game.view));
    }
    assert_knight_at(player, 5, 3);
    player_quit(player);
}

TEST(every_tap_counts_among_a_thousand_enemies) {
    Player *player =
        player_start_scenario("enemies.mote { hp = 1, damage = 0, max-stacking = 20, sprite = enemies/cog-rat }\n" FIELD
                              "place = [ { horde = mote, count = 1000 } ]");
    assert_int_equal(player_world(player)->role_counts[ROLE_ENEMY], 1000);
    for (int32_t i = 0; i < 10; i++) {
        player_key_down("Space");
        player_key_up("Space");
    }
    player_frame(player, 1);
    assert_turn(player, 10);
    player_quit(player);
}

TEST(a_release_during_a_slow_turn_begins_no_other) {
    Player *player = player_start_scenario(FIELD);
    hold_for(player, "Right", 0.6);
    int32_t turns = player_world(player)->turn;
    assert_in_range(turns, 3, 5);
    player_key_up("Right");
    player_frame(player, 3);
    player_wait(player, 0.5);
    assert_turn(player, turns);
    player_quit(player);
}

TEST(a_hold_stops_short_of_danger_and_a_press_goes_on) {
    Player *player = player_start_scenario(FIELD "place = [ { hazard = fire, at = [6, 3] } ], hazards.fire.turns = 0");
    hold_for(player, "Right", 1.5);
    assert_knight_at(player, 5, 3);
    release(player, "Right");
    player_tap(player, "Right");
    assert_knight_at(player, 6, 3);
    player_quit(player);
}

TEST(a_hold_stops_before_a_buff_hurts_him) {
    Player *player = player_start_scenario(
        FIELD "buffs.ache { turns = 50, every = 4, on-tick = [ { DealDamage: 1 } ], sprite = buffs/poisoned }\n"
              "abilities.ache = [ { ApplyBuff: ache, collision: Self } ], commands = [\"cast ache e\"]");
    hold_for(player, "Right", 1.5);
    assert_turn(player, 3);
    assert_int_equal(world_knight(player_world(player))->status.hp, 100);
    player_quit(player);
}

TEST(a_new_threat_ends_a_hold) {
    Player *player = player_start_scenario(FIELD "place = [ { enemy = cog-rat, at = [7, 3] } ]");
    hold_for(player, "Space", 1.5);
    assert_turn(player, 4);
    assert_int_equal(world_knight(player_world(player))->status.hp, 100);
    assert_sees(player, "100 / 100  (−");
    player_quit(player);
}

TEST(a_scoop_does_not_eat_a_held_step) {
    Player *player =
        player_start_scenario(FIELD "place = [ { crystal = 2, at = [4, 3] }, { crystal = 3, at = [5, 3] } ]");
    player_key_down("Right");
    for (int32_t beat = 1; beat <= 4; beat++) {
        player_frame(player, 0.3);
        assert_knight_at(player, 2 + beat, 3);
    }
    assert_int_equal(player_world(player)->knight.xp, 5);
    player_quit(player);
}

TEST(a_leap_is_a_button_and_a_direction) {
    Player *player = player_start_scenario(FIELD "enemies.post { hp = 9, damage = 7, sprite = enemies/cog-rat }\n"
                                                 "place = [ { enemy = post, at = [6, 3], asleep = false } ]");
    player_tap(player, "E");
    assert_screen(player, "leap");
    assert_marked(player, 5, 3, "effects/arc -7 ");
    player_tap(player, "Escape");
    assert_turn(player, 0);
    player_tap(player, "E");
    player_tap(player, "Right");
    assert_knight_at(player, 5, 3);
    assert_sees(player, "Leap in 11");
    player_tap(player, "E");
    assert_screen(player, "play");
    assert_sees(player, "Leap is ready in 11 turns.");
    player_quit(player);
}

TEST(losing_the_pad_pauses) {
    Player *player = player_start_scenario(FIELD);
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    player_frame(player, PLAYER_FRAME_SECONDS);
    virtual_pad_set(&pad, PAD_RIGHT, true);
    player_wait(player, 0.2);
    assert_turn(player, 1);
    assert_false(player_sees(player, "Space"));
    virtual_pad_unplug(&pad);
    player_wait(player, 0.6);
    assert_screen(player, "pause");
    assert_turn(player, 1);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_press_shows_in_the_next_frame_whatever_is_still_moving),
          cmocka_unit_test(every_tap_counts_among_a_thousand_enemies),
          cmocka_unit_test(a_release_during_a_slow_turn_begins_no_other),
          cmocka_unit_test(a_hold_stops_short_of_danger_and_a_press_goes_on),
          cmocka_unit_test(a_hold_stops_before_a_buff_hurts_him), cmocka_unit_test(a_new_threat_ends_a_hold),
          cmocka_unit_test(a_scoop_does_not_eat_a_held_step), cmocka_unit_test(a_leap_is_a_button_and_a_direction),
          cmocka_unit_test(losing_the_pad_pauses))
