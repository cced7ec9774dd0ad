/* Every shipped item does what its description says, and can be wielded and thrown. */
#include "trial.h"

#include "content/content.h"
#include "hocon/write.h"

#define WAITS "wait, wait, wait, wait, wait, wait, wait"

typedef struct Expected {
    const char *id, *effects;
} Expected;

static const Expected WEAPONS[] = {
    {"short-sword", "strikes"},
    {"boar-spear", "strikes 2"},
    {"felling-axe", "fells, strikes 3"},
    {"mill-maul", "shoves 2, strikes 2"},
    {"thorn-whip", "rooted, strikes"},
    {"hay-scythe", "strikes 6"},
    {"conker-flail", "strikes 4"},
    {"stinger-rapier", "+crit, poisoned, strikes"},
    {"ember-poker", "+glow, fire, harms 2, strikes"},
    {"frying-pan", "+armour, strikes 2, stunned 2"},
    {"leech-sickle", "strikes"},
    {"tuning-fork", "strikes 4"},
    {"icicle-pick", "chilled, strikes"},
    {"minute-hand", "+haste, strikes 6"},
    {"forge-bellows", "shoves 6, strikes 6"},
    {"honey-dipper", "chilled 8, strikes"},
    {"yew-bow", "+accuracy, strikes"},
    {"brass-crossbow", "+sight, shoves, strikes"},
    {"catapult", "strikes"},
    {"blunderbuss", "afraid, strikes"},
    {0},
};

static const Expected AMMUNITION[] = {
    {"dart", "harms 2"},
    {"arrow", "harms 6"},
    {"fire-arrow", "burning 2, harms 2"},
    {"splitting-arrow", "harms 5"},
    {"drill-bolt", "harms 6"},
    {"harpoon", "harms, shoves, stunned"},
    {"river-stone", "harms, stunned 2"},
    {"scrap-shot", "harms 8"},
    {"throwing-cog", "harms 6"},
    {"pinecone-bomb", "harms 10, shoves 10"},
    {"caltrops", "caltrops 9, harms"},
    {"bolas", "harms, rooted 6"},
    {"decoy-duck", "decoy-duck, harms 10"},
    {"snap-trap", "harms, snap-trap"},
    {"pocket-turret", "harms, pocket-turret"},
    {"barricade", "barricade, harms"},
    {"jar-of-guards", "harms, hive-guard 2"},
    {"powder-trap", "harms, powder-trap"},
    {"tack-board", "harms 2, tack-board"},
    {0},
};

static const Expected THROWN_POTIONS[] = {
    {"potion-of-healing", "harms"},
    {"potion-of-fire", "fire 9, harms 6"},
    {"potion-of-frost", "frozen 6, harms 6"},
    {"potion-of-venom", "harms 10, poison-cloud 21"},
    {"potion-of-quicksilver", "harms, teleports 6"},
    {"potion-of-might", "harms 3, shoves 6"},
    {"potion-of-treacle", "chilled 10, harms, honey 21"},
    {"potion-of-slumber", "drowsy 10, harms"},
    {"potion-of-muddle", "confused 10, harms"},
    {"potion-of-shadows", "afraid 6, harms"},
    {"potion-of-rust", "harms 6, rusting 6"},
    {"potion-of-ironbark", "harms, rooted 6"},
    {"potion-of-wisdom", "harms, xp"},
    {"potion-of-storms", "harms 10"},
    {0},
};

static const Expected ARMOUR[] = {
    {"quilted-jerkin", "+armour, +force-resistance, +max-hp, strikes"},
    {"bark-mail", "+armour, dug-in, strikes"},
    {"brass-plate", "+armour, -spring, strikes"},
    {"bramble-coat", "+armour, harms, poisoned, strikes"},
    {"moth-cloak", "+armour, +evasion, dodges, strikes"},
    {"boiler-suit", "+armour, +fire-resistance, harms, shoves, strikes"},
    {"beekeepers-veil", "+armour, bee-cloud, harms, strikes"},
    {"snail-shell", "+armour, +block, -haste, strikes"},
    {"storm-mantle", "+armour, +shock-resistance, discharged, harms, strikes"},
    {"pilgrims-poncho", "+armour, strikes"},
    {0},
};

