#include "ui/hud/tally.h"

#include "ui/hud/foes.h"
#include "ui/hud/names.h"

Tally tally_of(const World *world, const Forecast *forecast) {
    Tally tally = {0};
    const Entity *ward = world_entity(world, world->ward);
    for (int32_t i = 0; i < arrcount(forecast->casualties); i++) {
        const Casualty *casualty = &forecast->casualties[i];
        const Entity *victim = world_entity(world, casualty->enemy);
        bool has_the_ward = ward && tally.friend_hurt == ward;
        if (side_is_foe(world, victim->side)) {
            tally.deaths += casualty->dies;
            tally.hurt += !casualty->dies;
            tally.damage = int_add(tally.damage, casualty->damage);
        } else if (victim == ward || (!has_the_ward && casualty->damage >= tally.friend_damage)) {
            tally.friend_hurt = victim;
            tally.friend_damage = casualty->damage;
            tally.friend_dies = casualty->dies;
        }
    }
    return tally;
}

const char *tally_friend_text(Kit *kit, const World *world, Tally tally) {
    const Phrase *who = names_phrase(kit, world, ROLE_ENEMY, tally.friend_hurt->kind, 1);
    return ui_capitalised(kit, UI_FILL(kit, tally.friend_dies ? "move.friend-lost" : "move.friend-takes",
                                       {"who", .phrase = who}, {"damage", .number = tally.friend_damage}));
}
