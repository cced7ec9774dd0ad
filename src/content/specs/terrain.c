/* The keys of elements, terrain, props and their reactions. */
#include "content/specs/specs.h"

static const char *const SPECK_NAMES[] = {"none",  "embers", "steam",  "dust",   "bubbles",
                                          "drops", "sparks", "glints", "shards", NULL};

/* Elements */

void spec_declare_resistances(Loader *loader, const HoconValue *elements) {
    Defs *defs = loader->defs;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_ELEMENT); ref++) {
        ElementDef *element = (ElementDef *)defs->tables[TABLE_ELEMENT].items[ref];
        const char *id = arena_format(&loader->scratch, "%s-resistance", element->head.id);
        if (defs_find(defs, TABLE_STAT, id) || defs_count(defs, TABLE_STAT) < STAT_LIMIT - 1)
            element->resistance = defs_declare(defs, TABLE_STAT, id)->ref;
        else
            loader_error(loader, loader_origin(elements, element->head.id),
                         "too many stats: the limit is %d, with one for each element", STAT_LIMIT - 1);
    }
}

void spec_check_element(Loader *loader, const HoconValue *value, const ElementDef *element) {
    if (element->kind_of && defs_element(loader->defs, element->kind_of)->kind_of)
        loader_error(loader, loader_origin(value, "kind-of"), "'%s' is itself a kind of another element",
                     defs_element(loader->defs, element->kind_of)->head.id);
    if (element->of_tramples) loader->defs->trample_element = element->head.ref;
}

#define RECORD ElementDef
static const KeySpec ELEMENT_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    REF_KEY("kind-of", kind_of, TABLE_ELEMENT),
    PLAIN_KEY("of-tramples", of_tramples, BOOL_TYPE),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    PLAIN_KEY("sound", sound, SOUND_TYPE),
    KEY("spray", spray, CHOICE_TYPE, .choices = SPECK_NAMES),
    PLAIN_KEY("arcs", arcs, BOOL_TYPE),
    {0},
};
const RecordSpec ELEMENT_SPEC = {"an element", sizeof(RECORD), .keys = ELEMENT_KEYS};
#undef RECORD

/* Reactions */

static void finish_reaction(Loader *loader, const HoconValue *value, void *record) {
    const Reaction *reaction = record;
    if (reaction->becomes && reaction->uncovers)
        loader_error(loader, loader_origin(value, "uncovers"), "a reaction cannot both uncover and become something");
    if (reaction->leaves && !loader_given(value, "becomes"))
        loader_error(loader, loader_origin(value, "leaves"), "'leaves' needs a cover in 'becomes' to lie under");
}

#define RECORD Reaction
static const KeySpec REACTION_KEYS[] = {
    REF_KEY("becomes", becomes, TABLE_TERRAIN),
    PLAIN_KEY("uncovers", uncovers, BOOL_TYPE),
    REF_KEY("leaves", leaves, TABLE_TERRAIN),
    NUMBER_KEY("turns", turns, 0, 0, MILLION),
    NUMBER_KEY("chain", chain, 0, 0, CHAIN_LIMIT),
    OPS_KEY("do", actions, OP_ACTION),
    REF_KEY("splash", splash, TABLE_ELEMENT),
    REF_KEY("burst", burst, TABLE_ABILITY),
    PLAIN_KEY("absorbs", absorbs, BOOL_TYPE),
    PLAIN_KEY("direct", direct, BOOL_TYPE),
    {0},
};
const RecordSpec REACTION_SPEC = {"a reaction", sizeof(RECORD), REACTION_KEYS, .bare = "becomes",
                                  .finish = finish_reaction};
#undef RECORD

