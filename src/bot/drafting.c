#include "bot/drafting.h"

#include "sim/query/query.h"

/* Appeal is on one scale for gifts, branches and relics, and each card gets up to WHIM - 1 more at random. */
enum { APPEAL_POOR = 2, APPEAL_FAIR = 4, APPEAL_GOOD = 6, APPEAL_GREAT = 8, APPEAL_BEST = 12, WHIM = 4 };

/* A few gifts first, then ranks, and the partners that evolve them. */
static int32_t gift_appeal(const World *world, Ref gift) {
    enum { FEW_GIFTS = 3 };
    GiftType type = defs_gift(world->defs, gift)->type;
    bool is_partner = false;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        is_partner |= defs_gift(world->defs, world->knight.gifts[i].gift)->partner == gift;
    if (type == GIFT_EVOLUTION) return APPEAL_BEST;
    if (gift_held(world, gift)) return type == GIFT_PASSIVE ? APPEAL_POOR + 1 : APPEAL_GOOD;
    if (type == GIFT_PASSIVE) return is_partner ? APPEAL_GOOD : APPEAL_POOR;
    return gift_slots(world, false).used < FEW_GIFTS ? APPEAL_GREAT : APPEAL_FAIR;
}

/* Whether the element makes some ground hurt those who stand on it, and he has little resistance to it. */
static bool may_backfire(const World *world, Ref element) {
    enum { ENOUGH_RESISTANCE = 50 };
    if (!element || creature_resistance(world, world_knight(world), element) >= ENOUGH_RESISTANCE) return false;
    for (Ref terrain = 1; terrain <= defs_count(world->defs, TABLE_TERRAIN); terrain++) {
        const Reaction *reaction = defs_terrain(world->defs, terrain)->reactions.to[element];
        if (reaction && actions_can_harm(world->defs, reaction->actions)) return true;
    }
    return false;
}

/* A branch is better for covering cells near him that his other gifts miss. */
static int32_t branch_appeal(const World *world, Ref branch) {
    enum { NEAR = 3, SIDE = 2 * NEAR + 1, CELLS_A_POINT = 4, MOST_POINTS = 2 };
    const HeldGift *stem = gift_held_kin(world, branch);
    bool covered[SIDE][SIDE] = {{false}};
    int32_t gained = 0, count = arrcount(world->knight.gifts);
    Cell *cells = NULL;
    for (int32_t i = 0; stem && i <= count; i++) {
        HeldGift held = i < count ? world->knight.gifts[i] : (HeldGift){branch, .rank = stem->rank + 1};
        if (held.gift == stem->gift || !defs_gift(world->defs, held.gift)->ability) continue;
        arrclear(cells);
        gift_pattern(world, held.gift, held.rank, &cells);
        for (int32_t at = 0; at < arrcount(cells); at++) {
            if (!cell_within(cells[at], (Cell){0}, NEAR)) continue;
            bool *is_covered = &covered[cells[at].y + NEAR][cells[at].x + NEAR];
            gained += held.gift == branch && !*is_covered;
            *is_covered = true;
        }
    }
    arrfree(cells);
    return APPEAL_FAIR + int_min(gained / CELLS_A_POINT, MOST_POINTS) -
           may_backfire(world, gift_element(world->defs, defs_gift(world->defs, branch)));
}

/* So much of each stat is worth a point of appeal. */
static const int32_t STAT_A_POINT[STAT_LIMIT] = {
    [STAT_MAX_HP] = 10, [STAT_ARMOUR] = 3,   [STAT_RESISTANCE] = 8,    [STAT_MIGHT] = 10,
    [STAT_HASTE] = 10,  [STAT_LEARNING] = 8, [STAT_PICKUP_RADIUS] = 1, [STAT_REGENERATION] = 4,
};

int32_t drafting_rate_relic(const World *world, Ref relic) {
    const RelicDef *def = defs_relic(world->defs, relic);
    int32_t appeal = APPEAL_FAIR + 2 * def->gift_slots + def->passive_slots + def->cards;
    for (int32_t i = 0; i < def->perks.modify.count; i++) {
        const Modifier *modifier = &def->perks.modify.items[i];
        int32_t amount = formula_expect(&modifier->amount, &(Scope){.world = world, .is_modifier = true});
        if (STAT_A_POINT[modifier->stat])
            appeal += int_clamp(amount / STAT_A_POINT[modifier->stat], -APPEAL_GOOD, APPEAL_GOOD);
    }
    return appeal + int_min(def->perks.triggers.count, 1);
}

static int32_t appeal_of(const World *world, Offers offers, int32_t index) {
    switch (offers.kind) {
    case OFFER_BRANCHES: return branch_appeal(world, offers.cards[index]);
    case OFFER_RELICS: return drafting_rate_relic(world, offers.cards[index]);
    case OFFER_GIFTS: break;
    }
    return gift_appeal(world, offers.cards[index]);
}

/* It skips for the healing, or to leave relics that only harm. Among dull cards it banishes one that it has no use for,
 * or else rerolls. */
static bool find_use_for_token(const World *world, Offers offers, Command *command) {
    int32_t best = 0, worst = 0;
    for (int32_t i = 1; i < offers.count; i++) {
        if (appeal_of(world, offers, i) > appeal_of(world, offers, best)) best = i;
        if (appeal_of(world, offers, i) < appeal_of(world, offers, worst)) worst = i;
    }
    bool are_gifts = offers.kind == OFFER_GIFTS,
         are_dull = appeal_of(world, offers, best) < (are_gifts ? APPEAL_GOOD : APPEAL_FAIR);
    bool is_low = world_knight(world)->status.hp < world->knight.stats.of[STAT_MAX_HP] / 3;
    bool must_leave =
        offers.kind == OFFER_RELICS && appeal_of(world, offers, best) <= 0 && draft_bar(world, TOKEN_REROLL);
    if (must_leave || (are_gifts && is_low && !draft_bar(world, TOKEN_SKIP)))
        *command = (Command){.type = COMMAND_SKIP};
    else if (are_dull && appeal_of(world, offers, worst) <= APPEAL_POOR && !draft_bar(world, TOKEN_BANISH))
        *command = (Command){.type = COMMAND_BANISH, .choice = worst};
    else if (are_dull && !draft_bar(world, TOKEN_REROLL))
        *command = (Command){.type = COMMAND_REROLL};
    return command->type != COMMAND_CHOOSE;
}

Command drafting_next(const World *world, Policy policy, Rng *rng) {
    Offers offers = draft_offers(world);
    Command command = {.type = COMMAND_CHOOSE};
    bool takes_care = policy != POLICY_CASUAL && policy != POLICY_RANDOM;
    bool is_forced = offers.kind == OFFER_GIFTS && offers.cards[0] == world->setup.first_gift && offers.count == 1;
    if (takes_care && !is_forced && find_use_for_token(world, offers, &command)) return command;
    for (int32_t i = 0, best = INT32_MIN; i < offers.count; i++) {
        int32_t appeal = rng_below(rng, WHIM);
        if (policy != POLICY_RANDOM) appeal += appeal_of(world, offers, i) / (takes_care ? 1 : WHIM);
        if (appeal > best) command.choice = i;
        best = int_max(best, appeal);
    }
    return command;
}
