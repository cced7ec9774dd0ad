#include "ui/hud/names.h"

#include "ui/kit/kit.h"
#include <string.h>

/* For a role that has no kinds. Its words are the interface's own. */
static ItemFace role_face(Kit *kit, const World *world, Role role) {
    const char *name = ui_text_in(kit, "role", ROLE_NAMES[role]);
    return (ItemFace){name, name, ui_text_in(kit, "role.about", ROLE_NAMES[role]), role_sprite(world, role, 0), true};
}

static ItemFace translated(const Kit *kit, ItemFace face) {
    face.name = ui_translated(kit, face.name);
    face.description = ui_translated(kit, face.description);
    return face;
}

static ItemFace head_face(const Kit *kit, const DefHead *head, const char *sprite) {
    return translated(kit, (ItemFace){head->name, head->name, head->description, sprite, true});
}

const Phrase *names_hero(Kit *kit, const World *world) {
    const char *name = world_stand_in(world) ? world_stand_in(world)->head.name : world_hero(world)->name;
    return *name ? ui_noun(kit, name, NULL) : ui_phrase(kit, "role.knight", 0, NULL);
}

static ItemFace hero_face(Kit *kit, const World *world) {
    ItemFace face = role_face(kit, world, ROLE_KNIGHT);
    if (world_stand_in(world)) return head_face(kit, &world_stand_in(world)->head, face.sprite);
    face.name = ui_spelt(kit, names_hero(kit, world));
    if (*world_hero(world)->description) face.description = ui_translated(kit, world_hero(world)->description);
    return face;
}

/* In English, for a role that has kinds. */
static ItemFace kind_face(const World *world, Role role, Ref kind) {
    if (role == ROLE_ITEM) return item_face(world, kind);
    const DefHead *head = defs_head(world->defs, role_table(role), kind);
    const char *plural = role == ROLE_ENEMY ? defs_enemy(world->defs, kind)->plural : head->name;
    return (ItemFace){head->name, plural, head->description, role_sprite(world, role, kind), true};
}

ItemFace names_face(Kit *kit, const World *world, Role role, Ref kind) {
    switch (role) {
    case ROLE_KNIGHT: return hero_face(kit, world);
    case ROLE_ITEM:
    case ROLE_ENEMY:
    case ROLE_OBSTACLE:
    case ROLE_PORTAL:
    case ROLE_HAZARD:
    case ROLE_COOLDOWN: return translated(kit, kind_face(world, role, kind));
    case ROLE_CRYSTAL:
    case ROLE_CHEST:
    case ROLE_HIVE: return role_face(kit, world, role);
    case ROLE_NONE:
    case ROLE_COUNT: break;
    }
    return (ItemFace){"", "", "", "", true};
}

const char *names_hero_portrait(const World *world) {
    if (world_stand_in(world)) return world_stand_in(world)->portrait;
    const char *sprite = role_sprite(world, ROLE_KNIGHT, 0);
    return strcmp(sprite, KNIGHT_SPRITE) == 0 ? "portraits/" KNIGHT_SPRITE : sprite;
}

/* "the NOUN" or "3 NOUNS". */
static const Phrase *counted(Kit *kit, Phrase *noun, int32_t count) {
    if (count > 1) noun->count = count;
    Phrase *phrase =
        ui_phrase(kit, "name", int_max(count, 1), TEXT_VALUES({"count", .number = count}, {"name", .phrase = noun}));
    phrase->gender = noun->gender;
    return phrase;
}

const Phrase *names_the(Kit *kit, const char *english) {
    return counted(kit, ui_common_noun(kit, english), 1);
}

const Phrase *names_phrase(Kit *kit, const World *world, Role role, Ref kind, int32_t count) {
    if (role == ROLE_KNIGHT) return names_hero(kit, world);
    if (role_table(role) == TABLE_NONE)
        return counted(kit, ui_phrase(kit, arena_format(&kit->scratch, "role.%s", ROLE_NAMES[role]), 0, NULL), count);
    ItemFace face = kind_face(world, role, kind);
    Phrase *noun = ui_noun(kit, face.name, face.plural);
    if (count > 1) return counted(kit, noun, count);
    if (role == ROLE_OBSTACLE) return defs_prop(world->defs, kind)->dialogue ? noun : names_the(kit, face.name);
    bool proper = role == ROLE_ENEMY && defs_enemy(world->defs, kind)->perks.traits & trait_bit(TRAIT_BOSS);
    return proper ? noun : counted(kit, noun, 1);
}

