/* Mods as archivers and file managers leave them: zipped, a folder too deep, or with a name in the wrong case. */
#include "base/memory/array.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "content/files/assets.h"
#include "platform/formats/archive.h"
#include "support/player.h"

#define MOTTO "text.ui.title.motto = \"Mind the cogs.\""
#define ZIP(name, ...) zip(name, (const char *const[]){__VA_ARGS__, NULL})

static Arena arena;

/* From pairs of a name and its text. */
static const char *zip(const char *name, const char *const *pairs) {
    ArchiveEntry *entries = NULL;
    for (; *pairs; pairs += 2) {
        arrput(entries, (ArchiveEntry){.name = pairs[0]});
        buffer_add_text(&arrlast(entries).contents, pairs[1]);
    }
    Buffer bytes = {0};
    archive_pack(entries, arrcount(entries), &bytes);
    require(os_replace_file(scratch_path(name), bytes.data, bytes.length));
    for (int32_t i = 0; i < arrcount(entries); i++) buffer_free(&entries[i].contents);
    arrfree(entries);
    buffer_free(&bytes);
    return scratch_path(name);
}

/* Sets one byte, counted from the start of the first entry in the zip's list of names. */
static const char *patched(const char *path, int32_t offset, uint8_t value) {
    Buffer bytes = {0};
    require(os_read_file(path, SIZE_MAX, &bytes));
    char *entry = bytes.data;
    while (memcmp(entry, "PK\1\2", 4) != 0) entry++;
    entry[offset] = (char)value;
    require(os_replace_file(path, bytes.data, bytes.length));
    buffer_free(&bytes);
    return path;
}

/* All that `check` says of a mod, which must load or not as told. */
static const char *checked(const char *path, bool loads) {
    const char *folder = mod_folder(&arena, path);
    Diagnostics diagnostics = {0};
    Defs *defs = content_load((ContentDesc){BINARY_DIR, &folder, 1, .check_assets = true}, NULL, &diagnostics);
    Buffer text = {0};
    diagnostics_format(&diagnostics, &text);
    const char *said = arena_text(&arena, buffer_text(&text));
    if (loads != (defs != NULL)) fail_msg("%s: %s", path, said);
    if (defs) defs_destroy(defs);
    buffer_free(&text);
    diagnostics_free(&diagnostics);
    return said;
}

static const char *problem(const char *path) {
    const char *text = mod_folder_problem(&arena, path);
    return text ? text : "";
}

TEST(a_zip_loads_as_each_archiver_writes_it) {
#define CONF "include required(\"parts/toad.conf\")"
#define TOAD "enemies.toad { hp = 1, sprite = \"enemies/kröte\" }"
    const char *const zips[] = {
        ZIP("flat.zip", "mod.conf", CONF, "parts/toad.conf", TOAD, "sprites/enemies/kröte.png", "toad"),
        ZIP("WINDOWS.ZIP", "t\\mod.conf", CONF, "t\\parts\\toad.conf", TOAD, "t\\sprites\\enemies\\kröte.png", "toad",
            "t\\sprites\\Thumbs.db", "x"),
        ZIP("mac.zip", "t/mod.conf", CONF, "t/parts/toad.conf", TOAD, "t/sprites/enemies/kro\u0308te.png", "toad",
            "__MACOSX/t/._mod.conf", "x", ".DS_Store", "x", "t/sprites/enemies/._x.png", "x"),
        ZIP("deep.zip", "./t/t/mod.conf", CONF, "./t/t/parts/toad.conf", TOAD, "./t/t/sprites/enemies/kröte.png",
            "toad", "./README.txt", "x"),
    };
    for (int32_t i = 0; i < COUNT_OF(zips); i++) {
        assert_string_equal(checked(zips[i], true), "");
        const char *folder = mod_folder(&arena, zips[i]);
        Buffer path = {0}, bytes = {0};
        require(asset_find(&(ContentDesc){BINARY_DIR, &folder, .mod_count = 1}, ASSET_SPRITE, "enemies/kröte", &path));
        require(os_read_file(path.data, SIZE_MAX, &bytes));
        assert_string_equal(bytes.data, "toad");
        buffer_free(&path);
        buffer_free(&bytes);
    }
}

TEST(a_zip_cannot_reach_outside_itself) {
    const char *outside = scratch_file("outside.conf", "");
    assert_contains(checked(ZIP("up.zip", "mod.conf", "include \"../outside.conf\""), false), "outside the mod's");
    assert_contains(checked(ZIP("beside.zip", "t/mod.conf", "include \"../x.conf\"", "x.conf", " "), false),
                    "outside the mod's");
    const char *absolute = arena_format(&arena, "include \"%s\"", outside);
    assert_contains(checked(ZIP("root.zip", "mod.conf", absolute), false), "outside the mod's");
    const char *const names[] = {"../x.conf", "a/../../x.conf", "..\\x.conf", "/x.conf", "C:\\x.conf"};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(problem(ZIP("slip.zip", "mod.conf", " ", names[i], " ")), "would lie outside it");
}

