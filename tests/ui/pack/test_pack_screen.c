/* The pack and aiming screens, driven by keys, mouse and pad. */
#include "record/replay/replay.h"
#include "sim/items/pack.h"
#include "support/player.h"
#include "support/virtual_pad.h"
#include "ui/pack/page.h"

#define ROW "\"...........\","
#define FIELD "map = [" ROW ROW ROW ROW ROW ROW ROW "], knight { at = [5, 3], hp = 100, claws = 6 }\n"
#define RAT(x, y) "{ enemy = cog-rat, at = [" #x ", " #y "], script = [wait], hp = 5 },"

/* One rat is near in the north, and three are farther off in the west. The slots' keys are B, C, E, F, G and H. */
static const char RANGE[] = FIELD "knight.pack = [ short-sword, { item = dart, count = 6 }, bark-mail,\n"
                                  "{ item = potion-of-fire, count = 2 }, { item = wand-of-frost, value = 300 },\n"
                                  "{ item = staff-of-light, value = 200 } ]\n"
                                  "items.dart { impact = null, thrown-damage = 9 }\n"
                                  "place = [" RAT(5, 1) RAT(1, 3) RAT(1, 3) RAT(1, 3) "]\n";

#define TAP(player, ...) tap_all(player, (const char *const[]){__VA_ARGS__, NULL})

static void tap_all(Player *player, const char *const *keys) {
    for (; *keys; keys++) player_tap(player, *keys);
}

static void press(Player *player, VirtualPad *pad, PadControl control) {
    virtual_pad_tap(pad, control);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

static const PackPage *page_of(const Player *player) {
    assert_screen(player, "pack");
    return screen_top(player->ui)->state;
}

static int32_t rats(const Player *player) {
    return player_world(player)->role_counts[ROLE_ENEMY];
}

static Direction facing(const Player *player) {
    return world_knight(player_world(player))->physics.facing;
}

static int32_t commands_recorded(const Player *player) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(session_replay_path(player->ui->game.session), &diagnostics);
    require(replay);
    int32_t count = replay_status(replay)->step_count;
    replay_close(replay);
    diagnostics_free(&diagnostics);
    return count;
}

TEST(a_letter_and_confirm_wield_a_weapon_and_a_digit_wears_armour) {
    Player *player = player_start_scenario(RANGE);
    TAP(player, "I");
    assert_sees(player, "6 of 20 slots");
    assert_sees(player, "×6");
    assert_sees(player, "Now: claws");
    TAP(player, "B", "Return");
    assert_screen(player, "play");
    assert_non_null(world_equipped(player_world(player), SLOT_HAND));
    TAP(player, "Tab", "Right", "Right", "1");
    assert_non_null(world_equipped(player_world(player), SLOT_BODY));
    TAP(player, "I", "E");
    assert_sees(player, "Armour · worn");
    assert_sees(player, "Take off");
    TAP(player, "I");
    assert_screen(player, "play");
    assert_int_equal(commands_recorded(player), 2);
    player_quit(player);
}

TEST(the_selection_goes_round_and_passes_over_empty_slots) {
    Player *player = player_start_scenario(RANGE);
    static const struct {
        const char *key;
        int32_t tile;
    } MOVES[] = {{"I", 0}, {"Left", 5}, {"D", 0}, {"D", 1}, {"S", 5}, {"S", 0}, {"W", 5}, {"A", 4}, {"Y", 4}};
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        player_tap(player, MOVES[i].key);
        assert_int_equal(page_of(player)->tile, MOVES[i].tile);
    }
    player_quit(player);
}

TEST(slot_keys_make_way_for_rebound_controls) {
    Player *player = player_start_scenario(RANGE);
    bindings_rebind(&player->ui->settings.input.bindings, INPUT_RIGHT, 1, control_named(DEVICE_KEYBOARD, "B"));
    ui_apply_settings(player->ui);
    TAP(player, "I", "B");
    assert_int_equal(page_of(player)->tile, 1);
    assert_false(page_of(player)->choosing);
    TAP(player, "C");
    assert_int_equal(page_of(player)->tile, 0);
    player_quit(player);
}

