/* The shipped gifts, evolutions and passives. The knight starts at [7, 7], facing east. */
#include "duel.h"

#include "sim/progress/gifts.h"
#include "sim/stats/cooldown.h"

/* Long enough for what a gift leaves on the floor to bite. */
enum { FIRST_VOLLEY = 3 };

typedef struct Footprint {
    const char *gift;
    Cell hit, spared;
    int32_t hurt;     /* of the pile of two that is hit */
    const char *buff; /* that it leaves on them, if any */
} Footprint;

static const Footprint FOOTPRINTS[] = {
    {"claw-sweep", {8, 8}, {6, 7}, 1, NULL},         {"bee-swarm", {5, 6}, {10, 7}, 1, NULL},
    {"thorn-lance", {11, 7}, {9, 8}, 2, NULL},       {"bear-roar", {6, 6}, {12, 7}, 2, NULL},
    {"storm-acorn", {6, 6}, {10, 7}, 2, NULL},       {"frost-breath", {10, 8}, {8, 8}, 2, "chilled"},
    {"falling-oak", {11, 7}, {6, 7}, 2, NULL},       {"moon-sickles", {5, 7}, {8, 7}, 2, NULL},
    {"root-spikes", {7, 4}, {8, 8}, 2, "rooted"},    {"salmon-slap", {6, 7}, {8, 7}, 2, NULL},
    {"spore-puff", {7, 9}, {9, 7}, 2, "poisoned"},   {"honey-drip", {5, 7}, {9, 7}, 2, NULL},
    {"firefly-lantern", {9, 8}, {4, 7}, 2, NULL},    {"ursa-major", {10, 9}, {6, 7}, 2, NULL},
    {"queens-guard", {5, 7}, {10, 7}, 2, NULL},      {"briar-pike", {14, 8}, {9, 10}, 2, "rooted"},
    {"earthshaker", {7, 4}, {14, 14}, 2, "stunned"}, {"thunderhead", {7, 6}, {11, 9}, 2, NULL},
    {"wildfire", {2, 9}, {8, 7}, 2, "burning"},      {"long-winter", {14, 9}, {6, 7}, 2, "frozen"},
    {"timberfall", {12, 10}, {6, 7}, 2, NULL},       {"ember-trail", {4, 7}, {6, 6}, 2, NULL},
};

/* Of the dummies that started on the cell, wherever they have been thrown since. */
static int32_t count_hurt(const Stage *stage, Cell home) {
    int32_t count = 0;
    EACH_ENTITY (entity, stage->world)
        count += entity->role == ROLE_ENEMY && cell_equal(entity->behaviour.home, home) &&
                 entity->status.hp < entity->status.max_hp;
    return count;
}

TEST(each_gift_hits_its_own_shape) {
    for (int32_t i = 0; i < COUNT_OF(FOOTPRINTS); i++) {
        const Footprint *footprint = &FOOTPRINTS[i];
        Stage *stage = duel_open_gift(footprint->gift, false, (Cell[]){footprint->hit, footprint->spared}, 2);
        stage_wait(stage, 1);
        if (footprint->buff && !duel_has_buff(stage, "dummy", footprint->buff))
            fail_msg("%s left no %s", footprint->gift, footprint->buff);
        stage_wait(stage, FIRST_VOLLEY - 1);
        int32_t hit = count_hurt(stage, footprint->hit), spared = count_hurt(stage, footprint->spared);
        if (hit != footprint->hurt || spared) fail_msg("%s hurt %d and %d", footprint->gift, hit, spared);
        assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    }
}

TEST(a_roar_and_a_slap_throw_piles_back) {
    static const char *const GIFTS[] = {"bear-roar", "salmon-slap", "earthshaker"};
    for (int32_t i = 0; i < COUNT_OF(GIFTS); i++) {
        Stage *stage = duel_open_gift(GIFTS[i], false, &(Cell){6, 7}, 1);
        stage_wait(stage, 1);
        assert_true(duel_gap(stage, "dummy") > 1);
    }
}

