/* SVG files as editors write them: each is drawn as a plainer twin is, or is refused for what it holds. */
#include "base/memory/memory.h"
#include "base/os/os.h"
#include "platform/render/sprite_files.h"
#include "platform/svg/svg.h"
#include "support/testing.h"

#define FAULTY SOURCE_DIR "/tests/app/faulty/"
#define RED_HALF "<path d='M0 0H8V16H0Z' fill='#f00'/>"
#define ALL_IN(paint) "<rect width='16' height='16' fill='" paint "'/>"

enum { SIDE = 64 };

static Arena arena;
static PictureProblem problem;

static Bitmap draw_text(const char *text) {
    return svg_render(text, strlen(text), NULL, SIDE, SIDE, &problem);
}

/* In a picture of 16 by 16. */
static Bitmap draw(const char *elements) {
    return draw_text(arena_format(&arena, "<svg viewBox='0 0 16 16'>%s</svg>", elements));
}

static Bitmap draw_file(const char *path) {
    return sprite_file_render((SpriteSource){.path = path}, NULL, SIDE, SIDE, &problem);
}

/* Frees both. Along an edge, two ways of drawing may differ somewhat. */
static void assert_alike(Bitmap drawn, Bitmap wanted, const char *what) {
    enum { MOST_IN_A_PIXEL = 80, MOST_ON_AVERAGE = 1 };
    if (!drawn.pixels || !wanted.pixels) fail_msg("%s: %s", what, problem.text);
    require(drawn.pixels && wanted.pixels && drawn.width == wanted.width && drawn.height == wanted.height);
    int32_t worst = 0, sum = 0, channels = drawn.width * drawn.height * (int32_t)sizeof(Pixel);
    bool has_ink = false;
    for (int32_t i = 0; i < channels; i++) {
        int32_t difference = int_abs(((uint8_t *)drawn.pixels)[i] - ((uint8_t *)wanted.pixels)[i]);
        worst = int_max(worst, difference);
        sum += difference;
        has_ink |= ((uint8_t *)wanted.pixels)[i] != 0;
    }
    if (!has_ink || worst > MOST_IN_A_PIXEL || sum > MOST_ON_AVERAGE * channels)
        fail_msg("%s: differs by %d at worst, and %d in all", what, worst, sum);
    memory_free(drawn.pixels);
    memory_free(wanted.pixels);
}

/* Each PNG was made from the SVG beside it by rsvg-convert. */
TEST(each_editors_file_looks_as_it_does_in_librsvg) {
    const char *const editors[] = {"inkscape", "figma", "illustrator", "gradients", "strokes"};
    for (int32_t i = 0; i < COUNT_OF(editors); i++) {
        const char *stem = arena_format(&arena, SOURCE_DIR "/tests/platform/drawings/%s", editors[i]);
        Bitmap wanted = draw_file(arena_format(&arena, "%s.png", stem));
        assert_alike(draw_file(arena_format(&arena, "%s.svg", stem)), wanted, stem);
    }
}

TEST(late_and_fractional_gradients_and_copies_and_clips_are_drawn) {
#define GRADIENTS FAULTY "svg-gradient/sprites/enemies/"
#define OTHERS FAULTY "svg-use-clip-text/sprites/enemies/"
    assert_alike(draw_file(GRADIENTS "defs-last.svg"), draw_file(GRADIENTS "control.svg"), "defs-last");
    assert_alike(
        draw_file(GRADIENTS "fractions.svg"),
        draw("<linearGradient id='g' x1='1.5' x2='14.5' gradientUnits='userSpaceOnUse'><stop stop-color='#e0f'/>"
             "<stop offset='1' stop-color='#0ff'/></linearGradient><circle cx='8' cy='8' r='6.5' fill='url(#g)'/>"),
        "fractions");
    assert_alike(draw_file(OTHERS "use.svg"), draw_file(OTHERS "control.svg"), "use");
    assert_alike(draw_file(OTHERS "clip.svg"), draw_file(OTHERS "control.svg"), "clip");
}

