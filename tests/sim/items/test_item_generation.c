/* New items and loot tables: what is rolled covers exactly its range. */
#include "kit.h"

#include "sim/items/loot.h"

enum { ROLLS = 1000, FLOORS = 12, MIDDLE_BIT = 16 };

/* A bit for each value that was seen, about a middle so that negative ones fit. */
typedef struct Rolls {
    uint32_t values_in_charges, blessed_increments, cursed_increments;
    int32_t curses;
} Rolls;

static uint32_t span(int32_t low, int32_t high) {
    return (2u << (MIDDLE_BIT + high)) - (1u << (MIDDLE_BIT + low));
}

static Rolls roll(const Stage *stage, const char *id) {
    Rolls rolls = {0};
    for (int32_t i = 0; i < ROLLS; i++) {
        const Entity *item = item_create(stage->world, stage_ref(stage, TABLE_ITEM, id));
        bool cursed = entity_has(item, ENTITY_CURSED);
        int32_t units = item->item.value / CHARGE_VALUE;
        if (units) assert_int_equal(item->item.value % CHARGE_VALUE, 0);
        rolls.values_in_charges |= span(units, units);
        *(cursed ? &rolls.cursed_increments : &rolls.blessed_increments) |=
            span(item->item.increment, item->item.increment);
        rolls.curses += cursed;
    }
    return rolls;
}

TEST(a_new_wand_or_staff_is_worth_fifty_times_two_to_ten) {
    Stage *stage = stage_open(KIT CORRIDOR);
    assert_int_equal(roll(stage, "rod").values_in_charges, span(2, 10));
    assert_int_equal(roll(stage, "staff-of-striking").values_in_charges, span(2, 10));
    assert_int_equal(roll(stage, "club").values_in_charges, span(0, 0));
}

TEST(armour_and_rings_get_one_to_five_or_minus_that_if_cursed) {
    Stage *stage = stage_open(KIT CORRIDOR "curses = 30");
    const char *const ids[] = {"vest", "band", "club"};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Rolls rolls = roll(stage, ids[i]);
        bool worn = strcmp(ids[i], "club") != 0;
        assert_int_equal(rolls.blessed_increments, worn ? span(1, 5) : span(0, 0));
        assert_int_equal(rolls.cursed_increments, worn ? span(-5, -1) : span(0, 0));
        assert_in_range(rolls.curses, 250, 350);
    }
}

TEST(a_protected_template_is_never_cursed) {
    Stage *stage = stage_open(KIT CORRIDOR "curses = 100, items.vest.protected = true");
    assert_int_equal(roll(stage, "vest").curses, 0);
    assert_int_equal(roll(stage, "band").curses, ROLLS);
}

/* Adds up, by template, what the table gives on a floor. Every draw must give something. */
static void tally_loot(Stage *stage, const char *table, int32_t floor, int32_t *tally) {
    World *world = stage->world;
    const Cell cell = {5, 1};
    world->floor.number = floor;
    for (int32_t i = 0; i < ROLLS; i++) {
        loot_give(world, stage_ref(stage, TABLE_LOOT, table), (ItemPlace){.cell = cell}, false);
        assert_true(grid_holds(&world->grid, cell, ROLE_ITEM));
        for (const Entity *item; (item = world_first_at(world, cell, ROLE_ITEM));) {
            tally[item->kind]++;
            entity_destroy(world, item->handle);
        }
    }
}

static int32_t *new_tally(Stage *stage) {
    return ARENA_NEW(&stage->arena, int32_t, defs_count(stage->defs, TABLE_ITEM) + 1);
}

TEST(loot_follows_weights_counts_and_floors) {
    Stage *stage =
        stage_open(KIT CORRIDOR "loot.inner = [ { item = pin, count = 2 } ]\n"
                                "loot.outer = [ { loot = inner, weight = 30 }, club, { item = band, weight = 0 }\n"
                                "  { item = rod, from-floor = 3 }, { item = vest, to-floor = 1 } ]");
    int32_t *tally = new_tally(stage);
    tally_loot(stage, "outer", 2, tally);
    int32_t clubs = tally[stage_ref(stage, TABLE_ITEM, "club")];
    assert_in_range(clubs, 200, 300);
    assert_int_equal(tally[stage_ref(stage, TABLE_ITEM, "pin")], 2 * (ROLLS - clubs));
}

TEST(one_draw_gives_a_bounded_number_however_its_counts_multiply) {
    Stage *stage = stage_open(KIT CORRIDOR "loot.heap = [ { item = pin, count = 9000 } ]\n"
                                           "loot.hoard = [ { loot = heap, count = 9000 } ]");
    loot_give(stage->world, stage_ref(stage, TABLE_LOOT, "hoard"), (ItemPlace){.cell = {5, 1}}, false);
    assert_in_range(kit_on_ground(stage, NULL), 100, 200);
}

TEST(every_shipped_item_can_be_found_and_no_table_is_ever_empty) {
    Stage *stage = stage_open(CORRIDOR);
    int32_t *tally = new_tally(stage);
    for (int32_t floor = 1; floor <= FLOORS; floor++) {
        tally_loot(stage, "floor", floor, tally);
        tally_loot(stage, "chest", floor, tally);
        tally_loot(stage, "treasure", floor, tally);
    }
    const ShopDef *stores = defs_shop(stage->defs, stage_ref(stage, TABLE_SHOP, "hive-stores"));
    for (int32_t i = 0; i < stores->wares.count; i++) tally[stores->wares.items[i].item]++;
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++)
        if (!tally[kind] && defs_item(stage->defs, kind)->category != CATEGORY_KEY) /* a key lies by its gate */
            fail_msg("%s is in no loot", defs_item(stage->defs, kind)->head.id);
}

RUN_TESTS(cmocka_unit_test(a_new_wand_or_staff_is_worth_fifty_times_two_to_ten),
          cmocka_unit_test(armour_and_rings_get_one_to_five_or_minus_that_if_cursed),
          cmocka_unit_test(a_protected_template_is_never_cursed),
          cmocka_unit_test(loot_follows_weights_counts_and_floors),
          cmocka_unit_test(one_draw_gives_a_bounded_number_however_its_counts_multiply),
          cmocka_unit_test(every_shipped_item_can_be_found_and_no_table_is_ever_empty))