static const Expected RINGS[] = {
    {"ring-of-might", "+might, strikes"},
    {"ring-of-hours", "+haste, strikes"},
    {"ring-of-ripples", "+area, strikes"},
    {"magpie-ring", "+pickup-radius, strikes"},
    {"moss-ring", "+regeneration, heals, strikes"},
    {"owl-ring", "+glow, +sight, strikes"},
    {"hare-ring", "+evasion, +spring, dodges, strikes"},
    {"ring-of-embers", "burning, harms, strikes"},
    {"scholars-ring", "+learning, strikes"},
    {"hawk-ring", "+accuracy, +crit, strikes"},
    {"ring-of-winter", "frozen, strikes"},
    {"ring-of-warding", "strikes, warded"},
    {0},
};

static const Expected FOOD[] = {
    {"honey-cake", "heals"},
    {"bilberries", "heals, instant"},
    {"smoked-salmon", "heals, mending"},
    {"fire-pepper", "harms 6, instant, pepper-breath"},
    {"glowcap", "+glow, aglow, heals"},
    {"acorn-coffee", "+spring, instant, wide-awake"},
    {"ripe-cheese", "heals"},
    {"honeycomb", "+max-hp"},
    {"cog-biscuit", "instant"},
    {0},
};

static const Expected DRUNK_POTIONS[] = {
    {"potion-of-healing", "heals"},
    {"potion-of-fire", "fire 12, harms 2"},
    {"potion-of-frost", "frozen 10"},
    {"potion-of-venom", "harms 16, poisoned 16"},
    {"potion-of-quicksilver", "+haste, +speed, hasted, instant"},
    {"potion-of-might", "+might, bear-strength, instant"},
    {"potion-of-treacle", "honey, treacled"},
    {"potion-of-slumber", "drowsy, heals"},
    {"potion-of-muddle", "confused 8, teleports"},
    {"potion-of-shadows", "+evasion, instant, unseen"},
    {"potion-of-rust", "rusting 18"},
    {"potion-of-ironbark", "+armour, instant, ironbark"},
    {"potion-of-wisdom", "xp"},
    {"potion-of-storms", "harms 6, storm-cloud"},
    {0},
};

static const Expected SCROLLS[] = {
    {"scroll-of-identify", "identifies, instant"},
    {"scroll-of-unbinding", "disarmed 18, uncurses"},
    {"scroll-of-enchantment", "+armour"},
    {"scroll-of-winding", "instant, recharges"},
    {"scroll-of-mapping", "instant, lit, maps"},
    {"scroll-of-elsewhere", "instant, teleports"},
    {"scroll-of-thunder", "harms 16, stunned 16"},
    {"scroll-of-dread", "afraid 22"},
    {"scroll-of-gathering", "gold, instant, xp"},
    {"scroll-of-hedges", "brambles 21"},
    {"scroll-of-borrowed-time", "delays, instant, stunned 20"},
    {"scroll-of-open-doors", "portal-opened"},
    {"scroll-of-acorn-rain", "harms 20"},
    {"scroll-of-the-dinner-bell", "honey-cake 2, wave"},
    {0},
};

static const Expected WANDS[] = {
    {"wand-of-fire", "burning 6, harms 6"},
    {"wand-of-frost", "frozen 6, harms 6"},
    {"wand-of-lightning", "harms 8"},
    {"wand-of-gusts", "harms 8, shoves 10"},
    {"wand-of-swapping", "confused 2, teleports 3"},
    {"wand-of-rats", "transformed 6"},
    {"wand-of-leeching", "harms 2, heals"},
    {"wand-of-banishment", "banishes 2"},
    {"wand-of-whirlpools", "harms 10, shoves 6, whirlpool"},
    {"wand-of-lullabies", "drowsy 10"},
    {0},
};

static const Expected STAVES[] = {
    {"staff-of-striking", "harms, shoves"},
    {"staff-of-light", "dazzled 10, lit"},
    {"staff-of-roots", "harms 10, rooted 10"},
    {"staff-of-quakes", "harms 14, stunned 14"},
    {"staff-of-steam", "harms 8"},
    {"staff-of-swarms", "guard-bee 3, harms 2, visiting 3"},
    {"staff-of-sunbeams", "harms 6"},
    {"staff-of-springs", "healing-spring, heals"},
    {0},
};

/* Each item of the category must have a row, so a new one cannot go untried. */
static void check(Stage *stage, Category category, const Expected *rows, const char *verb, const char *direction,
                  const char *then) {
    const char *wrong = "";
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        const ItemDef *def = defs_item(stage->defs, kind);
        if (def->category != category || !*def->head.description) continue; /* the kit's own have none */
        const Expected *row = rows;
        while (row->id && strcmp(row->id, def->head.id) != 0) row++;
        const char *effects = trial_run(stage, kind, verb, direction, then);
        if (!row->id || strcmp(row->effects, effects) != 0)
            wrong = arena_format(&stage->arena, "%s%s %s gave \"%s\"\n", wrong, verb, def->head.id, effects);
    }
    if (*wrong) fail_msg("%s", wrong);
}

