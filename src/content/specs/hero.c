/* The keys of heroes, and of the twists that rungs and days bring. */
#include "content/specs/specs.h"

static void finish_hero(Loader *loader, const HoconValue *value, void *record) {
    HeroDef *hero = record;
    spec_check_rule_count(loader, value, hero->rules);
    if (!*hero->portrait) hero->portrait = hero->head.sprite;
    hero->has_knight = loader_given(value, "knight") != NULL;
}

#define RECORD HeroDef
static const KeySpec HERO_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("portrait", portrait, SPRITE_TYPE),
    PLAIN_KEY("knack", knack, TEXT_TYPE),
    PLAIN_KEY("epilogue", epilogue, TEXT_TYPE),
    OBJECT_KEY("knight", knight, KNIGHT_SPEC),
    GROUP(perks, PERKS_SPEC),
    LIST_KEY("rules", rules, RULE_SPEC),
    REF_KEY("intro", intro, TABLE_DIALOGUE),
    {0},
};
const RecordSpec HERO_SPEC = {"a hero", sizeof(RECORD), HERO_KEYS, .finish = finish_hero};
#undef RECORD

static void finish_twist(Loader *loader, const HoconValue *value, void *record) {
    spec_check_rule_count(loader, value, ((const TwistDef *)record)->rules);
}

#define RECORD TwistDef
static const KeySpec TWIST_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    GROUP(perks, PERKS_SPEC),
    LIST_KEY("rules", rules, RULE_SPEC),
    NUMBER_KEY("wave-size", wave_size, 100, 1, 1000),
    NUMBER_KEY("enemy-hp", enemy_hp, 100, 1, 1000),
    NUMBER_KEY("elites", elites, 0, 0, 1000),
    {0},
};
const RecordSpec TWIST_SPEC = {"a twist", sizeof(RECORD), TWIST_KEYS, .finish = finish_twist};
