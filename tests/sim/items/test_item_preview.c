/* What aiming promises is what happens, and it gives no secret away. */
#include "kit.h"

#include "sim/items/flight.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

enum { SEEDS = 12 };

#define CROWD                                                                                                          \
    "map = [\"...........\", \"..#.....#..\", \"...........\", \"...........\", \"....#......\", \"...........\"\n"    \
    "       \"...........\"], knight { at = [5, 3], stats { accuracy = 100, sight = 30 } }\n"                          \
    "enemies.frail { hp = 7, max-stacking = 3, behaviour = stand }\n"                                                  \
    "enemies.plated { hp = 14, max-stacking = 2, armour = 5, behaviour = stand }\n"                                    \
    "place = [ { horde = frail, count = 20 }, { horde = plated, count = 10 }, { horde = dummy, count = 5 } ]\n"

static Command aim(CommandType type, const Entity *item, Direction direction) {
    return (Command){.type = type, .direction = direction, .item_id = item->handle.generation};
}

/* The first one about `who`, or about anyone if that is unset. */
static const Event *find_event(const World *world, EventType type, Handle who) {
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (world->events[i].type == type && (!handle_is_set(who) || handle_equal(world->events[i].who.handle, who)))
            return &world->events[i];
    return NULL;
}

static int32_t damage_to(const World *world, Handle enemy) {
    int32_t total = 0;
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (world->events[i].type == EVENT_DAMAGED && handle_equal(world->events[i].who.handle, enemy))
            total += world->events[i].damaged.amount;
    return total;
}

/* Returns how many deaths were foretold. Every shot hits, and there are no gifts, so it is behind all that happens. */
static int32_t compare(Stage *stage, Command command) {
    World *world = stage->world;
    Cell origin = world_knight(world)->physics.cell;
    uint64_t before = world_hash(world);
    const Forecast *preview = forecast_of(stage_forecaster(stage), command);
    assert_int_equal(world_hash(world), before);
    int32_t deaths = 0, unforetold = 0;
    Handle *in_sight = NULL;
    EACH_ENTITY (enemy, world)
        if (enemy->role == ROLE_ENEMY && grid_is(&world->grid, enemy->physics.cell, TILE_VISIBLE))
            arrput(in_sight, enemy->handle);
    assert_true(turn_play(world, command));

    const Event *flight = find_event(world, command.type == COMMAND_ZAP ? EVENT_ZAPPED : EVENT_THROWN, (Handle){0});
    require(flight);
    assert_true(cell_equal(flight->to, preview->flight.end));
    assert_int_equal(arrcount(preview->path), cell_distance(origin, flight->to));
    for (int32_t i = 0; i < arrcount(preview->casualties); i++) {
        const Casualty *casualty = &preview->casualties[i];
        assert_int_equal(casualty->dies, find_event(world, EVENT_DIED, casualty->enemy) != NULL);
        assert_int_equal(casualty->damage, damage_to(world, casualty->enemy));
        deaths += casualty->dies;
    }
    for (int32_t i = 0; i < arrcount(in_sight); i++) unforetold += find_event(world, EVENT_DIED, in_sight[i]) != NULL;
    arrfree(in_sight);
    assert_int_equal(unforetold, deaths);
    return deaths;
}

TEST(the_preview_equals_the_flight_of_every_item) {
    Stage *stage = stage_open(KIT CROWD);
    int32_t deaths = 0;
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        const ItemDef *def = defs_item(stage->defs, kind);
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            kit_restart(stage, (uint64_t)kind * SEEDS + (uint64_t)seed);
            Entity *item = kit_give(stage, kind);
            if (seed % 3 == 0) kit_play(stage, "wield", def->launcher ? kit_give(stage, def->launcher) : item, "");
            CommandType how = item_has_charges(def) && seed > 1 ? COMMAND_ZAP : COMMAND_THROW;
            deaths += compare(stage, aim(how, item, (Direction)(seed % 4 + 1)));
        }
    }
    assert_true(deaths > 200);
}

TEST(it_gives_the_chance_the_damage_and_who_dies) {
    Stage *stage = stage_open(
        KIT CORRIDOR "items.pin { accuracy = 80, thrown-damage = 5, pierce = 1 }\n"
                     "enemies.dummy.evasion = 50, knight.pack = [pin]\n"
                     "place = [ { enemy = dummy, at = [3, 1], hp = 5 }, { enemy = dummy, at = [6, 1], hp = 6 } ]");
    const Forecast *preview = stage_forecast(stage, "throw pin e");
    assert_int_equal(preview->flight.chance, 40);
    assert_int_equal(arrcount(preview->path), 5);
    require(arrcount(preview->casualties) == 2);
    assert_int_equal(preview->casualties[0].damage, 5);
    assert_true(preview->casualties[0].dies);
    assert_false(preview->casualties[1].dies);
}

