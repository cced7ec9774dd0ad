/* PNG sprites of each kind that an editor saves, smooth and as pixel art. */
#include "base/memory/memory.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "platform/render/sprite_files.h"
#include "rig.h"

#define PICTURES SOURCE_DIR "/tests/platform/pictures/"

static Arena arena;
static PictureProblem problem;

static Bitmap draw(const char *name, bool is_pixel_art, int32_t side) {
    return sprite_file_render((SpriteSource){arena_format(&arena, PICTURES "%s.png", name), is_pixel_art}, NULL, side,
                              side, &problem);
}

/* Each holds a row of three pixels: white, clear and dark grey. */
TEST(every_depth_and_kind_of_transparency_gives_the_same_pixels) {
    const char *const names[] = {"rgba",      "rgba-16",    "rgb-keyed",    "rgb-16-keyed",  "palette",
                                 "palette-2", "grey-alpha", "grey-2-keyed", "grey-16-keyed", "interlaced"};
    const Pixel wanted[] = {0xffffffff, 0, 0xff555555};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Bitmap bitmap = draw(names[i], true, 30);
        require(bitmap.pixels && bitmap.width == 30 && bitmap.height == 10);
        for (int32_t at = 0; at < 300; at++)
            if (bitmap.pixels[at] != wanted[at % 30 / 10]) fail_msg("%s has %x at %d", names[i], bitmap.pixels[at], at);
        memory_free(bitmap.pixels);
    }
}

TEST(smooth_edges_take_no_colour_from_clear_pixels) {
    Bitmap bitmap = draw("rgba", false, 30);
    require(bitmap.pixels);
    Pixel edge = bitmap.pixels[10];
    assert_in_range(edge >> 24, 100, 155);
    assert_int_equal(edge, (edge >> 24) * 0x01010101);
    memory_free(bitmap.pixels);
}

/* One column in eight is white. */
TEST(a_large_picture_is_averaged_as_it_shrinks) {
    for (int32_t side = 1; side < 50; side += 23) {
        Bitmap bitmap = draw("stripes", side % 2, side);
        require(bitmap.pixels);
        for (int32_t at = 0; at < side * side; at++) assert_in_range(bitmap.pixels[at] & 255, 20, 44);
        assert_int_equal(bitmap.pixels[0] >> 24, 255);
        memory_free(bitmap.pixels);
    }
}

TEST(a_huge_or_broken_one_is_refused) {
    assert_null(draw("huge", false, 8).pixels);
    assert_string_equal(problem.text, "it is 60000 by 60000 pixels, and the limit is 4096 each way");
    Buffer start = {0};
    require(os_read_part(PICTURES "stripes.png", 0, 99, &start) &&
            os_replace_file(scratch_path("cut.png"), start.data, start.length));
    assert_null(sprite_file_render((SpriteSource){.path = scratch_path("cut.png")}, NULL, 8, 8, &problem).pixels);
    assert_contains(problem.text, "cut short");
    buffer_free(&start);
}

static bool resolve(void *context, const char *id, Buffer *path, bool *is_pixel_art) {
    (void)id;
    *is_pixel_art = true;
    buffer_add_text(path, context);
    return os_is_file(context);
}

static Rig *rig_with(RendererChoice renderer, const char *file) {
    Rig *rig = rig_open((DisplayOptions){.renderer = renderer,
                                         .placement = {.width = 200, .height = 200},
                                         .headless = true,
                                         .resolve_sprite = resolve,
                                         .resolver_context = (void *)file});
    DrawList *list = rig_begin(rig);
    list->layer = LAYER_UI;
    draw_sprite(list, "any", &(SpriteDraw){.box = {10.4f, 10, 60, 60}});
    rig_capture(rig);
    return rig;
}

TEST(pixel_art_is_crisp_on_both_back_ends) {
    for (RendererChoice renderer = RENDERER_GL; renderer <= RENDERER_SOFTWARE; renderer++) {
        Rig *rig = rig_with(renderer, PICTURES "palette.png");
        assert_pixel(rig, 29, 30, 0xffffff);
        assert_pixel(rig, 30, 30, 0x000000);
        assert_pixel(rig, 29, 29, 0x000000);
        assert_pixel(rig, 50, 49, 0x555555);
        rig_close(rig);
    }
}

TEST(a_sprite_that_was_missing_is_noticed_when_it_comes) {
    Rig *rig = rig_with(RENDERER_SOFTWARE, scratch_path("late.png"));
    assert_false(display_reload_changed(rig->display));
    scratch_file("late.png", "");
    assert_true(display_reload_changed(rig->display));
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(every_depth_and_kind_of_transparency_gives_the_same_pixels),
          cmocka_unit_test(smooth_edges_take_no_colour_from_clear_pixels),
          cmocka_unit_test(a_large_picture_is_averaged_as_it_shrinks),
          cmocka_unit_test(a_huge_or_broken_one_is_refused), cmocka_unit_test(pixel_art_is_crisp_on_both_back_ends),
          cmocka_unit_test(a_sprite_that_was_missing_is_noticed_when_it_comes))
