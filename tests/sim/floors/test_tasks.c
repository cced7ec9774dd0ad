/* Tasks: how they are dealt, advance, fail and open the portals. */
#include "support/stage.h"

#define PORTAL "{ portal = away, at = [1, 0], name = door }"
#define STUMP "enemies.stump { hp = 1, speed = 0, xp = 2 }, knight.claws = 5\n"
#define FRIEND "enemies.pal { hp = 6, side = knight, behaviour = [Follow] }, enemies.biter { hp = 9, damage = 3 }\n"

static bool is_sealed(const Stage *stage) {
    return entity_has(stage_get(stage, "door"), ENTITY_SEALED);
}

TEST(each_objective_that_goes_advances_it_and_the_last_opens_the_portals) {
    Stage *stage =
        stage_open(ROOM STUMP "task = wreck, tasks.wreck.on-done = [Magnet, { GainGold: 7 }]\n"
                              "place = [" PORTAL ", { enemy = stump, at = [8, 7], objective = true }\n"
                              "  { enemy = stump, at = [6, 7], objective = true }, { enemy = stump, at = [7, 8] }]");
    assert_int_equal(stage->world->floor.task.needs, 2);
    stage_play(stage, "e, s");
    assert_int_equal(stage->world->floor.task.progress, 1);
    assert_true(is_sealed(stage));
    assert_cell(task_destination(stage->world)->physics.cell, 6, 7);
    stage_play(stage, "w");
    assert_int_equal(stage->world->floor.task.stage, TASK_DONE);
    assert_false(is_sealed(stage));
    assert_int_equal(stage->world->knight.xp, 6);
    assert_int_equal(stage->world->knight.gold, 7);
    assert_ptr_equal(task_destination(stage->world), stage_get(stage, "door"));
}

TEST(its_perks_last_only_while_it_is_open) {
    Stage *stage = stage_open(ROOM "task = sit, tasks.sit { needs = 2, modify.armour = 9\n"
                                   "  triggers = [{ on = wait, do = [AdvanceTask] }] }, place = [" PORTAL "]");
    assert_int_equal(stage->world->knight.stats.of[STAT_ARMOUR], 9);
    stage_wait(stage, 3);
    assert_int_equal(stage_count(stage, EVENT_TASK_ADVANCED, NULL), 2);
    assert_int_equal(stage->world->knight.stats.of[STAT_ARMOUR], 0);
}

TEST(a_stampede_that_drags_on_fails_and_opens_the_portals) {
    Stage *stage = stage_open(ROOM "task = stampede, knight.hp = 1000000, place = [" PORTAL "]\n"
                                   "waves { every = 1, size = 0 }");
    stage_wait(stage, 35);
    assert_true(is_sealed(stage));
    stage_wait(stage, 1);
    assert_int_equal(stage->world->floor.task.stage, TASK_FAILED);
    assert_false(is_sealed(stage));
}

TEST(a_task_with_nothing_to_do_is_done_at_once) {
    assert_false(is_sealed(stage_open(ROOM "task = idle, tasks.idle {}, place = [" PORTAL "]")));
}

TEST(the_horde_goes_for_a_nearer_ward_and_its_loss_fails_the_task) {
    Stage *stage = stage_open(
        ROOM FRIEND "enemies.pal.speed = 0, task = mind, tasks.mind { needs = 5, on-fail = [{ Say: Alas }] }\n"
                    "place = [" PORTAL
                    ", { enemy = pal, at = [13, 13], objective = true }, { enemy = biter, at = [13, 10] }]");
    stage_wait(stage, 3);
    assert_hp(stage, "pal", 3);
    stage_wait(stage, 1);
    assert_int_equal(stage->world->floor.task.stage, TASK_FAILED);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "Alas|");
    assert_false(is_sealed(stage));
    assert_int_equal(stage->world->phase, PHASE_PLAY);
}

TEST(a_place_is_held_only_while_the_knight_is_near) {
    Stage *stage = stage_open(ROOM "hazards.lamp { turns = 3, held-within = 1 }, task = light, tasks.light {}\n"
                                   "place = [" PORTAL ", { hazard = lamp, at = [9, 7], objective = true }]");
    stage_play(stage, "wait, wait, e, wait, w, wait, wait");
    assert_true(is_sealed(stage));
    stage_play(stage, "e");
    assert_false(is_sealed(stage));
}