TEST(embers_burn_whatever_follows) {
    Stage *stage = duel_open("cog-rat", (Cell){6, 7}, "enemies.cog-rat.hp = 1000\nknight.gifts = [ember-trail]");
    stage_play(stage, "e, e, e");
    assert_true(duel_lost_hp(stage, "foe") > 0);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(honey_slows_whatever_follows) {
    Stage *stage = duel_open("cog-rat", (Cell){3, 7}, "enemies.cog-rat.hp = 1000\nknight.gifts = [honey-drip]");
    stage_wait(stage, 1);
    assert_true(duel_has_buff(stage, "foe", "chilled"));
}

TEST(thunderhead_gathers_crystals) {
    Stage *stage =
        duel_open("dummy", (Cell){8, 7}, "knight.gifts = [thunderhead]\nplace += { crystal = 5, at = [3, 7] }");
    stage_wait(stage, 1);
    assert_int_equal(stage->world->knight.xp, 5);
}

/* With piles on every cell near him, as on a late floor. */
static int32_t damage_to_a_crowd(const char *gift, bool top_rank) {
    enum { SIDE = 13, TURNS = 24 };
    Cell cells[SIDE * SIDE];
    int32_t count = 0, total = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (i != SIDE * SIDE / 2) cells[count++] = (Cell){1 + i % SIDE, 1 + i / SIDE};
    Stage *stage = duel_open_gift(gift, top_rank, cells, count);
    stage_wait(stage, TURNS);
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_ENEMY) total += entity->status.max_hp - entity->status.hp;
    return total;
}

TEST(an_evolution_is_a_leap) {
    static const char *const PAIRS[][2] = {
        {"claw-sweep", "ursa-major"},    {"bee-swarm", "queens-guard"},  {"thorn-lance", "briar-pike"},
        {"bear-roar", "earthshaker"},    {"storm-acorn", "thunderhead"}, {"ember-trail", "wildfire"},
        {"frost-breath", "long-winter"}, {"falling-oak", "timberfall"},
    };
    for (int32_t i = 0; i < COUNT_OF(PAIRS); i++) {
        int32_t before = damage_to_a_crowd(PAIRS[i][0], true), after = damage_to_a_crowd(PAIRS[i][1], false);
        if (after < before * 3 / 2) fail_msg("%s deals %d, and %s only %d", PAIRS[i][0], before, PAIRS[i][1], after);
        Stage *stage = duel_open_gift(PAIRS[i][0], true, NULL, 0);
        gift_grant(stage->world, defs_gift(stage->defs, stage_ref(stage, TABLE_GIFT, PAIRS[i][0]))->partner);
        gifts_evolve(stage->world);
        assert_non_null(gift_held(stage->world, stage_ref(stage, TABLE_GIFT, PAIRS[i][1])));
    }
}

static int32_t first_number(const Stage *stage, Ref gift, int32_t rank) {
    Scope scope = gift_scope(stage->world, rank);
    const GiftDef *def = defs_gift(stage->defs, gift);
    require(def->numbers.count > 0);
    return formula_expect(&def->numbers.items[0].value, &scope);
}

TEST(every_rank_shows_a_gain) {
    Stage *stage = stage_open(ROOM);
    for (Ref gift = 1; gift <= defs_count(stage->defs, TABLE_GIFT); gift++)
        for (int32_t rank = 1; rank <= defs_gift(stage->defs, gift)->ranks; rank++)
            assert_true(first_number(stage, gift, rank) > (rank > 1 ? first_number(stage, gift, rank - 1) : 0));
}

TEST(a_passive_adds_what_its_card_shows) {
    static const char *const PASSIVES[][2] = {
        {"thick-fur", "armour"},    {"big-heart", "max-hp"},  {"lodestone", "pickup-radius"},
        {"honey-gut", "appetite"},  {"sharp-claws", "might"}, {"quick-wits", "haste"},
        {"long-arms", "area"},      {"keen-eye", "crit"},     {"spring-heels", "spring"},
        {"old-wisdom", "learning"},
    };
    Stage *stage = stage_open(ROOM);
    for (int32_t i = 0; i < COUNT_OF(PASSIVES); i++) {
        Ref gift = stage_ref(stage, TABLE_GIFT, PASSIVES[i][0]), stat = stage_ref(stage, TABLE_STAT, PASSIVES[i][1]);
        int32_t before = duel_stat(stage, "knight", stat);
        gift_grant(stage->world, gift);
        gift_grant(stage->world, gift);
        assert_int_equal(duel_stat(stage, "knight", stat), before + first_number(stage, gift, 2));
    }
}

