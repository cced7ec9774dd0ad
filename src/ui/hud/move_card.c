#include "ui/hud/move_card.h"

#include "ui/hud/card.h"
#include "ui/hud/names.h"
#include "ui/hud/tally.h"

const char *move_card_title(Kit *kit, const World *world, Command command, const Forecast *forecast) {
    const char *key = command_name((int32_t)command.type), *what = "";
    if (command.type == COMMAND_STEP && forecast && forecast->strikes) key = "strike";
    if (command.type == COMMAND_CAST) what = defs_ability(world->defs, command.ability)->head.name;
    const Entity *item = command_takes_item(command.type) ? pack_find(world, command) : NULL;
    if (item) what = item_face(world, item->kind).name;
    const char *way = command.direction ? ui_text_in(kit, "move.way", DIRECTION_NAMES[command.direction]) : "";
    return ui_fill(kit, ui_text_in(kit, "move.title", key),
                   TEXT_VALUES({"what", .english = what}, {"way", .text = way}));
}

bool move_card_has_news(const World *world, const Forecast *forecast) {
    Tally tally = tally_of(world, forecast);
    return forecast_has_cost(forecast) || tally.deaths || tally.friend_hurt;
}

static CardRow harm_row(Kit *kit, const char *sprite, const char *name, int32_t hits, int32_t damage) {
    if (hits > 1) name = UI_FILL(kit, "move.hits", {"name", .text = name}, {"count", .number = hits});
    return (CardRow){sprite, ui_capitalised(kit, name), UI_FILL(kit, "move.harm", {"damage", .number = damage})};
}

/* The worst come first. If there are too many, the last row stands for all the rest. */
static void add_sources(Kit *kit, const World *world, const Forecast *forecast, Card *card) {
    int32_t count = arrcount(forecast->sources), hits = 0, damage = 0;
    int32_t named = count > COUNT_OF(card->rows) ? COUNT_OF(card->rows) - 1 : count;
    for (int32_t i = 0; i < count; i++) {
        const HarmSource *source = &forecast->sources[i];
        if (i >= named) {
            hits = int_add(hits, source->count);
            damage = int_add(damage, source->damage);
        } else if (source->damage > 0) {
            ItemFace face = names_harm(kit, world, source);
            card->rows[card->row_count++] = harm_row(kit, face.sprite, face.name, source->count, source->damage);
        }
    }
    if (damage > 0) card->rows[card->row_count++] = harm_row(kit, NULL, ui_text(kit, "move.others"), hits, damage);
}

static const char *facts_of(Kit *kit, const World *world, const Forecast *forecast) {
    const char *facts = forecast->damage ? UI_FILL(kit, "move.costs", {"damage", .number = forecast->damage})
                                         : ui_text(kit, "move.free");
    int32_t kills = tally_of(world, forecast).deaths;
    return kills ? UI_FILL(kit, "look.and", {"first", .text = facts},
                           {"second", .text = ui_count(kit, "move.kills", kills)})
                 : facts;
}

/* What the figures take for granted, or NULL. */
static const char *proviso_of(Kit *kit, const World *world, const Forecast *forecast) {
    if (forecast->interrupted) return ui_text(kit, "move.interrupted");
    if (forecast->scoops) return ui_text(kit, "move.scoops");
    if (forecast->command.type == COMMAND_STEP && forecast->takes_turn && !forecast->strikes) {
        int32_t distance = cell_distance(world_knight(world)->physics.cell, forecast->destination);
        if (distance != 1)
            return distance ? UI_FILL(kit, "move.goes-far", {"count", .number = distance}) : ui_text(kit, "move.stays");
    }
    return forecast->effect_known ? NULL : ui_text(kit, "move.unknown");
}

void move_card_draw(Kit *kit, DrawList *list, const World *world, Command command, const Forecast *forecast,
                    Box *room) {
    Card card = {.title = move_card_title(kit, world, command, forecast), .facts = ui_text(kit, "move.pending")};
    if (forecast) {
        card.facts = facts_of(kit, world, forecast);
        if (forecast->fatal) card.warning = ui_text(kit, forecast->hive_falls ? "move.hive-falls" : "move.fatal");
        Tally tally = tally_of(world, forecast);
        if (tally.friend_hurt)
            card_add_note(&card, tally.friend_hurt->graphics.sprite, tally_friend_text(kit, world, tally));
        card.description = proviso_of(kit, world, forecast);
        add_sources(kit, world, forecast, &card);
    }
    card_draw(list, &card, room);
}