TEST(a_ward_follows_and_must_reach_the_place_too) {
    Stage *stage = stage_open(
        ROOM FRIEND
        "hazards.home { turns = 1, held-within = 1, needs-ward = true }, task = walk, tasks.walk {}\n"
        "place = [" PORTAL
        ", { hazard = home, at = [7, 7], objective = true }, { enemy = pal, at = [1, 7], objective = true }]");
    assert_ptr_equal(task_destination(stage->world), stage_get(stage, "pal"));
    stage_wait(stage, 5);
    assert_at(stage, "pal", 6, 7);
    assert_true(is_sealed(stage));
    stage_wait(stage, 1);
    assert_false(is_sealed(stage));
}

TEST(a_flood_goes_by_steps_from_the_start) {
    Stage *stage = stage_open(
        "map = [\".#.\", \".#.\", \"...\"], knight.at = [0, 0], task = flee\n"
        "tasks.flee { needs = 1, triggers = [{ on = turn, do = [{ Flood { terrain = ash, to = elapsed } }] }] }");
    stage_wait(stage, 5);
    assert_terrain(stage, 2, 1, "ash");
    assert_terrain(stage, 2, 0, "grass");
}

TEST(no_two_floors_in_a_row_have_the_same_and_all_come_round) {
    Stage *stage = stage_open("tasks { a.needs = 1, b.needs = 1, c.needs = 1 }\n"
                              "f { region = mossy-verge, tasks = [a, b, c] }\n"
                              "floors = [${f}, ${f}, ${f}, ${f}, ${f} { tasks = [a] }, ${f}]");
    uint32_t firsts = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        stage->world->setup.seed = seed;
        for (int32_t floor = 2; floor <= 6; floor++)
            assert_int_not_equal(task_of_floor(stage->world, floor, 0), task_of_floor(stage->world, floor - 1, 0));
        assert_int_not_equal(task_of_floor(stage->world, 1, 0), task_of_floor(stage->world, 3, 0));
        firsts |= 1u << (task_of_floor(stage->world, 1, 0) - stage_ref(stage, TABLE_TASK, "a"));
    }
    assert_int_equal(firsts, 7);
}

TEST(sites_stand_apart_on_a_generated_floor_with_their_guards) {
    Stage *stage = stage_open(
        STUMP "regions.mossy-verge { packs = 0, rooms = 0 }, floors = [{ region = mossy-verge, tasks = [wreck] }]\n"
              "tasks.wreck.sites = [{ count = 3, guards = 4, place { enemy = stump, objective = true } }]");
    assert_int_equal(stage->world->floor.task.needs, 3);
    assert_true(stage->world->role_counts[ROLE_ENEMY] >= 9);
    EACH_ENTITY (entity, stage->world)
        if (entity_has(entity, ENTITY_OBJECTIVE))
            assert_true(flow_distance(&stage->world->flow, &stage->world->grid, entity->physics.cell) >= 10);
}

TEST(an_open_portal_offers_travel_after_its_story) {
    Stage *stage = stage_open(CORRIDOR "prompt-after-story = true, commands = [e]\n"
                                       "place = [{ portal = away, at = [2, 1], dialogue = [Hum] }]");
    assert_int_equal(stage->world->phase, PHASE_DIALOGUE);
    stage_play(stage, "confirm");
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
}

TEST(a_win_that_goes_on_still_counts_at_the_end) {
    Stage *stage = stage_open(CORRIDOR FRIEND "knight { hp = 7, triggers = [{ on = wait, do = [Win] }] }\n"
                                              "place = [{ enemy = biter, at = [2, 1] }], commands = [wait, wait]");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    assert_int_equal(stage_count(stage, EVENT_WON, NULL), 1);
    stage_wait(stage, 1);
    assert_int_equal(stage->world->phase, PHASE_WON);
}

RUN_TESTS(cmocka_unit_test(each_objective_that_goes_advances_it_and_the_last_opens_the_portals),
          cmocka_unit_test(its_perks_last_only_while_it_is_open),
          cmocka_unit_test(a_stampede_that_drags_on_fails_and_opens_the_portals),
          cmocka_unit_test(a_task_with_nothing_to_do_is_done_at_once),
          cmocka_unit_test(the_horde_goes_for_a_nearer_ward_and_its_loss_fails_the_task),
          cmocka_unit_test(a_place_is_held_only_while_the_knight_is_near),
          cmocka_unit_test(a_ward_follows_and_must_reach_the_place_too),
          cmocka_unit_test(a_flood_goes_by_steps_from_the_start),
          cmocka_unit_test(no_two_floors_in_a_row_have_the_same_and_all_come_round),
          cmocka_unit_test(sites_stand_apart_on_a_generated_floor_with_their_guards),
          cmocka_unit_test(an_open_portal_offers_travel_after_its_story),
          cmocka_unit_test(a_win_that_goes_on_still_counts_at_the_end))
