/* What lasts from frame to frame: sprite and shader files, the caches, and memory. */
#include <SDL_image.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "platform/host.h"
#include "platform/rig.h"
#include "support/allocations.h"

#define DATA "données 熊/"

static void write_tile(const char *colour) {
    char text[128];
    snprintf(text, sizeof text, "<svg width='8' height='4'><rect width='8' height='4' fill='%s'/></svg>", colour);
    scratch_file(DATA "assets/sprites/tile.svg", text);
}

static void copy_shaders(void) {
    Arena arena = {0};
    const char **names = os_list_folder(&arena, SOURCE_DIR "/shaders");
    for (int32_t i = 0; i < arrcount(names); i++) {
        Buffer text = {0};
        require(os_read_file(arena_format(&arena, "%s/shaders/%s", SOURCE_DIR, names[i]), 1 << 20, &text));
        scratch_file(arena_format(&arena, DATA "shaders/%s", names[i]), text.data);
        buffer_free(&text);
    }
    arrfree(names);
    arena_free(&arena);
}

static Rig *open_rig(RendererChoice renderer) {
    write_tile("#640000");
    copy_shaders();
    return rig_open((DisplayOptions){.data_folder = scratch_path(DATA),
                                     .renderer = renderer,
                                     .placement = {.width = 128, .height = 64},
                                     .headless = true});
}

static void show(Rig *rig, const char *id, float size) {
    draw_sprite(rig_begin(rig), id, &(SpriteDraw){.box = {0, 0, size, size}});
    rig_capture(rig);
}

static void assert_one_message(Rig *rig, const char *part) {
    Diagnostics *messages = display_messages(rig->display);
    Buffer text = {0};
    diagnostics_format(messages, &text);
    assert_contains(buffer_text(&text), part);
    assert_int_equal(arrcount(messages->items), 1);
    buffer_free(&text);
    diagnostics_free(messages);
}

TEST(a_wide_sprite_is_centred_in_its_box) {
    Rig *rig = open_rig(RENDERER_SOFTWARE);
    show(rig, "tile", 64);
    assert_pixel(rig, 0, 15, 0x000000);
    assert_pixel(rig, 0, 16, 0x640000);
    assert_pixel(rig, 63, 47, 0x640000);
    assert_pixel(rig, 63, 48, 0x000000);
    rig_close(rig);
}

TEST(a_bad_sprite_gets_a_placeholder_and_one_message) {
    scratch_file(DATA "assets/sprites/cut.svg", "<svg width='8' height='8'><rect wi");
    scratch_file(DATA "assets/sprites/empty.svg", "");
    const char *const ids[] = {"absent", "cut", "empty", "../sprites/tile", ""};
    Rig *rig = open_rig(RENDERER_SOFTWARE);
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        show(rig, ids[i], 32);
        show(rig, ids[i], 64);
        assert_pixel(rig, 16, 32, 0xc2479b);
        assert_one_message(rig, ids[i]);
    }
    rig_close(rig);
}

TEST(sprites_outlive_a_reset_and_follow_their_files) {
    for (RendererChoice renderer = RENDERER_GL; renderer <= RENDERER_SOFTWARE; renderer++) {
        Rig *rig = open_rig(renderer);
        show(rig, "tile", 64);
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        rig_after(rig, 0);
        show(rig, "tile", 64);
        assert_pixel(rig, 32, 32, 0x640000);
        assert_false(display_reload_changed(rig->display));
        write_tile("green");
        assert_true(display_reload_changed(rig->display));
        show(rig, "tile", 64);
        assert_pixel(rig, 32, 32, 0x008000);
        rig_close(rig);
    }
}

TEST(zooming_fills_neither_memory_nor_the_atlas) {
    Rig *rig = open_rig(RENDERER_GL);
    for (int32_t size = 2100; size < 2110; size += 2) {
        draw_sprite(rig_begin(rig), "tile", &(SpriteDraw){.box = box_around((Vec2){0, 0}, (float)size, (float)size)});
        rig_capture(rig);
        assert_pixel(rig, 32, 32, 0x640000);
    }
    assert_in_range(display_stats(rig->display).images, 1, 3);
    rig_close(rig);
}

TEST(a_saved_shader_is_taken_up_unless_it_is_broken) {
    Rig *rig = open_rig(RENDERER_GL);
    scratch_file(DATA "shaders/finish.frag", "out vec4 result;\nvoid main() { result = vec4(0, 0, 1, 1); }\n");
    assert_true(display_reload_changed(rig->display));
    show(rig, "tile", 64);
    assert_pixel(rig, 32, 32, 0x0000ff);
    scratch_file(DATA "shaders/finish.frag", "out vec4 result;\n\nvoid main() { result = oops; }\n");
    assert_true(display_reload_changed(rig->display));
    assert_one_message(rig, "shaders/finish.frag:3:");
    assert_false(display_reload_changed(rig->display));
    show(rig, "tile", 64);
    assert_pixel(rig, 32, 32, 0x0000ff);
    rig_close(rig);
}