TEST(there_are_many_ways_to_paint_the_left_half_red) {
    const char *const ways[] = {
        "<rect width='50%' height='12pt' fill='rgb(100%, 0%, 0%)'/>",
        "<polygon points='0,0 8,0 8 16 0 1.6e1' fill='hsl(360deg 100% 50% / 1)'/>",
        "<g color='Red'><rect width='8' height='16' fill='currentColor'/></g>",
        "<g fill='#ff0000ff'><rect width='8' height='16' fill='inherit'/></g>",
        "<rect width='8' height='16' fill='url(#gone) red'/>",
        "<line x1='4' x2='4' y2='16' stroke='red' transform='scale(8 1)translate(-3.5)'/>",
        "<rect x='8' width='8' height='16' style='fill:red;transform:rotate(180deg);transform-origin:center'/>",
        "<rect class='a b' width='8' height='16' fill='blue'/><style>/* .b{} */ .a.b{fill:red} .b{fill:lime}</style>",
        "<style>g>#r{fill:red!important}svg>#r{display:none}</style><g><rect id='r' width='8' height='16' "
        "style='fill:blue'/></g>",
        "<linearGradient id='g'><stop stop-color='red'/></linearGradient><rect width='8' height='16' "
        "fill='url(\"#g\")'/>",
        "<defs><rect id='r' x='4' width='8' height='16'/></defs><use href='#r' x='-4' fill='red'/>",
        "<svg width='8' viewBox='0 0 1 1' preserveAspectRatio='none'>" ALL_IN("red") "</svg>",
        "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' height='1' fill='none'/></clipPath>"
        "<g clip-path='url(#c)'>" ALL_IN("red") "</g>",
        "<mask id='m'>" ALL_IN("white") "<rect x='8' width='8' height='16'/></mask><g mask='url(#m)'>" ALL_IN(
            "red") "</g>",
        "<g visibility='hidden'>" ALL_IN("blue") "<g visibility='visible'>" RED_HALF "</g></g>",
        "<g fill='red' shape-rendering='crispEdges'><path d='M0 0H3.1V16H0Z'/><path d='M3.1 0H8V16H3.1Z'/></g>",
        "<title>Toad</title><text> </text><g display='none'><text>Sketch</text></g>" RED_HALF,
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) assert_alike(draw(ways[i]), draw(RED_HALF), ways[i]);
}

TEST(a_group_fades_as_one) {
    Bitmap bitmap = draw("<g opacity='.5'>" RED_HALF RED_HALF "</g>");
    require(bitmap.pixels);
    assert_int_equal(bitmap.pixels[0], 0x80800000);
    memory_free(bitmap.pixels);
}

TEST(a_pose_wins_over_a_style_wherever_it_is_written) {
    const char *text = "<svg viewBox='0 0 16 16'><path data-hurt-fill='red' style='fill:blue' d='M0 0H8V16H0Z'/></svg>";
    assert_alike(svg_render(text, strlen(text), "hurt", SIDE, SIDE, &problem), draw(RED_HALF), "hurt");
    assert_alike(draw_text(text), draw("<path d='M0 0H8V16H0Z' fill='blue'/>"), "at rest");
}

TEST(the_page_and_the_encoding_may_be_given_in_any_way) {
    const char *const files[] = {
        "<svg width='16px' height='16px'>" RED_HALF "</svg>",
        "<svg width='100%' height='100%' viewBox='0,0,16,16'>" RED_HALF "</svg>",
        "<svg>" ALL_IN("none") RED_HALF "</svg>",
        "\xef\xbb\xbf<svg viewBox='0 0 16 16' id='kröte'>\r\n" RED_HALF "</svg>",
        "<?xml version='1.0' encoding='windows-1252'?><svg viewBox='0 0 16 16' id='kr\xf6te'>" RED_HALF "</svg>",
        "<svg:svg viewBox='0 0 16 16'><svg:rect width='8' height='16' fill='red'/></svg:svg>",
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) assert_alike(draw_text(files[i]), draw(RED_HALF), files[i]);
    Buffer wide = {0};
    buffer_add_text(&wide, "\xff\xfe");
    for (const char *at = "<?xml version='1.0' encoding='UTF-8'?><svg viewBox='0 0 16 16'>" RED_HALF "</svg>"; *at;
         at++)
        buffer_append(&wide, (char[]){*at, 0}, 2);
    assert_alike(svg_render(wide.data, wide.length, NULL, SIDE, SIDE, &problem), draw(RED_HALF), "UTF-16");
    buffer_free(&wide);
}

