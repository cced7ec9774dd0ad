#include "ui/shell/context.h"

#include <math.h>

static const float ZOOM_STEP = 1.12f;

void ui_apply_settings(Ui *ui) {
    *input_settings(ui->kit.input) = ui->settings.input;
    display_set_vsync(ui->kit.display, ui->settings.vsync);
    if (ui->kit.audio) audio_set_volumes(ui->kit.audio, ui->settings.volumes);
    language_choice_apply(&ui->language, &ui->kit, &ui->library, &ui->settings);
    ui->kit.needs_frame = true;
}

View *ui_root_view(const Ui *ui) {
    const Screen *root = screen_root(ui);
    return root ? root->view : NULL;
}

Cell ui_cell_at(const Ui *ui, Vec2 point) {
    return view_cell_at(ui_root_view(ui), vec_scale(point, ui->kit.scale));
}

Box ui_cell_box(const Ui *ui, Cell cell) {
    return box_scaled(view_cell_box(ui_root_view(ui), cell), 1 / ui->kit.scale);
}

void ui_zoom(Ui *ui, int32_t steps) {
    float *level = &ui->settings.view.zoom;
    *level = float_clamp(*level * powf(ZOOM_STEP, (float)steps), VIEW_LEAST_ZOOM, VIEW_MOST_ZOOM);
}
