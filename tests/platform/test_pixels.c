/* What each back end paints. Every check runs on both, and then they are compared on random frames. */
#include <math.h>

#include "base/memory/memory.h"
#include "base/numbers/rng.h"
#include "platform/draw/colour_filter.h"
#include "platform/rig.h"
#include "platform/software/painters.h"

enum { WIDTH = 322, HEIGHT = 181, RANDOM_FRAMES = 12 };

static const Rgba WHITE = {255, 255, 255, 255}, GREY = {100, 100, 100, 255};
static const Box SCREEN = {0, 0, WIDTH, HEIGHT};

static bool resolve_flag(void *context, const char *id, Buffer *path, bool *is_pixel_art) {
    (void)id;
    *is_pixel_art = false;
    buffer_add_text(path, context);
    return true;
}

/* Every sprite is a flag: red on the left and blue on the right, in the middle half of its square. */
static Rig *open_rig(RendererChoice renderer) {
    const char *flag = scratch_file("flag.svg", "<svg width='4' height='4'><path d='M1 1h1v2H1Z' fill='#c80000'/>"
                                                "<path d='M2 1h1v2H2Z' fill='#0000c8'/></svg>");
    return rig_open((DisplayOptions){.renderer = renderer,
                                     .placement = {.width = WIDTH, .height = HEIGHT},
                                     .headless = true,
                                     .resolve_sprite = resolve_flag,
                                     .resolver_context = (void *)flag});
}

/* On the UI layer, which GL's glow leaves alone. */
static DrawList *begin_on_grey(Rig *rig) {
    DrawList *list = rig_begin(rig);
    draw_rect(list, SCREEN, GREY);
    list->layer = LAYER_UI;
    return list;
}

/* Its ink runs from 20 to 60 each way. */
static void show_flag(Rig *rig, SpriteDraw sprite) {
    sprite.box = (Box){0, 0, 80, 80};
    draw_sprite(begin_on_grey(rig), "flag", &sprite);
    rig_capture(rig);
}

static int32_t count_unlike(const Rig *rig, Rgba colour) {
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) count += colour_distance(rig->picture.pixels[i], colour) > 8;
    return count;
}

static void check_sprite_placing(Rig *rig) {
    show_flag(rig, (SpriteDraw){0});
    assert_pixel(rig, 20, 20, 0xc80000);
    assert_pixel(rig, 59, 59, 0x0000c8);
    assert_int_equal(count_unlike(rig, GREY), 40 * 40);
    show_flag(rig, (SpriteDraw){.flip = true});
    assert_pixel(rig, 20, 20, 0x0000c8);
    assert_pixel(rig, 59, 59, 0xc80000);
    show_flag(rig, (SpriteDraw){.rotation = FULL_TURN / 4});
    assert_pixel(rig, 55, 22, 0xc80000);
    assert_pixel(rig, 25, 58, 0x0000c8);
    show_flag(rig, (SpriteDraw){.grow = {0.5f, -0.5f}, .pivot = {0, 0.25f}});
    assert_pixel(rig, 12, 58, 0xc80000);
    assert_pixel(rig, 67, 42, 0x0000c8);
    assert_pixel(rig, 30, 38, 0x646464);
}

static void check_sprite_colouring(Rig *rig) {
    show_flag(rig, (SpriteDraw){.tint = rgba_hex(0x80ffff)});
    assert_pixel(rig, 30, 30, 0x640000);
    show_flag(rig, (SpriteDraw){.fade = 0.5f});
    assert_pixel(rig, 30, 30, 0x963232);
    show_flag(rig, (SpriteDraw){.additive = true});
    assert_pixel(rig, 30, 30, 0xff6464);
    show_flag(rig, (SpriteDraw){.flash = WHITE});
    assert_pixel(rig, 30, 30, 0xffffff);
    assert_int_equal(count_unlike(rig, GREY), 40 * 40);
    show_flag(rig, (SpriteDraw){.outline = rgba_hex(0x00ff00)});
    assert_pixel(rig, 18, 30, 0x00ff00);
    assert_pixel(rig, 20, 30, 0xc80000);
    assert_pixel(rig, 15, 30, 0x646464);
    show_flag(rig, (SpriteDraw){.dissolve = 0.55f});
    assert_in_range(count_unlike(rig, GREY), 600, 1000);
}

