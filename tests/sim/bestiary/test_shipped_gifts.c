/* The shipped gifts, branches, evolutions and passives. The knight starts at [7, 7], facing east. */
#include "duel.h"

#include <string.h>

#include "sim/progress/gifts.h"
#include "sim/stats/cooldown.h"

/* Long enough for what a gift leaves on the floor to bite. */
enum { FIRST_VOLLEY = 6 };

typedef struct Footprint {
    const char *gift;
    Cell hit, spared;
    int32_t hurt;     /* of the pile of two that is hit */
    const char *buff; /* that it leaves on them, if any */
} Footprint;

/* Each gift at its first rank, its two branches at their top rank, and its evolution. */
static const Footprint FOOTPRINTS[] = {
    {"claw-sweep", {8, 8}, {6, 7}, 1, NULL},
    {"whirling-claws", {6, 7}, {11, 7}, 1, NULL},
    {"digging-claws", {11, 7}, {8, 8}, 2, NULL},
    {"ursa-major", {10, 9}, {6, 7}, 2, NULL},
    {"bee-swarm", {5, 6}, {10, 7}, 1, NULL},
    {"beeline", {12, 7}, {6, 7}, 2, "poisoned"},
    {"snow-bees", {5, 6}, {10, 7}, 1, "chilled"},
    {"queens-guard", {5, 7}, {10, 7}, 2, NULL},
    {"thorn-lance", {11, 7}, {9, 8}, 2, NULL},
    {"thorn-fan", {11, 9}, {14, 7}, 2, NULL},
    {"storm-lance", {14, 7}, {9, 8}, 2, "stunned"},
    {"briar-pike", {14, 8}, {9, 10}, 2, "rooted"},
    {"bear-roar", {6, 6}, {12, 7}, 2, NULL},
    {"bellow", {10, 8}, {6, 7}, 2, NULL},
    {"cold-snarl", {5, 7}, {12, 7}, 2, "frozen"},
    {"earthshaker", {7, 4}, {14, 14}, 2, "stunned"},
    {"storm-acorn", {6, 6}, {10, 7}, 2, NULL},
    {"crossed-bolts", {7, 2}, {8, 8}, 2, NULL},
    {"roast-acorn", {6, 6}, {10, 7}, 2, "burning"},
    {"thunderhead", {7, 6}, {11, 9}, 2, NULL},
    {"ember-trail", {4, 7}, {6, 6}, 2, NULL},
    {"ring-of-fire", {9, 7}, {8, 7}, 2, NULL},
    {"rime-trail", {4, 8}, {8, 7}, 2, "chilled"},
    {"wildfire", {2, 9}, {8, 7}, 2, "burning"},
    {"frost-breath", {10, 8}, {8, 8}, 2, "chilled"},
    {"icicle", {14, 7}, {10, 8}, 2, "frozen"},
    {"dragon-breath", {10, 8}, {8, 8}, 2, "burning"},
    {"long-winter", {14, 9}, {6, 7}, 2, "frozen"},
    {"falling-oak", {11, 7}, {6, 7}, 2, NULL},
    {"rolling-log", {12, 8}, {6, 7}, 2, NULL},
    {"blasted-oak", {13, 7}, {6, 7}, 2, "stunned"},
    {"timberfall", {12, 10}, {6, 7}, 2, NULL},
    {"moon-sickles", {5, 7}, {8, 7}, 2, NULL},
    {"full-moon", {10, 7}, {5, 7}, 2, NULL},
    {"new-moon", {8, 7}, {9, 7}, 2, NULL},
    {"harvest-moon", {10, 7}, {8, 7}, 2, NULL},
    {"root-spikes", {7, 4}, {8, 8}, 2, "rooted"},
    {"root-ball", {6, 6}, {7, 2}, 2, "rooted"},
    {"frost-heave", {7, 2}, {8, 8}, 2, "frozen"},
    {"world-tree", {11, 11}, {9, 8}, 2, "rooted"},
    {"salmon-slap", {6, 7}, {8, 7}, 2, NULL},
    {"tail-flick", {7, 4}, {5, 7}, 2, NULL},
    {"frozen-salmon", {5, 7}, {8, 7}, 2, "chilled"},
    {"salmon-run", {2, 9}, {8, 7}, 2, NULL},
    {"spore-puff", {7, 9}, {9, 7}, 2, "poisoned"},
    {"fairy-ring", {9, 7}, {8, 7}, 2, "poisoned"},
    {"madcap", {10, 8}, {7, 9}, 2, "confused"},
    {"death-cap", {9, 9}, {12, 7}, 2, "poisoned"},
    {"honey-drip", {5, 7}, {9, 7}, 2, NULL},
    {"honey-moat", {10, 7}, {5, 7}, 2, NULL},
    {"hot-toffee", {11, 7}, {5, 7}, 2, "rooted"},
    {"golden-tide", {2, 9}, {8, 7}, 2, "chilled"},
    {"firefly-lantern", {9, 8}, {4, 7}, 2, NULL},
    {"glow-worm", {7, 4}, {8, 8}, 2, NULL},
    {"lightning-bug", {9, 7}, {2, 7}, 2, NULL},
    {"midsummer-night", {9, 8}, {4, 7}, 2, NULL},
    {"cloudburst", {11, 7}, {6, 7}, 2, NULL},
    {"hailstorm", {11, 7}, {6, 7}, 2, "chilled"},
    {"thunder-shower", {14, 7}, {9, 9}, 2, NULL},
    {"monsoon", {12, 7}, {5, 7}, 2, NULL},
    {"conker", {12, 7}, {9, 8}, 2, NULL},
    {"strung-conker", {6, 6}, {10, 7}, 2, NULL},
    {"roast-conker", {11, 7}, {6, 7}, 2, NULL},
    {"conqueror", {14, 7}, {9, 8}, 2, NULL},
    {"whirlwind", {12, 7}, {6, 7}, 2, NULL},
    {"tailwind", {3, 7}, {9, 7}, 2, NULL},
    {"fire-whirl", {12, 7}, {6, 7}, 2, "burning"},
    {"tempest", {12, 7}, {5, 7}, 2, "confused"},
    {"seed-pod", {8, 8}, {10, 7}, 2, NULL},
    {"star-anise", {7, 2}, {8, 8}, 2, NULL},
    {"snowberry", {9, 7}, {7, 2}, 2, "frozen"},
    {"dynamite-tree", {10, 7}, {12, 7}, 2, NULL},
    {"skipping-stone", {9, 9}, {9, 7}, 2, NULL},
    {"flat-stone", {13, 7}, {9, 9}, 2, NULL},
    {"flint", {9, 9}, {9, 7}, 2, "burning"},
    {"rockslide", {12, 12}, {9, 7}, 2, NULL},
    {"flour-bag", {4, 7}, {9, 7}, 2, "dazzled"},
    {"millers-sneeze", {10, 8}, {4, 7}, 2, "dazzled"},
    {"pepper-pot", {4, 7}, {9, 7}, 2, "burning"},
    {"dust-explosion", {3, 8}, {10, 7}, 2, NULL},
};

