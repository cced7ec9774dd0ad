#include "ui/hud/speech.h"

#include "ui/hud/names.h"
#include "ui/kit/kit.h"

static const float WIDTH = 880, PORTRAIT = 120, SPEAKER_HEIGHT = 34, INSET = 16;

/* The top row of the HUD stays in sight. */
static const float HEAD_ROOM = 116;

/* It may name the hero, and the `values` of the dialogue that is open. */
static const char *worded(Kit *kit, const World *world, const char *english) {
    const DialogueDef *dialogue = defs_dialogue(world->defs, world->prompt.dialogue);
    TextValue *values = ARENA_NEW(&kit->scratch, TextValue, dialogue->values.count + 2);
    values[0] = (TextValue){"hero", .phrase = names_hero(kit, world)};
    for (int32_t i = 0; i < dialogue->values.count; i++) {
        const DialogueValue *value = &dialogue->values.items[i];
        values[i + 1] = (TextValue){value->name, .number = dialogue_value(world, value)};
    }
    return ui_fill(kit, ui_translated(kit, english), values);
}

DialoguePage speech_voiced(Kit *kit, const World *world, DialoguePage page) {
    page.text = worded(kit, world, page.text);
    page.speaker = ui_translated(kit, page.speaker);
    if (page.by_hero && world_stand_in(world)) {
        page.speaker = names_face(kit, world, ROLE_KNIGHT, 0).name;
        page.portrait = names_hero_portrait(world);
    }
    return page;
}

DialoguePage speech_page(Kit *kit, const World *world) {
    return speech_voiced(kit, world, *dialogue_page(world));
}

/* NULL for one that is free and open. */
static const char *terms_of(Kit *kit, const World *world, const DialogueChoice *choice) {
    int32_t cost = dialogue_choice_cost(world, choice), purse = world->knight.gold;
    if (cost <= purse && !dialogue_choice_is_open(world, choice)) return ui_text(kit, "dialogue.barred");
    if (!cost) return NULL;
    return UI_FILL(kit, cost > purse ? "dialogue.too-dear" : "dialogue.costs", {"gold", .number = cost},
                   {"purse", .number = purse});
}

int32_t speech_add_choices(Kit *kit, const World *world, Menu *menu) {
    enum { SHORTCUTS = 9 };
    int32_t count = 0;
    for (const DialogueChoice *choice; (choice = dialogue_choice(world, count)); count++)
        menu_add(menu, (MenuRow){.label = worded(kit, world, choice->text),
                                 .value = terms_of(kit, world, choice),
                                 .shortcut = count < SHORTCUTS ? (char)('1' + count) : '\0',
                                 .disabled = !dialogue_choice_is_open(world, choice),
                                 .id = count});
    int32_t usual = dialogue_default_choice(world);
    if ((count && usual < 0) || dialogue_is_endless(world))
        menu_add(menu, (MenuRow){.label = ui_text(kit, "dialogue.leave"), .id = SPEECH_LEAVE});
    return usual < 0 ? count : usual;
}

bool speech_turns_page(const InputEvent *event) {
    return event_is_press(event, INPUT_CONFIRM) || event_is_click(event);
}

bool speech_read_on(Kit *kit, Reader *reader) {
    kit_sound(kit, "ui-move");
    bool more = reader->first + reader->shown < reader->total;
    *reader = (Reader){.first = more ? reader->first + reader->shown : 0};
    return more;
}

void speech_draw_portrait(DrawList *list, Box frame, const char *sprite) {
    draw_box(list, &(BoxDraw){.box = frame,
                              .radius = 12,
                              .fill = PAINT_WELL,
                              .fill_bottom = PAINT_SELECTED,
                              .border = PAINT_RIM,
                              .border_width = 1.5f});
    icon_draw(list, box_inset(frame, 3), sprite);
}

void speech_draw(Kit *kit, DrawList *list, Box within, const DialoguePage *page, Menu *choices, Reader *reader) {
    const char *text = ui_with_controls(kit, page->text);
    TextStyle style = style_prose(SIZE_TEXT + 2, *page->speaker ? PAINT_CREAM : PAINT_DUST);
    float width = float_min(WIDTH, within.width), aside = *page->portrait ? PORTRAIT + INSET : 0;
    float speaker = *page->speaker ? SPEAKER_HEIGHT : 0,
          rows = arrcount(choices->rows) ? menu_height(choices) + GAP : 0;
    float lines = fonts_wrapped_height(list->fonts, style, text, width - 2 * INSET - aside - GAP);
    float height = float_min(float_max(speaker + lines + rows, PORTRAIT) + 2 * INSET, within.height - HEAD_ROOM);
    Box box = box_centred_in(box_cut_bottom(&within, height), width, height);
    panel_draw(list, box);
    box = box_inset(box, INSET);

    Box frame = box_cut_left(&box, aside);
    frame.width = frame.height = PORTRAIT;
    if (aside > 0) speech_draw_portrait(list, frame, page->portrait);
    if (speaker > 0) label_draw(list, box_cut_top(&box, speaker), style_title(SIZE_LARGE + 2), page->speaker);
    if (rows > 0) {
        float room = float_min(rows, box.height - float_min(lines, 2 * fonts_line_height(style)));
        menu_draw(kit, choices, list, box_cut_bottom(&box, room - GAP));
        box.height -= GAP;
    }
    if (aside <= 0 && speaker <= 0) box = box_centred_in(box, box.width, lines);
    reader_draw_text(reader, list, box, aside > 0 || speaker > 0 ? style : centred(style), text);
}