static void check_shapes(Rig *rig) {
    DrawList *list = begin_on_grey(rig);
    draw_box(list, &(BoxDraw){.box = {10, 10, 80, 50},
                              .radius = 16,
                              .fill = rgba_hex(0xff0000),
                              .fill_bottom = rgba_hex(0x0000ff),
                              .border = WHITE,
                              .border_width = 3});
    draw_ring(list, (Vec2){140, 40}, 30, 4, WHITE);
    draw_box(list, &(BoxDraw){.box = {200, 10, 60, 60}, .radius = 30, .fill = WHITE, .sweep = 0.25f});
    draw_line(list, (Vec2){10, 100}, (Vec2){70, 160}, 4, WHITE);
    draw_glow(list, (Vec2){140.5f, 130.5f}, 40, rgba_hex(0x006400));
    draw_push_clip(list, (Box){200, 100, 21, 20});
    draw_rect(list, SCREEN, (Rgba){0, 0, 0, 128});
    draw_pop_clip(list);
    rig_capture(rig);
    const uint32_t expected[][3] = {
        {11, 11, 0x646464},   {50, 10, 0xffffff},   {50, 34, 0x82007d},   {140, 40, 0x646464},  {112, 40, 0xffffff},
        {245, 25, 0xffffff},  {245, 55, 0x646464},  {215, 25, 0x646464},  {40, 130, 0xffffff},  {46, 130, 0x646464},
        {140, 130, 0x64c864}, {160, 130, 0x648e64}, {220, 119, 0x323232}, {221, 119, 0x646464}, {220, 120, 0x646464}};
    for (int32_t i = 0; i < COUNT_OF(expected); i++)
        assert_pixel(rig, (int32_t)expected[i][0], (int32_t)expected[i][1], expected[i][2]);
    assert_in_range(rig_pixel(rig, 14, 14).g, 110, 245);
}

static void check_text_sits_in_its_box(Rig *rig) {
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++) {
        Box box = draw_text(begin_on_grey(rig), (Vec2){20, 20}, (TextStyle){face, 30, WHITE, TEXT_LEFT, true}, "Hog Ж");
        rig_capture(rig);
        int32_t dark = 0, light = 0;
        for (int32_t y = 0; y < HEIGHT; y++)
            for (int32_t x = 0; x < WIDTH; x++) {
                Rgba pixel = rig_pixel(rig, x, y);
                dark += pixel.g < 40;
                light += pixel.g > 200;
                if (pixel.g > 200) assert_true(box_contains(box, (Vec2){(float)x, (float)y}));
            }
        assert_true(dark > 300 && light > 300);
    }
}

static void check_light(Rig *rig) {
    DrawList *list = begin_on_grey(rig);
    list->lighting.ambient = rgba_hex(0x808080);
    draw_light(list, (Vec2){80.5f, 80.5f}, 70, rgba_hex(0xff0000), 0.5f);
    uint8_t *fog = draw_fog(list, (Vec2){0, 0}, 80, 4, 1);
    fog[0] = fog[1] = fog[2] = 255;
    list->layer = LAYER_OVERLAY;
    draw_rect(list, (Box){300, 0, 10, 10}, GREY);
    rig_capture(rig);
    assert_pixel(rig, 80, 80, 0x783232);
    assert_pixel(rig, 190, 80, 0x323232);
    assert_pixel(rig, 240, 80, 0x191919);
    assert_pixel(rig, 300, 80, 0x000000);
    assert_pixel(rig, 305, 5, 0x646464);
}