/* Of the dummies that started on the cell, wherever they have been thrown since. */
static int32_t count_hurt(const Stage *stage, Cell home) {
    int32_t count = 0;
    EACH_ENTITY (entity, stage->world)
        count += entity->role == ROLE_ENEMY && cell_equal(entity->behaviour.home, home) &&
                 entity->status.hp < entity->status.max_hp;
    return count;
}

static bool has_applied(const Stage *stage, const char *buff) {
    for (int32_t i = 0; i < arrcount(stage->events); i++)
        if (stage->events[i].type == EVENT_BUFF_APPLIED &&
            stage_event_ref(&stage->events[i]) == stage_ref(stage, TABLE_BUFF, buff))
            return true;
    return false;
}

static bool has_dealt(const Stage *stage, Ref element) {
    for (int32_t i = 0; i < arrcount(stage->events); i++)
        if (stage->events[i].type == EVENT_DAMAGED && stage->events[i].damaged.element == element) return true;
    return false;
}

static bool card_shows(const Stage *stage, Cell cell) {
    const HeldGift *held = &stage->world->knight.gifts[0];
    Cell *cells = NULL, home = world_knight(stage->world)->physics.cell;
    bool is_shown = false;
    gift_pattern(stage->world, held->gift, held->rank, &cells);
    for (int32_t i = 0; i < arrcount(cells); i++)
        is_shown |= cell_equal(cells[i], (Cell){cell.x - home.x, cell.y - home.y});
    arrfree(cells);
    return is_shown;
}

static Stage *open_footprint(const Footprint *footprint) {
    Stage *stage = duel_open_gift(footprint->gift, false, (Cell[]){footprint->hit, footprint->spared}, 2);
    const HeldGift *held = &stage->world->knight.gifts[0];
    const GiftDef *def = defs_gift(stage->defs, held->gift);
    while (def->type == GIFT_BRANCH && held->rank < def->ranks) gift_grant(stage->world, held->gift);
    return stage;
}

TEST(each_gift_hits_the_cells_on_its_card_with_the_element_on_its_card) {
    for (int32_t i = 0; i < COUNT_OF(FOOTPRINTS); i++) {
        const Footprint *footprint = &FOOTPRINTS[i];
        Stage *stage = open_footprint(footprint);
        if (!card_shows(stage, footprint->hit) || card_shows(stage, footprint->spared))
            fail_msg("the card of %s shows other cells", footprint->gift);
        stage_wait(stage, FIRST_VOLLEY);
        if (footprint->buff && !has_applied(stage, footprint->buff))
            fail_msg("%s left no %s", footprint->gift, footprint->buff);
        if (!has_dealt(stage, gift_element(stage->defs, defs_gift(stage->defs, stage->world->knight.gifts[0].gift))))
            fail_msg("%s did not deal its element", footprint->gift);
        int32_t hit = count_hurt(stage, footprint->hit), spared = count_hurt(stage, footprint->spared);
        if (hit != footprint->hurt || spared) fail_msg("%s hurt %d and %d", footprint->gift, hit, spared);
        if (duel_lost_hp(stage, "knight")) fail_msg("%s hurt the knight", footprint->gift);
    }
}

