/* Heroes and bosses act, a boss has his spectacles, a trample climbs the scale, and portals show where they lead. */
#include "platform/rig.h"
#include "show.h"

#define MILLER "enemies/the-miller"
#define BOSS_BESIDE_HIM HALL "enemies.the-miller.stats.least-hp = 0, place = [{ enemy = the-miller, at = [4, 3] }]\n"

static const char *pose_of(const Show *show, const char *sprite) {
    const char *pose = show_sprite(show, sprite).pose;
    return pose ? pose : "";
}

TEST(the_hero_strikes_winces_and_falls) {
    Show show = show_open(HALL "knight.hp = 5, place = [{ enemy = test-rat, at = [4, 3], hp = 99 }]");
    assert_string_equal(pose_of(&show, "knight"), "");
    show_play(&show, "e");
    assert_string_equal(pose_of(&show, "knight"), "strike");
    show_wait(&show, 0.25f);
    assert_string_equal(pose_of(&show, "knight"), "hurt");
    show_wait(&show, 1);
    assert_string_equal(pose_of(&show, "knight"), "");
    show_play(&show, "wait");
    show_wait(&show, 1);
    assert_string_equal(pose_of(&show, "knight"), "fall");
    show_close(&show);
}

static uint64_t picture_of(Display *display, const char *sprite, const char *pose) {
    DrawList list = {0};
    draw_begin(&list, NULL, display_size(display));
    draw_sprite(&list, sprite, &(SpriteDraw){.box = {0, 0, 64, 64}, .pose = pose});
    Picture picture = display_capture(display, &list);
    uint64_t hash = hash_bytes(picture.pixels, (size_t)(picture.width * picture.height) * sizeof *picture.pixels);
    memory_free(picture.pixels);
    draw_free(&list);
    return hash;
}

static void assert_has_every_pose(Display *display, const char *sprite) {
    const char *const poses[] = {NULL, "strike", "cast", "hurt", "fall"};
    for (int32_t i = 0; i < COUNT_OF(poses); i++)
        for (int32_t other = 0; other < i; other++)
            if (picture_of(display, sprite, poses[i]) == picture_of(display, sprite, poses[other]))
                fail_msg("%s has no pose of its own for %s", sprite, poses[i]);
}

TEST(every_hero_and_boss_is_drawn_in_four_poses) {
    Rig *rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    Display *display = rig->display;
    const Defs *defs = stage_open(HALL)->defs;
    assert_has_every_pose(display, KNIGHT_SPRITE);
    for (Ref hero = 1; hero <= defs_count(defs, TABLE_HERO); hero++)
        if (defs_hero(defs, hero)->has_knight) assert_has_every_pose(display, defs_hero(defs, hero)->knight.sprite);
    for (Ref kind = 1; kind <= defs_count(defs, TABLE_ENEMY); kind++)
        if (defs_enemy(defs, kind)->perks.traits & trait_bit(TRAIT_BOSS))
            assert_has_every_pose(display, defs_enemy(defs, kind)->head.sprite);
    assert_true(picture_of(display, RAT, "strike") == picture_of(display, RAT, NULL));
    rig_close(rig);
}

TEST(a_boss_who_wakes_takes_the_stage_and_roars) {
    Show show = show_open(HALL "place = [{ enemy = the-miller, at = [8, 3], asleep = true }]");
    uint8_t house_lights = show.list.lighting.ambient.g;
    show_play(&show, "wait");
    show_wait(&show, 0.4f);
    assert_true(show.list.lighting.ambient.g < house_lights);
    assert_null(show_hear(&show, "boss-roar").sound);
    show_wait(&show, 0.5f);
    assert_non_null(show_hear(&show, "boss-roar").sound);
    assert_string_equal(pose_of(&show, MILLER), "cast");
    show_wait(&show, 2);
    assert_int_equal(show.list.lighting.ambient.g, house_lights);
    assert_false(view_is_busy(show.view));
    show_close(&show);
}

