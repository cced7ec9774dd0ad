/* Foretold waves: their marks, formations, elites, sources and followers. */
#include "support/stage.h"

#include "sim/run/turn.h"

#define KINDS                                                                                                          \
    "formations = null, affixes = null\n"                                                                              \
    "enemies.pawn { hp = 4, speed = 1, max-stacking = 3, xp = 1, serves-as = fodder }\n"                               \
    "enemies.rook { hp = 9, speed = 1, cost = 2, serves-as = artillery }\n"                                            \
    "waves { every = 6, warning = 3, size = 6, near = 4, far = 6, enemies = [pawn] }\n"

static int32_t count_coming(const Stage *stage, const char *kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(stage->world->coming); i++)
        if (stage->world->coming[i].kind == stage_ref(stage, TABLE_ENEMY, kind)) count += stage->world->coming[i].count;
    return count;
}

static int32_t pile_at(const Stage *stage, int32_t x, int32_t y) {
    return grid_tile(&stage->world->grid, (Cell){x, y})->pile_size;
}

TEST(a_wave_comes_where_and_when_it_was_marked) {
    Stage *stage = stage_open(ROOM KINDS "commands = [wait, wait]");
    assert_int_equal(arrcount(stage->world->coming), 0);
    stage_wait(stage, 1);
    require(arrcount(stage->world->coming) == 2);
    Arrival first = stage->world->coming[0];
    stage_wait(stage, 2);
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 0);
    stage_wait(stage, 1);
    assert_int_equal(pile_at(stage, first.cell.x, first.cell.y), 3);
    assert_string_equal(stage_amounts(stage, EVENT_WAVE, NULL), "6");
    assert_int_equal(arrcount(stage->world->coming), 0);
}

TEST(a_formation_faces_the_way_that_the_knight_is_heading) {
    Stage *stage = stage_open(
        ROOM KINDS "formations.gun.map = [\"a\", \".\", \"f\", \".\", \"@.f\"]\n"
                   "waves { formations = 1, enemies = [pawn, rook] }, commands = [wait, wait, e, wait, wait, wait]");
    assert_at(stage, "rook", 12, 7);
    assert_int_equal(pile_at(stage, 10, 7), 2);
    assert_int_equal(pile_at(stage, 8, 9), 2);
}

TEST(a_formation_needs_a_kind_for_every_post) {
    Stage *stage =
        stage_open(ROOM KINDS "formations.gun.map = [\"a.@\"], waves.formations = 1, commands = [wait, wait, wait]");
    assert_int_equal(stage->world->floor.formation, 0);
    assert_int_equal(count_coming(stage, "pawn"), 6);
}

TEST(no_wave_draws_a_kind_that_has_its_fill) {
    Stage *stage = stage_open(ROOM KINDS "enemies.rook.most-awake = 3, waves { size = 20, enemies = [rook] }\n"
                                         "place = [{ enemy = rook, at = [0, 0] }, { enemy = rook, at = [0, 14], asleep "
                                         "= true }], commands = [wait, wait, wait]");
    assert_int_equal(count_coming(stage, "rook"), 2);
}

TEST(a_bad_formation_is_refused) {
    assert_contains(stage_errors(ROOM "formations.x.map = [\"f.f\"]"), "needs one @");
    assert_contains(stage_errors(ROOM "formations.x.map = [\"f@z\"]"), "unknown character at x = 2");
}

TEST(those_whose_cell_is_taken_come_up_beside_it) {
    Stage *stage =
        stage_open(ROOM KINDS "formations.one.map = [\"f\", \".\", \"@\"], waves { formations = 1, size = 3 }\n"
                              "commands = [wait, wait, wait, e, e, wait]");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 3);
    assert_at(stage, "knight", 9, 7);
}

TEST(an_elite_leads_its_pile_with_its_affixs_perks) {
    Stage *stage = stage_open(ROOM KINDS "affixes.hard { hp = 500, modify.armour = 20, traits = [immovable] }\n"
                                         "waves { size = 3, elites = 100 }");
    stage_wait(stage, 6);
    const Entity *elite = stage_get(stage, "pawn");
    assert_ptr_equal(world_first_enemy(stage->world, elite->physics.cell), elite);
    assert_int_equal(elite->status.hp, 20);
    assert_int_equal(elite->status.xp, 3);
    assert_int_equal(creature_stat(stage->world, elite, STAT_ARMOUR), 20);
    assert_true(entity_has_trait(elite, TRAIT_IMMOVABLE));
    assert_int_equal(world_next_on_cell(stage->world, elite)->affix, 0);
}

TEST(a_source_adds_its_share_from_beside_it) {
    Stage *stage = stage_open(ROOM KINDS "enemies.stump { hp = 9, speed = 0, sends = 50 }\n"
                                         "place = [{ enemy = stump, at = [0, 0] }], commands = [wait, wait, wait]");
    assert_int_equal(count_coming(stage, "pawn"), 9);
    assert_int_equal(cell_distance(arrlast(stage->world->coming).cell, (Cell){0, 0}), 1);
}

