#include "ui/hud/names.h"

#include "ui/kit/kit.h"

static ItemFace face_of(const DefHead *head, const char *plural) {
    return (ItemFace){head->name, plural, head->description, head->sprite, true};
}

static const char *fixed_sprite(Role role) {
    switch (role) {
    case ROLE_KNIGHT: return "knight";
    case ROLE_CRYSTAL: return "props/crystal";
    case ROLE_CHEST: return "props/chest";
    default: return "props/hive";
    }
}

ItemFace names_face(Kit *kit, const World *world, Role role, Ref kind) {
    if (role == ROLE_ITEM) return item_face(world, kind);
    if (role == ROLE_ENEMY) return face_of(&defs_enemy(world->defs, kind)->head, defs_enemy(world->defs, kind)->plural);
    if (role_table(role) == TABLE_NONE) {
        const char *name = ui_text_in(kit, "role", ROLE_NAMES[role]);
        return (ItemFace){name, name, ui_text_in(kit, "role.about", ROLE_NAMES[role]), fixed_sprite(role), true};
    }
    const DefHead *head = defs_head(world->defs, role_table(role), kind);
    ItemFace face = face_of(head, head->name);
    if (role == ROLE_PORTAL) face.sprite = "props/portal";
    return face;
}

const char *names_phrase(Kit *kit, const World *world, Role role, Ref kind, int32_t count) {
    ItemFace face = names_face(kit, world, role, kind);
    if (count > 1) return UI_FILL(kit, "name.many", {"count", .number = count}, {"name", .text = face.plural});
    bool proper = role == ROLE_ENEMY && defs_enemy(world->defs, kind)->perks.traits & trait_bit(TRAIT_BOSS);
    return proper ? face.name : UI_FILL(kit, "name.one", {"name", .text = face.name});
}

ItemFace names_cause(Kit *kit, const World *world, Cause cause) {
    if (cause.enemy) return names_face(kit, world, ROLE_ENEMY, cause.enemy);
    if (cause.hazard) return names_face(kit, world, ROLE_HAZARD, cause.hazard);
    const char *name = ui_text(kit, "name.own-doing");
    return (ItemFace){name, name, "", fixed_sprite(ROLE_KNIGHT), true};
}
