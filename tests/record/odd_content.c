#include "odd_content.h"

#include "base/numbers/rng.h"
#include "defs/defs.h"
#include "sim/query/ops.h"

enum { DEEPEST = 2 };

typedef struct Writer {
    Buffer *text;
    Rng rng;
    int32_t depth;
} Writer;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define STATS                                                                                                          \
    WORDS("max-hp", "damage", "speed", "armour", "resistance", "block", "accuracy", "evasion", "crit", "might",        \
          "haste", "regeneration", "pickup-radius", "sight", "glow", "learning", "gift-resistance", "least-hp", "STR")
#define TRAITS                                                                                                         \
    WORDS("tramples", "boss", "disarmed", "stunned", "rooted", "confused", "afraid", "hidden", "shielded", "two-faced")

static void add(Writer *writer, const char *text) {
    buffer_add_text(writer->text, text);
}

static void add_one_of(Writer *writer, const char *before, const char *const *words) {
    int32_t count = 0;
    while (words[count]) count++;
    buffer_format(writer->text, "%s\"%s\"", before, words[rng_below(&writer->rng, count)]);
}

static void add_number(Writer *writer, const char *before, int32_t least, int32_t most) {
    buffer_format(writer->text, "%s%d", before, rng_between(&writer->rng, least, most));
}

static void add_id(Writer *writer, const char *before) {
    buffer_format(writer->text, "%sodd-%d", before, rng_below(&writer->rng, ODD_KINDS));
}

static void add_formula(Writer *writer, const char *before) {
    add_one_of(writer, before,
               rng_percent(&writer->rng, 92)
                   ? WORDS("0", "1", "2", "3", "50", "-2", "1d4", "STR", "amount", "stacks + rank", "wave", "-wave",
                           "level", "floor", "target.pile", "distance", "increment", "target.hp / 9", "horde / 50",
                           "gold", "elapsed")
                   : WORDS("2147483647", "-2147483647 - 1", "hp * hp * hp", "70000"));
}

static void add_ops(Writer *writer, const char *before, OpFamily family);

static void add_argument(Writer *writer, const Param *param) {
    switch (param->type) {
    case PARAM_NUMBER: add_number(writer, "", param->least, int_min(param->most, param->least + 4)); break;
    case PARAM_BOOL: add_one_of(writer, "", WORDS("true", "false")); break;
    case PARAM_CHOICE: add_one_of(writer, "", param->choices); break;
    case PARAM_FORMULA: add_formula(writer, ""); break;
    case PARAM_TEXT: add(writer, "text"); break;
    case PARAM_ACTIONS: add_ops(writer, "", OP_ACTION); break;
    case PARAM_CONDITIONS: add_ops(writer, "", OP_CONDITION); break;
    case PARAM_NODES: add_ops(writer, "", OP_NODE); break;
    case PARAM_REF:
        if (param->table == TABLE_STAT || param->table == TABLE_TRAIT)
            add_one_of(writer, "", param->table == TABLE_STAT ? STATS : TRAITS);
        else
            add_id(writer, "");
    }
}

static void add_op(Writer *writer, OpFamily family) {
    int32_t count = 0;
    while (op_signature(family, count)) count++;
    const OpSignature *signature = op_signature(family, rng_below(&writer->rng, count));
    buffer_format(writer->text, "{ %s { ", signature->name);
    for (int32_t i = 0; i < OP_PARAM_LIMIT && signature->params[i].name; i++) {
        if (i && !signature->params[i].required && rng_percent(&writer->rng, 40)) continue;
        buffer_format(writer->text, "%s = ", signature->params[i].name);
        add_argument(writer, &signature->params[i]);
        add(writer, ", ");
    }
    add(writer, "}");
    if (family == OP_ACTION && rng_percent(&writer->rng, 50))
        add_one_of(writer, ", collision = ", WORDS("Self", "Other", "SameKind", "Self | Other | SameKind"));
    add(writer, " }, ");
}

static void add_ops(Writer *writer, const char *before, OpFamily family) {
    buffer_format(writer->text, "%s[", before);
    int32_t count = writer->depth++ > DEEPEST ? 0 : rng_below(&writer->rng, family == OP_CONDITION ? 2 : 4);
    while (count-- > 0) add_op(writer, family == OP_NODE && rng_percent(&writer->rng, 15) ? OP_CONDITION : family);
    writer->depth--;
    add(writer, "]");
}

static void add_perks(Writer *writer, bool modifies) {
    if (modifies) {
        add_one_of(writer, "\nmodify.", STATS);
        add_formula(writer, " = ");
    }
    if (rng_percent(&writer->rng, 25)) {
        add_one_of(writer, "\ntraits = [", TRAITS);
        add(writer, "]");
    }
    add(writer, "\ntriggers = [");
    for (int32_t left = rng_below(&writer->rng, 3); left > 0; left--) {
        add_one_of(writer, "{ on = ", TRIGGER_NAMES);
        add_ops(writer, ", when = ", OP_CONDITION);
        add_ops(writer, ", do = ", OP_ACTION);
        add(writer, " }, ");
    }
    add(writer, "]");
}

