/* The fields of each kind of record, for schema.c and hash.c alone. They are in a header so that the compiler
 * can unroll the hash over them. */
#pragma once

#include "sim/state/schema.h"

/* Counters stop well short of overflow, so that a file cannot make the next turn overflow them. */
enum { COUNTER_LIMIT = 1000000000, ITEM_NUMBER_LIMIT = 1000000 };

#define AT(Record, member) .offset = offsetof(Record, member)
#define INT(Record, member, from, to) .type = FIELD_INT, AT(Record, member), .least = (from), .most = (to)
#define ANY_INT(Record, member) INT(Record, member, INT32_MIN, INT32_MAX)
#define NATURAL(Record, member) INT(Record, member, 0, INT32_MAX)
#define COUNTER(Record, member) INT(Record, member, 0, COUNTER_LIMIT)
#define CHOICE(Record, member, names) .type = FIELD_CHOICE, AT(Record, member), .words = (names)
#define REF(Record, member, in_table) .type = FIELD_REF, AT(Record, member), .table = (in_table)
#define OF_TYPE(field_type, Record, member) .type = (field_type), AT(Record, member)
#define ROWS(array) (array), COUNT_OF(array)

_Static_assert(sizeof(Role) == 4 && sizeof(Phase) == 4 && sizeof(Direction) == 4 && sizeof(Side) == 4, "FIELD_CHOICE");
_Static_assert(offsetof(Entity, kind) == offsetof(Entity, role) + 4 &&
                   offsetof(Actor, kind) == offsetof(Actor, role) + 4,
               "FIELD_KIND");

static const char *const FLAG_NAMES[] = {"acts",        "draws",  "collides",    "awake", "investigated", "sealed",
                                         "needs-clear", "cursed", "curse-known", "dead",  "objective",    NULL};
static const char *const FACING_NAMES[] = {"none", "n", "e", "s", "w", NULL};