TEST(long_arms_and_spring_heels_reach_the_abilities) {
    Stage *stage = duel_open_gift("thorn-lance", false, NULL, 0);
    Scope scope = gift_scope(stage->world, 1);
    const AbilityDef *lance = defs_ability(stage->defs, stage_ref(stage, TABLE_ABILITY, "thorn-lance"));
    const AbilityDef *leap = defs_ability(stage->defs, stage_ref(stage, TABLE_ABILITY, "leap"));
    int32_t reach = formula_expect(&lance->range, &scope), wait = cooldown_length(&scope, leap);
    gift_grant(stage->world, stage_ref(stage, TABLE_GIFT, "long-arms"));
    gift_grant(stage->world, stage_ref(stage, TABLE_GIFT, "spring-heels"));
    assert_true(formula_expect(&lance->range, &scope) > reach);
    assert_true(cooldown_length(&scope, leap) < wait);
}

TEST(brambles_hurt_a_biter_but_not_an_archer) {
    Stage *stage = duel_open("boiler-beetle", (Cell){8, 7},
                             "knight.gifts = [bramble-coat]\nplace += { enemy = thorn-slinger, at = [3, 7] }");
    duel_await_cast(stage, "quill-shot");
    assert_true(stage_count(stage, EVENT_DAMAGED, "foe") > 0);
    assert_int_equal(duel_lost_hp(stage, "thorn-slinger"), 0);
}

TEST(second_wind_comes_when_he_is_low_and_then_rests) {
    Stage *stage = duel_open("cog-rat", (Cell){8, 7}, "knight { hp = 36, max-hp = 100, gifts = [second-wind] }");
    stage_wait(stage, 1);
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), 0);
    stage_wait(stage, 8);
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), 1);
}

TEST(honey_gut_heals_only_with_a_meal) {
    Stage *stage = stage_open(ROOM "knight { hp = 10, max-hp = 100, gifts = [honey-gut], pack = [honey-cake] }");
    stage_wait(stage, 100);
    assert_hp(stage, "knight", 10);
    stage_play(stage, "eat honey-cake");
    assert_hp(stage, "knight", 25 + first_number(stage, stage_ref(stage, TABLE_GIFT, "honey-gut"), 1));
}

TEST(no_gift_finds_a_pile_that_he_neither_faces_nor_stands_near) {
    for (int32_t i = 0; i < COUNT_OF(FOOTPRINTS); i++) {
        Stage *stage = duel_open_gift(FOOTPRINTS[i].gift, true, &(Cell){6, 3}, 1);
        stage_wait(stage, 12);
        if (duel_lost_hp(stage, "dummy")) fail_msg("%s found it", FOOTPRINTS[i].gift);
    }
}

TEST(the_ground_behind_him_is_not_always_burning) {
    static const char *const FIRES[][2] = {{"ember-trail", "embers"}, {"wildfire", "blaze"}};
    enum { TURNS = 30 };
    for (int32_t i = 0; i < COUNT_OF(FIRES); i++) {
        Stage *stage = duel_open_gift(FIRES[i][0], true, NULL, 0);
        int32_t burning = 0;
        for (int32_t turn = 0; turn < TURNS; turn++) {
            stage_wait(stage, 1);
            burning += duel_has_hazard(stage, (Cell){6, 7}, FIRES[i][1]);
        }
        assert_in_range(burning, 1, TURNS / 2);
    }
}

RUN_TESTS(cmocka_unit_test(each_gift_hits_its_own_shape), cmocka_unit_test(a_roar_and_a_slap_throw_piles_back),
          cmocka_unit_test(embers_burn_whatever_follows), cmocka_unit_test(honey_slows_whatever_follows),
          cmocka_unit_test(thunderhead_gathers_crystals), cmocka_unit_test(an_evolution_is_a_leap),
          cmocka_unit_test(every_rank_shows_a_gain), cmocka_unit_test(a_passive_adds_what_its_card_shows),
          cmocka_unit_test(long_arms_and_spring_heels_reach_the_abilities),
          cmocka_unit_test(brambles_hurt_a_biter_but_not_an_archer),
          cmocka_unit_test(second_wind_comes_when_he_is_low_and_then_rests),
          cmocka_unit_test(honey_gut_heals_only_with_a_meal),
          cmocka_unit_test(no_gift_finds_a_pile_that_he_neither_faces_nor_stands_near),
          cmocka_unit_test(the_ground_behind_him_is_not_always_burning))
