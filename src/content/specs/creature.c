/* The keys of stats, traits, behaviours, enemies, the knight and difficulties. */
#include "content/reader/formula_parser.h"
#include "content/specs/specs.h"
#include "content/specs/stats.h"

static void finish_stat(Loader *loader, const HoconValue *value, void *record) {
    StatDef *stat = record;
    const HoconValue *base = loader_given(value, "default");
    if (base) stats_read_one(loader, stat->head.ref, "default", base, &stat->base);
    if (!formula_name_is_free(stat->head.id))
        loader_error(loader, value->origin,
                     "formulas could not read a stat called '%s': it is reserved, or not a plain word", stat->head.id);
}

#define RECORD StatDef
static const KeySpec STAT_KEYS[] = {GROUP(head, HEAD_SPEC), LATER_KEY("default"), {0}};
const RecordSpec STAT_SPEC = {"a stat", sizeof(RECORD), STAT_KEYS, .finish = finish_stat};
static const KeySpec TRAIT_KEYS[] = {GROUP(head, HEAD_SPEC), {0}};
const RecordSpec TRAIT_SPEC = {"a trait", sizeof(DefHead), .keys = TRAIT_KEYS};
#undef RECORD

/* Behaviours */

static bool is_node_object(const HoconValue *object) {
    return !hocon_get(object, "do") && !hocon_get(object, "when");
}

#define RECORD BehaviourRoot
static const KeySpec ROOT_KEYS[] = {
    OPS_KEY("when", when, OP_CONDITION),
    KEY("do", nodes, OPS_TYPE, .required = true, .family = OP_NODE),
    {0},
};
static const RecordSpec ROOT_SPEC = {"a behaviour's root", sizeof(RECORD), ROOT_KEYS, .bare = "do",
                                     .is_bare_object = is_node_object};
#undef RECORD

static void read_roots(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    list_read_leniently(loader, spec, value, out, sizeof(BehaviourRoot), OBJECT_TYPE.read);
}

static const ValueType ROOTS_TYPE = {read_roots, PRESET_NONE};

static bool is_root_object(const HoconValue *object) {
    return !hocon_get(object, "roots");
}

static void finish_behaviour(Loader *loader, const HoconValue *value, void *record) {
    (void)loader, (void)value;
    const BehaviourDef *behaviour = record;
    for (int32_t i = 0, last_id = 0; i < behaviour->roots.count; i++)
        last_id = op_number_nodes(behaviour->roots.items[i].nodes, last_id);
}

#define RECORD BehaviourDef
static const KeySpec BEHAVIOUR_KEYS[] = {
    GROUP(head, HEAD_SPEC), KEY("roots", roots, ROOTS_TYPE, .record = &ROOT_SPEC), {0}};
const RecordSpec BEHAVIOUR_SPEC = {"a behaviour",
                                   sizeof(RECORD),
                                   BEHAVIOUR_KEYS,
                                   .bare = "roots",
                                   .is_bare_object = is_root_object,
                                   .finish = finish_behaviour};
#undef RECORD

/* Enemies */

#define RECORD AffixDef
static const KeySpec AFFIX_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    GROUP(perks, PERKS_SPEC),
    NUMBER_KEY("hp", hp, 300, 1, 100000),
    NUMBER_KEY("xp", xp, 300, 1, 100000),
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    NUMBER_KEY("from-floor", from_floor, 0, 0, FLOOR_LIMIT),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    {0},
};
const RecordSpec AFFIX_SPEC = {"an affix", sizeof(RECORD), .keys = AFFIX_KEYS};
#undef RECORD

static void read_trait_flag(Loader *loader, const HoconValue *enemy, const char *key, Trait trait, Perks *perks) {
    const HoconValue *value = hocon_get(enemy, key);
    bool is_set = false;
    if (!value) return;
    record_read_key(loader, &(KeySpec){.key = key, .type = &BOOL_TYPE}, value, &is_set);
    perks->traits = is_set ? perks->traits | trait_bit((Ref)trait) : perks->traits & ~trait_bit((Ref)trait);
}

static void read_short_trigger(Loader *loader, const HoconValue *enemy, const char *key, TriggerEvent event,
                               Perks *perks) {
    const HoconValue *value = loader_given(enemy, key);
    if (!value) return;
    Trigger *triggers = ARENA_NEW(&loader->defs->arena, Trigger, perks->triggers.count + 1);
    for (int32_t i = 0; i < perks->triggers.count; i++) triggers[i] = perks->triggers.items[i];
    Trigger *added = &triggers[perks->triggers.count++];
    *added = (Trigger){.on = event, .every = 1};
    record_read_key(loader, &(KeySpec){.key = key, .type = &OPS_TYPE, .family = OP_ACTION}, value, &added->actions);
    perks->triggers.items = triggers;
}

static void finish_enemy(Loader *loader, const HoconValue *value, void *record) {
    EnemyDef *enemy = record;
    spec_default_plural(&enemy->head, &enemy->plural);
    stats_read(loader, value, enemy->hp, &enemy->stats, &enemy->blow);
    if (!loader_given(value, "behaviour")) enemy->behaviour = defs_find(loader->defs, TABLE_BEHAVIOUR, "chase");
    read_trait_flag(loader, value, "tramples", TRAIT_TRAMPLES, &enemy->perks);
    read_trait_flag(loader, value, "boss", TRAIT_BOSS, &enemy->perks);
    read_short_trigger(loader, value, "on-damaged-player", TRIGGER_DAMAGED_PLAYER, &enemy->perks);
    read_short_trigger(loader, value, "on-death", TRIGGER_DEATH, &enemy->perks);
    read_short_trigger(loader, value, "on-spawn", TRIGGER_SPAWN, &enemy->perks);
}

