#include "ui/hud/nature.h"

const char *nature_traits(Kit *kit, const Defs *defs, bool flies, TraitSet traits) {
    const char *words = flies ? ui_text(kit, "look.flies") : NULL;
    for (Ref trait = 1; trait <= defs_count(defs, TABLE_TRAIT); trait++) {
        const DefHead *head = defs_head(defs, TABLE_TRAIT, trait);
        if (traits & trait_bit(trait) && *head->description)
            words = ui_joined(kit, "look.and", words, ui_translated(kit, head->name));
    }
    return words;
}

static const char *resistance_to(Kit *kit, const Phrase *what, int32_t percent) {
    if (!percent) return NULL;
    const char *key = percent > 0 ? "look.resists" : "look.weak";
    return UI_FILL(kit, percent >= 100 ? "look.immune" : key, {"element", .phrase = what},
                   {"percent", .number = int_abs(percent)});
}

const char *nature_resistance(Kit *kit, const ElementDef *element, int32_t percent) {
    return resistance_to(kit, ui_noun(kit, element->head.name, NULL), percent);
}

const char *nature_gift_resistance(Kit *kit, int32_t percent) {
    return resistance_to(kit, ui_phrase(kit, "look.gifts", 0, NULL), percent);
}

const char *nature_least_hp(Kit *kit, int32_t percent) {
    if (percent <= 0) return NULL;
    return UI_FILL(kit, percent >= 100 ? "look.invulnerable" : "look.least-hp", {"percent", .number = percent});
}

void nature_draw_element(Kit *kit, DrawList *list, Box *line, const DefHead *element) {
    TextStyle style = style_text(SIZE_SMALL, PAINT_CREAM);
    const char *name = ui_capitalised(kit, ui_translated(kit, element->name));
    float width = float_min(fonts_width(list->fonts, style, name) + 1, line->width / 3);
    label_draw(list, box_cut_right(line, width), style, name);
    icon_draw(list, box_cut_right(line, line->height + GAP / 2.0f), element->sprite);
}
