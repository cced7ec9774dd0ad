#include "ui/hud/pointing.h"

#include "ui/hud/cell_cards.h"
#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"

void pointing_overlay(ViewOverlays *overlays, Cell cell) {
    const MoveTag *tag = moves_at(&overlays->tags, cell);
    overlays->has_cursor = true;
    overlays->cursor = cell;
    overlays->pointed = tag ? tag->forecast : NULL;
}

void pointing_draw_cards(Kit *kit, DrawList *list, const Hud *hud, const MoveTags *tags, Cell cell, bool thorough) {
    Box room = hud->side;
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count; tag++) {
        if (!cell_equal(tag->cell, cell)) continue;
        if (thorough || (tag->forecast && move_card_has_news(hud->world, tag->forecast)))
            move_card_draw(kit, list, hud->world, tag->command, tag->forecast, &room);
    }
    cell_cards_draw(kit, list, hud, cell, room, thorough);
}
