/* Warnings say what will land and when, and nothing on the map hides them, the hero, or another number. */
#include "show.h"
#include "sim/effects/spawn.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "view/state.h"

#define BOMBER                                                                                                         \
    "abilities.test-bomb { shape = blast, range = 9, radius = 1, cooldown = 9, actions = [{ DealDamage: 17 }] }\n"     \
    "behaviours.test-bomber = [{ WindUp { ability = test-bomb, turns = 3 } }]\n"                                       \
    "enemies.test-bomber { hp = 50, behaviour = test-bomber, max-stacking = 2, sprite = enemies/toy-mortar }\n"

static int32_t damage_at(const Show *show, Cell cell) {
    const Threat *threat = view_threat_at(show->view, cell);
    return threat ? threat->damage : 0;
}

TEST(an_area_has_one_label_with_its_damage_and_its_countdown) {
    Show show = show_open(HALL BOMBER "place = [{ enemy = test-bomber, at = [9, 3] }]");
    show_play(&show, "wait");
    assert_int_equal(show_count(&show, "effects/hatch"), 9);
    assert_int_equal(show_count(&show, "effects/blow"), 1);
    assert_int_equal(show_count_text(&show, "17"), 1);
    assert_int_equal(show_count_text(&show, "3"), 1);
    show_play(&show, "wait");
    assert_int_equal(show_count_text(&show, "2"), 1);
    show_close(&show);
}

TEST(attacks_that_land_together_add_up_and_armour_counts) {
    Show show =
        show_open(HALL BOMBER "knight.stats.armour = 20, place = [{ enemy = test-bomber, at = [9, 3], count = 2 }]");
    show_play(&show, "wait");
    assert_in_range(damage_at(&show, (Cell){4, 4}), 16, 17);
    stage_wait(show.stage, 3);
    assert_hp(show.stage, "knight", 100 - 17);
    show_close(&show);
}

TEST(a_beacon_about_to_flare_is_no_threat_and_burns_only_the_horde) {
    Show show =
        show_open(HALL "enemies.test-post { hp = 100, speed = 0, sprite = enemies/cog-rat }\n"
                       "place = [{ hazard = beacon, at = [4, 4] }, { enemy = test-post, at = [6, 4], name = post }]");
    for (int32_t turn = 0; turn < 12; turn++) {
        show_play(&show, "wait");
        assert_null(view_threat_at(show.view, (Cell){4, 3}));
    }
    assert_hp(show.stage, "knight", 100);
    assert_hp(show.stage, "post", 86);
    show_close(&show);
}

/* What the creature's own cast does to him in the events of one turn. A charge ends in a blow. */
static int32_t dealt_by(const World *world, Handle attacker) {
    int32_t dealt = 0;
    for (const Event *event = world->events; event < world->events + arrcount(world->events); event++)
        if (event->type == EVENT_DAMAGED && event->who.role == ROLE_KNIGHT &&
            handle_equal(event->by.handle, attacker) && !event->damaged.buff)
            dealt += event->damaged.amount;
    return dealt;
}

static int32_t count_wind_ups(const World *world) {
    int32_t count = 0;
    EACH_ENTITY (entity, world) count += entity->behaviour.windup != 0;
    return count;
}

TEST(a_label_tells_the_truth_for_every_kind_of_enemy) {
    Show show = show_open(ROOM "knight { hp = 900000, traits = [immovable] }");
    int32_t checked = 0, wrong = 0;
    for (Ref kind = 1; kind <= defs_count(show.defs, TABLE_ENEMY); kind++) {
        World *world = run_start_scenario(show.defs); /* afresh, since some kinds change the ground */
        Handle enemy = spawn_enemy(world, kind, (Cell){11, 7})->handle;
        entity_set(world_edit(world, world_entity(world, enemy)), ENTITY_AWAKE, true);
        for (int32_t turn = 0; turn < 14; turn++) {
            Threats threats = {0};
            threats_find(&threats, world);
            threats_price(&threats, world);
            const Threat *found = threats_at(&threats, world, world_knight(world)->physics.cell);
            Threat threat = found && count_wind_ups(world) == 1 ? *found : (Threat){0};
            threats_free(&threats);
            turn_play(world, (Command){.type = COMMAND_WAIT});
            if (threat.turns != 1 || !handle_equal(threat.source.handle, enemy)) continue;
            checked++;
            if (int_abs(dealt_by(world, enemy) - threat.damage) <= 1) continue;
            print_error("%s said %d and dealt %d\n", defs_enemy(show.defs, kind)->head.id, threat.damage,
                        dealt_by(world, enemy));
            wrong++;
        }
        world_destroy(world);
    }
    assert_in_range(checked, 40, INT32_MAX);
    assert_int_equal(wrong, 0);
    show_close(&show);
}

TEST(the_blast_of_a_hazard_is_as_loud_as_an_attack) {
    Show show =
        show_open(HALL "hazards.test-keg { turns = 1, sprite = props/powder-keg }\n"
                       "hazards.test-keg.on-expire { shape = blast, radius = 1, actions = [{ DealDamage: 6 }] }\n"
                       "place = [{ hazard = test-keg, at = [9, 3] }, { hazard = steam-vent, at = [6, 1] }]");
    assert_non_null(view_threat_at(show.view, (Cell){6, 1}));
    assert_int_equal(show_count(&show, "effects/hatch"), 9);
    assert_int_equal(show_count_text(&show, "6"), 1);
    show_close(&show);
}