static const Field RUN_FIELDS[] = {
    {1, "seed", OF_TYPE(FIELD_U64, World, setup.seed)},
    {2, "mode", REF(World, setup.mode, TABLE_MODE)},
    {3, "difficulty", REF(World, setup.difficulty, TABLE_DIFFICULTY)},
    {70, "hero", REF(World, setup.hero, TABLE_HERO)},
    {71, "rung", REF(World, setup.rung, TABLE_RUNG)},
    {72, "twist", REF(World, setup.twist, TABLE_TWIST)},
    {4, "banned-gift", REF(World, setup.banned_gift, TABLE_GIFT)},
    {5, "first-gift", REF(World, setup.first_gift, TABLE_GIFT)},
    {6, "phase", OF_TYPE(FIELD_CHOICE, World, phase), .row_name = phase_name},
    {7, "turn", COUNTER(World, turn)},
    {8, "last-entity-id", COUNTER(World, entities.last_generation)},
    {9, "last-buff-id", COUNTER(World, buffs.last_generation)},
    {40, "arrivals", OF_TYPE(FIELD_U64, World, arrivals)},
    {91, "forced-road-1", REF(World, setup.forced_roads[0], TABLE_ROAD)},
    {92, "forced-road-2", REF(World, setup.forced_roads[1], TABLE_ROAD)},
    {93, "forced-road-3", REF(World, setup.forced_roads[2], TABLE_ROAD)},
    {94, "forced-road-4", REF(World, setup.forced_roads[3], TABLE_ROAD)},
};
static const Field STREAM_FIELDS[] = {
    {10, "map-rng", OF_TYPE(FIELD_U64, World, map_rng.state)},
    {11, "loot-rng", OF_TYPE(FIELD_U64, World, loot_rng.state)},
    {12, "combat-rng", OF_TYPE(FIELD_U64, World, combat_rng.state)},
    {13, "wave-rng", OF_TYPE(FIELD_U64, World, wave_rng.state)},
    {14, "gift-rng", OF_TYPE(FIELD_U64, World, gift_rng.state)},
};
static const Field FLOOR_FIELDS[] = {
    {15, "floor", COUNTER(World, floor.number)},
    {16, "region", REF(World, floor.region, TABLE_REGION)},
    {17, "location", REF(World, floor.location, TABLE_LOCATION)},
    {18, "floor-turns", COUNTER(World, floor.turns)},
    {19, "wave", COUNTER(World, floor.wave)},
    {20, "wave-clock", NATURAL(World, floor.wave_clock)},
    {43, "foretold", COUNTER(World, floor.foretold)},
    {44, "beaten", COUNTER(World, floor.beaten)},
    {45, "formation", REF(World, floor.formation, TABLE_FORMATION)},
    {46, "sales", COUNTER(World, floor.sales)},
};
static const Field TASK_FIELDS[] = {
    {47, "task", REF(World, floor.task.kind, TABLE_TASK)},
    {48, "task-stage", CHOICE(World, floor.task.stage, TASK_STAGE_NAMES)},
    {49, "task-progress", NATURAL(World, floor.task.progress)},
    {50, "task-needs", NATURAL(World, floor.task.needs)},
    {51, "task-start", OF_TYPE(FIELD_CELL, World, floor.task.start)},
};
static const Field PROMPT_FIELDS[] = {
    {21, "dialogue", REF(World, prompt.dialogue, TABLE_DIALOGUE)},
    {22, "page", COUNTER(World, prompt.page)},
    {23, "portal", OF_TYPE(FIELD_HANDLE, World, prompt.portal)},
    {52, "shop", REF(World, prompt.shop, TABLE_SHOP)},
};
static const Field KNIGHT_FIELDS[] = {
    {24, "knight", OF_TYPE(FIELD_HANDLE, World, knight.entity)},
    {25, "level", COUNTER(World, knight.level)},
    {26, "xp", NATURAL(World, knight.xp)},
    {27, "level-xp", NATURAL(World, knight.level_xp)},
    {28, "picks", COUNTER(World, knight.picks)},
    {29, "offer-1", REF(World, knight.offers[0], TABLE_GIFT)},
    {30, "offer-2", REF(World, knight.offers[1], TABLE_GIFT)},
    {31, "offer-3", REF(World, knight.offers[2], TABLE_GIFT)},
    {32, "hand", OF_TYPE(FIELD_HANDLE, World, knight.equipped[SLOT_HAND])},
    {33, "body", OF_TYPE(FIELD_HANDLE, World, knight.equipped[SLOT_BODY])},
    {34, "left-paw", OF_TYPE(FIELD_HANDLE, World, knight.equipped[SLOT_LEFT_PAW])},
    {35, "right-paw", OF_TYPE(FIELD_HANDLE, World, knight.equipped[SLOT_RIGHT_PAW])},
    {36, "boosts", OF_TYPE(FIELD_STATS, World, knight.boosts)},
    {37, "kills", NATURAL(World, knight.kills)},
    {38, "killer", REF(World, knight.killer.enemy, TABLE_ENEMY)},
    {39, "killing-hazard", REF(World, knight.killer.hazard, TABLE_HAZARD)},
    {41, "killing-terrain", REF(World, knight.killer.terrain, TABLE_TERRAIN)},
    {42, "killing-prop", REF(World, knight.killer.prop, TABLE_PROP)},
    {53, "gold", NATURAL(World, knight.gold)},
    {54, "won-on", COUNTER(World, knight.won_on)},
};
static const Field DRAFT_FIELDS[] = {
    {80, "rerolls", INT(World, knight.tokens[TOKEN_REROLL], 0, TOKEN_LIMIT)},
    {81, "skips", INT(World, knight.tokens[TOKEN_SKIP], 0, TOKEN_LIMIT)},
    {82, "banishes", INT(World, knight.tokens[TOKEN_BANISH], 0, TOKEN_LIMIT)},
    {83, "relic-picks", INT(World, knight.relic_picks, 0, TOKEN_LIMIT)},
    {84, "relic-cards", INT(World, knight.relic_cards, 0, OFFER_COUNT)},
    {85, "relic-offer-1", REF(World, knight.relic_offers[0], TABLE_RELIC)},
    {86, "relic-offer-2", REF(World, knight.relic_offers[1], TABLE_RELIC)},
    {87, "relic-offer-3", REF(World, knight.relic_offers[2], TABLE_RELIC)},
};
static const Part WORLD_PARTS[] = {
    {"run", ROWS(RUN_FIELDS), 0},     {"streams", ROWS(STREAM_FIELDS), 0}, {"floor", ROWS(FLOOR_FIELDS), 0},
    {"task", ROWS(TASK_FIELDS), 0},   {"prompt", ROWS(PROMPT_FIELDS), 0},  {"knight", ROWS(KNIGHT_FIELDS), 0},
    {"draft", ROWS(DRAFT_FIELDS), 0},
};

