/* The bestiary: a page for each kind that the player has met, and a silhouette for each of the rest. */
#include "ui/hud/nature.h"
#include "ui/records/records.h"

static const Vec2 SIZE = {940, 560};
static const float LIST_SHARE = 0.36f, FACT_HEIGHT = 34, PORTRAIT = 230;

static bool is_met(const Ui *ui, const EnemyDef *kind) {
    return profile_has_met(&ui->profile, kind->head.id);
}

static bool is_boss(const EnemyDef *kind) {
    return (kind->perks.traits & trait_bit(TRAIT_BOSS)) != 0;
}

static const char *name_of(Ui *ui, const EnemyDef *kind) {
    return is_met(ui, kind) ? ui_capitalised(&ui->kit, ui_translated(&ui->kit, kind->head.name))
                            : ui_text(&ui->kit, "bestiary.unknown");
}

/* Those met come first, so that a short list needs no scrolling. */
static void build(Ui *ui, Screen *screen) {
    const Defs *defs = ui->library.defs;
    for (int32_t met = 1; met >= 0; met--) {
        for (Ref ref = 1; ref <= defs_count(defs, TABLE_ENEMY); ref++) {
            const EnemyDef *kind = defs_enemy(defs, ref);
            if (is_met(ui, kind) != met) continue;
            menu_add(&screen->menu, (MenuRow){.label = name_of(ui, kind),
                                              .icon = met ? kind->head.sprite : NULL,
                                              .colour = met ? (Rgba){0} : PAINT_DISABLED,
                                              .id = ref});
        }
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void draw_portrait(DrawList *list, Box box, const EnemyDef *kind, bool met) {
    float side = float_min(box.width, box.height);
    box = box_centred_in(box, side, side);
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = side / 8,
                              .fill = rgba_hex(0x4f6b45),
                              .fill_bottom = rgba_hex(0x2c4030),
                              .border = is_boss(kind) && met ? PAINT_GOLD : PAINT_RIM,
                              .border_width = 2});
    draw_sprite(list, kind->head.sprite,
                &(SpriteDraw){.box = box_inset(box, side / 12), .flash = met ? (Rgba){0} : PAINT_INK});
}

static void draw_facts(Ui *ui, DrawList *list, Box box, const EnemyDef *kind) {
    const int32_t *stats = kind->stats.of;
    const struct {
        const char *id;
        int32_t value;
    } facts[] = {{"hp", kind->hp},
                 {"damage", stats[STAT_DAMAGE]},
                 {"speed", stats[STAT_SPEED]},
                 {"pile", kind->max_stacking},
                 {"xp", kind->xp}};
    float height = float_min(FACT_HEIGHT, box.height / (float)COUNT_OF(facts));
    box = box_centred_in(box, box.width, height * (float)COUNT_OF(facts));
    for (int32_t i = 0; i < COUNT_OF(facts); i++)
        fact_draw(list, box_cut_top(&box, height), SIZE_TEXT, ui_text_in(&ui->kit, "bestiary.fact", facts[i].id),
                  ui_number(&ui->kit, facts[i].value), PAINT_CREAM);
}

/* NULL if there is nothing to say. */
static const char *nature_of(Ui *ui, const EnemyDef *kind) {
    const Defs *defs = ui->library.defs;
    const char *words = nature_traits(&ui->kit, defs, kind->flies, kind->perks.traits);
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_ELEMENT); ref++) {
        const ElementDef *element = defs_element(defs, ref);
        words = ui_joined(&ui->kit, "look.and", words,
                          nature_resistance(&ui->kit, element, kind->stats.of[element->resistance]));
    }
    return ui_joined(&ui->kit, "look.and", words,
                     nature_gift_resistance(&ui->kit, kind->stats.of[STAT_GIFT_RESISTANCE]));
}

static void draw_page(Ui *ui, DrawList *list, Box room, const EnemyDef *kind) {
    bool met = is_met(ui, kind);
    label_draw(list, box_cut_top(&room, ROW_HEIGHT), style_title(SIZE_LARGE + 4), name_of(ui, kind));
    box_cut_top(&room, GAP / 2.0f);
    Box upper = box_cut_top(&room, float_min(PORTRAIT, room.height * 0.55f));
    draw_portrait(list, box_cut_left(&upper, upper.height), kind, met);
    box_cut_left(&upper, PADDING);
    box_cut_top(&room, GAP);
    if (met) {
        draw_facts(ui, list, upper, kind);
        label_draw(list, box_cut_bottom(&room, FACT_HEIGHT), style_prose(SIZE_SMALL, PAINT_MUTED),
                   ui_text(&ui->kit, "bestiary.grows"));
        const char *nature = nature_of(ui, kind);
        Box lines = {room.x, room.y, room.width, 2 * FACT_HEIGHT};
        if (nature)
            box_cut_top(&room, passage_draw(list, lines, style_text(SIZE_SMALL, PAINT_CRYSTAL), nature) + GAP / 2.0f);
    }
    passage_draw(list, room, style_prose(SIZE_TEXT + 1, met ? PAINT_CREAM : PAINT_MUTED),
                 met ? ui_translated(&ui->kit, kind->head.description) : ui_text(&ui->kit, "bestiary.not-met"));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    int32_t met = 0;
    for (int32_t i = 0; i < arrcount(menu->rows); i++) met += menu->rows[i].icon != NULL;
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, ui_text(&ui->kit, "bestiary.title"));
    if (!arrcount(menu->rows)) return;
    Box column = box_cut_left(&room, room.width * LIST_SHARE);
    label_draw(list, box_cut_bottom(&column, FACT_HEIGHT), centred(style_text(SIZE_SMALL, PAINT_BRASS)),
               UI_FILL(&ui->kit, "bestiary.count", {"met", .number = met}, {"all", .number = arrcount(menu->rows)}));
    menu_draw(&ui->kit, menu, list, column);
    box_cut_left(&room, PADDING + GAP);
    draw_page(ui, list, room, defs_enemy(ui->library.defs, menu_selected(menu)->id));
}

static const ScreenType BESTIARY = {.name = "bestiary", .build = build, .draw = draw};

void bestiary_open(Ui *ui) {
    screen_open(ui, &BESTIARY)->menu.row_height = 44;
}
