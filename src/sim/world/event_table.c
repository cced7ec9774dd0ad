#include "sim/world/event_table.h"

static const char *motion_name(int32_t motion) {
    return (const char *const[]){
        "step", "charge", "leap", "pushed", "teleport", "slid", "carried", "thrown-clear"}[motion];
}

static const char *slot_name(int32_t slot) {
    return (const char *const[SLOT_COUNT]){"hand", "body", "left-paw", "right-paw"}[slot];
}

static const char *direction_name(int32_t direction) {
    return DIRECTION_NAMES[direction];
}

static const char *token_name(int32_t token) {
    return TOKEN_NAMES[token];
}

#define FIELD(name, member, ...)                                                                                       \
    { .key = (name), .offset = offsetof(Event, member), __VA_ARGS__ }
#define NUMBER(name, member) FIELD(name, member, .type = EVENT_FIELD_NUMBER)
#define REF(name, member, in_table) FIELD(name, member, .type = EVENT_FIELD_REF, .table = (in_table))
#define WORD(name, member, namer) FIELD(name, member, .type = EVENT_FIELD_WORD, .word = (namer))
#define TEXT(name, member) FIELD(name, member, .type = EVENT_FIELD_TEXT)
#define BOOL(name, member) FIELD(name, member, .type = EVENT_FIELD_BOOL)
#define MARK(name, member) FIELD(name, member, .type = EVENT_FIELD_MARK)
#define BY FIELD("by", by, .type = EVENT_FIELD_ACTOR)
#define CAUSE FIELD("by", by, .type = EVENT_FIELD_CAUSE)
#define FROM FIELD("from", from, .type = EVENT_FIELD_CELL)
#define TO FIELD("to", to, .type = EVENT_FIELD_CELL)