static void check_vignette_and_fade(Rig *rig) {
    begin_on_grey(rig)->lighting.vignette = rgba_hex(0xa00000);
    rig_capture(rig);
    assert_pixel(rig, WIDTH / 2, HEIGHT / 2, 0x646464);
    assert_pixel(rig, 0, 0, 0xa00000);
    begin_on_grey(rig)->lighting.shade = 0.5f;
    rig_capture(rig);
    assert_pixel(rig, WIDTH - 1, HEIGHT - 1, 0x323232);
    DrawList *list = begin_on_grey(rig);
    list->fade = rgba_hex(0);
    draw_rect(list, (Box){0, 0, 10, 10}, WHITE);
    rig_capture(rig);
    assert_int_equal(count_unlike(rig, rgba_hex(0)), 100);
}

static void check_surfaces_move(Rig *rig) {
    for (SurfaceKind kind = SURFACE_WATER; kind <= SURFACE_HAZE; kind++) {
        int32_t sums[2] = {0};
        for (int32_t moment = 0; moment < 2; moment++) {
            DrawList *list = begin_on_grey(rig);
            list->layer = LAYER_WORLD;
            list->time = 0.3f * (float)moment;
            draw_rect(list, (Box){0, 0, 90, HEIGHT}, rgba_hex(0));
            draw_surface(list, &(SurfaceDraw){kind, {30, 30, 120, 120}, rgba_hex(0x00b400), {0, 0}, 40});
            rig_capture(rig);
            for (int32_t x = 30; x < 150; x++) sums[moment] += rig_pixel(rig, x, 70).g;
            assert_pixel(rig, 170, 90, 0x646464);
        }
        assert_true(int_abs(sums[0] - sums[1]) > 10);
    }
}

static uint8_t weigh(const float weights[3], Rgba colour) {
    float sum = weights[0] * (float)colour.r + weights[1] * (float)colour.g + weights[2] * (float)colour.b;
    return (uint8_t)float_clamp(sum + 0.5f, 0, 255);
}

static Rgba colour_matrix_apply(const ColourMatrix *matrix, Rgba colour) {
    return (Rgba){weigh(matrix->rows[0], colour), weigh(matrix->rows[1], colour), weigh(matrix->rows[2], colour),
                  colour.a};
}

static void check_filters(Rig *rig) {
    for (ColourFilter filter = 0; filter < FILTER_COUNT; filter++) {
        Rgba colour = rgba_hex(0xa04020);
        DrawList *list = rig_begin(rig);
        list->filter = filter;
        draw_rect(list, (Box){0, 0, 10, 10}, colour);
        list->layer = LAYER_UI;
        draw_rect(list, (Box){10, 0, 10, 10}, colour);
        rig_capture(rig);
        ColourMatrix matrix = colour_filter_matrix(filter);
        for (int32_t x = 5; x < 20; x += 10)
            assert_in_range(colour_distance(rig_pixel(rig, x, 5), colour_matrix_apply(&matrix, colour)), 0, 2);
    }
}

static void check_absurd_numbers(Rig *rig) {
    const float values[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f};
    DrawList *list = begin_on_grey(rig);
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        Vec2 nowhere = {values[i], 5};
        draw_sprite(list, "flag", &(SpriteDraw){.box = box_around(nowhere, 20, 20)});
        draw_circle(list, nowhere, 5, WHITE);
        draw_glow(list, nowhere, 5, WHITE);
        draw_light(list, nowhere, 5, WHITE, 1);
        draw_text(list, nowhere, (TextStyle){.size = 12, .colour = WHITE}, "lost");
    }
    draw_sprite(list, "flag", &(SpriteDraw){.box = {0, 0, 40, 40}, .grow = {-1, -3}});
    draw_sprite(list, "flag", &(SpriteDraw){.box = {0, 0, 40, 40}, .rotation = NAN});
    draw_rect(list, (Box){50, 50, -10, 10}, WHITE);
    rig_capture(rig);
    assert_int_equal(count_unlike(rig, GREY), 0);
}

