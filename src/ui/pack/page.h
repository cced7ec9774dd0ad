/* The pack screen's state, shared by the part that takes input and the parts that draw it. */
#pragma once

#include "ui/pack/choices.h"
#include "ui/shell/context.h"

/* The pack's slots come first, and then one more row for what lies underfoot. */
enum { PAGE_COLUMNS = 5, PAGE_TILES = PACK_SLOTS + PAGE_COLUMNS };

typedef struct PackPage {
    int32_t tile;   /* the selected one */
    bool choosing;  /* the keys are on its buttons, not on the tiles */
    int32_t choice; /* the selected button */

    /* Read from the world before each event and each frame. */
    PackSlot tiles[PAGE_TILES]; /* an empty one has no item */
    int32_t carried, underfoot; /* tiles in use */
    Control keys[PACK_SLOTS];   /* the shortcut of each letter */
    ItemChoices choices;

    /* As last drawn. */
    Box tile_boxes[PAGE_TILES];
    Box choice_boxes[CHOICE_SORT_COUNT];
} PackPage;

/* The shortcut of one of the pack's own tiles. */
static inline Control page_key(const PackPage *page, int32_t tile) {
    int32_t letter = page->tiles[tile].letter;
    return letter < PACK_SLOTS ? page->keys[letter] : (Control){0};
}

/* The character of the key that makes a choice at once. */
static inline char page_choice_digit(const ItemChoice *choice) {
    return (char)('1' + choice->sort);
}

void page_draw_tiles(Ui *ui, PackPage *page, DrawList *list, Box box);
void page_draw_details(Ui *ui, PackPage *page, DrawList *list, Box box);