static const Field IDENTITY_FIELDS[] = {
    {1, "handle", OF_TYPE(FIELD_HANDLE, Entity, handle)},
    {2, "role", CHOICE(Entity, role, ROLE_NAMES)},
    {3, "kind", OF_TYPE(FIELD_KIND, Entity, kind)},
    {4, "name", REF(Entity, name, TABLE_NAME)},
    {5, "flags", OF_TYPE(FIELD_FLAGS, Entity, flags), .words = FLAG_NAMES},
    {6, "parent", OF_TYPE(FIELD_HANDLE, Entity, family.parent)},
};
static const Field PHYSICS_FIELDS[] = {
    {7, "at", OF_TYPE(FIELD_CELL, Entity, physics.cell)},
    {8, "facing", CHOICE(Entity, physics.facing, FACING_NAMES)},
    {9, "arrival", OF_TYPE(FIELD_U64, Entity, physics.arrival)},
};
static const Field STATUS_FIELDS[] = {
    {10, "hp", NATURAL(Entity, status.hp)},
    {11, "max-hp", NATURAL(Entity, status.max_hp)},
    {12, "power", INT(Entity, status.power, -100, INT32_MAX)},
    {13, "wound", INT(Entity, status.wound, 0, 99)},
    {14, "xp", NATURAL(Entity, status.xp)},
    {32, "mired-until", NATURAL(Entity, status.mired_until)},
};
static const Field BEHAVIOUR_FIELDS[] = {
    {15, "energy", INT(Entity, behaviour.energy, 0, ORDINARY_SPEED - 1)},
    {16, "resume", COUNTER(Entity, behaviour.resume)},
    {17, "script", REF(Entity, behaviour.script, TABLE_SCRIPT)},
    {18, "script-step", COUNTER(Entity, behaviour.script_step)},
    {19, "windup", REF(Entity, behaviour.windup, TABLE_ABILITY)},
    {20, "windup-turns", COUNTER(Entity, behaviour.windup_turns)},
    {21, "aim", CHOICE(Entity, behaviour.aim.direction, FACING_NAMES)},
    {22, "aim-at", OF_TYPE(FIELD_CELL, Entity, behaviour.aim.cell)},
    {23, "home", OF_TYPE(FIELD_CELL, Entity, behaviour.home)},
    {33, "affix", REF(Entity, affix, TABLE_AFFIX)},
};
static const Field ITEM_FIELDS[] = {
    {24, "value", INT(Entity, item.value, 0, ITEM_NUMBER_LIMIT)},
    {25, "increment", INT(Entity, item.increment, -ITEM_NUMBER_LIMIT, ITEM_NUMBER_LIMIT)},
    {26, "accuracy-increment", INT(Entity, item.accuracy_increment, -ITEM_NUMBER_LIMIT, ITEM_NUMBER_LIMIT)},
    {34, "lent", INT(Entity, item.lent, 0, ITEM_NUMBER_LIMIT)},
    {35, "letter", INT(Entity, item.letter, 0, PACK_SLOTS)},
};
/* Files have one set of tags for all the roles in the entity's union, and call the first member of each "amount". */
_Static_assert(offsetof(Entity, hazard.power) == offsetof(Entity, crystal.xp) &&
                   offsetof(Entity, portal.opens_after) == offsetof(Entity, crystal.xp) &&
                   offsetof(Entity, cooldown.ready_on) == offsetof(Entity, crystal.xp),
               "amount");
