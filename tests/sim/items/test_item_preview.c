/* What aiming promises is what happens, and it gives no secret away. */
#include "kit.h"
#include "sim/query/preview.h"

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

static void assert_same_area(const World *world, const Preview *preview) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        if (event->type != EVENT_CAST_CELL || event->who.role != ROLE_KNIGHT) continue;
        require(count < arrcount(preview->area));
        assert_true(cell_equal(event->to, preview->area[count++]));
    }
    assert_int_equal(count, arrcount(preview->area));
}

/* Returns how many deaths were foretold. */
static int32_t compare(World *world, Command command, Preview *preview) {
    Cell origin = world_knight(world)->physics.cell;
    uint64_t before = world_hash(world);
    flight_preview(world, command, preview);
    assert_int_equal(world_hash(world), before);
    assert_true(turn_play(world, command));

    const Event *flight = find_event(world, command.type == COMMAND_ZAP ? EVENT_ZAPPED : EVENT_THROWN, (Handle){0});
    require(flight);
    assert_true(cell_equal(flight->to, preview->flight.end));
    assert_int_equal(arrcount(preview->path), cell_distance(origin, flight->to));
    assert_same_area(world, preview);
    int32_t deaths = 0;
    for (int32_t i = 0; i < arrcount(preview->casualties); i++) {
        const Casualty *casualty = &preview->casualties[i];
        bool died = find_event(world, EVENT_DIED, casualty->enemy) != NULL;
        assert_true(died || (!casualty->dies && damage_to(world, casualty->enemy) >= casualty->certain_damage));
        deaths += casualty->dies;
    }
    return deaths;
}

TEST(the_preview_equals_the_flight_of_every_item) {
    Stage *stage = stage_open(KIT CROWD);
    Preview preview = {0};
    int32_t deaths = 0;
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        const ItemDef *def = defs_item(stage->defs, kind);
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            kit_restart(stage, (uint64_t)kind * SEEDS + (uint64_t)seed);
            Entity *item = kit_give(stage, kind);
            if (seed % 3 == 0) kit_play(stage, "wield", def->launcher ? kit_give(stage, def->launcher) : item, "");
            CommandType how = item_has_charges(def) && seed > 1 ? COMMAND_ZAP : COMMAND_THROW;
            deaths += compare(stage->world, aim(how, item, (Direction)(seed % 4 + 1)), &preview);
        }
    }
    assert_true(deaths > 200);
    flight_preview_free(&preview);
}

TEST(it_gives_the_chance_the_damage_and_who_dies) {
    Stage *stage = stage_open(
        KIT CORRIDOR "items.pin { accuracy = 80, thrown-damage = \"1d5 + 4\", pierce = 1 }\n"
                     "enemies.dummy.evasion = 50, knight.pack = [pin]\n"
                     "place = [ { enemy = dummy, at = [3, 1], hp = 5 }, { enemy = dummy, at = [6, 1], hp = 6 } ]");
    Preview preview = {0};
    flight_preview(stage->world, stage_command(stage, "throw pin e"), &preview);
    assert_int_equal(preview.flight.chance, 40);
    assert_int_equal(arrcount(preview.path), 5);
    require(arrcount(preview.casualties) == 2);
    assert_int_equal(preview.casualties[0].damage, 7);
    assert_true(preview.casualties[0].dies);
    assert_false(preview.casualties[1].dies); /* only with luck */
    flight_preview_free(&preview);
}

TEST(a_thrown_weapon_keeps_its_perks_until_it_lands) {
    Stage *stage =
        stage_open(KIT CORRIDOR "items.club.modify.might = 100, knight.pack = [ { item = club, equipped = true } ]\n"
                                "place = [ { enemy = dummy, at = [3, 1], hp = 12 } ]");
    Preview preview = {0};
    assert_int_equal(compare(stage->world, stage_command(stage, "throw club e"), &preview), 1);
    assert_int_equal(stage->world->knight.stats.of[STAT_MIGHT], 0);
    flight_preview_free(&preview);
}

static void assert_unknowns_aim_alike(Stage *stage, Category category, CommandType how) {
    Preview preview = {0};
    Flight first = {0};
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        if (defs_item(stage->defs, kind)->category != category) continue;
        kit_restart(stage, 1);
        const Entity *item = kit_give(stage, kind);
        flight_preview(stage->world, aim(how, item, DIRECTION_WEST), &preview);
        assert_false(preview.effect_known);
        assert_int_equal(arrcount(preview.area) + arrcount(preview.casualties), 0);
        flight_preview(stage->world, aim(how, item, DIRECTION_EAST), &preview);
        if (!first.length) first = preview.flight;
        assert_int_equal(preview.flight.length, first.length);
        assert_int_equal(preview.flight.chance, first.chance);
    }
    assert_true(first.length > 0);
    flight_preview_free(&preview);
}

TEST(it_tells_nothing_about_an_unidentified_item) {
    Stage *stage = stage_open(ROOM "unidentified = true, knight.at = [2, 7], enemies.mark { hp = 1 }\n"
                                   "place = [ { enemy = mark, at = [0, 7] } ]");
    assert_unknowns_aim_alike(stage, CATEGORY_POTION, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_SCROLL, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_WAND, COMMAND_THROW);
    assert_unknowns_aim_alike(stage, CATEGORY_WAND, COMMAND_ZAP);
}

TEST(it_names_nobody_who_is_in_the_dark) {
    Stage *stage = stage_open(KIT "map = [\"::::::::\"], knight { at = [0, 0], pack = [pin] }\n"
                                  "place = [ { enemy = dummy, at = [6, 0] } ]");
    Preview preview = {0};
    flight_preview(stage->world, stage_command(stage, "throw pin e"), &preview);
    assert_null(preview.flight.target);
    assert_int_equal(arrcount(preview.casualties), 0);
    flight_preview_free(&preview);
}

RUN_TESTS(cmocka_unit_test(the_preview_equals_the_flight_of_every_item),
          cmocka_unit_test(it_gives_the_chance_the_damage_and_who_dies),
          cmocka_unit_test(a_thrown_weapon_keeps_its_perks_until_it_lands),
          cmocka_unit_test(it_tells_nothing_about_an_unidentified_item),
          cmocka_unit_test(it_names_nobody_who_is_in_the_dark))
