/* In greyscale and to colour-blind eyes, kinds, crystal tiers and danger cells stay distinct: real frames are compared
 * cell against cell, pixel by pixel. */
#include "platform/window/display.h"
#include "show.h"
#include "sim/effects/spawn.h"

/* What is left of red, green and blue for each sort of eye: greyscale, protan, deutan and tritan. */
static const float EYES[][3][3] = {
    {{0.3f, 0.59f, 0.11f}, {0.3f, 0.59f, 0.11f}, {0.3f, 0.59f, 0.11f}},
    {{0.11f, 0.89f, 0}, {0.11f, 0.89f, 0}, {0, 0, 1}},
    {{0.29f, 0.71f, 0}, {0.29f, 0.71f, 0}, {0, 0, 1}},
    {{1, 0, 0}, {0, 0.86f, 0.14f}, {0, 0.86f, 0.14f}},
};

static const Cell SPOT = {6, 3};

/* Two pixels differ if a channel does by this much; two cells, if this percent of their pixels do. */
enum { PLAIN_DIFFERENCE = 20, LEAST_PERCENT = 8, TILE = 48 };

typedef struct Swatch {
    const char *name;
    Rgba pixels[TILE * TILE];
} Swatch;

typedef struct Studio {
    Show show;
    Display *display;
    Swatch *swatches;
    int32_t least_percent;
} Studio;

static Studio studio_open(const char *scenario) {
    Diagnostics diagnostics = {0};
    DisplayOptions options = {.title = "",
                              .data_folder = SOURCE_DIR,
                              .renderer = RENDERER_SOFTWARE,
                              .placement = {.width = 17 * TILE, .height = 13 * TILE},
                              .headless = true};
    Studio studio = {show_open(scenario), .display = display_open(&options, &diagnostics),
                     .least_percent = LEAST_PERCENT};
    require(studio.display);
    fonts_close(studio.show.fonts);
    studio.show.fonts = display_fonts(studio.display);
    studio.show.screen = display_size(studio.display);
    studio.show.overlays.no_hints = true;
    return studio;
}

static void take_swatch(Studio *studio, const char *name) {
    view_reset(studio->show.view, studio->show.world);
    show_wait(&studio->show, 0);
    Box box = view_cell_box(studio->show.view, SPOT);
    assert_int_equal(box.width, TILE);
    Picture picture = display_capture(studio->display, &studio->show.list);
    Swatch *swatch = arraddnptr(studio->swatches, 1);
    swatch->name = name;
    for (int32_t i = 0; i < TILE * TILE; i++)
        swatch->pixels[i] = picture.pixels[((int32_t)box.y + i / TILE) * picture.width + (int32_t)box.x + i % TILE];
    memory_free(picture.pixels);
}

static void take_swatch_of(Studio *studio, const char *name, const Entity *entity) {
    take_swatch(studio, name);
    entity_destroy(studio->show.world, entity->handle);
}

static bool pixels_differ(Rgba a, Rgba b, const float eye[3][3]) {
    for (int32_t channel = 0; channel < 3; channel++) {
        const float *mix = eye[channel];
        float difference = mix[0] * (float)(a.r - b.r) + mix[1] * (float)(a.g - b.g) + mix[2] * (float)(a.b - b.b);
        if (fabsf(difference) >= PLAIN_DIFFERENCE) return true;
    }
    return false;
}

static void assert_distinct(const Swatch *a, const Swatch *b, int32_t least_percent) {
    for (int32_t eye = 0; eye < COUNT_OF(EYES); eye++) {
        int32_t differing = 0;
        for (int32_t i = 0; i < TILE * TILE; i++) differing += pixels_differ(a->pixels[i], b->pixels[i], EYES[eye]);
        int32_t percent = 100 * differing / (TILE * TILE);
        if (percent < least_percent)
            fail_msg("%s and %s differ in only %d%% for eye %d", a->name, b->name, percent, eye);
    }
}

static void assert_all_distinct_and_close(Studio *studio) {
    for (int32_t i = 0; i < arrcount(studio->swatches); i++)
        for (int32_t other = 0; other < i; other++)
            assert_distinct(&studio->swatches[i], &studio->swatches[other], studio->least_percent);
    arrfree(studio->swatches);
    studio->show.fonts = NULL;
    show_close(&studio->show);
    display_close(studio->display);
}

TEST(every_enemy_kind_differs_from_every_other) {
    Studio studio = studio_open(HALL "enemies.test-rat = null");
    take_swatch(&studio, "the ground");
    for (Ref kind = 1; kind <= defs_count(studio.show.defs, TABLE_ENEMY); kind++)
        take_swatch_of(&studio, defs_enemy(studio.show.defs, kind)->head.id,
                       spawn_enemy(studio.show.world, kind, SPOT));
    assert_all_distinct_and_close(&studio);
}

TEST(crystal_tiers_differ) {
    Studio studio = studio_open(HALL);
    World *world = studio.show.world;
    studio.least_percent = LEAST_PERCENT / 4; /* a crystal has a quarter of the area of an enemy */
    take_swatch(&studio, "the ground");
    take_swatch_of(&studio, "small", spawn_crystal(world, 1, SPOT));
    take_swatch_of(&studio, "large", spawn_crystal(world, world->defs->motion.large_crystal, SPOT));
    take_swatch_of(&studio, "huge", spawn_crystal(world, world->defs->motion.huge_crystal, SPOT));
    assert_all_distinct_and_close(&studio);
}

static void check_danger_in(const char *region) {
    Buffer text = {0};
    buffer_format(&text,
                  HALL "region = %s, place = [{ enemy = test-rat, at = [8, 3] }]\n"
                       "abilities.test-line { shape = piercing-line, actions = [{ DealDamage: 1 }] }\n"
                       "abilities.test-blast { shape = blast, radius = 3, actions = [{ DealDamage: 1 }] }",
                  region);
    Studio studio = studio_open(buffer_text(&text));
    take_swatch(&studio, region);
    Behaviour *rat = &world_first_enemy(studio.show.world, (Cell){8, 3})->behaviour;
    const char *const abilities[] = {"test-line", "test-blast"};
    for (int32_t i = 0; i < COUNT_OF(abilities); i++) {
        rat->windup = defs_find(studio.show.defs, TABLE_ABILITY, abilities[i]);
        rat->windup_turns = 1;
        rat->aim = (Aim){DIRECTION_WEST, SPOT};
        take_swatch(&studio, abilities[i]);
    }
    assert_all_distinct_and_close(&studio);
    buffer_free(&text);
}

TEST(danger_cells_differ_from_safe_ones_in_every_region) {
    const char *const regions[] = {"mossy-verge", "sunken-mill",    "boiler-marsh",
                                   "brass-heart", "frozen-orchard", "echoing-quarry"};
    for (int32_t i = 0; i < COUNT_OF(regions); i++) check_danger_in(regions[i]);
}

RUN_TESTS(cmocka_unit_test(every_enemy_kind_differs_from_every_other), cmocka_unit_test(crystal_tiers_differ),
          cmocka_unit_test(danger_cells_differ_from_safe_ones_in_every_region))
