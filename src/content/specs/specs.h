/* The keys of every kind of object in content. Each file here mirrors the header of the same name in defs/. */
#pragma once

#include "content/reader/op_reader.h"

enum { MILLION = 1000000, FLOOR_LIMIT = 1000, WEIGHT_LIMIT = 100000, DEFAULT_WEIGHT = 10, WAVE_LIMIT = 100000 };
enum { RANK_LIMIT = 99 };

extern const RecordSpec HEAD_SPEC, GLOW_SPEC, PERKS_SPEC, BEARER_SPEC, ABILITY_SPEC, BUFF_SPEC, HAZARD_SPEC;
extern const RecordSpec STAT_SPEC, TRAIT_SPEC, BEHAVIOUR_SPEC, ENEMY_SPEC, KNIGHT_SPEC, DIFFICULTY_SPEC;
extern const RecordSpec GIFT_SPEC, RELIC_SPEC, DRAFT_SPEC;
extern const RecordSpec ITEM_SPEC, LOOK_SPEC, ITEM_COPIES_SPEC, LOOT_SPEC;
extern const RecordSpec ELEMENT_SPEC, TERRAIN_SPEC, PROP_SPEC, REACTION_SPEC, ROOM_SPEC;
extern const RecordSpec SCATTER_SPEC, SPAWN_SPEC, REGION_SPEC, LOCATION_SPEC, DIALOGUE_SPEC, FLOOR_SPEC, ROAD_SPEC;
extern const RecordSpec AFFIX_SPEC, FORMATION_SPEC, WAVE_SPEC, SITE_SPEC, TASK_SPEC, SHOP_SPEC;
extern const RecordSpec RULE_SPEC, HERO_SPEC, TWIST_SPEC, DEED_SPEC;
extern const RecordSpec MODE_SPEC, MOTION_SPEC, CORRECTIONS_SPEC;

/* Checks that look at other definitions, and so wait until all are read. */
void spec_check_gift(Loader *loader, const HoconValue *value, const GiftDef *gift);
void spec_check_element(Loader *loader, const HoconValue *value, const ElementDef *element);
void spec_check_terrain(Loader *loader, const HoconValue *value, const TerrainDef *terrain);
void spec_check_loot(Loader *loader, const HoconValue *section);

/* Reports a list of `rules` that is too long, and returns whether it fits. */
bool spec_check_rule_count(Loader *loader, const HoconValue *value, RuleList rules);

/* Declares each element's stat, which other sections may name, and so must come before any is read. */
void spec_declare_resistances(Loader *loader, const HoconValue *elements);

/* Gives a location that no file defines its defaults. */
Ref spec_invent_location(Loader *loader, const char *id);

static inline void spec_default_plural(const DefHead *head, const char **plural) {
    if (!**plural) *plural = head->name;
}
