/* The keys of gifts, relics and a mode's draft. */
#include "content/specs/specs.h"

enum { USUAL_FORK_RANK = 3 };

#define RECORD GiftNumber
static const KeySpec GIFT_NUMBER_KEYS[] = {
    KEY("label", label, TEXT_TYPE, .required = true),
    KEY("value", value, FORMULA_TYPE, .required = true),
    PLAIN_KEY("unit", unit, TEXT_TYPE),
    {0},
};
static const RecordSpec GIFT_NUMBER_SPEC = {"a gift's number", sizeof(RECORD), .keys = GIFT_NUMBER_KEYS};
#undef RECORD

static void finish_gift(Loader *loader, const HoconValue *value, void *record) {
    (void)loader;
    GiftDef *gift = record;
    if (gift->type == GIFT_EVOLUTION && !loader_given(value, "ranks")) gift->ranks = 1;
}

static void graft_branch(Loader *loader, Origin origin, const GiftDef *stem, Ref ref) {
    GiftDef *branch = (GiftDef *)loader->defs->tables[TABLE_GIFT].items[ref];
    if (branch->type != GIFT_BRANCH) {
        loader_error(loader, origin, "'forks' must name gifts whose type is branch, and '%s' is not", branch->head.id);
        return;
    }
    /* A gift that was copied from another has that one's list, and simply does not fork. */
    if (branch->stem) return;
    branch->stem = stem->head.ref;
    branch->ranks = stem->ranks;
    if (branch->evolves_into) return;
    branch->evolves_into = stem->evolves_into;
    branch->partner = stem->partner;
}

void spec_check_gift(Loader *loader, const HoconValue *value, const GiftDef *gift) {
    if (gift->evolves_into && defs_gift(loader->defs, gift->evolves_into)->type != GIFT_EVOLUTION)
        loader_error(loader, loader_origin(value, "evolves-into"),
                     "'evolves-into' must name a gift whose type is evolution");
    if (gift->partner && defs_gift(loader->defs, gift->partner)->type != GIFT_PASSIVE)
        loader_error(loader, loader_origin(value, "partner"), "'partner' must name a gift whose type is passive");
    Origin origin = loader_origin(value, "forks");
    if (gift->forks.count == 1 || gift->forks.count > OFFER_COUNT)
        loader_error(loader, origin, "'forks' needs 2 to %d branches", OFFER_COUNT);
    for (int32_t i = 0; gift->type == GIFT_ACTIVE && i < gift->forks.count; i++)
        if (gift->forks.items[i]) graft_branch(loader, origin, gift, gift->forks.items[i]);
}

#define RECORD GiftDef
static const KeySpec GIFT_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    KEY("type", type, CHOICE_TYPE, .choices = GIFT_TYPE_NAMES),
    NUMBER_KEY("ranks", ranks, 5, 1, RANK_LIMIT),
    REF_KEY("ability", ability, TABLE_ABILITY),
    GROUP(perks, PERKS_SPEC),
    LIST_KEY("numbers", numbers, GIFT_NUMBER_SPEC),
    REF_KEY("evolves-into", evolves_into, TABLE_GIFT),
    REF_KEY("partner", partner, TABLE_GIFT),
    KEY("forks", forks, REF_LIST_TYPE, .table = TABLE_GIFT),
    NUMBER_KEY("fork-rank", fork_rank, USUAL_FORK_RANK, 2, RANK_LIMIT),
    REF_KEY("shows", shows, TABLE_ABILITY),
    PLAIN_KEY("mastery", mastery, TEXT_TYPE),
    {0},
};
const RecordSpec GIFT_SPEC = {"a gift", sizeof(RECORD), GIFT_KEYS, .finish = finish_gift};
#undef RECORD

#define RECORD RelicDef
static const KeySpec RELIC_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("drawback", drawback, TEXT_TYPE),
    GROUP(perks, PERKS_SPEC),
    OPS_KEY("on-gain", on_gain, OP_ACTION),
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    OPS_KEY("when", when, OP_CONDITION),
    NUMBER_KEY("gift-slots", gift_slots, 0, -GIFT_SLOT_LIMIT, GIFT_SLOT_LIMIT),
    NUMBER_KEY("passive-slots", passive_slots, 0, -GIFT_SLOT_LIMIT, GIFT_SLOT_LIMIT),
    NUMBER_KEY("cards", cards, 0, 1 - OFFER_COUNT, 0),
    {0},
};
const RecordSpec RELIC_SPEC = {"a relic", sizeof(RECORD), .keys = RELIC_KEYS};
#undef RECORD

#define RECORD DraftDef
static const KeySpec DRAFT_KEYS[] = {
    NUMBER_KEY("rerolls", tokens[TOKEN_REROLL], 0, 0, TOKEN_LIMIT),
    NUMBER_KEY("skips", tokens[TOKEN_SKIP], 0, 0, TOKEN_LIMIT),
    NUMBER_KEY("banishes", tokens[TOKEN_BANISH], 0, 0, TOKEN_LIMIT),
    OPS_KEY("on-skip", on_skip, OP_ACTION),
    PLAIN_KEY("forks", forks, BOOL_TYPE),
    PLAIN_KEY("evolutions", evolutions, BOOL_TYPE),
    FORMULA_KEY("gift-slot-level", gift_slot_level, 0),
    FORMULA_KEY("passive-slot-level", passive_slot_level, 0),
    FORMULA_KEY("evolution-level", evolution_level, 0),
    {0},
};
const RecordSpec DRAFT_SPEC = {"a draft", sizeof(RECORD), .keys = DRAFT_KEYS};
