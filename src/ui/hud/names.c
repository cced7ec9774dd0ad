#include "ui/hud/names.h"

#include "ui/kit/kit.h"
#include <string.h>

/* For a role that has no kinds. Its words are the interface's own. */
static ItemFace role_face(Kit *kit, const World *world, Role role) {
    const char *name = ui_text_in(kit, "role", ROLE_NAMES[role]);
    return (ItemFace){name, name, ui_text_in(kit, "role.about", ROLE_NAMES[role]), role_sprite(world, role, 0), true};
}

static ItemFace hero_face(Kit *kit, const World *world) {
    const KnightDef *hero = world_hero(world);
    ItemFace face = role_face(kit, world, ROLE_KNIGHT);
    if (*hero->name) face.name = face.plural = hero->name;
    if (*hero->description) face.description = hero->description;
    const HeroDef *stand_in = world_stand_in(world);
    if (stand_in)
        face = (ItemFace){stand_in->head.name, stand_in->head.name, stand_in->head.description, face.sprite, true};
    return face;
}

static ItemFace kind_face(const World *world, Role role, Ref kind) {
    const DefHead *head = defs_head(world->defs, role_table(role), kind);
    const char *plural = role == ROLE_ENEMY ? defs_enemy(world->defs, kind)->plural : head->name;
    return (ItemFace){head->name, plural, head->description, role_sprite(world, role, kind), true};
}

ItemFace names_face(Kit *kit, const World *world, Role role, Ref kind) {
    switch (role) {
    case ROLE_KNIGHT: return hero_face(kit, world);
    case ROLE_ITEM: return item_face(world, kind);
    case ROLE_ENEMY:
    case ROLE_OBSTACLE:
    case ROLE_PORTAL:
    case ROLE_HAZARD:
    case ROLE_COOLDOWN: return kind_face(world, role, kind);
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

const char *names_the(Kit *kit, const char *name) {
    return UI_FILL(kit, "name.one", {"name", .text = ui_uncapitalised(kit, name)});
}

const char *names_phrase(Kit *kit, const World *world, Role role, Ref kind, int32_t count) {
    ItemFace face = names_face(kit, world, role, kind);
    if (count > 1) return UI_FILL(kit, "name.many", {"count", .number = count}, {"name", .text = face.plural});
    bool proper = role == ROLE_ENEMY && defs_enemy(world->defs, kind)->perks.traits & trait_bit(TRAIT_BOSS);
    if (role == ROLE_OBSTACLE) return defs_prop(world->defs, kind)->dialogue ? face.name : names_the(kit, face.name);
    return proper ? face.name : UI_FILL(kit, "name.one", {"name", .text = face.name});
}

const char *names_elite(Kit *kit, const World *world, Ref kind, Ref affix) {
    const char *name = defs_enemy(world->defs, kind)->head.name;
    if (!affix) return name;
    return UI_FILL(kit, "name.elite",
                   {"affix", .text = ui_uncapitalised(kit, defs_affix(world->defs, affix)->head.name)},
                   {"name", .text = name});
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

const char *names_cause_by_id(const Defs *defs, const char *id) {
    const DefHead *head = cause_head(defs, cause_find(defs, id));
    return head->ref ? head->name : id;
}

ItemFace names_cause(Kit *kit, const World *world, Cause cause) {
    const DefHead *head = cause_head(world->defs, cause);
    if (head->ref)
        return (ItemFace){head->name, head->name, head->description, names_cause_sprite(kit, world->defs, cause), true};
    const char *name = ui_text(kit, "name.own-doing");
    return (ItemFace){name, name, "", role_sprite(world, ROLE_KNIGHT, 0), true};
}

const char *names_cause_phrase(Kit *kit, const World *world, Cause cause) {
    const char *name = names_cause(kit, world, cause).name;
    if (cause.terrain) return names_the(kit, name);
    if (cause.prop) return names_phrase(kit, world, ROLE_OBSTACLE, cause.prop, 1);
    return cause.enemy ? names_phrase(kit, world, ROLE_ENEMY, cause.enemy, 1) : name;
}

ItemFace names_harm(Kit *kit, const World *world, const HarmSource *source) {
    if (source->buff) {
        const DefHead *head = &defs_buff(world->defs, source->buff)->head;
        return (ItemFace){head->name, head->name, head->description, head->sprite, true};
    }
    if (source->terrain) return names_cause(kit, world, (Cause){.terrain = source->terrain});
    if (source->role == ROLE_KNIGHT) return names_cause(kit, world, (Cause){0});
    if (source->role != ROLE_NONE) return names_face(kit, world, source->role, source->kind);
    const char *name = ui_text(kit, "name.unseen");
    return (ItemFace){name, name, "", "effects/alert", true};
}