static bool is_listed(const char *gift) {
    for (int32_t i = 0; i < COUNT_OF(FOOTPRINTS); i++)
        if (strcmp(FOOTPRINTS[i].gift, gift) == 0) return true;
    return false;
}

static bool covers_the_same(const World *world, const GiftDef *stem, const GiftDef *branch) {
    Cell *before = NULL, *after = NULL;
    gift_pattern(world, stem->head.ref, stem->fork_rank, &before);
    gift_pattern(world, branch->head.ref, stem->fork_rank, &after);
    bool same = arrcount(before) == arrcount(after) && memcmp(before, after, arrlenu(before) * sizeof *before) == 0;
    arrfree(before);
    arrfree(after);
    return same;
}

TEST(every_gift_forks_at_its_third_rank_into_another_shape_or_element) {
    Stage *stage = stage_open(ROOM);
    for (Ref gift = 1; gift <= defs_count(stage->defs, TABLE_GIFT); gift++) {
        const GiftDef *def = defs_gift(stage->defs, gift);
        if (def->ability && !is_listed(def->head.id)) fail_msg("%s is not among the footprints", def->head.id);
        if (def->type != GIFT_ACTIVE) continue;
        assert_int_equal(def->fork_rank, 3);
        assert_int_equal(def->forks.count, 2);
        for (int32_t i = 0; i < def->forks.count; i++) {
            const GiftDef *branch = defs_gift(stage->defs, def->forks.items[i]);
            if (covers_the_same(stage->world, def, branch) &&
                gift_element(stage->defs, def) == gift_element(stage->defs, branch))
                fail_msg("%s is only %s with other numbers", branch->head.id, def->head.id);
        }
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

/* With piles on every cell near him, as on a late floor. Each gift is at its top rank. */
static int32_t damage_to_a_crowd(const char *gift) {
    enum { SIDE = 13, TURNS = 24 };
    Cell cells[SIDE * SIDE];
    int32_t count = 0, total = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (i != SIDE * SIDE / 2) cells[count++] = (Cell){1 + i % SIDE, 1 + i / SIDE};
    Stage *stage = duel_open_gift(gift, true, cells, count);
    stage_wait(stage, TURNS);
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_ENEMY) total += entity->status.max_hp - entity->status.hp;
    return total;
}

TEST(an_evolution_is_a_leap_from_either_branch) {
    enum { FAMILY = 4 };
    for (const Footprint *family = FOOTPRINTS; family < FOOTPRINTS + COUNT_OF(FOOTPRINTS); family += FAMILY) {
        const char *evolution = family[FAMILY - 1].gift;
        int32_t after = damage_to_a_crowd(evolution);
        for (int32_t i = 1; i < FAMILY - 1; i++) {
            int32_t before = damage_to_a_crowd(family[i].gift);
            if (after < before * 5 / 4)
                fail_msg("%s deals %d, and %s only %d", family[i].gift, before, evolution, after);
            World *world = duel_open_gift(family[i].gift, true, NULL, 0)->world;
            gift_grant(world, defs_gift(world->defs, world->knight.gifts[0].gift)->partner);
            gifts_evolve(world);
            assert_string_equal(defs_gift(world->defs, world->knight.gifts[0].gift)->head.id, evolution);
        }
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

RUN_TESTS(cmocka_unit_test(each_gift_hits_the_cells_on_its_card_with_the_element_on_its_card),
          cmocka_unit_test(every_gift_forks_at_its_third_rank_into_another_shape_or_element),
          cmocka_unit_test(a_roar_and_a_slap_throw_piles_back), cmocka_unit_test(embers_burn_whatever_follows),
          cmocka_unit_test(honey_slows_whatever_follows), cmocka_unit_test(thunderhead_gathers_crystals),
          cmocka_unit_test(an_evolution_is_a_leap_from_either_branch), cmocka_unit_test(every_rank_shows_a_gain),
          cmocka_unit_test(a_passive_adds_what_its_card_shows),
          cmocka_unit_test(long_arms_and_spring_heels_reach_the_abilities),
          cmocka_unit_test(brambles_hurt_a_biter_but_not_an_archer),
          cmocka_unit_test(second_wind_comes_when_he_is_low_and_then_rests),
          cmocka_unit_test(honey_gut_heals_only_with_a_meal),
          cmocka_unit_test(no_gift_finds_a_pile_that_he_neither_faces_nor_stands_near),
          cmocka_unit_test(the_ground_behind_him_is_not_always_burning))