TEST(aiming_starts_at_the_best_shot_and_the_same_direction_again_lets_fly) {
    Player *player = player_start_scenario(RANGE);
    TAP(player, "I", "F");
    assert_sees(player, "Best throw: Lands 4 cells off · kills 3");
    TAP(player, "T");
    assert_screen(player, "aim");
    assert_sees(player, "Lands 4 cells off · kills 3");
    TAP(player, "PageUp", "Up");
    assert_sees(player, "100% to hit · kills 1");
    TAP(player, "Right");
    assert_sees(player, "No enemy in sight");
    TAP(player, "Left");
    assert_int_equal(player_world(player)->turn, 0);
    TAP(player, "Left");
    assert_screen(player, "play");
    assert_int_equal(rats(player), 3);
    player_quit(player);
}

TEST(a_held_direction_aims_but_does_not_let_fly) {
    Player *player = player_start_scenario(RANGE);
    TAP(player, "I", "C", "Return");
    player_key_down("Down");
    player_wait(player, 0.8);
    player_key_up("Down");
    assert_screen(player, "aim");
    TAP(player, "Return");
    assert_int_equal(facing(player), DIRECTION_SOUTH);
    assert_int_equal(commands_recorded(player), 1);
    player_quit(player);
}

TEST(cancel_goes_back_a_step_and_leaves_no_trace) {
    Player *player = player_start_scenario(RANGE);
    TAP(player, "I", "H", "Return", "Down", "Escape");
    assert_int_equal(page_of(player)->tile, 5);
    TAP(player, "Return", "Escape");
    assert_false(page_of(player)->choosing);
    TAP(player, "Escape", "T", "Escape", "Z", "Escape");
    assert_screen(player, "play");
    assert_sees(player, "Zap wand of frost (5)");
    assert_int_equal(commands_recorded(player), 0);
    player_quit(player);
}

TEST(one_button_and_a_direction_use_the_last_item) {
    Player *player = player_start_scenario(RANGE);
    assert_sees(player, "Throw dart ×6");
    TAP(player, "T", "Left");
    assert_int_equal(rats(player), 3);
    assert_sees(player, "Throw dart ×5");
    TAP(player, "T", "PageDown", "Up", "T");
    assert_int_equal(rats(player), 2);
    assert_sees(player, "Throw potion of fire");
    TAP(player, "T", "T");
    assert_int_equal(rats(player), 0);
    assert_sees(player, "Throw dart ×5");
    TAP(player, "I", "H", "Z", "Return", "Z", "Down");
    assert_sees(player, "Zap staff of light (1)");
    player_quit(player);
}

TEST(with_nothing_to_hand_throw_opens_the_pack_and_zap_says_so) {
    Player *player = player_start_scenario(FIELD);
    TAP(player, "Z");
    assert_sees(player, "You have no wand or staff");
    TAP(player, "T", "Down", "Return", "1", "B", "T");
    assert_sees(player, "Your pack is empty");
    assert_int_equal(commands_recorded(player), 0);
    player_quit(player);
}

TEST(what_lies_underfoot_is_picked_up_and_is_not_known_for_it) {
    Player *player = player_start_scenario(FIELD "unidentified = true\n"
                                                 "place = [ { item = potion-of-fire, at = [5, 3] }," RAT(1, 3) "]");
    TAP(player, "I");
    assert_sees(player, "Potion · underfoot");
    TAP(player, "Return", "I");
    assert_sees(player, "1 of 20 slots");
    assert_false(player_sees(player, "fire"));
    TAP(player, "T");
    assert_sees(player, "Lands 4 cells off · effect unknown");
    assert_false(player_sees(player, "fire"));
    player_quit(player);
}

TEST(a_full_pack_says_so_and_its_last_slot_has_a_key) {
    Player *player = player_start_scenario(FIELD "knight.pack = [ { item = short-sword, count = 20 } ]\n"
                                                 "place = [ { item = dart, at = [5, 3] } ]");
    TAP(player, "I", "Up", "Return");
    assert_sees(player, "Your pack is full");
    TAP(player, "0");
    assert_int_equal(page_of(player)->tile, PACK_SLOTS - 1);
    TAP(player, "4", "I", "Up", "Return");
    assert_int_equal(commands_recorded(player), 2);
    assert_sees(player, "Throw dart");
    player_quit(player);
}