static void check_all(RendererChoice renderer) {
    Rig *rig = open_rig(renderer);
    assert_int_equal(display_renderer(rig->display), renderer);
    check_sprite_placing(rig);
    check_sprite_colouring(rig);
    check_shapes(rig);
    check_text_sits_in_its_box(rig);
    check_light(rig);
    check_vignette_and_fade(rig);
    check_surfaces_move(rig);
    check_filters(rig);
    check_absurd_numbers(rig);
    rig_close(rig);
}

TEST(software_paints_as_specified) {
    check_all(RENDERER_SOFTWARE);
}

TEST(gl_paints_as_specified) {
    check_all(RENDERER_GL);
}

static float up_to(Rng *rng, float most) {
    return (float)rng_below(rng, 1000) * most / 1000;
}

static float sometimes(Rng *rng, float most) {
    return rng_percent(rng, 40) ? up_to(rng, most) : 0;
}

static void draw_something(DrawList *list, Rng *rng) {
    Box box = {up_to(rng, WIDTH + 60) - 60, up_to(rng, HEIGHT + 60) - 60, 4 + up_to(rng, 120), 4 + up_to(rng, 120)};
    Rgba colour = rgba_faded(rgba_hex((uint32_t)rng_next(rng)), 1 - sometimes(rng, 1));
    float rotation = sometimes(rng, FULL_TURN);
    switch (rng_below(rng, 5)) {
    case 0: draw_glow(list, box_centre(box), box.width, colour); break;
    case 1: draw_surface(list, &(SurfaceDraw){(SurfaceKind)rng_below(rng, 2), box, colour, {3, 7}, 40}); break;
    case 2:
        draw_box(list, &(BoxDraw){.box = box,
                                  .radius = sometimes(rng, 60),
                                  .fill = colour,
                                  .border = WHITE,
                                  .border_width = sometimes(rng, 9),
                                  .softness = sometimes(rng, 20),
                                  .rotation = rotation,
                                  .sweep = sometimes(rng, 2)});
        break;
    default:
        draw_sprite(list, "flag",
                    &(SpriteDraw){.box = box,
                                  .grow = {sometimes(rng, 1), -sometimes(rng, 0.8f)},
                                  .rotation = rotation,
                                  .flip = rng_percent(rng, 50),
                                  .dissolve = sometimes(rng, 1),
                                  .outline = colour});
    }
}

TEST(the_back_ends_agree_on_random_frames) {
    Picture pictures[RANDOM_FRAMES];
    for (RendererChoice renderer = RENDERER_GL; renderer <= RENDERER_SOFTWARE; renderer++) {
        Rig *rig = open_rig(renderer);
        Rng rng = rng_stream(1, "frames");
        for (int32_t frame = 0; frame < RANDOM_FRAMES; frame++) {
            DrawList *list = begin_on_grey(rig);
            for (int32_t i = 0; i < 25; i++) draw_something(list, &rng);
            if (renderer == RENDERER_GL) {
                pictures[frame] = display_capture(rig->display, list);
                continue;
            }
            rig_capture(rig);
            int32_t different = 0;
            for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
                different += colour_distance(rig->picture.pixels[i], pictures[frame].pixels[i]) > 16;
            assert_in_range(different, 0, 5);
            memory_free(pictures[frame].pixels);
        }
        rig_close(rig);
    }
}

/* A turn too slight to see takes the general path, and must land on the same pixels. */
TEST(right_angles_are_cached_as_they_would_be_turned) {
    Rig *rig = open_rig(RENDERER_SOFTWARE);
    for (int32_t turn = -8; turn < 8; turn++) {
        int32_t quarters = turn / 2;
        SpriteDraw sprite = {.rotation = (float)quarters * FULL_TURN / 4, .flip = turn % 2};
        show_flag(rig, sprite);
        Picture cached = display_capture(rig->display, &rig->list);
        sprite.rotation += 1e-4f;
        show_flag(rig, sprite);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            assert_in_range(colour_distance(rig->picture.pixels[i], cached.pixels[i]), 0, 4);
        memory_free(cached.pixels);
    }
    rig_close(rig);
}

