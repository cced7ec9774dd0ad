/* A mod that puts all the content's words into Cyrillic leaves no Latin word on any screen. The layout test
 * tours the content in the shipped languages. */
#include <ctype.h>

#include "base/text/utf8.h"
#include "hocon/write.h"
#include "proofread.h"
#include "tour.h"

enum { CYRILLIC_A = 0x430 };

static Buffer report;

static void add_transliterated(Buffer *mod, const char *text) {
    Buffer words = {0};
    bool in_placeholder = false;
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character == '{' || character == '}') in_placeholder = character == '{';
        bool is_latin = !in_placeholder && character < 128 && isalpha((int)character);
        utf8_append(&words, is_latin ? CYRILLIC_A + (uint32_t)tolower((int)character) - 'a' : character);
    }
    buffer_add_quoted(mod, buffer_text(&words), words.length);
    buffer_free(&words);
}

static bool holds_words(const char *key) {
    static const char *const KEYS[] = {"name",    "plural",  "description", "speaker", "label",
                                       "warning", "goal",    "Say",         "unit",    "text",
                                       "pages",   "mastery", "drawback",    "knack",   "epilogue"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        if (strcmp(key, KEYS[i]) == 0) return true;
    return false;
}

/* A page of dialogue may be an object, whose other keys hold ids. All that is under `text` is words. */
static void add_value(Buffer *mod, const HoconValue *value, bool is_words, bool all_words) {
    if (value->type == HOCON_STRING && (is_words || all_words)) {
        add_transliterated(mod, value->text);
    } else if (hocon_is_scalar(value)) {
        hocon_write_json(value, mod);
    } else {
        bool is_object = value->type == HOCON_OBJECT;
        buffer_add_char(mod, is_object ? '{' : '[');
        for (int32_t i = 0; i < value->count; i++) {
            const char *key = is_object ? value->fields[i].key : "";
            if (is_object) buffer_format(mod, "\"%s\":", key);
            add_value(mod, is_object ? value->fields[i].value : value->items[i],
                      is_object ? holds_words(key) : is_words,
                      all_words || (strcmp(key, "text") == 0 && value->fields[i].value->type == HOCON_OBJECT));
            buffer_add_char(mod, '\n');
        }
        buffer_add_char(mod, is_object ? '}' : ']');
    }
}

/* Lessons have files of their own. */
static void check(Player *player) {
    const char *screen = player_screen(player);
    if (shows_ids_or_files(screen) || player->ui->game.lesson) return;
    Buffer faults = {0};
    ui_draw(player->ui, &player->app->frame);
    proofread_translated(&player->app->frame, "", &faults);
    if (faults.length && !strstr(buffer_text(&report), faults.data))
        buffer_format(&report, "%s:\n%s", screen, faults.data);
    buffer_free(&faults);
}

TEST(a_mod_can_translate_every_screen) {
    Player *player = player_start_at_title();
    Buffer mod = {0};
    ContentSources sources = {0};
    Diagnostics diagnostics = {0};
    const HoconValue *tree = content_merge(library_desc(&player->ui->library), &sources, &diagnostics);
    require(tree);
    add_value(&mod, tree, false, false);
    content_sources_free(&sources);
    diagnostics_free(&diagnostics);
    scratch_file("перевод/mod.conf", mod.data);
    scratch_file("перевод/languages/en/language.conf", "name = Русский");
    buffer_free(&mod);
    player_quit(player);

    player = PLAYER_START("--mod", scratch_path("перевод"));
    player_tap(player, "Escape");
    player_settle(player);
    assert_screen(player, "title");
    assert_sees(player, "бсаттцоог");
    tour_screens(player, check);
    player_quit(player);
    fputs(buffer_text(&report), stderr);
    assert_int_equal(report.length, 0);
}

RUN_TESTS(cmocka_unit_test(a_mod_can_translate_every_screen))
