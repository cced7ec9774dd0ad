/* Composes a frame: the root's map or picture in pixels, and then the screens, which are drawn in units and scaled. */
#include <math.h>

#include "ui/hud/hud.h"
#include "ui/hud/moves.h"
#include "ui/ui.h"

static const Vec2 USUAL_SIZE = {1280, 720};

/* A Steam Deck's screen is small, so there all is enlarged until no letter is under 9 pixels high. */
static const Vec2 HANDHELD_SIZE = {1280, 800};
static const float HANDHELD_SCALE = 1.2f;

static const float EDGE = 14, SCRIM = 0.68f;

/* A screen opens with a short fade and rise, and can be seen from its first frame. */
static const float FADE_SECONDS = 0.14f, FIRST_OPACITY = 0.35f, RISE = 10;

static void lay_out(Ui *ui, Vec2 pixels) {
    float kept = 1 - 2 * float_clamp(ui->settings.safe_margin, 0, MOST_SAFE_MARGIN);
    float wanted = float_min(pixels.x / USUAL_SIZE.x, pixels.y / USUAL_SIZE.y) * ui->settings.ui_scale;
    if (pixels.x == HANDHELD_SIZE.x && pixels.y == HANDHELD_SIZE.y) wanted *= HANDHELD_SCALE;
    float most = kept * float_min(pixels.x / (UI_LEAST_WIDTH + 2 * EDGE), pixels.y / (UI_LEAST_HEIGHT + 2 * EDGE));
    ui->kit.scale = float_max(float_min(wanted, most), 0.01f);
    Vec2 size = vec_scale(pixels, 1 / ui->kit.scale);
    ui->kit.area = box_inset(box_around(vec_scale(size, 0.5f), size.x * kept, size.y * kept), EDGE);
}

static void use_size(DrawList *list, Vec2 size) {
    list->size = size;
    list->clips[0] = (Box){0, 0, size.x, size.y};
}

static void draw_backdrop(Ui *ui, Screen *root, Screen *top, DrawList *list) {
    bool covered = top->type->kind == SCREEN_MENU;
    if (root->type->draw_backdrop) root->type->draw_backdrop(ui, root, list);
    if (root->view) {
        ViewOverlays overlays = {.no_hints = covered};
        if (root->type->overlay) root->type->overlay(ui, root, &overlays);
        if (top != root && top->type->overlay) top->type->overlay(ui, top, &overlays);
        if (root->situation && !overlays.no_hints && !overlays.tags.count)
            overlays.tags = moves_worth_showing(root->situation);
        view_set_options(root->view, ui->settings.view);
        view_draw(root->view, &overlays, list);
    }
    if (covered) list->fade = rgba_faded(list->lighting.darkness, float_max(SCRIM, (float)list->fade.a / 255));
}

static void draw_screens(Ui *ui, Screen *root, Screen *top, DrawList *list) {
    ui->kit.body = ui->kit.area;
    ui->kit.body.height -= prompts_lay_out(&ui->kit);
    if (root && top->type->kind == SCREEN_ON_MAP && root->type->draw) root->type->draw(ui, root, list);
    int32_t mark = draw_mark(list);
    if (top->type->draw) top->type->draw(ui, top, list);
    float shown = ease_out(kit_progress(&ui->kit, top->age, 0, FADE_SECONDS));
    if (shown < 1)
        draw_fade_since(list, mark, float_mix(FIRST_OPACITY, 1, shown),
                        top->type->kind == SCREEN_MENU ? RISE * (1 - shown) : 0);
    mark = draw_mark(list);
    prompts_draw(&ui->kit, list);
    if (top->view) hud_give_way(&ui->kit, top->view, list, mark, ui->kit.prompts.box);
    toasts_draw(&ui->kit, list);
}

void ui_draw(Ui *ui, DrawList *list) {
    Vec2 pixels = display_size(ui->kit.display);
    draw_begin(list, display_fonts(ui->kit.display), pixels);
    list->filter = ui->settings.colour_filter;
    ui->kit.no_motion = ui->settings.view.reduced_motion || ui->settings.view.instant;
    ui->kit.no_flashes = ui->settings.view.no_flashes;
    ui->kit.needs_frame = false;
    Screen *top = screen_top(ui), *root = screen_root(ui);
    if (!top) return;
    lay_out(ui, pixels);
    Situation *situation = root ? root->situation : NULL;
    if (situation) situation_allow_work(situation);
    screen_build_top(ui);
    if (root) draw_backdrop(ui, root, top, list);

    list->layer = LAYER_UI;
    int32_t mark = draw_mark(list);
    use_size(list, vec_scale(pixels, 1 / ui->kit.scale));
    draw_screens(ui, root, top, list);
    use_size(list, pixels);
    draw_scale_since(list, mark, ui->kit.scale);
    ui->kit.needs_frame |= situation && forecaster_is_behind(situation->forecaster);
}
