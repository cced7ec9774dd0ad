/* The keys of abilities, perks, buffs and hazards. */
#include "content/specs/specs.h"

#define RECORD DefHead
static const KeySpec HEAD_KEYS[] = {
    PLAIN_KEY("name", name, TEXT_TYPE),
    PLAIN_KEY("description", description, TEXT_TYPE),
    KEY("sprite", sprite, SPRITE_TYPE, .is_own_sprite = true),
    {0},
};
const RecordSpec HEAD_SPEC = {.keys = HEAD_KEYS};
#undef RECORD

#define RECORD Glow
static const KeySpec GLOW_KEYS[] = {
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    NUMBER_KEY("radius", radius, 0, 0, 16),
    {0},
};
const RecordSpec GLOW_SPEC = {"a light", sizeof(RECORD), .keys = GLOW_KEYS};
#undef RECORD

static int32_t default_range(Shape shape) {
    if (shape == SHAPE_BLAST) return 0;
    bool is_close = shape == SHAPE_ADJACENT || shape == SHAPE_ARC || shape == SHAPE_RING || shape == SHAPE_BAND ||
                    shape == SHAPE_SELF;
    return is_close ? 1 : DEFAULT_RANGE;
}

static void finish_ability(Loader *loader, const HoconValue *value, void *record) {
    (void)loader;
    AbilityDef *ability = record;
    Shape shape = ability->shape;
    if (!loader_given(value, "range")) ability->range.constant = default_range(shape);
    if (shape == SHAPE_CHAIN && !loader_given(value, "radius")) ability->radius.constant = 3;
    if (shape == SHAPE_CHAIN && !loader_given(value, "count")) ability->count.constant = 3;
}

#define RECORD AbilityDef
static const KeySpec ABILITY_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    OPS_KEY("actions", actions, OP_ACTION),
    REF_KEY("element", element, TABLE_ELEMENT),
    KEY("shape", shape, CHOICE_TYPE, .choices = SHAPE_NAMES),
    KEY("aim", aim, CHOICE_TYPE, .choices = AIM_NAMES),
    KEY("hits", hits, CHOICE_TYPE, .choices = HITS_NAMES),
    FORMULA_KEY("range", range, 0),
    FORMULA_KEY("radius", radius, 1),
    FORMULA_KEY("count", count, 1),
    FORMULA_KEY("cooldown", cooldown, 0),
    KEY("effect", effect, CHOICE_TYPE, .choices = EFFECT_NAMES),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    PLAIN_KEY("sound", sound, SOUND_TYPE),
    PLAIN_KEY("warning", warning, TEXT_TYPE),
    {0},
};
const RecordSpec ABILITY_SPEC = {"an ability", sizeof(RECORD), ABILITY_KEYS, .bare = "actions",
                                 .finish = finish_ability};
#undef RECORD

#define RECORD Trigger
static const KeySpec TRIGGER_KEYS[] = {
    KEY("on", on, CHOICE_TYPE, .required = true, .choices = TRIGGER_NAMES),
    NUMBER_KEY("every", every, 1, 1, 100000),
    OPS_KEY("when", when, OP_CONDITION),
    KEY("do", actions, OPS_TYPE, .required = true, .family = OP_ACTION),
    {0},
};
static const RecordSpec TRIGGER_SPEC = {"a trigger", sizeof(RECORD), .keys = TRIGGER_KEYS};
#undef RECORD

static void read_modifiers(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!loader_expect(loader, spec->key, value, HOCON_OBJECT)) return;
    Perks *perks = out;
    Modifier *modifiers = ARENA_NEW(&loader->defs->arena, Modifier, int_min(value->count, STAT_LIMIT));
    perks->modify.items = modifiers;
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++) {
        Modifier modifier = {.stat = reference_find(loader, TABLE_STAT, field->key, field->origin)};
        if (modifier.stat == STAT_HP)
            loader_error(loader, field->origin, "'hp' cannot be modified; use 'max-hp', or Heal");
        if (field->value->type == HOCON_NULL) continue;
        record_read_key(loader, &(KeySpec){.key = field->key, .type = &FORMULA_TYPE}, field->value, &modifier.amount);
        if (modifier.stat && perks->modify.count < STAT_LIMIT) modifiers[perks->modify.count++] = modifier;
    }
}

static const ValueType MODIFIERS_TYPE = {read_modifiers, PRESET_NONE};

#define RECORD Perks
static const KeySpec PERKS_KEYS[] = {
    {"modify", 0, &MODIFIERS_TYPE, .required = false},
    PLAIN_KEY("traits", traits, TRAITS_TYPE),
    LIST_KEY("triggers", triggers, TRIGGER_SPEC),
    {0},
};
const RecordSpec PERKS_SPEC = {.keys = PERKS_KEYS};
const RecordSpec BEARER_SPEC = {.keys = PERKS_KEYS + 1}; /* a creature has stats of its own in place of `modify` */
#undef RECORD

#define RECORD BuffDef
static const KeySpec BUFF_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    NUMBER_KEY("turns", turns, 0, 0, MILLION),
    NUMBER_KEY("every", every, 1, 1, MILLION),
    KEY("stacking", stacking, CHOICE_TYPE, .choices = STACKING_NAMES),
    NUMBER_KEY("max-stacks", max_stacks, 5, 1, 1000),
    PLAIN_KEY("harmful", harmful, BOOL_TYPE),
    PLAIN_KEY("quiet", quiet, BOOL_TYPE),
    PLAIN_KEY("resisted-by", resisted_by, TRAITS_TYPE),
    GROUP(perks, PERKS_SPEC),
    REF_KEY("element", element, TABLE_ELEMENT),
    OPS_KEY("on-apply", on_apply, OP_ACTION),
    OPS_KEY("on-tick", on_tick, OP_ACTION),
    OPS_KEY("on-remove", on_remove, OP_ACTION),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    PLAIN_KEY("phase", marks_a_phase, BOOL_TYPE),
    {0},
};
const RecordSpec BUFF_SPEC = {"a buff", sizeof(RECORD), .keys = BUFF_KEYS};
#undef RECORD

#define RECORD HazardDef
static const KeySpec HAZARD_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    NUMBER_KEY("turns", turns, 0, 0, MILLION),
    NUMBER_KEY("every", every, 1, 1, MILLION),
    REF_KEY("element", element, TABLE_ELEMENT),
    OPS_KEY("on-enter", on_enter, OP_ACTION),
    OPS_KEY("on-stay", on_stay, OP_ACTION),
    NUMBER_KEY("held-within", held_within, 0, 0, 16),
    PLAIN_KEY("needs-ward", needs_ward, BOOL_TYPE),
    REF_KEY("on-tick", on_tick, TABLE_ABILITY),
    REF_KEY("on-expire", on_expire, TABLE_ABILITY),
    PLAIN_KEY("single-use", single_use, BOOL_TYPE),
    PLAIN_KEY("lures", lures, BOOL_TYPE),
    PLAIN_KEY("wild", wild, BOOL_TYPE),
    PLAIN_KEY("friendly", friendly, BOOL_TYPE),
    OBJECT_KEY("light", light, GLOW_SPEC),
    KEY("look", look, CHOICE_TYPE, .choices = LOOK_NAMES),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    {0},
};
const RecordSpec HAZARD_SPEC = {"a hazard", sizeof(RECORD), .keys = HAZARD_KEYS};