TEST(weapons_strike) {
    check(trial_open_crowd(), CATEGORY_WEAPON, WEAPONS, "wield", "", "w");
}

TEST(ammunition_and_potions_are_thrown) {
    Stage *stage = trial_open_crowd();
    check(stage, CATEGORY_AMMUNITION, AMMUNITION, "throw", "e", WAITS);
    check(stage, CATEGORY_POTION, THROWN_POTIONS, "throw", "e", WAITS);
}

TEST(armour_and_rings_are_worn) {
    Stage *stage = trial_open_brawl();
    const char *fight = "w, w, w, w, " WAITS ", e, e, e, e, e, e";
    check(stage, CATEGORY_ARMOUR, ARMOUR, "wear", "", fight);
    check(stage, CATEGORY_RING, RINGS, "wear", "", fight);
}

TEST(food_potions_and_scrolls_are_used_up) {
    Stage *stage = trial_open_crowd();
    check(stage, CATEGORY_FOOD, FOOD, "eat", "", WAITS);
    check(stage, CATEGORY_POTION, DRUNK_POTIONS, "drink", "", WAITS ", s");
    check(stage, CATEGORY_SCROLL, SCROLLS, "read", "", WAITS);
}

TEST(wands_and_staves_are_zapped) {
    Stage *stage = trial_open_crowd();
    check(stage, CATEGORY_WAND, WANDS, "zap", "e", "wait");
    check(stage, CATEGORY_STAFF, STAVES, "zap", "e", "wait");
}

TEST(every_item_hurts_when_wielded_and_when_thrown) {
    Stage *stage =
        stage_open(KIT CORRIDOR "enemies.dummy { hp = 1000, traits = [immovable] }, knight.stats.accuracy = 100\n"
                                "place = [ { enemy = dummy, at = [2, 1] } ]");
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        kit_restart(stage, 1);
        Entity *item = kit_give(stage, kind);
        kit_play(stage, "wield", item, "");
        stage_play(stage, "e");
        assert_true(stage_get(stage, "dummy")->status.hp < 1000);
        arrclear(stage->events);
        kit_play(stage, "throw", item, "e");
        assert_true(strtol(stage_amounts(stage, EVENT_DAMAGED, "dummy"), NULL, 10) > 0);
        assert_int_equal(kit_in_pack(stage, NULL) + kit_on_ground(stage, NULL), 0);
    }
}

/* A definition without what only the player or the shop sees. */
static void write_workings(const HoconValue *item, Buffer *text) {
    for (int32_t i = 0; i < item->count; i++) {
        const char *key = item->fields[i].key;
        if (!strcmp(key, "name") || !strcmp(key, "plural") || !strcmp(key, "description") || !strcmp(key, "value"))
            continue;
        buffer_add_text(text, key);
        hocon_write_json(item->fields[i].value, text);
    }
}

TEST(there_are_at_least_eighty_and_no_two_work_alike) {
    ContentSources sources = {0};
    Diagnostics diagnostics = {0};
    Defs *defs = content_load((ContentDesc){.data_folder = SOURCE_DIR}, &sources, &diagnostics);
    const HoconValue *items = hocon_get(sources.tree, "items");
    require(defs && items && items->count >= 80);
    Buffer *workings = ARENA_NEW(&defs->arena, Buffer, items->count);
    for (int32_t i = 0; i < items->count; i++) {
        assert_non_null(hocon_get(items->fields[i].value, "description"));
        write_workings(items->fields[i].value, &workings[i]);
        for (int32_t earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(buffer_text(&workings[i]), buffer_text(&workings[earlier]));
    }
    for (int32_t i = 0; i < items->count; i++) buffer_free(&workings[i]);
    content_sources_free(&sources);
    diagnostics_free(&diagnostics);
    defs_destroy(defs);
}

RUN_TESTS(cmocka_unit_test(weapons_strike), cmocka_unit_test(ammunition_and_potions_are_thrown),
          cmocka_unit_test(armour_and_rings_are_worn), cmocka_unit_test(food_potions_and_scrolls_are_used_up),
          cmocka_unit_test(wands_and_staves_are_zapped),
          cmocka_unit_test(every_item_hurts_when_wielded_and_when_thrown),
          cmocka_unit_test(there_are_at_least_eighty_and_no_two_work_alike))