static const Field MARKER_FIELDS[] = {
    {27, "amount", ANY_INT(Entity, crystal.xp)},
    {28, "age", NATURAL(Entity, hazard.age)},
    {29, "rank", COUNTER(Entity, hazard.rank)},
    {60, "gift", REF(Entity, hazard.credit.gift, TABLE_GIFT)},
    {61, "item", REF(Entity, hazard.credit.item, TABLE_ITEM)},
    {30, "side", CHOICE(Entity, side, SIDE_NAMES)},
    {31, "dialogue", REF(Entity, dialogue, TABLE_DIALOGUE)},
};

enum { ENTITY_SECTION_TAG = 2, BUFF_SECTION_TAG = 3, GROUND_SECTION_TAG = 8 };
enum { CREATURES = 1 << ROLE_KNIGHT | 1 << ROLE_ENEMY | 1 << ROLE_HIVE, ITEMS = 1 << ROLE_ITEM };
static const Part ENTITY_PARTS[] = {
    {"identity", ROWS(IDENTITY_FIELDS), 0},     {"physics", ROWS(PHYSICS_FIELDS), 0},
    {"status", ROWS(STATUS_FIELDS), CREATURES}, {"behaviour", ROWS(BEHAVIOUR_FIELDS), 1 << ROLE_ENEMY},
    {"item", ROWS(ITEM_FIELDS), ITEMS},         {"marker", ROWS(MARKER_FIELDS), ~(uint32_t)(CREATURES | ITEMS)},
};

