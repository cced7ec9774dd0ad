/* Measuring, wrapping and the draw list's record of text. None of it needs a window. */
#include "base/memory/array.h"
#include "platform/draw/draw.h"
#include "support/testing.h"

static const TextStyle STYLE = {.size = 20, .colour = {255, 255, 255, 255}};

static DrawList begin(void) {
    Diagnostics diagnostics = {0};
    DrawList list = {0};
    draw_begin(&list, fonts_open(SOURCE_DIR, &diagnostics), (Vec2){640, 360});
    require(list.fonts && arrcount(diagnostics.items) == 0);
    return list;
}

static void end(DrawList *list) {
    fonts_close(list->fonts);
    draw_free(list);
}

static float width_of(const DrawList *list, const char *text) {
    return fonts_width(list->fonts, STYLE, text);
}

static void assert_lines(const DrawList *list, const char *expected) {
    Buffer lines = {0};
    for (int32_t i = 0; i < arrcount(list->commands[LAYER_WORLD]); i++)
        buffer_format(&lines, "%s|", draw_string(list, &list->commands[LAYER_WORLD][i]));
    assert_string_equal(buffer_text(&lines), expected);
    buffer_free(&lines);
}

TEST(widths_scale_and_kern) {
    DrawList list = begin();
    assert_float_equal(width_of(&list, ""), 0, 0);
    assert_float_equal(fonts_width(list.fonts, (TextStyle){.size = 60}, "Brass"), 3 * width_of(&list, "Brass"), 0.01);
    assert_true(width_of(&list, "AV") < width_of(&list, "A") + width_of(&list, "V") - 0.3f);
    /* Quicksand has no Cyrillic: were these its "missing" box, they would be equally wide. */
    assert_true(width_of(&list, "Щ") > 1.4f * width_of(&list, "г"));
    assert_float_equal(width_of(&list, "\xff"), width_of(&list, "\xef\xbf\xbd"), 0);
    end(&list);
}

TEST(a_title_has_the_figures_of_the_text) {
    DrawList list = begin();
    TextStyle title = {.size = STYLE.size, .face = FONT_TITLE};
    assert_float_equal(fonts_width(list.fonts, title, "1"), width_of(&list, "1"), 0);
    assert_true(fonts_width(list.fonts, title, "I") != width_of(&list, "I"));
    end(&list);
}

TEST(wraps_at_spaces_and_newlines) {
    DrawList list = begin();
    const char *text = "the cog rat   bites\n\nhard";
    float width = width_of(&list, "the cog rat");
    assert_float_equal(draw_paragraph(&list, (Box){10, 10, width, 0}, STYLE, text), 4 * 26, 0.01);
    assert_float_equal(fonts_wrapped_height(list.fonts, STYLE, text, width), 4 * 26, 0.01);
    assert_lines(&list, "the cog rat|bites|hard|");
    assert_float_equal(list.commands[LAYER_WORLD][2].text.box.y, 10 + 3 * 26, 0.01);
    end(&list);
}

TEST(a_long_word_breaks_between_characters) {
    DrawList list = begin();
    draw_paragraph(&list, (Box){0, 0, width_of(&list, "жжж") + 1, 0}, STYLE, "жжжжжжж");
    draw_paragraph(&list, (Box){0}, STYLE, "ab");
    assert_lines(&list, "жжж|жжж|ж|a|b|");
    end(&list);
}

TEST(what_does_not_fit_ends_in_an_ellipsis) {
    DrawList list = begin();
    float width = width_of(&list, "Boiler…") + 1;
    Box box = draw_text_in(&list, (Box){0, 0, width, 40}, STYLE, "Boiler beetle");
    assert_true(box.width <= width);
    draw_text_in(&list, (Box){0, 0, width_of(&list, "Boiler"), 40}, STYLE, "Boiler");
    draw_paragraph(&list, (Box){0, 0, width, 60}, STYLE, "one\ntwo\nthree");
    assert_lines(&list, "Boiler…|Boiler|one|two…|");
    assert_true(list.commands[LAYER_WORLD][0].text.shortened);
    assert_false(list.commands[LAYER_WORLD][1].text.shortened);
    end(&list);
}

TEST(a_line_records_its_box_and_clip) {
    DrawList list = begin();
    TextStyle style = STYLE;
    style.align = TEXT_RIGHT;
    draw_push_clip(&list, (Box){100, 100, 900, 50});
    draw_push_clip(&list, (Box){0, 120, 900, 90});
    Box box = draw_text(&list, (Vec2){300, 110}, style, "Floor 2");
    draw_pop_clip(&list);
    draw_pop_clip(&list);
    assert_float_equal(box.x + box.width, 300, 0.01);
    assert_memory_equal(&list.commands[LAYER_WORLD][0].text.box, &box, sizeof box);
    Box clip = {100, 120, 540, 30};
    assert_memory_equal(&list.commands[LAYER_WORLD][0].clip, &clip, sizeof clip);
    end(&list);
}

TEST(chinese_breaks_between_characters_but_not_against_its_punctuation) {
    DrawList list = begin();
    Diagnostics diagnostics = {0};
    assert_false(fonts_have(list.fonts, U'熊'));
    assert_false(fonts_add(list.fonts, FONT_TEXT, scratch_file("bad.ttf", "no font"), &diagnostics));
    const char *path = font_file_find(&diagnostics.arena, SOURCE_DIR, (FontFile){"wqy", "wqy-microhei.ttc"});
    require(path && fonts_add(list.fonts, FONT_TEXT, path, &diagnostics) && fonts_have(list.fonts, U'熊'));
    fonts_set_language(list.fonts, "zh-Hans");
    draw_paragraph(&list, (Box){0, 0, width_of(&list, "一二三四"), 0}, STYLE, "一二三四。五（六七）八九十一二120");
    assert_lines(&list, "一二三|四。五|（六七）|八九十一|二120|");
    diagnostics_free(&diagnostics);
    end(&list);
}

RUN_TESTS(cmocka_unit_test(widths_scale_and_kern), cmocka_unit_test(a_title_has_the_figures_of_the_text),
          cmocka_unit_test(wraps_at_spaces_and_newlines), cmocka_unit_test(a_long_word_breaks_between_characters),
          cmocka_unit_test(what_does_not_fit_ends_in_an_ellipsis), cmocka_unit_test(a_line_records_its_box_and_clip),
          cmocka_unit_test(chinese_breaks_between_characters_but_not_against_its_punctuation))