TEST(a_thrown_weapon_keeps_its_perks_until_it_lands) {
    Stage *stage =
        stage_open(KIT CORRIDOR "items.club.modify.might = 100, knight.pack = [ { item = club, equipped = true } ]\n"
                                "place = [ { enemy = dummy, at = [3, 1], hp = 12 } ]");
    assert_int_equal(compare(stage, stage_command(stage, "throw club e")), 1);
    assert_int_equal(stage->world->knight.stats.of[STAT_MIGHT], 0);
}

static void assert_unknowns_aim_alike(Stage *stage, Category category, CommandType how) {
    Flight first = {0};
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        if (defs_item(stage->defs, kind)->category != category) continue;
        kit_restart(stage, 1);
        const Entity *item = kit_give(stage, kind);
        const Forecast *preview = forecast_of(stage_forecaster(stage), aim(how, item, DIRECTION_WEST));
        assert_false(preview->effect_known);
        assert_int_equal(arrcount(preview->area) + arrcount(preview->casualties), 0);
        preview = forecast_of(stage_forecaster(stage), aim(how, item, DIRECTION_EAST));
        if (!first.length) first = preview->flight;
        assert_int_equal(preview->flight.length, first.length);
        assert_int_equal(preview->flight.chance, first.chance);
    }
    assert_true(first.length > 0);
}

TEST(it_tells_nothing_about_an_unidentified_item) {
    Stage *stage = stage_open(ROOM "unidentified = true, knight.at = [2, 7], enemies.mark { hp = 1 }\n"
                                   "place = [ { enemy = mark, at = [0, 7] } ]");
    assert_unknowns_aim_alike(stage, CATEGORY_POTION, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_SCROLL, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_WAND, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_WAND, COMMAND_ZAP);
}

TEST(it_is_the_same_whether_the_real_roll_hits_or_misses) {
    Stage *stage = stage_open(KIT CORRIDOR "items.pin { accuracy = 50, thrown-damage = 5 }, knight.pack = [pin]\n"
                                           "place = [ { enemy = dummy, at = [3, 1], hp = 5 } ]");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        stage->world->combat_rng = rng_stream(seed, "combat");
        const Forecast *preview = stage_forecast(stage, "throw pin e");
        require(arrcount(preview->casualties) == 1);
        assert_true(preview->casualties[0].dies);
        assert_int_equal(arrcount(forecast_of_miss(stage->forecaster, preview->command, 0)->casualties), 0);
    }
}

TEST(it_takes_no_credit_for_what_gifts_kill_elsewhere) {
    Stage *stage = stage_open(
        KIT CORRIDOR "gifts.g.ability { shape = blast, actions = [{ DealDamage: 9 }] }\n"
                     "knight { at = [2, 1], pack = [pin], gifts = [g] }\n"
                     "place = [ { enemy = dummy, at = [1, 1], hp = 1 }, { enemy = dummy, at = [6, 1], hp = 1 } ]");
    const Forecast *preview = stage_forecast(stage, "throw pin e");
    require(arrcount(preview->casualties) == 1);
    assert_cell(preview->casualties[0].cell, 6, 1);
}

TEST(it_names_nobody_who_is_in_the_dark) {
    Stage *stage = stage_open(KIT "map = [\"::::::::\"], knight { at = [0, 0], pack = [pin] }\n"
                                  "place = [ { enemy = dummy, at = [6, 0] } ]");
    const Forecast *preview = stage_forecast(stage, "throw pin e");
    assert_null(preview->flight.target);
    assert_int_equal(arrcount(preview->path), 2); /* as far as his glow, and not to where it would stop */
    assert_int_equal(arrcount(preview->casualties), 0);
}

RUN_TESTS(cmocka_unit_test(the_preview_equals_the_flight_of_every_item),
          cmocka_unit_test(it_gives_the_chance_the_damage_and_who_dies),
          cmocka_unit_test(a_thrown_weapon_keeps_its_perks_until_it_lands),
          cmocka_unit_test(it_tells_nothing_about_an_unidentified_item),
          cmocka_unit_test(it_is_the_same_whether_the_real_roll_hits_or_misses),
          cmocka_unit_test(it_takes_no_credit_for_what_gifts_kill_elsewhere),
          cmocka_unit_test(it_names_nobody_who_is_in_the_dark))