TEST(what_cannot_be_drawn_is_named) {
    const char *const cases[][2] = {
        {"<text><tspan>A</tspan></text>", "<text>; turn the letters into paths"},
        {"<image href='toad.png' width='9' height='9'/>", "<image>"},
        {"<foreignObject/>", "<foreignObject>"},
        {"<cirle r='4'/>", "<cirle>"},
        {"<g style='filter:url(#blur)'>" RED_HALF "</g>", "a filter"},
        {"<g style='mix-blend-mode:multiply'>" RED_HALF "</g>", "mix-blend-mode"},
        {"<g marker-end='url(#m)'>" RED_HALF "</g>", "a marker"},
        {"<pattern id='p'/>" ALL_IN("url(#p)"), "<pattern>"},
        {ALL_IN("url(#gone)"), "\"url(#gone)\" names nothing"},
        {ALL_IN("reddish"), "fill=\"reddish\""},
        {"<use href='other.svg#a'/>", "\"other.svg#a\" names nothing"},
        {"<circle r='4,5'/>", "r=\"4,5\""},
        {"<path d='M0 0L5 five'/>", "from \"L5 five\" on"},
        {"<g transform='spin(4)'/>", "transform=\"spin(4)\""},
        {"<style>g:first-child{fill:red}</style>", "\"g:first-child\""},
        {"<circle cx='99' r='4'/>", "off its page"},
        {"<g>", "mismatched tag"},
        {"<g id='a'><use href='#a'/></g>", "back to itself"},
        {"<mask id='m' mask='url(#m)'/><g mask='url(#m)'/>", "in themselves"},
        {"<linearGradient id='g' href='#g'/>" ALL_IN("url(#g)"), "in a circle"},
        {"<path d='M0 0H16' stroke='red' stroke-dasharray='1e-9'/>", "too intricate"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(draw(cases[i][0]).pixels);
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(a_small_file_cannot_ask_for_endless_work) {
    Buffer copies = {0}, entities = {0};
    buffer_add_text(&entities, "<!DOCTYPE svg [<!ENTITY e0 'ha'>");
    for (int32_t i = 1; i <= 40; i++) {
        buffer_format(&copies, "<g id='g%d'><use href='#g%d'/><use href='#g%d'/></g>", i - 1, i, i);
        buffer_format(&entities, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
    }
    buffer_add_text(&copies, "<g id='g40'/>");
    buffer_add_text(&entities, "]><svg><desc>&e40;</desc></svg>");
    assert_null(draw(copies.data).pixels);
    assert_contains(problem.text, "too intricate");
    assert_null(draw_text(entities.data).pixels);
    assert_contains(problem.text, "amplification");
    buffer_free(&copies);
    buffer_free(&entities);
}

RUN_TESTS(cmocka_unit_test(each_editors_file_looks_as_it_does_in_librsvg),
          cmocka_unit_test(late_and_fractional_gradients_and_copies_and_clips_are_drawn),
          cmocka_unit_test(there_are_many_ways_to_paint_the_left_half_red), cmocka_unit_test(a_group_fades_as_one),
          cmocka_unit_test(a_pose_wins_over_a_style_wherever_it_is_written),
          cmocka_unit_test(the_page_and_the_encoding_may_be_given_in_any_way),
          cmocka_unit_test(what_cannot_be_drawn_is_named), cmocka_unit_test(a_small_file_cannot_ask_for_endless_work))