static void read_reactions(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!loader_expect(loader, spec->key, value, HOCON_OBJECT)) return;
    Reactions *reactions = out;
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++) {
        Ref element =
            field->value->type == HOCON_NULL ? 0 : reference_find(loader, TABLE_ELEMENT, field->key, field->origin);
        if (!element) continue;
        Reaction *reaction = ARENA_NEW(&loader->defs->arena, Reaction, 1);
        record_read_key(loader, &(KeySpec){field->key, .type = &OBJECT_TYPE, .record = &REACTION_SPEC}, field->value,
                        reaction);
        reactions->to[element] = reaction;
    }
    for (Ref element = 1; element <= defs_count(loader->defs, TABLE_ELEMENT); element++)
        if (!reactions->to[element])
            reactions->to[element] = reactions->to[defs_element(loader->defs, element)->kind_of];
}

static const ValueType REACTIONS_TYPE = {read_reactions, PRESET_NONE};

static void check_reactions(Loader *loader, const HoconValue *owner, const Reactions *reactions, bool is_a_props) {
    for (Ref element = 1; element <= defs_count(loader->defs, TABLE_ELEMENT); element++) {
        const HoconValue *value =
            loader_given(loader_given(owner, "reactions"), defs_element(loader->defs, element)->head.id);
        const Reaction *reaction = reactions->to[element];
        if (!value || !reaction) continue;
        const TerrainDef *left = defs_terrain(loader->defs, reaction->leaves);
        if (left->wall || left->cover)
            loader_error(loader, loader_origin(value, "leaves"),
                         "'%s' is a wall or a cover, so nothing can lie over it", left->head.id);
        if (reaction->leaves && reaction->becomes && !defs_terrain(loader->defs, reaction->becomes)->cover)
            loader_error(loader, loader_origin(value, "leaves"), "'leaves' needs a cover in 'becomes' to lie under");
        if (reaction->burst && !is_a_props)
            loader_error(loader, loader_origin(value, "burst"),
                         "only a prop can burst; a terrain has 'do' and 'splash'");
    }
}

/* Terrain */

void spec_check_terrain(Loader *loader, const HoconValue *value, const TerrainDef *terrain) {
    check_reactions(loader, value, &terrain->reactions, false);
    if (terrain->wall && terrain->chasm)
        loader_error(loader, loader_origin(value, "chasm"), "a terrain cannot be both a wall and a chasm");
    if (terrain->on_bump.count && !terrain->wall)
        loader_error(loader, loader_origin(value, "on-bump"), "only a wall can be bumped; ground has 'on-enter'");
    if (terrain->lasts && !terrain->cover && !loader_given(value, "then"))
        loader_error(loader, loader_origin(value, "lasts"), "'lasts' needs 'then', unless the terrain is a cover");
    if (terrain->carries && terrain->every < 2)
        loader_error(loader, loader_origin(value, "carries"),
                     "a terrain that carries needs 'every' to be 2 or more, or nobody could walk against it");
    if (terrain->turned && defs_terrain(loader->defs, terrain->turned)->carries != direction_turn(terrain->carries, 1))
        loader_error(loader, loader_origin(value, "turned"),
                     "'turned' must name a terrain that carries a quarter turn clockwise from this one");
    loader->defs->fears |= terrain->feared_by;
    loader->defs->spared |= terrain->spares;
}

static const char *const CARRY_NAMES[] = {"none", "n", "e", "s", "w", NULL};
static const char *const END_NAMES[] = {"fades", "breaks", "lifts", NULL};