TEST(a_step_that_clears_a_later_attack_is_shown) {
    Show show = show_open(HALL BOMBER "place = [{ enemy = test-bomber, at = [9, 3] }]");
    show.has_tags = true;
    show_play(&show, "wait");
    show_play(&show, "e");
    show_wait(&show, 1);
    assert_int_equal(show_count(&show, "effects/way-out"), 1);
    assert_near(show_place(&show, "effects/way-out").x, 5.5f);
    show_close(&show);
}

TEST(in_the_middle_of_a_later_attack_he_has_its_label_and_the_first_steps_out) {
    Show show = show_open(HALL BOMBER "place = [{ enemy = test-bomber, at = [9, 3] }]");
    show.has_tags = true;
    show_play(&show, "wait");
    show_wait(&show, 1);
    assert_int_equal(show_count(&show, "effects/way-out"), 4);
    assert_int_equal(show_count(&show, "effects/hourglass"), 1);
    assert_int_equal((int32_t)show_place(&show, "effects/hourglass").y, world_knight(show.world)->physics.cell.y);
    show_close(&show);
}

TEST(free_steps_are_shown_when_staying_would_hurt) {
    Show show = show_open(HALL "place = [{ enemy = treant, at = [7, 3] }], enemies.treant.speed = 100");
    show.has_tags = true;
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "effects/way-out"), 0);
    show_play(&show, "wait");
    show_wait(&show, 1);
    assert_int_equal(show_count(&show, "effects/way-out"), 2);
    assert_near(show_place(&show, "effects/way-out").x, 3.5f);
    show_close(&show);
}

static void assert_no_numbers_touch(const Show *show) {
    const DrawCommand *commands = show->list.commands[LAYER_MARKS];
    for (const DrawCommand *a = commands; a < commands + arrcount(commands); a++) {
        if (a->kind != DRAW_TEXT || a->text.style.size < 0.3f * view_cell_box(show->view, (Cell){0}).width) continue;
        for (const DrawCommand *b = commands; b < a; b++) {
            if (b->kind != DRAW_TEXT) continue;
            /* Digits are about 0.7 of their size high. */
            Box first = box_around(box_centre(a->text.box), a->text.box.width + 2, 0.7f * a->text.style.size);
            Box second = box_around(box_centre(b->text.box), b->text.box.width + 2, 0.7f * b->text.style.size);
            if (!box_is_empty(box_intersect(first, second)))
                fail_msg("%s touches %s", draw_string(&show->list, a), draw_string(&show->list, b));
        }
    }
}

TEST(numbers_never_touch_in_a_crowd) {
    Show show = show_open(
        HALL
        "knight { hp = 900000, stats { might = 900, crit = 40 }, gifts = [ursa-major, thunderhead, earthshaker] }\n"
        "place = [{ horde = test-rat, count = 150, hp = 900000 }]");
    show.has_tags = true;
    Rng rng = rng_stream(1, "crowd");
    int32_t most_texts = 0;
    for (int32_t turn = 0; turn < 12; turn++) {
        show_play_at_random(&show, &rng);
        for (int32_t frame = 0; frame < 8; frame++) {
            show_wait(&show, 3 * FRAME);
            assert_no_numbers_touch(&show);
            most_texts = int_max(most_texts, show.view->effects.numbers.ring.pool.count);
        }
    }
    assert_in_range(most_texts, 8, INT32_MAX);
    show_close(&show);
}

TEST(crystals_are_small_and_drawn_as_one_where_they_lie_thick) {
    Show show = show_open(HALL);
    for (int32_t i = 0; i < show.defs->motion.large_crystal; i++) spawn_crystal(show.world, 1, (Cell){7, 3});
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "props/crystal"), 0);
    assert_int_equal(show_count(&show, "props/crystal-large"), 1);
    assert_true(show_sprite(&show, "props/crystal-large").box.width < 0.6f * view_cell_box(show.view, (Cell){0}).width);
    CellRange field = {{8, 2}, {11, 5}};
    EACH_CELL_IN (cell, field) spawn_crystal(show.world, 1, cell);
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "props/crystal"), 4);
    show_close(&show);
}

TEST(an_attacker_off_the_screen_has_a_marker_at_its_edge) {
    Show show = show_open(ROOM BOMBER "knight.at = [7, 13], place = [{ enemy = test-bomber, at = [7, 6] }]");
    view_set_options(show.view, (ViewOptions){.zoom = 2});
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "effects/compass"), 0);
    show_play(&show, "wait");
    assert_int_equal(show_count(&show, "effects/compass"), 1);
    assert_true(box_contains(show.list.clips[0], box_centre(show_sprite(&show, "enemies/toy-mortar").box)));
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(an_area_has_one_label_with_its_damage_and_its_countdown),
          cmocka_unit_test(attacks_that_land_together_add_up_and_armour_counts),
          cmocka_unit_test(a_beacon_about_to_flare_is_no_threat_and_burns_only_the_horde),
          cmocka_unit_test(a_label_tells_the_truth_for_every_kind_of_enemy),
          cmocka_unit_test(the_blast_of_a_hazard_is_as_loud_as_an_attack),
          cmocka_unit_test(a_step_that_clears_a_later_attack_is_shown),
          cmocka_unit_test(in_the_middle_of_a_later_attack_he_has_its_label_and_the_first_steps_out),
          cmocka_unit_test(free_steps_are_shown_when_staying_would_hurt),
          cmocka_unit_test(numbers_never_touch_in_a_crowd),
          cmocka_unit_test(crystals_are_small_and_drawn_as_one_where_they_lie_thick),
          cmocka_unit_test(an_attacker_off_the_screen_has_a_marker_at_its_edge))
