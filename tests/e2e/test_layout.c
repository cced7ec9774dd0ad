/* No text is clipped, overlapped or missing, on any screen, at any size, with either device, in any language. */
#include <ctype.h>

#include "base/memory/array.h"
#include "proofread.h"
#include "support/virtual_pad.h"
#include "tour.h"

typedef struct Setting {
    int32_t width, height;
    float ui_scale, safe_margin;
} Setting;

static const int32_t SIZES[][2] = {{1280, 720}, {1280, 800}, {3440, 1440}, {3840, 2160}};

static Buffer report;
static Buffer latin_words; /* those that the language in use has kept, such as Esc */

/* A fault that shows at many sizes is told once. */
static void add_to_report(Player *player, Setting setting, Buffer *faults) {
    for (char *line = faults->length ? strtok(faults->data, "\n") : NULL; line; line = strtok(NULL, "\n"))
        if (!strstr(buffer_text(&report), line))
            buffer_format(&report, "%s %dx%d %.1f:%s\n", player_screen(player), setting.width, setting.height,
                          (double)setting.ui_scale, line);
    buffer_free(faults);
}

static void check(Player *player, Setting setting) {
    DrawList *frame = &player->app->frame;
    player->ui->settings.ui_scale = setting.ui_scale;
    player->ui->settings.safe_margin = setting.safe_margin;
    player_resize(setting.width, setting.height);
    ui_draw(player->ui, frame);
    require(frame->size.x == (float)setting.width && frame->size.y == (float)setting.height);

    Buffer faults = {0};
    Box window = {0, 0, frame->size.x, frame->size.y};
    float kept = 1 - 2 * setting.safe_margin;
    proofread_layout(frame, box_centred_in(window, window.width * kept, window.height * kept), &faults);
    proofread_keys(frame, &faults);
    proofread_glyphs(frame, &faults);
    if (input_device(player->ui->kit.input) == DEVICE_PAD) proofread_for_pad(frame, &faults);
    add_to_report(player, setting, &faults);
}

static void check_usual_and_tightest(Player *player) {
    check(player, (Setting){SIZES[0][0], SIZES[0][1], 1, 0});
    check(player, (Setting){SIZES[0][0], SIZES[0][1], MOST_UI_SCALE, MOST_SAFE_MARGIN});
}

static void check_on_a_steam_deck(Player *player) {
    enum { LEAST_LETTER_HEIGHT = 9 };
    Setting deck = {1280, 800, 1, 0};
    check(player, deck);
    Buffer faults = {0};
    proofread_height(&player->app->frame, LEAST_LETTER_HEIGHT, &faults);
    add_to_report(player, deck, &faults);
}

static void check_every_size(Player *player) {
    check_on_a_steam_deck(player);
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        check(player, (Setting){SIZES[i][0], SIZES[i][1], LEAST_UI_SCALE, 0});
        check(player, (Setting){SIZES[i][0], SIZES[i][1], MOST_UI_SCALE, 0});
    }
    check_usual_and_tightest(player);
}

static void check_tightest(Player *player) {
    check(player, (Setting){SIZES[0][0], SIZES[0][1], MOST_UI_SCALE, MOST_SAFE_MARGIN});
}

static void check_tightest_for_english(Player *player) {
    check_tightest(player);
    if (shows_ids_or_files(player_screen(player))) return;
    Buffer faults = {0};
    proofread_translated(&player->app->frame, buffer_text(&latin_words), &faults);
    add_to_report(player, (Setting){0}, &faults);
}

static void gather_latin_words(const Catalogue *catalogue) {
    for (int32_t i = 0; i < arrcount(catalogue->translations); i++) {
        bool in_placeholder = false, in_word = false;
        for (const char *at = catalogue->translations[i].wording.forms[0].text; *at; at++) {
            if (*at == '{' || *at == '}') in_placeholder = *at == '{';
            bool is_letter = !in_placeholder && isalpha((unsigned char)*at);
            if (is_letter && !in_word) buffer_add_char(&latin_words, ' ');
            if (is_letter) buffer_add_char(&latin_words, *at);
            in_word = is_letter;
        }
    }
}