#define RECORD EnemyDef
static const KeySpec ENEMY_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("plural", plural, TEXT_TYPE),
    KEY("hp", hp, NUMBER_TYPE, .required = true, .least = 1, .most = HP_LIMIT),
    LATER_KEY("stats"),
    KEY("side", side, CHOICE_TYPE, .fallback = SIDE_HORDE, .choices = SIDE_NAMES),
    REF_KEY("element", element, TABLE_ELEMENT),
    NUMBER_KEY("max-stacking", max_stacking, 1, 1, PILE_LIMIT),
    NUMBER_KEY("xp", xp, 0, 0, HP_LIMIT),
    NUMBER_KEY("cost", cost, 1, 1, 1000),
    KEY("serves-as", duty, CHOICE_TYPE, .choices = DUTY_NAMES),
    NUMBER_KEY("sends", sends, 0, 0, 1000),
    NUMBER_KEY("most-awake", most_awake, 0, 0, 1000),
    NUMBER_KEY("wake-radius", wake_radius, 5, 0, RANGE_LIMIT),
    REF_KEY("behaviour", behaviour, TABLE_BEHAVIOUR),
    GROUP(perks, BEARER_SPEC),
    LATER_KEY("tramples"),
    LATER_KEY("boss"),
    LATER_KEY("on-damaged-player"),
    LATER_KEY("on-death"),
    LATER_KEY("on-spawn"),
    REF_KEY("loot", loot, TABLE_LOOT),
    NUMBER_KEY("loot-chance", loot_chance, 100, 0, 100),
    NUMBER_KEY("size", size, 100, 25, 300),
    PLAIN_KEY("flies", flies, BOOL_TYPE),
    OBJECT_KEY("light", light, GLOW_SPEC),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    {0},
};
const RecordSpec ENEMY_SPEC = {"an enemy", sizeof(RECORD), ENEMY_KEYS, .takes_key = stats_take_key,
                               .finish = finish_enemy};
#undef RECORD

/* The knight */

static void finish_starting_gift(Loader *loader, const HoconValue *value, void *record) {
    const StartingGift *start = record;
    const GiftDef *gift = defs_gift(loader->defs, start->gift);
    if (gift->ranks && start->rank > gift->ranks)
        loader_error(loader, loader_origin(value, "rank"), "'rank' is %d, but '%s' has only %d", start->rank,
                     gift->head.id, gift->ranks);
}

#define RECORD StartingGift
static const KeySpec STARTING_GIFT_KEYS[] = {
    KEY("gift", gift, REF_TYPE, .required = true, .table = TABLE_GIFT),
    NUMBER_KEY("rank", rank, 1, 1, RANK_LIMIT),
    {0},
};
static const RecordSpec STARTING_GIFT_SPEC = {"a starting gift", sizeof(RECORD), STARTING_GIFT_KEYS, .bare = "gift",
                                              .finish = finish_starting_gift};
#undef RECORD

static bool pack_fits(const Defs *defs, const KnightDef *knight) {
    Ref slots[PACK_SLOTS];
    int32_t used = 0;
    for (int32_t i = 0; i < knight->pack.count; i++) {
        const ItemSpec *copies = &knight->pack.items[i];
        bool is_groupable = defs_item(defs, copies->item)->groupable;
        int32_t needed = is_groupable || !copies->item ? 1 : copies->count;
        for (int32_t slot = 0; is_groupable && slot < used; slot++)
            if (slots[slot] == copies->item) needed = 0;
        if (used + needed > PACK_SLOTS) return false;
        for (int32_t copy = 0; copy < needed; copy++) slots[used++] = copies->item;
    }
    return true;
}

static void finish_knight(Loader *loader, const HoconValue *value, void *record) {
    KnightDef *knight = record;
    if (!*knight->sprite) knight->sprite = KNIGHT_SPRITE;
    stats_read(loader, value, knight->hp, &knight->stats, NULL);
    if (!pack_fits(loader->defs, knight))
        loader_error(loader, loader_origin(value, "pack"), "this does not fit in the pack, which has %d slots",
                     PACK_SLOTS);
}

#define RECORD KnightDef
static const KeySpec KNIGHT_KEYS[] = {
    PLAIN_KEY("name", name, TEXT_TYPE),
    PLAIN_KEY("description", description, TEXT_TYPE),
    PLAIN_KEY("sprite", sprite, SPRITE_TYPE),
    NUMBER_KEY("hp", hp, 100, 1, HP_LIMIT),
    LATER_KEY("stats"),
    GROUP(perks, BEARER_SPEC),
    NUMBER_KEY("gold", gold, 0, 0, VALUE_LIMIT),
    LIST_KEY("pack", pack, ITEM_COPIES_SPEC),
    LIST_KEY("gifts", gifts, STARTING_GIFT_SPEC),
    KEY("relics", relics, REF_LIST_TYPE, .table = TABLE_RELIC),
    KEY("abilities", abilities, REF_LIST_TYPE, .table = TABLE_ABILITY),
    PLAIN_KEY("at", at, CELL_TYPE),
    {0},
};
const RecordSpec KNIGHT_SPEC = {"the knight", sizeof(RECORD), KNIGHT_KEYS, .takes_key = stats_take_key,
                                .finish = finish_knight};
#undef RECORD

/* Difficulties */

#define RECORD DifficultyDef
static const KeySpec DIFFICULTY_KEYS[] = {GROUP(head, HEAD_SPEC), GROUP(perks, PERKS_SPEC), {0}};
const RecordSpec DIFFICULTY_SPEC = {"a difficulty", sizeof(RECORD), .keys = DIFFICULTY_KEYS};