#define RECORD TerrainDef
static const KeySpec TERRAIN_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("wall", wall, BOOL_TYPE),
    PLAIN_KEY("see-through", see_through, BOOL_TYPE),
    PLAIN_KEY("opaque", opaque, BOOL_TYPE),
    PLAIN_KEY("chasm", chasm, BOOL_TYPE),
    PLAIN_KEY("cover", cover, BOOL_TYPE),
    PLAIN_KEY("sheds", sheds, BOOL_TYPE),
    PLAIN_KEY("low", low, BOOL_TYPE),
    PLAIN_KEY("spares", spares, TRAITS_TYPE),
    REF_KEY("element", element, TABLE_ELEMENT),
    OPS_KEY("on-enter", on_enter, OP_ACTION),
    OPS_KEY("on-stay", on_stay, OP_ACTION),
    OPS_KEY("on-wait", on_wait, OP_ACTION),
    OPS_KEY("on-bump", on_bump, OP_ACTION),
    NUMBER_KEY("every", every, 1, 1, 1000),
    NUMBER_KEY("cost", cost, 1, 1, CROSSING_COST_LIMIT),
    NUMBER_KEY("slides", slides, 0, 0, RANGE_LIMIT),
    OPS_KEY("on-slam", on_slam, OP_ACTION),
    KEY("carries", carries, CHOICE_TYPE, .choices = CARRY_NAMES),
    REF_KEY("turned", turned, TABLE_TERRAIN),
    PLAIN_KEY("feared-by", feared_by, TRAITS_TYPE),
    NUMBER_KEY("danger", danger, 8, 0, DANGER_LIMIT),
    PLAIN_KEY("reactions", reactions, REACTIONS_TYPE),
    REF_KEY("spreads", spreads, TABLE_ELEMENT),
    NUMBER_KEY("lasts", lasts, 0, 0, MILLION),
    REF_KEY("then", then, TABLE_TERRAIN),
    REF_KEY("grows", grows, TABLE_PROP),
    KEY("look", look, CHOICE_TYPE, .choices = LOOK_NAMES),
    PLAIN_KEY("organic", organic, BOOL_TYPE),
    PLAIN_KEY("liquid", liquid, BOOL_TYPE),
    PLAIN_KEY("hot", hot, BOOL_TYPE),
    NUMBER_KEY("layer", layer, 0, 0, 9),
    NUMBER_KEY("variants", variants, 1, 1, 16),
    NUMBER_KEY("faces", faces, 0, 0, 16),
    PLAIN_KEY("rounded", rounded, BOOL_TYPE),
    PLAIN_KEY("colour", colour, COLOUR_TYPE),
    PLAIN_KEY("rim", rim, COLOUR_TYPE),
    NUMBER_KEY("thickness", thickness, 100, 1, 200),
    PLAIN_KEY("flow", flow, SPRITE_TYPE),
    PLAIN_KEY("wheel", wheel, SPRITE_TYPE),
    OBJECT_KEY("light", light, GLOW_SPEC),
    KEY("gives-off", gives_off, CHOICE_TYPE, .choices = SPECK_NAMES),
    KEY("spray", spray, CHOICE_TYPE, .choices = SPECK_NAMES),
    KEY("ends", ends, CHOICE_TYPE, .choices = END_NAMES),
    PLAIN_KEY("sound", sound, SOUND_TYPE),
    PLAIN_KEY("end-sound", end_sound, SOUND_TYPE),
    PLAIN_KEY("step-sound", step_sound, SOUND_TYPE),
    {0},
};
const RecordSpec TERRAIN_SPEC = {"a terrain", sizeof(RECORD), .keys = TERRAIN_KEYS};
#undef RECORD

/* Props */

static void finish_prop(Loader *loader, const HoconValue *value, void *record) {
    check_reactions(loader, value, &((const PropDef *)record)->reactions, true);
}

#define RECORD PropDef
static const KeySpec PROP_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    REF_KEY("dialogue", dialogue, TABLE_DIALOGUE),
    OPS_KEY("on-bump", on_bump, OP_ACTION),
    PLAIN_KEY("fragile", fragile, BOOL_TYPE),
    PLAIN_KEY("catches", catches, BOOL_TYPE),
    PLAIN_KEY("reactions", reactions, REACTIONS_TYPE),
    OBJECT_KEY("light", light, GLOW_SPEC),
    {0},
};
const RecordSpec PROP_SPEC = {"a prop", sizeof(RECORD), PROP_KEYS, .finish = finish_prop};
