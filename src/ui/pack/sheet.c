#include "ui/pack/sheet.h"
#include "ui/hud/names.h"

#include "sim/query/query.h"
#include "ui/kit/kit.h"
#include "ui/pack/lob.h"

/* A number as he knows it: dice give it a spread, and an increment that he has not learnt leaves it in doubt. */
typedef struct KnownNumber {
    int32_t least, most;
    bool in_doubt;
} KnownNumber;

typedef struct SheetWriter {
    Kit *kit;
    ItemSheet *sheet;
    const World *world;
    const Entity *item;
    const Entity *rival; /* NULL for claws, or an empty slot */
    bool compares;
} SheetWriter;

static KnownNumber exactly(int32_t number) {
    return (KnownNumber){number, number, false};
}

static KnownNumber figure_of(const World *world, const Entity *item, const Formula *formula) {
    Scope scope = item_scope(world, item);
    scope.increment = sheet_known_increment(item);
    KnownNumber figure = {formula_extreme(formula, &scope, false), formula_extreme(formula, &scope, true), false};
    if (entity_has(item, ENTITY_CURSE_KNOWN) || !item_is_wearable(item_def(world, item))) return figure;
    scope.increment = 1;
    figure.in_doubt = formula_extreme(formula, &scope, true) != figure.most;
    return figure;
}

/* `unit_key` is a pattern that takes {amount}; a `sign` of "+" goes before what is above zero. */
static const char *figure_text(Kit *kit, KnownNumber figure, const char *sign, const char *unit_key) {
    if (figure.in_doubt && figure.most == 0) return ui_text(kit, "pack.figure.unknown");
    const char *text = arena_format(&kit->scratch, "%s%d", figure.least > 0 ? sign : "", figure.least);
    if (figure.most != figure.least)
        text = UI_FILL(kit, "pack.figure.spread", {"least", .text = text}, {"most", .number = figure.most});
    if (unit_key) text = UI_FILL(kit, unit_key, {"amount", .text = text});
    return figure.in_doubt ? UI_FILL(kit, "pack.figure.in-doubt", {"amount", .text = text}) : text;
}

static void add_line(const SheetWriter *writer, const char *label, const char *value) {
    writer->sheet->facts[writer->sheet->fact_count++] = (ItemFact){label, value, "", VERDICT_NONE};
}

static void add_fact(const SheetWriter *writer, const char *label_key, KnownNumber figure, const char *unit_key) {
    add_line(writer, ui_text(writer->kit, label_key), figure_text(writer->kit, figure, "", unit_key));
}

/* Sets the rival's figure beside the last fact. */
static void compare(const SheetWriter *writer, KnownNumber own, KnownNumber rival, const char *sign,
                    const char *unit_key) {
    if (!writer->compares) return;
    ItemFact *fact = &writer->sheet->facts[writer->sheet->fact_count - 1];
    int64_t lead = (int64_t)own.least + own.most - rival.least - rival.most;
    fact->rival_value = figure_text(writer->kit, rival, sign, unit_key);
    if (lead != 0 && !own.in_doubt) fact->verdict = lead > 0 ? VERDICT_BETTER : VERDICT_WORSE;
}

static void add_compared(const SheetWriter *writer, const char *label_key, KnownNumber own, KnownNumber rival,
                         const char *unit_key) {
    add_fact(writer, label_key, own, unit_key);
    compare(writer, own, rival, "", unit_key);
}

/* `item` is NULL for claws. */
static KnownNumber chance_of(const World *world, const Entity *item, int32_t base) {
    int32_t chance = item && entity_has(item, ENTITY_CURSE_KNOWN)
                         ? item_accuracy(world, item, base)
                         : int_add(base, world->knight.stats.of[STAT_ACCURACY]);
    return exactly(int_clamp(chance, 0, 100));
}

static void add_strike(const SheetWriter *writer) {
    const World *world = writer->world;
    const Entity *item = writer->item, *rival = writer->rival;
    const ItemDef *def = item_def(world, item), *other = rival ? item_def(world, rival) : NULL;
    add_compared(writer, "pack.fact.damage", figure_of(world, item, &def->damage),
                 other ? figure_of(world, rival, &other->damage) : exactly(world->knight.stats.of[STAT_DAMAGE]), NULL);
    add_compared(writer, "pack.fact.accuracy", chance_of(world, item, def->accuracy),
                 chance_of(world, rival, other ? other->accuracy : 100), "pack.figure.percent");
    add_compared(writer, "pack.fact.reach", exactly(def->reach), exactly(other ? other->reach : 1), NULL);
}

/* The damage that its spell or its burst states. What that comes to is for the aiming preview to say. */
static void add_effect(const SheetWriter *writer, const char *label_key, Ref ability) {
    const Formula *damage = actions_stated_amount(defs_ability(writer->world->defs, ability)->actions, "DealDamage");
    KnownNumber figure = damage ? figure_of(writer->world, writer->item, damage) : exactly(0);
    if (figure.most > 0) add_fact(writer, label_key, figure, NULL);
}

