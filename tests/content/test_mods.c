#define _XOPEN_SOURCE 700
#include "loading.h"

#include <unistd.h>

#include "base/memory/array.h"
#include "content/files/assets.h"
#include "content/files/mods.h"

/* "" if there is none. */
static const char *found(const ContentDesc *desc, AssetKind kind, const char *id) {
    static Buffer path;
    buffer_truncate(&path, 0);
    asset_find(desc, kind, id, &path);
    return buffer_text(&path);
}

TEST(mods_merge_in_order_before_substitutions_resolve) {
    scratch_file("first mod/mod.conf",
                 "enemies { x { hp = 1, traits = [boss] }, y = ${enemies.x} }\nmodes.x.rules += wall");
    scratch_file("Мод é 熊/mod.conf", "include \"größe 1.conf\"");
    scratch_file("Мод é 熊/größe 1.conf", "enemies.x.hp = 2\nenemies.y.traits += hidden");
    const char *const mods[] = {scratch_path("first mod"), scratch_path("Мод é 熊/"), scratch_path("first mod/.")};
    const Defs *defs = load((ContentDesc){.mods = mods, .mod_count = COUNT_OF(mods)});
    require(defs);
    assert_int_equal(FIND(defs_enemy, defs, TABLE_ENEMY, "y")->hp, 2);
    assert_int_equal(FIND(defs_enemy, defs, TABLE_ENEMY, "y")->perks.traits,
                     trait_bit(TRAIT_BOSS) | trait_bit(TRAIT_HIDDEN));
    assert_int_equal(FIND(defs_mode, defs, TABLE_MODE, "x")->rules.count, 1);
}

TEST(the_game_may_be_installed_under_any_name) {
    require(symlink(BINARY_DIR, scratch_path("Jeux vidéo 遊戲")) == 0);
    assert_non_null(load((ContentDesc){.data_folder = scratch_path("Jeux vidéo 遊戲")}));
    const char *absent = scratch_path("no such mod");
    assert_null(load((ContentDesc){.mods = &absent, .mod_count = 1}));
    assert_contains(load_messages(), "no such mod/mod.conf: cannot read this file");
}

TEST(a_mod_cannot_leave_its_folder) {
    scratch_file("outside.conf", "");
    assert_mod_error("include \"../outside.conf\"", "outside the mod's folder");
    assert_mod_error("enemies.x { hp = 1, sprite = \"../../outside\" }",
                     "mod.conf:1:30: 'sprite' must be a path within");
    assert_mod_error("abilities.x.sound = \"/outside\"", "'sound' must be a path within");
}

TEST(assets_come_from_the_last_mod_that_has_them) {
    const char *knight = scratch_file("b/sprites/knight.svg", ""), *ping = scratch_file("a/audio/ping.wav", "");
    scratch_file("a/sprites/knight.svg", "");
    require(symlink(scratch_file("outside.svg", ""), scratch_path("b/sprites/link.svg")) == 0);
    const char *const mods[] = {scratch_path("a"), scratch_path("b")};
    ContentDesc desc = {.data_folder = SOURCE_DIR, .mods = mods, .mod_count = COUNT_OF(mods)};
    assert_string_equal(found(&desc, ASSET_SPRITE, "knight"), knight);
    assert_string_equal(found(&desc, ASSET_SOUND, "ping"), ping);
    assert_string_equal(found(&desc, ASSET_SPRITE, "props/thicket"), SOURCE_DIR "/assets/sprites/props/thicket.svg");
    assert_string_equal(found(&desc, ASSET_MUSIC, "ping"), "");
    assert_string_equal(found(&desc, ASSET_SPRITE, "link"), "");
    assert_string_equal(found(&desc, ASSET_SPRITE, "../../outside"), "");
}

TEST(a_missing_asset_is_an_error_only_in_the_game_itself) {
    const char *mod = scratch_path("bare mod");
    scratch_file("bare mod/mod.conf", "enemies.y.hp = 1");
    scratch_file("game/assets/content/game.conf", "");
    ContentDesc desc = {.data_folder = scratch_path("game"), .mods = &mod, .mod_count = 1, .check_assets = true};
    assert_non_null(load(desc));
    assert_contains(load_messages(), "mod.conf:1:9: warning: there is no file for the sprite 'enemies/y'");
    scratch_file("game/assets/content/game.conf", "enemies.x.hp = 1");
    assert_null(load(desc));
    assert_contains(load_messages(), "game.conf:1:9: there is no file for the sprite 'enemies/x'");
}

