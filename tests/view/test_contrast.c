/* Warnings and the hero stand out in the busiest scenes: real frames of each region and boss, caught while all his
 * gifts are going off, on both back ends, in colour and in greyscale. Contrast is WCAG's ratio of luminances. */
#include <stdlib.h>

#include "platform/rig.h"
#include "show.h"
#include "sim/effects/spawn.h"
#include "sim/run/turn.h"
#include "view/stage/camera.h"

#define WIDE_ROW "\".......................\","
#define FOUR_ROWS WIDE_ROW WIDE_ROW WIDE_ROW WIDE_ROW
#define BURNING_ROW "\"......fffff....fff.....\","

/* WCAG asks 3 of a mark that must be seen, and on a middle grey no line can have more than 4.6. Badges, tags and the
 * hero lie over some stretches of any line, so the least is asked of all but this percent of the places that are
 * measured. */
static const float LEAST_OF_A_WARNING = 3, LEAST_OF_THE_HERO = 4;
enum { COVERED_PERCENT = 15, TURNS = 5, SPOKES = 24 };

static const Cell MIDDLE = {11, 6};

static float linear(uint8_t channel) {
    float value = (float)channel / 255;
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static float ratio(float a, float b) {
    return (float_max(a, b) + 0.05f) / (float_min(a, b) + 0.05f);
}

typedef struct Shades {
    float least, mean, most;
} Shades;

/* The luminances along a ray, from `near` to `far` pixels out. */
static Shades along(const Picture *picture, Vec2 start, float angle, float near, float far) {
    Shades shades = {1, 0, 0};
    int32_t count = (int32_t)(far - near) + 1;
    for (int32_t i = 0; i < count; i++) {
        Vec2 at = vec_add(start, vec_polar(angle, near + (float)i));
        Rgba pixel = picture->pixels[int_clamp((int32_t)at.y, 0, picture->height - 1) * picture->width +
                                     int_clamp((int32_t)at.x, 0, picture->width - 1)];
        float shade = 0.2126f * linear(pixel.r) + 0.7152f * linear(pixel.g) + 0.0722f * linear(pixel.b);
        shades =
            (Shades){float_min(shades.least, shade), shades.mean + shade / (float)count, float_max(shades.most, shade)};
    }
    return shades;
}

/* A line is pale on dark, and shows by whichever of the two differs more from what is beside it. */
static float stands_out(Shades line, Shades beside) {
    return float_max(ratio(line.most, beside.mean), ratio(line.least, beside.mean));
}

static int by_value(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Frees them. */
static float least_but_the_covered(float *ratios) {
    require(arrcount(ratios) >= SPOKES);
    qsort(ratios, arrlenu(ratios), sizeof *ratios, by_value);
    float least = ratios[arrcount(ratios) * COVERED_PERCENT / 100];
    arrfree(ratios);
    return least;
}

/* Across each outer side of each cell that an attack has marked: against the ground outside, and the fill inside. */
static float contrast_of_warnings(const Show *show, const Picture *picture) {
    float *ratios = NULL;
    for (const Cell *cell = show->world->in_view; cell < show->world->in_view + arrcount(show->world->in_view);
         cell++) {
        const Threat *threat = view_threat_at(show->view, *cell);
        Box box = view_cell_box(show->view, *cell);
        float tile = box.width;
        bool is_on_screen = box_contains(box_inset(show->list.clips[0], tile), box_centre(box));
        if (!threat || threat->source.role != ROLE_ENEMY || !is_on_screen) continue;
        EACH_DIRECTION (side) {
            if (view_threat_at(show->view, cell_step(*cell, side))) continue;
            float out = direction_angle(side);
            Vec2 start = vec_add(box_centre(box), vec_polar(out - QUARTER_TURN, 0.26f * tile));
            Shades line = along(picture, start, out, 0.38f * tile, 0.49f * tile);
            arrput(ratios, stands_out(line, along(picture, start, out, 0.52f * tile, 0.8f * tile)));
            arrput(ratios, stands_out(line, along(picture, start, out, 0.08f * tile, 0.34f * tile)));
        }
    }
    return least_but_the_covered(ratios);
}

/* Along spokes from his middle: the brightest of him and his rim, against the dark under him and the crowd round him.
 */
static float contrast_of_hero(const Show *show, const Picture *picture) {
    float *ratios = NULL;
    Box box = view_cell_box(show->view, world_knight(show->world)->physics.cell);
    float tile = box.width;
    for (int32_t spoke = 0; spoke < SPOKES; spoke++) {
        float angle = FULL_TURN * (float)spoke / SPOKES;
        Shades hero = along(picture, box_centre(box), angle, 0.2f * tile, 0.72f * tile);
        Shades round = along(picture, box_centre(box), angle, 0.72f * tile, 1.2f * tile);
        arrput(ratios, float_min(ratio(hero.most, hero.least), stands_out(hero, round)));
    }
    return least_but_the_covered(ratios);
}

static void wind_up(Show *show, Cell cell, const char *ability, int32_t turns, Cell target) {
    Entity *attacker = spawn_enemy(show->world, stage_ref(show->stage, TABLE_ENEMY, "cog-rat"), cell);
    attacker->behaviour.windup = stage_ref(show->stage, TABLE_ABILITY, ability);
    attacker->behaviour.windup_turns = turns;
    attacker->behaviour.aim = (Aim){DIRECTION_WEST, target};
}

/* Most cells get a crystal, and most a pile of one of the region's kinds, which is too tough to be cleared away. */
static void pack_the_floor(Show *show, const RegionDef *region) {
    CellRange floor = {{2, 1}, {20, 11}};
    EACH_CELL_IN (cell, floor) {
        uint64_t seed = cell_seed(cell);
        if (seed % 3 && !cell_within(cell, MIDDLE, 1)) spawn_crystal(show->world, 1 << (seed >> 8) % 6, cell);
        Ref kind = region->enemies.items[(seed >> 16) % (uint64_t)region->enemies.count].enemy;
        for (int32_t i = 0; i < 3 && (seed >> 32) % 5 < 3 && spawn_has_room(show->world, kind, cell); i++) {
            Entity *enemy = spawn_enemy(show->world, kind, cell);
            enemy->status.hp = enemy->status.max_hp = 900;
            entity_set(enemy, ENTITY_AWAKE, true);
        }
    }
}

static Show open_scene(const char *region, const char *boss) {
    Buffer text = {0};
    buffer_format(&text,
                  "map = [" FOUR_ROWS BURNING_ROW FOUR_ROWS FOUR_ROWS "], legend.f = flames, region = %s\n"
                  "knight { at = [11, 6], hp = 900000, traits = [immovable] }\n"
                  "knight.gifts = [wildfire, honey-drip, thunderhead, ursa-major, firefly-lantern, spore-puff]\n"
                  "abilities.test-blast { shape = blast, range = 20, radius = 2, actions = [{ DealDamage: 9 }] }\n"
                  "abilities.test-line { shape = piercing-line, range = 20, actions = [{ DealDamage: 9 }] }\n",
                  region);
    buffer_format(&text, "place = [{ enemy = %s, at = [14, 6], hp = 900000 }]", boss);
    Show show = show_open(buffer_text(&text));
    buffer_free(&text);
    pack_the_floor(&show, defs_region(show.defs, stage_ref(show.stage, TABLE_REGION, region)));
    for (int32_t turn = 0; turn < TURNS; turn++) {
        view_reset(show.view, show.world);
        for (int32_t i = 0; i < arrcount(show.world->knight.gifts); i++) show.world->knight.gifts[i].countdown = 1;
        turn_play(show.world, (Command){.type = COMMAND_WAIT});
    }
    wind_up(&show, (Cell){0, 0}, "test-blast", 1, (Cell){8, 6});
    wind_up(&show, (Cell){0, 12}, "test-blast", 2, (Cell){15, 4});
    wind_up(&show, (Cell){22, 9}, "test-line", 1, (Cell){0, 9});
    view_set_options(show.view, (ViewOptions){.no_shake = true});
    view_take_events(show.view);
    show.has_tags = true;
    return show;
}

typedef struct Worst {
    float warnings, hero;
} Worst;

static void measure(Display *display, const char *region, const char *boss, Worst *worst) {
    Show show = open_scene(region, boss);
    show_wait(&show, 0.2f);
    for (int32_t grey = 0; grey < 2; grey++) {
        show.list.filter = grey ? FILTER_GREY : FILTER_NONE;
        Picture picture = display_capture(display, &show.list);
        Worst found = {contrast_of_warnings(&show, &picture), contrast_of_hero(&show, &picture)};
        memory_free(picture.pixels);
        if (found.warnings < LEAST_OF_A_WARNING || found.hero < LEAST_OF_THE_HERO)
            fail_msg("%s%s: warnings have a contrast of %.1f, and the hero of %.1f", boss, grey ? " in greyscale" : "",
                     (double)found.warnings, (double)found.hero);
        *worst = (Worst){float_min(worst->warnings, found.warnings), float_min(worst->hero, found.hero)};
    }
    show_close(&show);
}

/* Each scene has a region and a boss, and there are enough for all of both. */
static void measure_all(RendererChoice renderer) {
    Rig *rig = rig_headless(renderer, 1280, 720);
    Display *display = rig->display;
    Arena arena = {0};
    const char **regions = NULL, **bosses = NULL;
    const Defs *defs = stage_open(HALL)->defs;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_REGION); ref++)
        if (defs_region(defs, ref)->enemies.count) arrput(regions, arena_text(&arena, defs_region(defs, ref)->head.id));
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_ENEMY); ref++)
        if (actor_is_boss(defs, (Actor){.role = ROLE_ENEMY, .kind = ref}))
            arrput(bosses, arena_text(&arena, defs_enemy(defs, ref)->head.id));
    require(arrcount(regions) >= 4 && arrcount(bosses) >= 4);

    Worst worst = {INFINITY, INFINITY};
    int32_t scenes = int_max(arrcount(regions), arrcount(bosses));
    for (int32_t i = 0; i < scenes; i++)
        measure(display, regions[i % arrcount(regions)], bosses[i % arrcount(bosses)], &worst);
    print_message("%d scenes; at worst, warnings %.1f and the hero %.1f\n", (int)scenes, (double)worst.warnings,
                  (double)worst.hero);
    arrfree(regions);
    arrfree(bosses);
    arena_free(&arena);
    rig_close(rig);
}

TEST(warnings_and_the_hero_stand_out_in_software) {
    measure_all(RENDERER_SOFTWARE);
}

TEST(warnings_and_the_hero_stand_out_on_gl) {
    measure_all(RENDERER_GL);
}

RUN_TESTS(cmocka_unit_test(warnings_and_the_hero_stand_out_in_software),
          cmocka_unit_test(warnings_and_the_hero_stand_out_on_gl))