static void show_busy_frame(Rig *rig) {
    DrawList *list = rig_begin(rig);
    memset(draw_fog(list, (Vec2){0, 0}, 16, 8, 4), 255, 32);
    draw_light(list, (Vec2){9, 9}, 40, rgba_hex(0xffcc88), 1);
    for (int32_t i = 0; i < 7000; i++) {
        Vec2 at = {(float)(i % 128), (float)(i % 61)};
        list->layer = i < 2000 ? LAYER_WORLD : LAYER_OVERLAY;
        if (i < 2000)
            draw_sprite(list, i % 2 ? "tile" : "absent", &(SpriteDraw){.box = box_around(at, 8, 8)});
        else
            draw_circle(list, at, 1, rgba_hex(0xffffff));
    }
    list->layer = LAYER_UI;
    draw_text(list, (Vec2){0, 0}, (TextStyle){.size = 12, .colour = rgba_hex(0xffffff), .outlined = true}, "Ж 12");
    display_show(rig->display, list);
}

TEST(a_busy_frame_takes_eight_calls_and_no_new_memory) {
    for (RendererChoice renderer = RENDERER_GL; renderer <= RENDERER_SOFTWARE; renderer++) {
        Rig *rig = open_rig(renderer);
        allocations_take_count();
        show_busy_frame(rig);
        assert_true(allocations_take_count() > 0);
        show_busy_frame(rig);
        assert_int_equal(allocations_take_count(), 0);
        assert_int_equal(display_stats(rig->display).quads, 7007);
        assert_int_equal(display_stats(rig->display).draw_calls, renderer == RENDERER_GL ? 8 : 0);
        rig_close(rig);
    }
}

TEST(a_screenshot_is_a_png_of_the_frame) {
    Rig *rig = open_rig(RENDERER_AUTO);
    assert_int_equal(display_renderer(rig->display), RENDERER_SOFTWARE);
    show(rig, "tile", 64);
    assert_true(display_save_png(rig->display, &rig->list, scratch_path("shot.png"), display_messages(rig->display)));
    SDL_Surface *png = IMG_Load(scratch_path("shot.png"));
    require(png && png->w == 128 && png->h == 64 && png->format->format == SDL_PIXELFORMAT_RGBA32);
    assert_memory_equal(png->pixels, rig->picture.pixels, sizeof(Rgba) * 128 * 64);
    SDL_FreeSurface(png);
    assert_false(
        display_save_png(rig->display, &rig->list, scratch_path("no/shot.png"), display_messages(rig->display)));
    assert_one_message(rig, "no/shot.png: can't save the screenshot");
    rig_close(rig);
}

static void assert_refused(DisplayOptions options, const char *part) {
    Diagnostics diagnostics = {0};
    assert_null(display_open(&options, &diagnostics));
    require(diagnostics.error_count > 0);
    assert_contains(diagnostics.items[0].message, part);
    diagnostics_free(&diagnostics);
}

TEST(opening_says_why_it_fails) {
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("WAYLAND_DISPLAY", scratch_path("no-compositor"), 1);
    assert_refused((DisplayOptions){.data_folder = SOURCE_DIR}, "there is no display");
    assert_refused((DisplayOptions){.data_folder = scratch_path("bare"), .renderer = RENDERER_GL, .headless = true},
                   "No such file");
}

TEST(a_large_sprite_comes_rough_at_once_and_whole_when_its_thread_is_done) {
    Rig *rig = open_rig(RENDERER_SOFTWARE);
    draw_sprite(rig_begin(rig), "tile", &(SpriteDraw){.box = {0, -250, 1000, 1000}});
    display_show(rig->display, &rig->list);
    assert_int_equal(display_stats(rig->display).quads, 1);
    assert_int_equal(display_stats(rig->display).images, 1);
    while (!display_reload_changed(rig->display)) host_sleep(0.002);
    display_show(rig->display, &rig->list);
    assert_int_equal(display_stats(rig->display).images, 2);
    assert_false(display_reload_changed(rig->display));
    rig_capture(rig);
    assert_int_equal(display_stats(rig->display).images, 2);
    assert_pixel(rig, 0, 0, 0x640000);

    /* Closing waits for a thread that is still at work. */
    draw_sprite(rig_begin(rig), "tile", &(SpriteDraw){.box = {0, 0, 2000, 1000}});
    display_show(rig->display, &rig->list);
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(a_large_sprite_comes_rough_at_once_and_whole_when_its_thread_is_done),
          cmocka_unit_test(a_wide_sprite_is_centred_in_its_box),
          cmocka_unit_test(a_bad_sprite_gets_a_placeholder_and_one_message),
          cmocka_unit_test(sprites_outlive_a_reset_and_follow_their_files),
          cmocka_unit_test(zooming_fills_neither_memory_nor_the_atlas),
          cmocka_unit_test(a_saved_shader_is_taken_up_unless_it_is_broken),
          cmocka_unit_test(a_busy_frame_takes_eight_calls_and_no_new_memory),
          cmocka_unit_test(a_screenshot_is_a_png_of_the_frame), cmocka_unit_test(opening_says_why_it_fails))