static void add_ability(Writer *writer) {
    add_one_of(writer, "shape = ", SHAPE_NAMES);
    add_one_of(writer, ", aim = ", AIM_NAMES);
    add_formula(writer, ", range = ");
    add_formula(writer, ", radius = ");
    add_formula(writer, ", count = ");
    add_number(writer, ", cooldown = ", 0, 2);
    add_id(writer, ", element = ");
    add_ops(writer, ", actions = ", OP_ACTION);
    add(writer, " [{ ApplyBuff: ");
    add_id(writer, "");
    add(writer, " }, { DealDamage: 1d6 }]");
}

static void add_buff(Writer *writer) {
    add_number(writer, "turns = ", 0, 6);
    add_one_of(writer, ", harmful = true, stacking = ", STACKING_NAMES);
    add_ops(writer, "\non-apply = ", OP_ACTION);
    add_ops(writer, "\non-tick = ", OP_ACTION);
    add_ops(writer, "\non-remove = ", OP_ACTION);
    add_perks(writer, true);
}

static void add_hazard(Writer *writer) {
    add_number(writer, "turns = ", 0, 6);
    add_one_of(writer, ", ", WORDS("single-use", "lures", "wild"));
    add_ops(writer, " = true, on-enter = ", OP_ACTION);
    add_ops(writer, ", on-stay = ", OP_ACTION);
    add_one_of(writer, ", ", WORDS("on-tick", "on-expire"));
    add_id(writer, " = ");
}

static void add_enemy(Writer *writer) {
    add_number(writer, "hp = ", 1, 20);
    add_number(writer, ", speed = ", 30, 250);
    add_number(writer, ", max-stacking = ", 1, 3);
    add_one_of(writer, ", side = ", WORDS("horde", "horde", "horde", "knight", "wild"));
    add_one_of(writer, ", serves-as = ", DUTY_NAMES);
    add_one_of(writer, ", sends = ", WORDS("0", "0", "30"));
    add_formula(writer, ", xp = 3, loot = odd-0, damage = ");
    add_ops(writer, "\nbehaviour = ", OP_NODE);
    add(writer, " [Chase]");
    add_perks(writer, false);
}

static void add_item(Writer *writer) {
    add_one_of(writer, "category = ", CATEGORY_NAMES);
    add_one_of(writer, ", groupable = ", WORDS("true", "false"));
    add_number(writer, ", accuracy = 80, reach = ", 1, 2);
    add_one_of(writer, ", ", WORDS("lobbed", "instant", "protected"));
    add_number(writer, " = true, pierce = ", 0, 2);
    add_formula(writer, ", damage = ");
    for (const char *const *key = WORDS(", strike = ", ", impact = ", ", use = ", ", zap = "); *key; key++)
        add_id(writer, *key);
    add_perks(writer, true);
}

static void add_gift(Writer *writer) {
    add_id(writer, "ability = ");
    add_perks(writer, true);
}

static void add_relic(Writer *writer) {
    add_perks(writer, true);
    add_ops(writer, "\non-gain = ", OP_ACTION);
}

static void add_loot(Writer *writer) {
    add_id(writer, "entries = [");
    add(writer, "]");
}

static void add_element(Writer *writer) {
    add_one_of(writer, "of-tramples = ", WORDS("true", "false"));
}

static void add_reaction(Writer *writer, bool may_burst) {
    add_id(writer, "\nreactions.");
    add_number(writer, " { chain = ", 0, 3);
    add_number(writer, ", turns = ", 0, 3);
    if (rng_percent(&writer->rng, 70)) add_id(writer, ", becomes = ");
    if (rng_percent(&writer->rng, 30)) add_id(writer, ", splash = ");
    if (may_burst) add_id(writer, ", burst = ");
    add_one_of(writer, ", absorbs = ", WORDS("true", "false"));
    add_ops(writer, ", do = ", OP_ACTION);
    add(writer, " }");
}

static void add_terrain(Writer *writer) {
    add_one_of(writer, "", WORDS("cover", "wall", "chasm", "opaque", "low", "sheds"));
    add_number(writer, " = true, every = 2, cost = ", 1, 2);
    add_one_of(writer, ", cover = ", WORDS("true", "true", "false"));
    add_number(writer, ", slides = ", 0, 2);
    add_one_of(writer, ", carries = ", WORDS("none", "none", "n", "e"));
    add_number(writer, ", lasts = ", 0, 5);
    for (const char *const *key = WORDS(", then = ", ", element = "); *key; key++) add_id(writer, *key);
    for (const char *const *key = WORDS(", spreads = ", ", grows = "); *key; key++)
        if (rng_percent(&writer->rng, 30)) add_id(writer, *key);
    for (const char *const *key = WORDS("\non-enter = ", "\non-stay = ", "\non-wait = ", "\non-slam = "); *key; key++)
        add_ops(writer, *key, OP_ACTION);
    add_one_of(writer, "\nfeared-by = [", TRAITS);
    add(writer, "]");
    add_reaction(writer, false);
}

