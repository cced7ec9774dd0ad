#include "ui/kit/toasts.h"

#include <string.h>

#include "ui/kit/kit.h"

enum { TOAST_LIMIT = 3 };
static const float NEWS_SECONDS = 3, TROUBLE_SECONDS = 8, FADE_SECONDS = 0.4f, MOST_WIDTH = 620, MOST_HEIGHT = 96;

static void remove_toast(Toasts *toasts, int32_t index) {
    memory_free(toasts->items[index].text);
    arrdel(toasts->items, (size_t)index);
}

void toast_show(Kit *kit, ToastTone tone, const char *text) {
    Toasts *toasts = &kit->toasts;
    for (int32_t i = arrcount(toasts->items) - 1; i >= 0; i--)
        if (strcmp(toasts->items[i].text, text) == 0) remove_toast(toasts, i);
    if (arrcount(toasts->items) == TOAST_LIMIT) remove_toast(toasts, 0);
    arrput(toasts->items, ((Toast){memory_copy_text(text), tone, tone == TOAST_NEWS ? NEWS_SECONDS : TROUBLE_SECONDS}));
    kit->needs_frame = true;
}

bool toasts_update(Kit *kit, float seconds) {
    bool fading = false;
    for (int32_t i = arrcount(kit->toasts.items) - 1; i >= 0; i--) {
        kit->toasts.items[i].seconds_left -= seconds;
        float left = kit->toasts.items[i].seconds_left;
        fading |= left < FADE_SECONDS;
        if (left <= 0) remove_toast(&kit->toasts, i);
    }
    return fading;
}

void toasts_draw(Kit *kit, DrawList *list) {
    Box room = kit->body;
    for (int32_t i = arrcount(kit->toasts.items) - 1; i >= 0; i--) {
        const Toast *toast = &kit->toasts.items[i];
        TextStyle style = centred(style_text(SIZE_TEXT - 1, toast->tone == TOAST_NEWS ? PAINT_CREAM : PAINT_HURT));
        float width = float_min(fonts_width(list->fonts, style, toast->text) + 1, MOST_WIDTH);
        float height = float_min(fonts_wrapped_height(list->fonts, style, toast->text, width), MOST_HEIGHT);
        Box box = box_centred_in(box_cut_bottom(&room, height + 3 * GAP), width + 2 * PADDING, height + 2 * GAP);
        int32_t mark = draw_mark(list);
        panel_draw(list, box);
        passage_draw(list, box_centred_in(box, width, height), style, toast->text);
        draw_fade_since(list, mark, ramp(toast->seconds_left, 0, FADE_SECONDS), 0);
    }
}

void toasts_free(Toasts *toasts) {
    while (arrcount(toasts->items)) remove_toast(toasts, 0);
    arrfree(toasts->items);
}
