/* The Mods screen: switching, ordering, requirements and overlaps. */
#include "support/player.h"

static void add_mod(Player *player, const char *id, const char *text) {
    const char *folder = strrchr(player->options.user_folder, '/') + 1;
    scratch_file(arena_format(&player->ui->kit.scratch, "%s/mods/%s/mod.conf", folder, id), text);
}

static bool has_cuckoo(const Player *player) {
    return defs_find(player->ui->library.defs, TABLE_ENEMY, "cuckoo") != 0;
}

TEST(a_mod_is_off_until_it_is_switched_on_and_then_stays_on) {
    Player *player = player_start_at_title();
    assert_false(has_cuckoo(player));
    player_choose(player, "Mods");
    player_choose(player, "Cuckoo");
    assert_true(has_cuckoo(player));
    player_restart(player);
    assert_true(has_cuckoo(player));
    player_choose(player, "Mods");
    player_click(player, player_find(player, "Cuckoo"));
    assert_false(has_cuckoo(player));
    player_quit(player);
}

TEST(a_broken_mod_shows_its_error_and_stays_off) {
    Player *player = player_start_at_title();
    player_choose(player, "Mods");
    add_mod(player, "mód ö", "mod.name = Broken\nenemies.cog-rat.hp = lots\n");
    player_tap(player, "Tab");
    player_choose(player, "Broken");
    assert_sees(player, "mod.conf:2:22:");
    player_tap(player, "Return");
    assert_int_equal(player->ui->settings.mod_count, 0);
    player_wait(player, 1);
    assert_screen(player, "mods");
    player_quit(player);
}

static int32_t hp_of_a_rat(const Player *player) {
    const Defs *defs = player->ui->library.defs;
    return defs_enemy(defs, defs_find(defs, TABLE_ENEMY, "cog-rat"))->hp;
}

TEST(the_order_is_set_by_keys_pad_and_mouse_and_is_kept) {
    Player *player = player_start_at_title();
    add_mod(player, "tough", "mod { name = Tough, version = 2.1, author = Sedge }, enemies.cog-rat.hp = 50");
    add_mod(player, "weak", "mod.name = Weak, enemies.cog-rat.hp = 1");
    player_choose(player, "Mods");
    player_choose(player, "Weak");
    player_choose(player, "Tough");
    assert_int_equal(hp_of_a_rat(player), 50);
    assert_sees(player, "Version 2.1 By Sedge");
    assert_sees(player, "It wins over Weak, which also sets: enemies.cog-rat.hp");
    player_tap(player, "PageUp");
    assert_int_equal(hp_of_a_rat(player), 1);
    assert_sees(player, "It gives way to Weak");

    Box row = menu_row_box(&screen_top(player->ui)->menu, 0);
    player_click(player, box_centre(box_cut_right(&row, GAP)));
    assert_int_equal(hp_of_a_rat(player), 50);
    ui_handle(player->ui,
              (InputEvent){INPUT_PRESSED, .action = bindings_action(&player->ui->settings.input.bindings, CONTEXT_MENU,
                                                                    (Control){DEVICE_PAD, PAD_LEFT_SHOULDER})});
    player_restart(player);
    assert_int_equal(hp_of_a_rat(player), 1);
    player_quit(player);
}

TEST(no_change_may_leave_a_requirement_unmet) {
    Player *player = player_start_at_title();
    add_mod(player, "toads", "mod { name = Toads, version = 1 }");
    add_mod(player, "kings", "mod { name = Kings, requires = [toads] }");
    add_mod(player, "fussy", "mod { name = Fussy, requires = [frogs, { mod = toads, version = 2 }, fussy] }");
    player_choose(player, "Mods");
    player_choose(player, "Fussy");
    assert_sees(player, "Fussy needs frogs, which is not installed. Fussy needs version 2 or later of Toads.");
    assert_sees(player, "neither can load");
    player_choose(player, "Kings");
    assert_sees(player, "Kings needs Toads to be on.");
    assert_int_equal(player->ui->settings.mod_count, 0);
    player_choose(player, "Toads");
    player_choose(player, "Kings");
    player_tap(player, "PageUp");
    assert_sees(player, "Kings needs Toads to come before it.");
    player_choose(player, "1. Toads");
    assert_int_equal(player->ui->settings.mod_count, 2);
    assert_string_equal(player->ui->settings.mods[0], "toads");

    require(remove(arena_format(&player->ui->kit.scratch, "%s/mods/toads/mod.conf", player->options.user_folder)) == 0);
    require(remove(arena_format(&player->ui->kit.scratch, "%s/mods/toads", player->options.user_folder)) == 0);
    player_restart(player);
    assert_sees(player, "'kings' requires the mod 'toads', which is not loaded");
    player_tap(player, "Return");
    player_choose(player, "Mods");
    assert_sees(player, "Missing");
    player_choose(player, "Kings");
    player_choose(player, "toads");
    assert_int_equal(player->ui->settings.mod_count, 0);
    assert_false(player_sees(player, "Missing"));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_mod_is_off_until_it_is_switched_on_and_then_stays_on),
          cmocka_unit_test(a_broken_mod_shows_its_error_and_stays_off),
          cmocka_unit_test(the_order_is_set_by_keys_pad_and_mouse_and_is_kept),
          cmocka_unit_test(no_change_may_leave_a_requirement_unmet))