static Phrase *elite(Kit *kit, const World *world, Ref kind, Ref affix) {
    Phrase *noun = ui_noun(kit, defs_enemy(world->defs, kind)->head.name, NULL);
    if (!affix) return noun;
    Phrase *adjective = ui_common_noun(kit, defs_affix(world->defs, affix)->head.name);
    Phrase *phrase =
        ui_phrase(kit, "name.elite", 0, TEXT_VALUES({"affix", .phrase = adjective}, {"name", .phrase = noun}));
    phrase->gender = adjective->gender = noun->gender;
    return phrase;
}

const Phrase *names_elite(Kit *kit, const World *world, Ref kind, Ref affix) {
    return elite(kit, world, kind, affix);
}

const Phrase *names_the_elite(Kit *kit, const World *world, Ref kind, Ref affix) {
    return counted(kit, elite(kit, world, kind, affix), 1);
}

/* The map animates flames, and their own sprite is only the embers under them. */
static bool is_shown_by_its_element(const TerrainDef *terrain) {
    return terrain->cover && terrain->spreads;
}

Rgba names_terrain_backing(const TerrainDef *terrain) {
    return terrain->wall || is_shown_by_its_element(terrain) ? (Rgba){0} : paint_or(terrain->colour, (Rgba){0});
}

const char *names_terrain_sprite(Kit *kit, const Defs *defs, const TerrainDef *terrain) {
    if (is_shown_by_its_element(terrain)) return defs_element(defs, terrain->spreads)->head.sprite;
    return arena_format(&kit->scratch, "%s-1", terrain->head.sprite);
}

const char *names_cause_sprite(Kit *kit, const Defs *defs, Cause cause) {
    if (cause.terrain) return names_terrain_sprite(kit, defs, defs_terrain(defs, cause.terrain));
    return cause_head(defs, cause)->sprite;
}

const Phrase *names_cause_by_id(Kit *kit, const Defs *defs, const char *id) {
    const DefHead *head = cause_head(defs, cause_find(defs, id));
    return ui_noun(kit, head->ref ? head->name : id, NULL);
}

ItemFace names_cause(Kit *kit, const World *world, Cause cause) {
    const DefHead *head = cause_head(world->defs, cause);
    if (head->ref) return head_face(kit, head, names_cause_sprite(kit, world->defs, cause));
    const char *name = ui_text(kit, "name.own-doing");
    return (ItemFace){name, name, "", role_sprite(world, ROLE_KNIGHT, 0), true};
}

const Phrase *names_cause_phrase(Kit *kit, const World *world, Cause cause) {
    const DefHead *head = cause_head(world->defs, cause);
    if (!head->ref) return ui_phrase(kit, "name.own-doing", 0, NULL);
    if (cause.terrain) return names_the(kit, head->name);
    if (cause.prop) return names_phrase(kit, world, ROLE_OBSTACLE, cause.prop, 1);
    return cause.enemy ? names_phrase(kit, world, ROLE_ENEMY, cause.enemy, 1) : ui_noun(kit, head->name, NULL);
}

ItemFace names_harm(Kit *kit, const World *world, const HarmSource *source) {
    if (source->buff) {
        const DefHead *head = &defs_buff(world->defs, source->buff)->head;
        return head_face(kit, head, head->sprite);
    }
    if (source->terrain) return names_cause(kit, world, (Cause){.terrain = source->terrain});
    if (source->role == ROLE_KNIGHT) return names_cause(kit, world, (Cause){0});
    if (source->role != ROLE_NONE) return names_face(kit, world, source->role, source->kind);
    const char *name = ui_text(kit, "name.unseen");
    return (ItemFace){name, name, "", "effects/alert", true};
}
