/* An item in words and figures, as far as the knight knows it, beside what it would replace. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

enum { FACT_LIMIT = STAT_LIMIT + 16 };

typedef enum Verdict { VERDICT_NONE, VERDICT_BETTER, VERDICT_WORSE } Verdict;

typedef struct ItemFact {
    const char *label, *value;
    const char *rival_value; /* "" if it is not compared */
    Verdict verdict;
} ItemFact;

typedef struct ItemSheet {
    const char *title;    /* "Bark mail +2", "Dart ×6" */
    const char *subtitle; /* "Armour · worn" */
    const char *description, *sprite;
    const DefHead *element; /* NULL if it has none that he knows of */
    const char *note;       /* of a curse, the chance of one, or a full pack; or "" */
    bool note_is_bad;
    const char *rival; /* the name of what it is compared with, or "" */
    ItemFact facts[FACT_LIMIT];
    int32_t fact_count;
} ItemSheet;

/* `slot` is from the pack, or a group underfoot. The text is good until the next event or frame. */
ItemSheet sheet_make(Kit *kit, const World *world, PackSlot slot);

/* "Throw dart ×6", or "Zap wand of fire (3)" with its charges. */
const char *sheet_aiming_title(Kit *kit, const World *world, CommandType how, PackSlot slot);

static inline bool sheet_shows_curse(const Entity *item) {
    return entity_has(item, ENTITY_CURSE_KNOWN) && entity_has(item, ENTITY_CURSED);
}

static inline int32_t sheet_known_increment(const Entity *item) {
    return entity_has(item, ENTITY_CURSE_KNOWN) ? item->item.increment : 0;
}