static void add_throw(const SheetWriter *writer) {
    const World *world = writer->world;
    const ItemDef *def = item_def(world, writer->item);
    int32_t increment = 0;
    const Formula *damage = flight_damage(world, writer->item, &increment);
    bool launched = damage == &def->launched_damage;
    add_fact(writer, launched ? "pack.fact.shot" : "pack.fact.thrown",
             figure_of(world, launched ? world_equipped(world, SLOT_HAND) : writer->item, damage), NULL);
    if (def->category != CATEGORY_AMMUNITION || def->lobbed) return;
    add_fact(writer, "pack.fact.accuracy", chance_of(world, writer->item, def->accuracy), "pack.figure.percent");
    add_fact(writer, "pack.fact.range", exactly(def->range), NULL);
    if (def->pierce) add_fact(writer, "pack.fact.pierce", exactly(def->pierce), NULL);
}

static void add_zap(const SheetWriter *writer) {
    const ItemDef *def = item_def(writer->world, writer->item);
    add_fact(writer, "pack.fact.charges", exactly(item_charges(writer->item)), NULL);
    if (!item_is_known(writer->world, writer->item->kind)) return;
    add_effect(writer, "pack.fact.spell", def->zap);
    add_fact(writer, "pack.fact.zap-accuracy", chance_of(writer->world, writer->item, def->zap_accuracy),
             "pack.figure.percent");
    add_fact(writer, "pack.fact.range", exactly(def->range), NULL);
}

/* False, with a figure of 0, if there is no item or it leaves the stat alone. */
static bool modifier_of(const World *world, const Entity *item, Ref stat, KnownNumber *figure) {
    *figure = exactly(0);
    if (!item || !item_is_known(world, item->kind)) return false;
    const Perks *perks = &item_def(world, item)->perks;
    for (int32_t i = 0; i < perks->modify.count; i++) {
        if (perks->modify.items[i].stat != stat) continue;
        *figure = figure_of(world, item, &perks->modify.items[i].amount);
        return true;
    }
    return false;
}

/* NULL for a stat that is a plain number. */
static const char *unit_key_of(Kit *kit, const char *stat) {
    return ui_find_text(kit, "pack.unit", stat) ? arena_format(&kit->scratch, "pack.unit.%s", stat) : NULL;
}

/* Also lists the modifiers that only the rival has, since equipping this item would lose them. */
static void add_modifiers(const SheetWriter *writer) {
    const Defs *defs = writer->world->defs;
    /* Armour that is held as a club gives none of its perks. */
    bool rival_counts = writer->rival && (item_is_wearable(item_def(writer->world, writer->item)) ||
                                          !item_is_wearable(item_def(writer->world, writer->rival)));
    for (Ref stat = 1; stat <= defs_count(defs, TABLE_STAT); stat++) {
        KnownNumber own, rival;
        bool has = modifier_of(writer->world, writer->item, stat, &own);
        bool rival_has = modifier_of(writer->world, rival_counts ? writer->rival : NULL, stat, &rival);
        if (!has && !rival_has) continue;
        const DefHead *head = defs_head(defs, TABLE_STAT, stat);
        const char *unit_key = unit_key_of(writer->kit, head->id);
        add_line(writer, ui_translated(writer->kit, head->name), figure_text(writer->kit, own, "+", unit_key));
        compare(writer, own, rival, "+", unit_key);
    }
}

static bool is_for_striking(const World *world, const Entity *item) {
    Category category = item_def(world, item)->category;
    return category == CATEGORY_WEAPON || category == CATEGORY_STAFF;
}

/* What is equipped where the item belongs; NULL if it is equipped itself, or belongs nowhere. */
static const Entity *rival_of(const World *world, const Entity *item) {
    if (pack_slot_of(world, item) != SLOT_COUNT) return NULL;
    if (is_for_striking(world, item)) return world_equipped(world, SLOT_HAND);
    return item_is_wearable(item_def(world, item)) ? world_equipped(world, pack_slot_for(world, item)) : NULL;
}

static void choose_rival(SheetWriter *writer) {
    const World *world = writer->world;
    bool against_claws = is_for_striking(world, writer->item) && !world_equipped(world, SLOT_HAND);
    writer->rival = rival_of(world, writer->item);
    /* Comparing with an unidentified item would give away what it is. */
    writer->compares = writer->rival ? item_is_known(world, writer->rival->kind) : against_claws;
    if (!writer->compares) return;
    writer->sheet->rival = writer->rival ? ui_translated(writer->kit, item_face(world, writer->rival->kind).name)
                                         : ui_text(writer->kit, "pack.claws");
}