TEST(from_the_far_end_none_comes_up_behind_him_and_a_boss_leads_in_turn) {
    Stage *stage = stage_open(
        CORRIDOR KINDS
        "knight.at = [6, 1], place = [{ hive = 9, at = [1, 1] }]\n"
        "waves { from-far-end = true, size = 99, bosses = [rook], boss-every = 1 }, commands = [wait, wait, wait]");
    assert_int_equal(count_coming(stage, "rook"), 1);
    assert_int_equal(count_coming(stage, "pawn"), 6);
    for (int32_t i = 0; i < arrcount(stage->world->coming); i++) assert_true(stage->world->coming[i].cell.x > 6);
}

TEST(a_beaten_wave_brings_the_next_sooner_and_tells_the_knight_once) {
    Stage *stage =
        stage_open(ROOM KINDS "waves { first = 1, every = 90, rest = 5 }\n"
                              "knight.triggers = [{ on = clear, do = [{ GainGold: 1 }] }], commands = [wait, wait]\n"
                              "abilities.doom { shape = blast, radius = 12, actions = [Slay] }");
    assert_int_equal(stage->world->floor.wave_clock, 89);
    stage_play(stage, "cast doom e, wait");
    assert_int_equal(stage->world->floor.wave_clock, 4);
    assert_int_equal(stage->world->knight.gold, 1);
}

TEST(calling_a_wave_still_gives_its_warning_and_stopping_the_horde_ends_them) {
    Stage *stage =
        stage_open(ROOM KINDS "waves.every = 50, abilities { ring = [{ CallWave: 200 }], hush = [StopHorde] }\n"
                              "commands = [\"cast ring e\"]");
    assert_int_equal(count_coming(stage, "pawn"), 12);
    stage_wait(stage, 2);
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 12);
    stage_play(stage, "cast hush e");
    stage_wait(stage, 60);
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 0);
    assert_int_equal(stage->world->role_counts[ROLE_CRYSTAL], 12);
}

TEST(those_awake_by_the_portal_come_through_it) {
    Stage *stage =
        stage_open(KINDS "waves { every = 9, follow = 3, size = 0 }, regions.mossy-verge { packs = 0, rooms = 0 }\n"
                         "f { region = mossy-verge, portals = [quiet-way] }, floors = [${f}, ${f}], place = [{ horde = "
                         "rook, count = 3 }]");
    World *world = stage->world;
    Entity *portal = NULL;
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL) portal = entity;
    require(portal);
    Direction side = DIRECTION_NORTH;
    grid_place(world, world_knight(world), cell_step(portal->physics.cell, DIRECTION_WEST));
    EACH_ENTITY (rook, world) {
        if (rook->role != ROLE_ENEMY) continue;
        grid_place(world, rook, cell_step(portal->physics.cell, side));
        entity_set(rook, ENTITY_AWAKE, side++ != DIRECTION_NORTH);
    }
    stage_play(stage, "e, confirm");
    assert_int_equal(world->floor.number, 2);
    assert_int_equal(count_coming(stage, "rook"), 2);
}

TEST(a_formation_that_leads_a_wave_comes_first_in_it_whatever_its_weight) {
    Stage *stage = stage_open(ROOM KINDS "formations.common { map = [\"f..@\"], weight = 100000 }\n"
                                         "formations.rare { map = [\"@..f\"], weight = 1, leads-wave = 2 }\n"
                                         "waves { formations = 1, size = 1 }");
    stage_wait(stage, 3);
    assert_int_equal(stage->world->floor.formation, stage_ref(stage, TABLE_FORMATION, "common"));
    stage_wait(stage, 6);
    assert_int_equal(stage->world->floor.formation, stage_ref(stage, TABLE_FORMATION, "rare"));
}

RUN_TESTS(cmocka_unit_test(a_wave_comes_where_and_when_it_was_marked),
          cmocka_unit_test(a_formation_faces_the_way_that_the_knight_is_heading),
          cmocka_unit_test(a_formation_needs_a_kind_for_every_post),
          cmocka_unit_test(no_wave_draws_a_kind_that_has_its_fill), cmocka_unit_test(a_bad_formation_is_refused),
          cmocka_unit_test(those_whose_cell_is_taken_come_up_beside_it),
          cmocka_unit_test(an_elite_leads_its_pile_with_its_affixs_perks),
          cmocka_unit_test(a_source_adds_its_share_from_beside_it),
          cmocka_unit_test(from_the_far_end_none_comes_up_behind_him_and_a_boss_leads_in_turn),
          cmocka_unit_test(a_beaten_wave_brings_the_next_sooner_and_tells_the_knight_once),
          cmocka_unit_test(calling_a_wave_still_gives_its_warning_and_stopping_the_horde_ends_them),
          cmocka_unit_test(those_awake_by_the_portal_come_through_it),
          cmocka_unit_test(a_formation_that_leads_a_wave_comes_first_in_it_whatever_its_weight))