TEST(a_change_is_seen_even_after_a_failed_load) {
    assert_null(load_mod("include \"later.conf\"\nenemies.x.xp = 1"));
    assert_false(content_sources_changed(load_sources()));
    scratch_file("mod/later.conf", "enemies.x.hp = 1");
    assert_true(content_sources_changed(load_sources()));
    must_load_mod("include \"later.conf\"");
    assert_false(content_sources_changed(load_sources()));
    scratch_file("mod/later.conf", "enemies.x.hp = 12");
    assert_true(content_sources_changed(load_sources()));
}

TEST(mods_are_discovered_by_name_even_if_broken) {
    scratch_file("mods/b/mod.conf",
                 "mod { name = Bees, description = \"More bees.\" }\nenemies.x = ${enemies.from-the-game}");
    scratch_file("mods/a/mod.conf", "mod {");
    scratch_file("mods/c/notes.txt", "");
    Arena arena = {0};
    ModInfo *mods = mods_discover(&arena, scratch_path("mods"));
    require(arrcount(mods) == 3);
    assert_string_equal(mods[2].problem, "it holds no mod.conf");
    assert_null(mods_find(mods, "c"));
    assert_string_equal(mods[0].name, "a");
    assert_string_equal(mods[1].name, "Bees");
    assert_string_equal(mods[1].description, "More bees.");
    assert_string_equal(mods[1].folder, scratch_path("mods/b"));
    arrfree(mods);
    arena_free(&arena);
}

TEST(the_example_mod_loads_with_its_own_sprite_and_sound) {
    const char *mod = SOURCE_DIR "/assets/mods/cuckoo";
    ContentDesc desc = {.data_folder = BINARY_DIR,
                        .mods = &mod,
                        .mod_count = 1,
                        .scenario_path = SOURCE_DIR "/assets/mods/cuckoo/try.conf"};
    const Defs *defs = load(desc);
    assert_string_equal(load_messages(), "");
    require(defs);
    assert_contains(found(&desc, ASSET_SPRITE, FIND(defs_enemy, defs, TABLE_ENEMY, "cuckoo")->head.sprite), mod);
    assert_contains(found(&desc, ASSET_SOUND, FIND(defs_ability, defs, TABLE_ABILITY, "cuckoo-call")->sound), mod);
}

TEST(the_closest_mark_says_whether_a_sprite_is_pixel_art) {
    PixelArt art = must_load_mod("pixel-art { enemies/toad = false, enemies = true, items/pin = true }")->pixel_art;
    assert_true(pixel_art_covers(art, "enemies/toadstool") && pixel_art_covers(art, "items/pin"));
    assert_false(pixel_art_covers(art, "enemies/toad") || pixel_art_covers(art, "items/pine"));
    assert_true(pixel_art_covers(must_load_mod("pixel-art.all = true")->pixel_art, "knight"));
    assert_mod_error("pixel-art = true", "such as { enemies/toad = true }");
    assert_mod_error("pixel-art { enemies/toad.png = true }", "with no ending");
}

RUN_TESTS(cmocka_unit_test(the_closest_mark_says_whether_a_sprite_is_pixel_art),
          cmocka_unit_test(mods_merge_in_order_before_substitutions_resolve),
          cmocka_unit_test(the_game_may_be_installed_under_any_name), cmocka_unit_test(a_mod_cannot_leave_its_folder),
          cmocka_unit_test(assets_come_from_the_last_mod_that_has_them),
          cmocka_unit_test(a_missing_asset_is_an_error_only_in_the_game_itself),
          cmocka_unit_test(a_change_is_seen_even_after_a_failed_load),
          cmocka_unit_test(mods_are_discovered_by_name_even_if_broken),
          cmocka_unit_test(the_example_mod_loads_with_its_own_sprite_and_sound))
