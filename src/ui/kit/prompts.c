#include "ui/kit/prompts.h"

#include "ui/kit/kit.h"

static const float PILL_HEIGHT = 40, CONTROL_HEIGHT = 26, PILL_GAP = 8, LEFT_PADDING = 8, RIGHT_PADDING = 14;
static const float PROMPT_TEXT_SIZE = 16;

void prompt_add(Kit *kit, InputAction action, const char *text) {
    arrput(kit->prompts.items, ((PromptItem){action, text, false}));
}

void prompt_add_dimmed(Kit *kit, InputAction action, const char *text) {
    arrput(kit->prompts.items, ((PromptItem){action, text, true}));
}

void prompt_add_select_and_back(Kit *kit) {
    prompt_add(kit, INPUT_CONFIRM, ui_text(kit, "prompt.select"));
    prompt_add(kit, INPUT_CANCEL, ui_text(kit, "prompt.back"));
}

static TextStyle control_style(float height) {
    return centred(style_text(float_max(height * 0.56f, SIZE_SMALL - 1), PAINT_INK));
}

float control_width(Kit *kit, ControlLabel label, float height) {
    float text = fonts_width(display_fonts(kit->display), control_style(height), ui_label_text(kit, label));
    return float_max(height, text + height * (label.shape == LABEL_ROUND ? 0.2f : 0.5f));
}

float control_draw(Kit *kit, DrawList *list, Box box, ControlLabel label) {
    box.width = control_width(kit, label, box.height);
    Rgba colour = label.colour.a ? label.colour : PAINT_DISABLED;
    float radius = label.shape == LABEL_KEY ? box.height / 4 : box.height / 2;
    draw_box(
        list,
        &(BoxDraw){.box = box, .radius = radius, .fill = colour, .fill_bottom = rgba_mix(colour, PAINT_INK, 0.16f)});
    draw_text_in(list, box, control_style(box.height), ui_label_text(kit, label));
    return box.width;
}

static float pill_width(Kit *kit, const PromptItem *item) {
    float text = fonts_width(display_fonts(kit->display), style_text(PROMPT_TEXT_SIZE, PAINT_CREAM), item->text);
    float control = control_width(kit, input_prompt(kit->input, item->action), CONTROL_HEIGHT);
    return float_min(LEFT_PADDING + control + PILL_GAP + text + RIGHT_PADDING, kit->area.width);
}

/* From the last one leftwards, and up a row when one is full. */
float prompts_lay_out(Kit *kit) {
    Prompts *prompts = &kit->prompts;
    float right = kit->area.x + kit->area.width, bottom = kit->area.y + kit->area.height;
    Vec2 corner = {right, bottom}, pen = {right, bottom - PILL_HEIGHT};
    arrsetlen(prompts->places, (size_t)arrcount(prompts->items));
    for (int32_t i = arrcount(prompts->items) - 1; i >= 0; i--) {
        float width = pill_width(kit, &prompts->items[i]);
        if (pen.x < right && pen.x - width < kit->area.x) pen = (Vec2){right, pen.y - PILL_HEIGHT - PILL_GAP};
        prompts->places[i] = (PromptPlace){prompts->items[i].action, {pen.x - width, pen.y, width, PILL_HEIGHT}};
        corner = (Vec2){float_min(corner.x, pen.x - width), pen.y};
        pen.x -= width + PILL_GAP;
    }
    prompts->box = (Box){corner.x, corner.y, right - corner.x, bottom - corner.y};
    return arrcount(prompts->items) ? prompts->box.height + GAP : 0;
}

static void draw_pill(Kit *kit, DrawList *list, const PromptItem *item, Box box) {
    pill_draw(list, box, kit->pointing && box_contains(box, kit->pointer), item->dimmed);
    int32_t mark = draw_mark(list);
    box = box_centred_in(box, box.width - 2 * LEFT_PADDING, CONTROL_HEIGHT);
    box_cut_left(&box, control_draw(kit, list, box, input_prompt(kit->input, item->action)) + PILL_GAP);
    label_draw(list, box, style_text(PROMPT_TEXT_SIZE, PAINT_CREAM), item->text);
    if (item->dimmed) draw_dim_since(list, mark, 0.55f);
}

void prompts_draw(Kit *kit, DrawList *list) {
    for (int32_t i = 0; i < arrcount(kit->prompts.places); i++)
        draw_pill(kit, list, &kit->prompts.items[i], kit->prompts.places[i].box);
}

InputAction prompts_action_at(const Prompts *prompts, Vec2 point) {
    for (int32_t i = 0; i < arrcount(prompts->places); i++)
        if (box_contains(prompts->places[i].box, point)) return prompts->places[i].action;
    return INPUT_NONE;
}

void prompts_free(Prompts *prompts) {
    arrfree(prompts->items);
    arrfree(prompts->places);
}