TEST(a_zip_that_cannot_be_read_says_why) {
    enum { FLAGS = 8, METHOD = 10, CHECKSUM = 16, TOP_OF_SIZE = 27, UNIX_TYPE = 41 };
    assert_contains(problem(patched(ZIP("bomb.zip", "mod.conf", " "), TOP_OF_SIZE, 0x7f)), "500 MB at most");
    const char *zip64 = ZIP("zip64.zip", "mod.conf", " ");
    for (int32_t i = 0; i < 4; i++) patched(zip64, TOP_OF_SIZE - i, 0xff);
    assert_contains(problem(zip64), "Zip64");
    assert_contains(problem(patched(ZIP("locked.zip", "mod.conf", " "), FLAGS, 1)), "needs a password");
    assert_contains(problem(patched(ZIP("lzma.zip", "mod.conf", " "), METHOD, 14)), "Deflate");
    assert_contains(problem(patched(ZIP("link.zip", "mod.conf", " "), UNIX_TYPE, 0xa1)), "is a link");
    assert_contains(problem(ZIP("twice.zip", "mod.conf", " ", "./mod.conf", " ")), "twice");
    assert_contains(problem(ZIP("two.zip", "a/mod.conf", " ", "b/mod.conf", " ")), "several mods, such as 'a' and 'b'");
    assert_contains(problem(ZIP("notepad.zip", "a/mod.conf.txt", " ")), "'mod.conf.txt' must be called 'mod.conf'");
    assert_contains(problem(scratch_file("toads.7z", "")), "only zip files");
    assert_contains(checked(scratch_file("cut.zip", "PK\3\4"), false), "cut.zip: it cannot be read as a zip file");
    assert_contains(checked(patched(ZIP("rot.zip", "mod.conf", "# text"), CHECKSUM, 0), false),
                    "damaged inside its zip");
}

TEST(names_that_differ_only_in_letter_case_are_pointed_out) {
    scratch_file("case/mod.conf", "include \"parts/toad\"\nenemies.toad.hp = 1");
    const char *const files[] = {"Parts/Toad.conf",
                                 "sprites/enemies/Toad.svg",
                                 "sprites/items/pin.PNG",
                                 "Audio/croak.wav",
                                 "sprites/enemies/Cog-Rat.png",
                                 "sprites/photo.jpg",
                                 "sprites/a.svg",
                                 "sprites/a.png"};
    for (int32_t i = 0; i < COUNT_OF(files); i++) scratch_file(arena_format(&arena, "case/%s", files[i]), "");
    const char *said = checked(scratch_path("case"), true);
    assert_contains(said, "'Parts/Toad.conf' differs only in letter case");
    assert_contains(said, "sprites/enemies/Toad.svg' differs only in letter case");
    assert_contains(said, "pin.PNG: warning: it must be called 'sprites/items/pin.png'");
    assert_contains(said, "croak.wav: warning: it must be called 'audio/croak.wav'");
    assert_contains(said, "Cog-Rat.png: warning: it differs only in letter case from the game's 'enemies/cog-rat.svg'");
    assert_contains(said, "photo.jpg: warning: a sprite must be .svg or .png");
    assert_contains(said, "a.png: warning: 'a.svg' is used in its place");
}

TEST(all_that_lies_in_the_mods_folder_is_listed) {
    Player *player = player_start_in_copy_of(SOURCE_DIR "/tests/app/home");
    player_tap(player, "Escape");
    player_choose(player, "Mods");
    assert_sees(player, "Good");
    assert_sees(player, "Nested");
    player_choose(player, "Zipped");
    assert_true(settings_mod_is_enabled(&player->ui->settings, "zipped"));
    player_choose(player, "upper");
    assert_sees(player, "'Mod.conf' must be called 'mod.conf'");
    assert_int_equal(player->ui->settings.mod_count, 1);
    player_quit(player);

    ZIP("twins/a.zip", "mod.conf", " ");
    scratch_file("twins/a/mod.conf", "");
    scratch_file("twins/desktop.ini", "");
    Diagnostics warnings = {0};
    mods_warn_of_problems(scratch_path("twins"), &warnings);
    require(arrcount(warnings.items) == 1);
    assert_contains(warnings.items[0].message, "the folder 'a' is used in its place");
    diagnostics_free(&warnings);
}

TEST(a_zip_is_taken_from_the_command_line_and_reloaded_when_it_is_replaced) {
    Player *player = PLAYER_START("--seed", "1", "--mod", ZIP("live.zip", "t/mod.conf", MOTTO));
    assert_string_equal(ui_text(&player->ui->kit, "title.motto"), "Mind the cogs.");
    ZIP("live.zip", "t/mod.conf", "text.ui.title.motto = Oiled");
    player_wait(player, 1);
    assert_string_equal(ui_text(&player->ui->kit, "title.motto"), "Oiled");
    player_quit(player);
}

TEST(a_zip_is_taken_from_a_drop) {
    Player *player = player_start_at_title();
    ui_handle(player->ui, (InputEvent){.kind = INPUT_DROPPED, .path = ZIP("photos.zip", "a.jpg", " ")});
    player_frame(player, PLAYER_FRAME_SECONDS);
    assert_sees(player, "photos.zip: it holds no mod.conf");
    ui_handle(player->ui, (InputEvent){.kind = INPUT_DROPPED, .path = ZIP("cogs.zip", "cogs/mod.conf", MOTTO)});
    player_frame(player, PLAYER_FRAME_SECONDS);
    assert_sees(player, "Mind the cogs.");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_zip_loads_as_each_archiver_writes_it), cmocka_unit_test(a_zip_cannot_reach_outside_itself),
          cmocka_unit_test(a_zip_that_cannot_be_read_says_why),
          cmocka_unit_test(names_that_differ_only_in_letter_case_are_pointed_out),
          cmocka_unit_test(all_that_lies_in_the_mods_folder_is_listed),
          cmocka_unit_test(a_zip_is_taken_from_the_command_line_and_reloaded_when_it_is_replaced),
          cmocka_unit_test(a_zip_is_taken_from_a_drop))