static void add_facts(SheetWriter *writer) {
    const World *world = writer->world;
    const Entity *item = writer->item;
    const ItemDef *def = item_def(world, item);
    if (item_has_charges(def)) add_zap(writer);
    int32_t lob = lob_range(world, item);
    if (lob) add_line(writer, ui_text(writer->kit, "pack.fact.lobbed"), ui_count(writer->kit, "pack.figure.lob", lob));
    if (!item_is_known(world, item->kind)) return;
    if (def->instant)
        add_line(writer, ui_text(writer->kit, "pack.fact.instant"), ui_text(writer->kit, "pack.figure.no-turn"));
    choose_rival(writer);
    if (is_for_striking(world, item) || pack_slot_of(world, item) == SLOT_HAND) add_strike(writer);
    add_modifiers(writer);
    if (def->category == CATEGORY_WEAPON || def->category == CATEGORY_AMMUNITION) add_throw(writer);
    add_effect(writer, "pack.fact.impact", def->impact);
    add_fact(writer, "pack.fact.value", exactly(item->item.value), NULL);
}

static const char *state_key(const World *world, const Entity *item) {
    Slot slot = pack_slot_of(world, item);
    if (slot != SLOT_COUNT) return slot == SLOT_HAND ? "pack.state.wielded" : "pack.state.worn";
    if (entity_has(item, ENTITY_COLLIDES)) return "pack.state.underfoot";
    return item_is_known(world, item->kind) ? "pack.state.carried" : "pack.state.unknown";
}

static void add_note(Kit *kit, ItemSheet *sheet, const World *world, const Entity *item) {
    const ItemDef *def = item_def(world, item);
    bool may_cling = !entity_has(item, ENTITY_CURSE_KNOWN) && !def->is_protected && world_mode(world)->curses > 0;
    const char *key = NULL;
    if (entity_has(item, ENTITY_COLLIDES) && !pack_has_room(world, item->kind)) {
        key = "pack.note.no-room";
    } else if (sheet_shows_curse(item)) {
        key = pack_is_stuck(world, item) ? "pack.note.stuck" : "pack.note.cursed";
    } else if (item_has_charges(def) && item_charges(item) == 0) {
        key = "pack.note.spent";
    } else if (pack_is_stuck(world, rival_of(world, item))) {
        key = "pack.note.blocked";
    }
    sheet->note_is_bad = key != NULL;
    if (!key && item_is_wearable(def) && !entity_has(item, ENTITY_CURSE_KNOWN)) key = "pack.note.unworn";
    if (!key && may_cling && is_for_striking(world, item) && item_is_known(world, item->kind))
        key = "pack.note.unwielded";
    sheet->note = key ? ui_text(kit, key) : "";
}

static Phrase *title_phrase(Kit *kit, const World *world, PackSlot slot) {
    int32_t increment = sheet_known_increment(slot.item);
    const char *key = increment ? "pack.name.increment" : "pack.name.plain";
    if (slot.count > 1) key = "pack.name.group";
    return ui_phrase(kit, key, 0,
                     TEXT_VALUES({"item", .phrase = ui_noun(kit, item_face(world, slot.item->kind).name, NULL)},
                                 {"count", .number = slot.count},
                                 {"increment", .text = arena_format(&kit->scratch, "%+d", increment)}));
}

/* Its name, with its count, or its increment if he knows it. */
static const char *sheet_title(Kit *kit, const World *world, PackSlot slot) {
    return ui_spelt(kit, title_phrase(kit, world, slot));
}

const char *sheet_aiming_title(Kit *kit, const World *world, CommandType how, PackSlot slot) {
    return ui_fill(kit, ui_text_in(kit, "aim.with", command_name((int32_t)how)),
                   TEXT_VALUES({"item", .phrase = title_phrase(kit, world, slot)},
                               {"charges", .number = item_charges(slot.item)}));
}

ItemSheet sheet_make(Kit *kit, const World *world, PackSlot slot) {
    ItemFace face = names_face(kit, world, ROLE_ITEM, slot.item->kind);
    const char *category = ui_text_in(kit, "pack.category", CATEGORY_NAMES[item_def(world, slot.item)->category]);
    ItemSheet sheet = {.title = ui_capitalised(kit, sheet_title(kit, world, slot)),
                       .subtitle = UI_FILL(kit, state_key(world, slot.item), {"category", .text = category}),
                       .description = face.description,
                       .sprite = face.sprite,
                       .rival = ""};
    Ref element = item_element(world->defs, item_def(world, slot.item));
    if (element && item_is_known(world, slot.item->kind)) sheet.element = &defs_element(world->defs, element)->head;
    add_note(kit, &sheet, world, slot.item);
    add_facts(&(SheetWriter){.kit = kit, .sheet = &sheet, .world = world, .item = slot.item});
    return sheet;
}
