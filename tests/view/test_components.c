/* The view goes by an entity's flags, graphics and side, and not by its role alone. */
#include "show.h"
#include "view/events/event_style.h"

#define ALLY "enemies.test-ally { hp = 10, side = knight, sprite = enemies/treant }\n"

static int32_t count_bars(const Show *show, Rgba colour) {
    const DrawCommand *commands = show->list.commands[LAYER_MARKS];
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(commands); i++)
        count += commands[i].kind == DRAW_BOX && memcmp(&commands[i].box.fill, &colour, sizeof colour) == 0;
    return count;
}

TEST(what_does_not_draw_is_left_out) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [9, 3], name = rat }]");
    assert_int_equal(show_count(&show, RAT) + show_count(&show, "knight"), 2);
    entity_set(stage_get(show.stage, "rat"), ENTITY_DRAWS, false);
    entity_set(stage_get(show.stage, "knight"), ENTITY_DRAWS, false);
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, RAT) + show_count(&show, "knight"), 0);
    show_close(&show);
}

TEST(it_is_left_out_while_it_moves_too) {
    Show show = show_open(HALL "place = [{ enemy = cog-rat, at = [7, 3], name = rat }]");
    entity_set(stage_get(show.stage, "rat"), ENTITY_DRAWS, false);
    show_play(&show, "e");
    assert_at(show.stage, "rat", 6, 3);
    for (int32_t frame = 0; frame < 30; frame++) {
        assert_int_equal(show_count(&show, RAT), 0);
        show_wait(&show, FRAME);
    }
    show_close(&show);
}

TEST(an_entity_is_drawn_with_its_own_graphics) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [9, 3], name = rat }]");
    stage_get(show.stage, "rat")->graphics.sprite = "props/chest";
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, RAT), 0);
    assert_near(show_place(&show, "props/chest").x, 9.5f);
    show_close(&show);
}

TEST(one_that_has_gone_is_drawn_by_its_role_and_kind) {
    Show show = show_open(HALL "knight.claws = 50, place = [{ enemy = test-rat, at = [4, 3], name = rat }]");
    show_play(&show, "e");
    assert_null(stage_find(show.stage, "rat"));
    assert_int_equal(show_count(&show, RAT), 1);
    show_close(&show);
}

TEST(the_hero_has_the_sprite_that_content_gives) {
    Show show = show_open(HALL "knight.sprite = \"enemies/treant\"");
    assert_int_equal(show_count(&show, "enemies/treant"), 1);
    assert_int_equal(show_count(&show, "knight"), 0);
    show_close(&show);
}

TEST(an_ally_has_a_green_bar_and_a_foe_a_dull_one) {
    const Rgba green = rgba_hex(0x74d36a), dull = rgba_hex(0xd9a58f);
    Show show = show_open(HALL ALLY "place = [{ enemy = test-ally, at = [6, 1], name = ally },\n"
                                    "         { enemy = test-rat, at = [4, 4], name = rat }]");
    stage_get(show.stage, "ally")->status.hp = 5;
    show_wait(&show, 0);
    assert_int_equal(count_bars(&show, green), 1);
    assert_int_equal(count_bars(&show, dull), 0);
    stage_get(show.stage, "rat")->status.hp = 5;
    show_wait(&show, 0);
    assert_int_equal(count_bars(&show, green), 1);
    assert_int_equal(count_bars(&show, dull), 1);
    show_close(&show);
}

TEST(a_wound_to_an_ally_shows_as_taken_but_does_not_rumble) {
    Show show = show_open(HALL ALLY "place = [{ enemy = test-ally, at = [6, 1], name = ally }]");
    Entity *ally = stage_get(show.stage, "ally");
    ally->status.hp = 3;
    arrclear(show.world->events);
    event_emit(show.world, EVENT_DAMAGED, ally)->damaged = (DamagedEvent){.amount = 7, .hp_before = 10, .hp_after = 3};
    view_take_events(show.view);
    show_wait(&show, 0.1f);
    assert_int_equal(show_count_text(&show, "-7"), 1);
    for (ViewCue cue; view_next_cue(show.view, &cue);) assert_true(cue.rumble == 0);
    show_close(&show);
}

TEST(every_event_that_is_shown_starts_something) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        EventStyle style = event_style(type);
        bool starts_something = style.perform || style.sound;
        if (starts_something != (style.timing != TIMING_NEVER)) fail_msg("%s is half described", event_name(type));
    }
}

RUN_TESTS(cmocka_unit_test(what_does_not_draw_is_left_out), cmocka_unit_test(it_is_left_out_while_it_moves_too),
          cmocka_unit_test(an_entity_is_drawn_with_its_own_graphics),
          cmocka_unit_test(one_that_has_gone_is_drawn_by_its_role_and_kind),
          cmocka_unit_test(the_hero_has_the_sprite_that_content_gives),
          cmocka_unit_test(an_ally_has_a_green_bar_and_a_foe_a_dull_one),
          cmocka_unit_test(a_wound_to_an_ally_shows_as_taken_but_does_not_rumble),
          cmocka_unit_test(every_event_that_is_shown_starts_something))