TEST(a_new_phase_staggers_him_first) {
    Show show = show_open(BOSS_BESIDE_HIM "knight.claws = 130");
    show_play(&show, "e");
    show_wait(&show, 0.55f);
    assert_string_equal(pose_of(&show, MILLER), "hurt");
    assert_null(show_hear(&show, "boss-roar").sound);
    show_wait(&show, 0.5f);
    assert_non_null(show_hear(&show, "boss-roar").sound);
    show_close(&show);
}

TEST(a_boss_is_seen_to_die_and_a_press_skips_to_the_end) {
    Show show = show_open(BOSS_BESIDE_HIM "knight.claws = 9000");
    show_play(&show, "e");
    show_wait(&show, 1.2f);
    assert_string_equal(pose_of(&show, MILLER), "fall");
    assert_null(show_hear(&show, "boss-die").sound);
    assert_true(view_is_busy(show.view));
    view_skip_spectacle(show.view);
    assert_non_null(show_hear(&show, "boss-die").sound);
    show_wait(&show, 0.7f);
    assert_int_equal(show_count(&show, MILLER), 0);
    assert_false(view_is_busy(show.view));
    show_close(&show);
}

TEST(each_pile_of_a_trample_sounds_higher) {
    Show show = show_open(
        HALL "enemies.treant.speed = 100, enemies.test-rat { speed = 1, hp = 1 }\n"
             "place = [{ enemy = treant, at = [7, 3] }, { enemy = test-rat, at = [6, 3], count = 4 },\n"
             "         { enemy = test-rat, at = [5, 3], count = 4 }, { enemy = test-rat, at = [4, 3], count = 4 }]");
    show_play(&show, "wait");
    show_play(&show, "n");
    int32_t notes = 0, flourishes = 0;
    float pitch = -1;
    for (int32_t frame = 0; frame < 60; frame++) {
        show_wait(&show, FRAME);
        for (ViewCue cue; view_next_cue(show.view, &cue);) {
            flourishes += cue.sound && strcmp(cue.sound, "clean-sweep") == 0;
            if (!cue.sound || strcmp(cue.sound, "skittle") != 0) continue;
            assert_true(cue.pitch > pitch);
            pitch = cue.pitch;
            notes++;
        }
    }
    assert_int_equal(notes, 3);
    assert_int_equal(flourishes, 1);
    assert_int_equal(show_count_text(&show, "×12"), 1);
    show_close(&show);
}

TEST(a_portal_shows_a_token_of_where_it_leads) {
    Show show =
        show_open(HALL "place = [{ portal = treant-walk, at = [6, 3] }, { portal = warm-hollow, at = [8, 3] }]");
    assert_near(show_place(&show, "enemies/treant").x, 6.5f);
    assert_near(show_place(&show, "props/campfire").x, 8.5f);
    show_close(&show);
}

TEST(a_gate_is_seen_from_the_side_in_a_wall_that_runs_north) {
    Show show = show_open(
        "map = [\"..#....\", \"..G.#P#\", \"..#....\"], legend { G = gate, P = portcullis }, knight.at = [3, 1]");
    assert_string_equal(pose_of(&show, "terrain/gate-1"), "side");
    assert_string_equal(pose_of(&show, "terrain/portcullis-1"), "");
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(the_hero_strikes_winces_and_falls),
          cmocka_unit_test(every_hero_and_boss_is_drawn_in_four_poses),
          cmocka_unit_test(a_boss_who_wakes_takes_the_stage_and_roars),
          cmocka_unit_test(a_new_phase_staggers_him_first),
          cmocka_unit_test(a_boss_is_seen_to_die_and_a_press_skips_to_the_end),
          cmocka_unit_test(each_pile_of_a_trample_sounds_higher),
          cmocka_unit_test(a_portal_shows_a_token_of_where_it_leads),
          cmocka_unit_test(a_gate_is_seen_from_the_side_in_a_wall_that_runs_north))