TEST(the_mouse_alone_chooses_aims_and_throws) {
    Player *player = player_start_scenario(RANGE);
    player_click(player, player_find(player, "Pack"));
    player_settle(player);
    player_point(player, box_centre(page_of(player)->tile_boxes[4]));
    assert_sees(player, "Wand of frost");
    player_click(player, box_centre(page_of(player)->tile_boxes[3]));
    player_point(player, box_centre(page_of(player)->tile_boxes[4]));
    assert_sees(player, "Potion of fire ×2");
    player_click(player, box_centre(page_of(player)->choice_boxes[1]));
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){6, 0})));
    assert_sees(player, "kills 1");
    player_click_cell(player, (Cell){5, 3});
    assert_screen(player, "aim");
    player_click_cell(player, (Cell){2, 2});
    assert_screen(player, "play");
    assert_int_equal(rats(player), 1);
    player_quit(player);
}

TEST(a_pad_alone_throws_and_zaps) {
    Player *player = player_start_scenario(RANGE);
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    player_frame(player, PLAYER_FRAME_SECONDS);
    const PadControl throw_dart[] = {PAD_LEFT_SHOULDER, PAD_RIGHT, PAD_SOUTH, PAD_SOUTH, PAD_EAST, PAD_WEST, PAD_SOUTH};
    for (int32_t i = 0; i < COUNT_OF(throw_dart); i++) {
        press(player, &pad, throw_dart[i]);
        assert_false(player_sees(player, "Enter") || player_sees(player, "Esc"));
    }
    assert_int_equal(rats(player), 3);
    assert_int_equal(facing(player), DIRECTION_NORTH);
    press(player, &pad, PAD_NORTH);
    press(player, &pad, PAD_LEFT);
    assert_int_equal(rats(player), 0);
    virtual_pad_unplug(&pad);
    player_quit(player);
}

/* What the last frame drew is checked against the whole sheet, in the least room that the settings allow. */
TEST(every_item_shows_its_whole_sheet_at_the_largest_text_size) {
    Player *player = player_start_scenario(
        FIELD "curses = 10, knight.pack = [ { item = stinger-rapier, equipped = true },\n"
              "{ item = snail-shell, equipped = true }, { item = hawk-ring, count = 2, equipped = true } ]\n"
              "place = [" RAT(4, 3) "]");
    player->ui->settings.ui_scale = MOST_UI_SCALE;
    player->ui->settings.safe_margin = MOST_SAFE_MARGIN;
    TAP(player, "I");
    World *world = (World *)player_world(player);
    PackPage *page = screen_top(player->ui)->state;
    for (Ref kind = 1; kind <= defs_count(world->defs, TABLE_ITEM); kind++) {
        Entity *item = item_create(world, kind);
        item_transfer(world, item, (ItemPlace){.holder = world_knight(world)}, false);
        screen_build_top(player->ui);
        for (page->tile = 0; page->tiles[page->tile].item != item;) page->tile++;
        ui_draw(player->ui, &player->app->frame);
        assert_sees(player, "Value");
        assert_false(player_sees(player, "…") || player_sees(player, "ui.pack"));
        entity_destroy(world, item->handle);
    }
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_letter_and_confirm_wield_a_weapon_and_a_digit_wears_armour),
          cmocka_unit_test(the_selection_goes_round_and_passes_over_empty_slots),
          cmocka_unit_test(slot_keys_make_way_for_rebound_controls),
          cmocka_unit_test(aiming_starts_at_the_best_shot_and_the_same_direction_again_lets_fly),
          cmocka_unit_test(a_held_direction_aims_but_does_not_let_fly),
          cmocka_unit_test(cancel_goes_back_a_step_and_leaves_no_trace),
          cmocka_unit_test(one_button_and_a_direction_use_the_last_item),
          cmocka_unit_test(with_nothing_to_hand_throw_opens_the_pack_and_zap_says_so),
          cmocka_unit_test(what_lies_underfoot_is_picked_up_and_is_not_known_for_it),
          cmocka_unit_test(a_full_pack_says_so_and_its_last_slot_has_a_key),
          cmocka_unit_test(the_mouse_alone_chooses_aims_and_throws), cmocka_unit_test(a_pad_alone_throws_and_zaps),
          cmocka_unit_test(every_item_shows_its_whole_sheet_at_the_largest_text_size))