static void finish(Player *player) {
    player_quit(player);
    fputs(buffer_text(&report), stderr);
    size_t faults = report.length;
    buffer_free(&report);
    assert_int_equal(faults, 0);
}

TEST(the_proofreader_finds_planted_faults) {
    Player *player = player_start_at_title();
    DrawList *frame = &player->app->frame;
    TextStyle style = style_text(SIZE_TEXT, PAINT_CREAM);
    draw_begin(frame, frame->fonts, (Vec2){400, 400});
    frame->layer = LAYER_UI;
    draw_text_in(frame, (Box){0, 0, 40, 30}, style, "far too long");
    draw_text(frame, (Vec2){0, 50}, style, "first");
    draw_text(frame, (Vec2){20, 55}, style, "second");
    draw_text(frame, (Vec2){380, 0}, style, "Esc");
    draw_text(frame, (Vec2){0, 200}, style, "ui.no-such.key");
    panel_draw(frame, (Box){50, 190, 200, 100});
    draw_text(frame, (Vec2){220, 240}, style, "overboard");
    Buffer faults = {0};
    proofread_layout(frame, (Box){0, 0, 400, 400}, &faults);
    proofread_keys(frame, &faults);
    proofread_for_pad(frame, &faults);
    static const char *const WANTED[] = {"is cut short",          "'first' overlaps 'second'", "'Esc' is clipped",
                                         "'Esc' names a key",     "key' is under a panel",     "key' has a key",
                                         "'overboard' hangs over"};
    for (int32_t i = 0; i < COUNT_OF(WANTED); i++) assert_contains(buffer_text(&faults), WANTED[i]);
    buffer_free(&faults);
    player_quit(player);
}

TEST(every_screen_fits_at_every_size) {
    Player *player = player_start_at_title();
    tour_screens(player, check_every_size);
    finish(player);
}

TEST(all_content_fits) {
    Player *player = player_start_at_title();
    tour_content(player, check_usual_and_tightest);
    finish(player);
}

TEST(all_content_can_be_read_on_a_steam_deck) {
    Player *player = player_start_at_title();
    tour_content(player, check_on_a_steam_deck);
    finish(player);
}

TEST(with_a_pad_all_fits_and_no_key_is_named) {
    Player *player = player_start_at_title();
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_PLAYSTATION);
    player_frame(player, 1);
    virtual_pad_tap(&pad, PAD_LEFT_CLICK);
    player_frame(player, 1);
    require(input_device(player->ui->kit.input) == DEVICE_PAD);
    tour_screens(player, check_usual_and_tightest);
    tour_content(player, check_usual_and_tightest);
    virtual_pad_unplug(&pad);
    finish(player);
}

static void tour_in(const char *language, Visitor *visit) {
    Player *player = PLAYER_START("--windowed", "--language", language);
    player_tap(player, "Escape");
    player_settle(player);
    gather_latin_words(player->ui->language.catalogue);
    tour_screens(player, visit);
    tour_content(player, visit);
    buffer_free(&latin_words);
    finish(player);
}

TEST(all_fits_in_german) {
    tour_in("de", check_tightest);
}

TEST(all_fits_in_russian_and_no_english_is_left) {
    tour_in("ru", check_tightest_for_english);
}

TEST(all_fits_in_chinese_and_no_english_is_left) {
    tour_in("zh-Hans", check_tightest_for_english);
}

RUN_TESTS(cmocka_unit_test(the_proofreader_finds_planted_faults), cmocka_unit_test(every_screen_fits_at_every_size),
          cmocka_unit_test(all_content_fits), cmocka_unit_test(all_content_can_be_read_on_a_steam_deck),
          cmocka_unit_test(with_a_pad_all_fits_and_no_key_is_named), cmocka_unit_test(all_fits_in_german),
          cmocka_unit_test(all_fits_in_russian_and_no_english_is_left),
          cmocka_unit_test(all_fits_in_chinese_and_no_english_is_left))