static void draw_lit_frame(DrawList *list, Rng *rng) {
    list->lighting = (Lighting){GREY, rgba_hex(0x102030), 0.5f, rgba_faded(rgba_hex(0xff0000), 0.3f)};
    list->filter = FILTER_DEUTAN;
    uint8_t *fog = draw_fog(list, (Vec2){-5, -5}, 40, 10, 6);
    for (int32_t i = 0; i < 10 * 6; i++) fog[i] = (uint8_t)rng_below(rng, 256);
    for (int32_t i = 0; i < 60; i++) draw_something(list, rng);
    draw_light(list, (Vec2){100, 90}, 150, WHITE, 0.7f);
    draw_surface(list, &(SurfaceDraw){.kind = SURFACE_HAZE, .box = {40, 30, 120, 120}, .colour = WHITE});
}

/* The frame is large enough to be shared among threads. */
TEST(lanes_bands_and_threads_change_no_pixel) {
    enum { WIDE = 1501, HIGH = 723, STRIDE = WIDE + CANVAS_SPARE_PIXELS };
    DrawList list = {0};
    Rng rng = rng_stream(1, "lit");
    draw_begin(&list, NULL, (Vec2){WIDE, HIGH});
    draw_lit_frame(&list, &rng);
    Diagnostics messages = {0};
    ImageCache images = {.files = {.data_folder = SOURCE_DIR, .messages = &messages}};
    Scene scene = {0};
    scene_build(&scene, &list, &images, WIDE, HIGH);

    Canvas plain = {memory_alloc((size_t)STRIDE * HIGH, sizeof(Pixel)), WIDE, HIGH, STRIDE, .bottom = HIGH},
           fast = plain;
    plain.scratch = memory_alloc((size_t)canvas_scratch_width(WIDE), CANVAS_SCRATCH_ROWS * sizeof(Pixel));
    canvas_paint(&plain, &scene);
    fast.pixels = memory_alloc((size_t)STRIDE * HIGH, sizeof(Pixel));
    Painters *painters = painters_create();
    painters_paint(painters, fast, &scene);
    painters_destroy(painters);
    for (int32_t y = 0; y < HIGH; y++)
        assert_memory_equal(canvas_row(&plain, y), canvas_row(&fast, y), WIDE * sizeof(Pixel));

    memory_free(fast.pixels);
    memory_free(plain.pixels);
    memory_free(plain.scratch);
    scene_free(&scene);
    image_cache_clear(&images);
    diagnostics_free(&messages);
    draw_free(&list);
}

TEST(filters_part_the_colours_that_their_eyes_confuse) {
    const uint32_t confused[][2] = {[FILTER_PROTAN] = {0xd04040, 0x505040},
                                    [FILTER_DEUTAN] = {0xd05050, 0x608850},
                                    [FILTER_TRITAN] = {0x40a060, 0x5088b0}};
    for (ColourFilter filter = FILTER_PROTAN; filter <= FILTER_TRITAN; filter++) {
        ColourMatrix eye = colour_filter_simulation(filter), help = colour_filter_matrix(filter);
        Rgba a = rgba_hex(confused[filter][0]), b = rgba_hex(confused[filter][1]);
        int32_t before = colour_distance(colour_matrix_apply(&eye, a), colour_matrix_apply(&eye, b));
        a = colour_matrix_apply(&help, a);
        b = colour_matrix_apply(&help, b);
        assert_in_range(colour_distance(colour_matrix_apply(&eye, a), colour_matrix_apply(&eye, b)), 3 * before, 255);
        assert_int_equal(colour_distance(colour_matrix_apply(&help, GREY), GREY), 0);
    }
}

RUN_TESTS(cmocka_unit_test(software_paints_as_specified), cmocka_unit_test(gl_paints_as_specified),
          cmocka_unit_test(the_back_ends_agree_on_random_frames),
          cmocka_unit_test(right_angles_are_cached_as_they_would_be_turned),
          cmocka_unit_test(lanes_bands_and_threads_change_no_pixel),
          cmocka_unit_test(filters_part_the_colours_that_their_eyes_confuse))
