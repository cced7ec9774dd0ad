/* Items, gifts and relics that can do nothing or never be had, and the tables and shops that have none to give. */
#include "content/lint/linter.h"

/* One with an element strikes the ground even if it has no actions. */
static bool does_something(const Linter *linter, Ref ref) {
    const AbilityDef *ability = defs_ability(linter->defs, ref);
    return ability->actions.count || ability->element;
}

static bool is_used_up(const ItemDef *item) {
    return item->category == CATEGORY_FOOD || item->category == CATEGORY_POTION || item->category == CATEGORY_SCROLL;
}

static void lint_item(const Linter *linter, Ref ref) {
    const ItemDef *item = defs_item(linter->defs, ref);
    const char *category = CATEGORY_NAMES[item->category];
    if (item_has_charges(item) && !does_something(linter, item->zap))
        linter_warn(linter, TABLE_ITEM, ref, "zap", "is a %s with no spell: it needs a 'zap' that has actions",
                    category);
    if (!item_has_charges(item) && item->zap)
        linter_warn(linter, TABLE_ITEM, ref, "zap", "can never be zapped: only a wand or a staff can");
    if (is_used_up(item) && !does_something(linter, item->use) && !does_something(linter, item->impact))
        linter_warn(linter, TABLE_ITEM, ref, "use",
                    "does nothing when it is used up: it needs a 'use' that has actions");
    if (!is_used_up(item) && item->use)
        linter_warn(linter, TABLE_ITEM, ref, "use", "can never be used: only food, a potion or a scroll can");
    if (item_is_wearable(item) && perks_are_empty(&item->perks))
        linter_warn(linter, TABLE_ITEM, ref, "category",
                    "does nothing when it is worn: it needs 'modify', 'traits' or 'triggers'");
    if (!item->launcher && hocon_get(linter->sources[TABLE_ITEM][ref], "launched-damage"))
        linter_warn(linter, TABLE_ITEM, ref, "launched-damage", "is never launched: it needs a 'launcher'");
}

static void note_starting_gifts(Linter *linter, const KnightDef *knight) {
    for (int32_t i = 0; i < knight->gifts.count; i++) linter->is_used[TABLE_GIFT][knight->gifts.items[i].gift] = true;
}

static void note_ways_to_gifts(Linter *linter) {
    const Defs *defs = linter->defs;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_GIFT); ref++)
        linter->is_used[TABLE_GIFT][defs_gift(defs, ref)->evolves_into] = true;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_MODE); ref++)
        note_starting_gifts(linter, &defs_mode(defs, ref)->knight);
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_HERO); ref++)
        note_starting_gifts(linter, &defs_hero(defs, ref)->knight);
}

static void lint_gift(const Linter *linter, Ref ref) {
    const GiftDef *gift = defs_gift(linter->defs, ref);
    const HoconValue *source = linter->sources[TABLE_GIFT][ref];
    if (!does_something(linter, gift->ability) && perks_are_empty(&gift->perks))
        linter_warn(linter, TABLE_GIFT, ref, "ability",
                    "does nothing: it needs an 'ability' that has actions, or 'modify', 'traits' or 'triggers'");
    if (hocon_get(source, "evolves-into") && gift->evolves_into && !hocon_get(source, "partner"))
        linter_warn(linter, TABLE_GIFT, ref, "evolves-into",
                    "has an evolution but no 'partner', so it evolves without any passive; if that is meant, write "
                    "partner = null");
    if (gift->partner && !gift->evolves_into)
        linter_warn(linter, TABLE_GIFT, ref, "partner", "has a partner, but no 'evolves-into'");
    if (gift->type == GIFT_EVOLUTION && !linter->is_used[TABLE_GIFT][ref])
        linter_warn_of_unused(linter, TABLE_GIFT, ref, "type", "can never be had: no gift names it in 'evolves-into'");
    if (gift->type == GIFT_BRANCH && !gift->stem && !linter->is_used[TABLE_GIFT][ref])
        linter_warn_of_unused(linter, TABLE_GIFT, ref, "type", "can never be had: no gift names it in 'forks'");
    if (gift->forks.count && gift->type != GIFT_ACTIVE)
        linter_warn(linter, TABLE_GIFT, ref, "forks", "never forks: only one whose type is gift can");
    else if (gift->forks.count && gift->fork_rank > gift->ranks)
        linter_warn(linter, TABLE_GIFT, ref, "forks", "never forks: that is at rank %d, and it has only %d",
                    gift->fork_rank, gift->ranks);
}

static void lint_relic(const Linter *linter, Ref ref) {
    const RelicDef *relic = defs_relic(linter->defs, ref);
    if (perks_are_empty(&relic->perks) && !relic->on_gain.count && !relic->gift_slots && !relic->passive_slots &&
        !relic->cards)
        linter_warn(linter, TABLE_RELIC, ref, "name",
                    "does nothing: it needs 'modify', 'traits', 'triggers' or 'on-gain'");
}

static void lint_loot(const Linter *linter, Ref ref) {
    const LootDef *loot = defs_loot(linter->defs, ref);
    bool gives = false;
    for (int32_t i = 0; i < loot->entries.count; i++) gives |= loot->entries.items[i].weight > 0;
    if (!gives) linter_warn(linter, TABLE_LOOT, ref, "entries", "gives nothing: it needs an entry with some weight");
}

void lint_belongings(Linter *linter) {
    note_ways_to_gifts(linter);
    EACH_WRITTEN (ref, linter, TABLE_ITEM) lint_item(linter, ref);
    EACH_WRITTEN (ref, linter, TABLE_GIFT) lint_gift(linter, ref);
    EACH_WRITTEN (ref, linter, TABLE_RELIC) lint_relic(linter, ref);
    EACH_WRITTEN (ref, linter, TABLE_LOOT) lint_loot(linter, ref);
    EACH_WRITTEN (ref, linter, TABLE_SHOP)
        if (!defs_shop(linter->defs, ref)->wares.count && !defs_shop(linter->defs, ref)->buys)
            linter_warn(linter, TABLE_SHOP, ref, "wares", "neither sells nor buys: it needs 'wares' or 'buys'");
}
