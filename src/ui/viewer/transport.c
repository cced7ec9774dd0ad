#include "ui/viewer/transport.h"

static const float ICON_SIZE = 22, CONTROL_HEIGHT = 24, MARGIN = 9, SPACING = 6, SPEED_WIDTH = 54;

static const struct {
    const char *sprite;
    InputAction action;
    bool flip;
} BUTTONS[TRANSPORT_BUTTON_COUNT] = {
    {"ui/viewer/skip", INPUT_PREVIOUS_PAGE, true}, {"ui/viewer/step", INPUT_LEFT, true},
    {"ui/viewer/play", INPUT_CONFIRM, false},      {"ui/viewer/step", INPUT_RIGHT, false},
    {"ui/viewer/skip", INPUT_NEXT_PAGE, false},    {"ui/viewer/slower", INPUT_DOWN, false},
    {"ui/viewer/faster", INPUT_UP, false},
};

static float button_width(Ui *ui, int32_t index, bool labelled) {
    float control = control_width(&ui->kit, input_prompt(ui->kit.input, BUTTONS[index].action), CONTROL_HEIGHT);
    return 2 * MARGIN + ICON_SIZE + (labelled ? control + SPACING : 0);
}

static void draw_button(Ui *ui, const Playback *playback, DrawList *list, Box box, int32_t index, bool labelled) {
    pill_draw(list, box, ui->kit.pointing && box_contains(box, ui->kit.pointer), false);
    box = box_centred_in(box, float_max(box.width - 2 * MARGIN, ICON_SIZE), CONTROL_HEIGHT);
    if (labelled) control_draw(&ui->kit, list, box, input_prompt(ui->kit.input, BUTTONS[index].action));
    bool pauses = BUTTONS[index].action == INPUT_CONFIRM && playback->playing;
    draw_sprite(list, pauses ? "ui/viewer/pause" : BUTTONS[index].sprite,
                &(SpriteDraw){.box = box_centred_in(box_cut_right(&box, ICON_SIZE), ICON_SIZE, ICON_SIZE),
                              .flip = BUTTONS[index].flip});
}

static const char *speed_text(Ui *ui, const Playback *playback) {
    return UI_FILL(&ui->kit, playback->speed_step < 0 ? "viewer.slow" : "viewer.fast",
                   {"times", .number = 1 << int_abs(playback->speed_step)});
}

void transport_draw(Ui *ui, Transport *transport, const Playback *playback, DrawList *list, Box row) {
    float needed = SPEED_WIDTH;
    for (int32_t i = 0; i < TRANSPORT_BUTTON_COUNT; i++) needed += button_width(ui, i, true) + SPACING;
    bool labelled = needed <= row.width;
    float share = (row.width - SPEED_WIDTH) / TRANSPORT_BUTTON_COUNT - SPACING;
    for (int32_t i = 0; i < TRANSPORT_BUTTON_COUNT; i++) {
        if (BUTTONS[i].action == INPUT_UP)
            label_draw(list, box_cut_left(&row, SPEED_WIDTH), outlined(centred(style_text(SIZE_TEXT, PAINT_GOLD))),
                       speed_text(ui, playback));
        else if (i)
            box_cut_left(&row, SPACING);
        transport->buttons[i] =
            box_cut_left(&row, labelled ? button_width(ui, i, true) : float_min(button_width(ui, i, false), share));
        draw_button(ui, playback, list, transport->buttons[i], i, labelled);
    }
}

InputAction transport_action_at(const Transport *transport, Vec2 point) {
    for (int32_t i = 0; i < TRANSPORT_BUTTON_COUNT; i++)
        if (box_contains(transport->buttons[i], point)) return BUTTONS[i].action;
    return INPUT_NONE;
}