/* In the order of EventType. Tools rely on the names and the keys: add to them, and never change one. */
static const EventInfo EVENTS[] = {
    {EVENT_MOVED, "moved", {FROM, TO, WORD("motion", moved.motion, motion_name)}},
    {EVENT_REFUSED, "refused", {TEXT("rule", refused.rule), TO}},
    {EVENT_STRUCK, "struck", {REF("weapon", struck.weapon, TABLE_ITEM), TO}},
    {EVENT_MISSED, "missed", {BY}},
    {EVENT_DAMAGED,
     "damaged",
     {CAUSE, MARK("critical", damaged.critical), MARK("shielded", damaged.shielded),
      REF("ability", damaged.ability, TABLE_ABILITY), NUMBER("amount", damaged.amount),
      NUMBER("before", damaged.hp_before), NUMBER("after", damaged.hp_after), REF("buff", damaged.buff, TABLE_BUFF),
      REF("terrain", damaged.terrain, TABLE_TERRAIN), REF("element", damaged.element, TABLE_ELEMENT),
      REF("gift", damaged.credit.gift, TABLE_GIFT), REF("item", damaged.credit.item, TABLE_ITEM)}},
    {EVENT_HEALED,
     "healed",
     {CAUSE, NUMBER("amount", healed.amount), NUMBER("before", healed.hp_before), NUMBER("after", healed.hp_after)}},
    {EVENT_DAMAGED_PLAYER, .name = "damaged-player"},
    {EVENT_DIED, "died", {CAUSE, TO}},
    {EVENT_APPEARED, "appeared", {BY, TO, NUMBER("amount", appeared.worth)}},
    {EVENT_VANISHED, "vanished", {TO}},
    {EVENT_TRANSFORMED, "transformed", {REF("was", transformed.was, TABLE_ENEMY)}},
    {EVENT_WOKE, .name = "woke"},
    {EVENT_SLEPT, .name = "slept"},
    {EVENT_WOUND_UP,
     "wound-up",
     {REF("ability", wound_up.ability, TABLE_ABILITY), TO, NUMBER("turns", wound_up.turns)}},
    {EVENT_CAST,
     "cast",
     {REF("ability", cast.ability, TABLE_ABILITY), TO, NUMBER("cells", cast.cell_count),
      WORD("direction", cast.direction, direction_name)}},
    {EVENT_CAST_CELL, "cast-cell", {REF("ability", cast_cell.ability, TABLE_ABILITY), FROM, TO}},
    {EVENT_BUFF_APPLIED,
     "buff-applied",
     {CAUSE, REF("buff", buff_applied.buff, TABLE_BUFF), NUMBER("stacks", buff_applied.stacks)}},
    {EVENT_BUFF_REMOVED, "buff-removed", {REF("buff", buff_removed.buff, TABLE_BUFF)}},
    {EVENT_CRYSTAL_COLLECTED,
     "crystal-collected",
     {FROM, TO, NUMBER("amount", crystal_collected.xp), NUMBER("before", crystal_collected.total_before),
      NUMBER("after", crystal_collected.total_after)}},
    {EVENT_CHEST_OPENED, "chest-opened", {BY, TO}},
    {EVENT_PICKED_UP, "picked-up", {FROM, TO}},
    {EVENT_DROPPED, "dropped", {FROM, TO}},
    {EVENT_THROWN, "thrown", {FROM, TO}},
    {EVENT_ZAPPED, "zapped", {REF("ability", zapped.ability, TABLE_ABILITY), FROM, TO}},
    {EVENT_CONSUMED, "consumed", {TO, WORD("how", consumed.how, command_name)}},
    {EVENT_EQUIPPED, "equipped", {WORD("slot", equipped.slot, slot_name)}},
    {EVENT_UNEQUIPPED, "unequipped", {WORD("slot", unequipped.slot, slot_name)}},
    {EVENT_IDENTIFIED, "identified", {REF("look", identified.look, TABLE_LOOK)}},
    {EVENT_STOLEN, "stolen", {BY, TO}},
    {EVENT_LIT, "lit", {TO, NUMBER("radius", lit.radius)}},
    {EVENT_GROUND_CHANGED,
     "ground-changed",
     {REF("now", ground_changed.now, TABLE_TERRAIN), REF("was", ground_changed.was, TABLE_TERRAIN),
      REF("under", ground_changed.under, TABLE_TERRAIN), REF("element", ground_changed.element, TABLE_ELEMENT), BY,
      FROM, TO}},
    {EVENT_GROUND_REACTED,
     "ground-reacted",
     {REF("terrain", ground_reacted.terrain, TABLE_TERRAIN), REF("element", ground_reacted.element, TABLE_ELEMENT), BY,
      FROM, TO}},
    {EVENT_LEVEL_GAINED, "level-gained", {NUMBER("level", level_gained.level)}},
    {EVENT_GIFT_GAINED, "gift-gained", {REF("gift", gift_gained.gift, TABLE_GIFT), NUMBER("rank", gift_gained.rank)}},
    {EVENT_GIFT_EVOLVED,
     "gift-evolved",
     {REF("was", gift_evolved.was, TABLE_GIFT), REF("gift", gift_evolved.gift, TABLE_GIFT)}},
    {EVENT_GIFT_FORKED,
     "gift-forked",
     {REF("was", gift_forked.was, TABLE_GIFT), REF("gift", gift_forked.gift, TABLE_GIFT)}},
    {EVENT_RELIC_GAINED, "relic-gained", {REF("relic", relic_gained.relic, TABLE_RELIC)}},
    {EVENT_TOKEN_GAINED,
     "token-gained",
     {WORD("token", token_gained.token, token_name), NUMBER("after", token_gained.after),
      NUMBER("before", token_gained.before)}},
    {EVENT_TOKEN_SPENT,
     "token-spent",
     {WORD("token", token_spent.token, token_name), NUMBER("after", token_spent.after),
      NUMBER("before", token_spent.before), REF("gift", token_spent.gift, TABLE_GIFT)}},
    {EVENT_WAVE_FORETOLD,
     "wave-foretold",
     {NUMBER("amount", wave_foretold.size), NUMBER("wave", wave_foretold.number), NUMBER("turns", wave_foretold.turns),
      REF("formation", wave_foretold.formation, TABLE_FORMATION)}},
    {EVENT_WAVE, "wave", {NUMBER("amount", wave.size), NUMBER("wave", wave.number)}},
    {EVENT_TRAMPLED, "trampled", {TO, NUMBER("killed", trampled.killed), NUMBER("pile", trampled.pile)}},
    {EVENT_TASK_ADVANCED,
     "task-advanced",
     {REF("task", task_advanced.task, TABLE_TASK), NUMBER("progress", task_advanced.progress),
      NUMBER("needs", task_advanced.needs), TO}},
    {EVENT_TASK_ENDED, "task-ended", {REF("task", task_ended.task, TABLE_TASK), BOOL("done", task_ended.done)}},
    {EVENT_GOLD_CHANGED,
     "gold-changed",
     {NUMBER("after", gold_changed.after), NUMBER("before", gold_changed.before), FROM}},
    {EVENT_BOUGHT,
     "bought",
     {REF("item", bought.item, TABLE_ITEM), TEXT("service", bought.service), NUMBER("price", bought.price),
      NUMBER("count", bought.count)}},
    {EVENT_SOLD, "sold", {NUMBER("price", sold.price), NUMBER("count", sold.count)}},
    {EVENT_WON, .name = "won"},
    {EVENT_PORTAL_OPENED, .name = "portal-opened"},
    {EVENT_FLOOR_ENTERED,
     "floor-entered",
     {REF("region", floor_entered.region, TABLE_REGION), NUMBER("floor", floor_entered.number)}},
    {EVENT_DIALOGUE_STARTED, "dialogue-started", {REF("dialogue", dialogue_started.dialogue, TABLE_DIALOGUE)}},
    {EVENT_STORY, "story", {REF("name", story.name, TABLE_NAME)}},
    {EVENT_MESSAGE, "message", {REF("key", message.key, TABLE_TEXT), TEXT("text", message.text)}},
    {EVENT_PHASE_CHANGED,
     "phase-changed",
     {WORD("before", phase_changed.before, phase_name), WORD("after", phase_changed.after, phase_name)}},
    {EVENT_RULE_ASKED,
     "rule-asked",
     {WORD("move", rule_asked.move, command_name), TEXT("rule", rule_asked.rule), BOOL("refused", rule_asked.refused),
      TO}},
    {EVENT_NODE_RAN,
     "node-ran",
     {NUMBER("depth", node_ran.depth), NUMBER("result", node_ran.result), TEXT("node", node_ran.name)}},
};
_Static_assert(COUNT_OF(EVENTS) == EVENT_TYPE_COUNT, "every event needs a row");

const EventInfo *event_info(EventType type) {
    ENSURE((uint32_t)type < EVENT_TYPE_COUNT && EVENTS[type].type == type);
    return &EVENTS[type];
}