static const Field BUFF_FIELDS[] = {
    {1, "handle", OF_TYPE(FIELD_HANDLE, Buff, handle)},
    {2, "kind", REF(Buff, kind, TABLE_BUFF)},
    {3, "bearer", OF_TYPE(FIELD_HANDLE, Buff, bearer)},
    {4, "age", NATURAL(Buff, age)},
    {5, "turns", NATURAL(Buff, turns)},
    {6, "stacks", COUNTER(Buff, stacks)},
    {7, "rank", COUNTER(Buff, rank)},
    {8, "amount", ANY_INT(Buff, amount)},
    {9, "applier", OF_TYPE(FIELD_HANDLE, Buff, applier.handle)},
    {10, "applier-role", CHOICE(Buff, applier.role, ROLE_NAMES)},
    {11, "applier-kind", OF_TYPE(FIELD_KIND, Buff, applier.kind)},
    {12, "applier-name", REF(Buff, applier.name, TABLE_NAME)},
    {13, "side", CHOICE(Buff, side, SIDE_NAMES)},
    {14, "stats", OF_TYPE(FIELD_STATS, Buff, stats)},
    {15, "terrain", REF(Buff, terrain, TABLE_TERRAIN)},
    {16, "gift", REF(Buff, credit.gift, TABLE_GIFT)},
    {17, "item", REF(Buff, credit.item, TABLE_ITEM)},
};
static const Field GIFT_FIELDS[] = {
    {1, "gift", REF(HeldGift, gift, TABLE_GIFT)},
    {2, "rank", COUNTER(HeldGift, rank)},
    {3, "countdown", NATURAL(HeldGift, countdown)},
};
static const Field HARM_FIELDS[] = {
    {1, "enemy", REF(Harm, cause.enemy, TABLE_ENEMY)},
    {2, "hazard", REF(Harm, cause.hazard, TABLE_HAZARD)},
    {3, "amount", NATURAL(Harm, amount)},
    {4, "terrain", REF(Harm, cause.terrain, TABLE_TERRAIN)},
    {5, "prop", REF(Harm, cause.prop, TABLE_PROP)},
};
static const Field GROUND_FIELDS[] = {
    {1, "at", OF_TYPE(FIELD_CELL, GroundCell, cell)},
    {2, "under", REF(GroundCell, under, TABLE_TERRAIN)},
    {3, "turns-left", NATURAL(GroundCell, turns_left)},
};
static const Field ROOM_FIELDS[] = {
    {1, "room", REF(LaidRoom, room, TABLE_ROOM)},
    {2, "first", OF_TYPE(FIELD_CELL, LaidRoom, first)},
    {3, "last", OF_TYPE(FIELD_CELL, LaidRoom, last)},
};
static const Field ARRIVAL_FIELDS[] = {
    {1, "at", OF_TYPE(FIELD_CELL, Arrival, cell)},
    {2, "kind", REF(Arrival, kind, TABLE_ENEMY)},
    {3, "count", INT(Arrival, count, 0, PILE_LIMIT)},
    {4, "affix", REF(Arrival, affix, TABLE_AFFIX)},
};
static const Field WARE_FIELDS[] = {
    {1, "shop", REF(Ware, shop, TABLE_SHOP)},
    {2, "entry", INT(Ware, entry, 0, WARE_LIMIT)},
    {3, "item", REF(Ware, item, TABLE_ITEM)},
    {4, "count", INT(Ware, count, 0, PILE_LIMIT)},
    {5, "value", INT(Ware, value, 0, ITEM_NUMBER_LIMIT)},
    {6, "increment", INT(Ware, increment, 0, ITEM_NUMBER_LIMIT)},
    {7, "sold", COUNTER(Ware, sold)},
    {8, "relic", REF(Ware, relic, TABLE_RELIC)},
};
static const Field KNOWN_FIELDS[] = {{1, "item", .type = FIELD_REF, .table = TABLE_ITEM}};
static const Field UNEARNED_FIELDS[] = {{1, "deed", .type = FIELD_REF, .table = TABLE_DEED}};
static const Field RELIC_FIELDS[] = {{1, "relic", .type = FIELD_REF, .table = TABLE_RELIC}};
static const Field BANISHED_FIELDS[] = {{1, "gift", .type = FIELD_REF, .table = TABLE_GIFT}};
static const Field STORY_FIELDS[] = {{1, "name", .type = FIELD_REF, .table = TABLE_NAME}};

static const Part BUFF_PARTS[] = {{"buff", ROWS(BUFF_FIELDS), 0}};
static const Part GIFT_PARTS[] = {{"gift", ROWS(GIFT_FIELDS), 0}};
static const Part HARM_PARTS[] = {{"harm", ROWS(HARM_FIELDS), 0}};
static const Part GROUND_PARTS[] = {{"ground", ROWS(GROUND_FIELDS), 0}};
static const Part ROOM_PARTS[] = {{"room", ROWS(ROOM_FIELDS), 0}};
static const Part ARRIVAL_PARTS[] = {{"arrival", ROWS(ARRIVAL_FIELDS), 0}};
static const Part WARE_PARTS[] = {{"ware", ROWS(WARE_FIELDS), 0}};
static const Part KNOWN_PARTS[] = {{"known", ROWS(KNOWN_FIELDS), 0}};
static const Part UNEARNED_PARTS[] = {{"deed", ROWS(UNEARNED_FIELDS), 0}};
static const Part RELIC_PARTS[] = {{"relic", ROWS(RELIC_FIELDS), 0}};
static const Part BANISHED_PARTS[] = {{"banished", ROWS(BANISHED_FIELDS), 0}};
static const Part STORY_PARTS[] = {{"flag", ROWS(STORY_FIELDS), 0}};