static void add_prop(Writer *writer) {
    add_one_of(writer, "fragile = ", WORDS("true", "false"));
    add_reaction(writer, true);
}

static void add_hero(Writer *writer) {
    add_perks(writer, true);
}

static void add_affix(Writer *writer) {
    add_number(writer, "hp = ", 50, 300);
    add_perks(writer, true);
}

static void add_shop(Writer *writer) {
    add_id(writer, "buys = 2, wares = [{ price = 0, item = ");
    add_id(writer, " }, { loot = ");
    add_formula(writer, " }, { name = odd, stock = 3, price = ");
    add_ops(writer, ", do = ", OP_ACTION);
    add(writer, " }]");
}

static void add_task(Writer *writer) {
    add_number(writer, "needs = ", 0, 3);
    add_one_of(writer, ", sites = [{ count = 2, guards = 2, where = ", WHEREABOUTS_NAMES);
    add_one_of(writer, ", place { objective = true, ", WORDS("enemy", "hazard"));
    add_id(writer, " = ");
    add(writer, " } }]");
    for (const char *const *key = WORDS("\non-start = ", "\non-advance = ", "\non-done = ", "\non-fail = "); *key;
         key++)
        add_ops(writer, *key, OP_ACTION);
    add_perks(writer, true);
}

static void add_section(Writer *writer, const char *section, void (*add_keys)(Writer *)) {
    for (int32_t i = 0; i < ODD_KINDS; i++) {
        buffer_format(writer->text, "%s.odd-%d { ", section, i);
        add_keys(writer);
        add(writer, " }\n");
    }
}

static const char DRAWN_FLOOR[] =
    "map = [\"..........\", \"...#..::..\", \"...#......\", \"......###.\", \"......#.#.\", \"......###.\"]\n"
    "knight.at = [1, 1], task = odd-0\n"
    "place = [{ horde = odd-0, count = 3, objective = true }, { horde = odd-1, count = 3, asleep = true }\n"
    "  { hazard = odd-0, at = [2, 2] }, { hazard = odd-1, at = [1, 3] }, { obstacle = odd-0, at = [4, 1] }\n"
    "  { terrain = odd-0, at = [5, 2] }, { terrain = odd-1, at = [5, 1] }, { terrain = odd-2, at = [3, 3] }\n"
    "  { chest = [odd-0], at = [2, 0] }, { crystal = 9, at = [0, 1] }, { portal = odd, at = [9, 5] }]\n";

static const char GENERATED_FLOORS[] =
    "regions.odd = ${regions.mossy-verge} { width = 24, height = 12, enemies = [odd-0, odd-1], packs = 2 }\n"
    "regions.odd.scatter = [{ terrain = odd-0, patches = 30, size = 3 }, { terrain = odd-1, patches = 20 }]\n"
    "regions.wide = ${regions.odd} { width = 36 }, floors = [{ region = odd, tasks = [odd-0, odd-1] }, wide]\n";

void odd_content_write(uint64_t seed, Buffer *text) {
    Writer writer = {text, rng_stream(seed, "content"), 0};
    add_section(&writer, "abilities", add_ability);
    add_section(&writer, "buffs", add_buff);
    add_section(&writer, "hazards", add_hazard);
    add_section(&writer, "enemies", add_enemy);
    add_section(&writer, "items", add_item);
    add_section(&writer, "gifts", add_gift);
    add_section(&writer, "relics", add_relic);
    add_section(&writer, "loot", add_loot);
    add_section(&writer, "elements", add_element);
    add_section(&writer, "terrain", add_terrain);
    add_section(&writer, "props", add_prop);
    add_section(&writer, "affixes", add_affix);
    add_section(&writer, "heroes", add_hero);
    add_section(&writer, "shops", add_shop);
    add_section(&writer, "tasks", add_task);
    add(&writer, seed % 2 ? DRAWN_FLOOR : GENERATED_FLOORS);
    add_number(&writer, "hive-hp = ", 0, 1);
    add_ops(&writer, "000, level-ups = true, drops = true, curses = 20, on-level-up = ", OP_ACTION);
    add_number(&writer, "\nformations.odd.map = [\"f.r\", \"...\", \"?@.\"], waves.warning = ", 0, 3);
    add(&writer, "\nwaves { every = 5, rest = 3, formations = 1, elites = 80, size = 3, near = 2, most = 30, enemies = "
                 "[odd-2, odd-3] }\n"
                 "hero = odd-0, knight { hp = 5000, gold = 60, claws = 4, stats.STR = 2, gifts = [odd-0]\n"
                 "  pack = [{ item = odd-0, equipped = true }, { item = odd-1, count = 3 }, odd-2, odd-3]");
    add_perks(&writer, false);
    add(&writer, " }\n");
}
