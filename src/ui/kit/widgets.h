/* The small things that screens are drawn from. None of them keeps any state. */
#pragma once

#include "base/memory/array.h"
#include "ui/kit/theme.h"

/* A dark rounded panel with a brass rim. */
void panel_draw(DrawList *list, Box box);

/* A panel of at most this size in the middle of `within`, under a title unless that is NULL. Returns the room inside
 * it. A page is PAGE_TRIM higher than that room. */
enum { PAGE_TRIM = TITLE_HEIGHT + 2 * PADDING };
Box page_draw(DrawList *list, Box within, float width, float height, const char *title);

/* A thin brass line across the middle of the box. */
void rule_draw(DrawList *list, Box box);

/* The glowing plate behind what is selected. */
void highlight_draw(DrawList *list, Box box);

/* The plate of a button. */
void pill_draw(DrawList *list, Box box, bool hovered, bool dimmed);

/* An empty bar filled to `share`, and a stretch of a bar from one share to another. */
void bar_draw(DrawList *list, Box box, float share, Rgba colour);
void bar_draw_part(DrawList *list, Box box, float from, float to, Rgba colour);

/* A sprite, square, in the middle of the box. */
void icon_draw(DrawList *list, Box box, const char *sprite);

/* The same on a tile of a colour, for a sprite that only lies over one. A clear colour draws no tile. */
void icon_draw_on(DrawList *list, Box box, const char *sprite, Rgba colour);

/* A mark at the right of a box, where `shown` of `total` lines are in view from `first` on. None if all are. */
void scrollbar_draw(DrawList *list, Box box, int32_t first, int32_t shown, int32_t total);

/* Like draw_text_in and draw_paragraph, but text that is too long first shrinks, by up to a third. */
Box label_draw(DrawList *list, Box box, TextStyle style, const char *text);
float passage_draw(DrawList *list, Box box, TextStyle style, const char *text);

/* The same, midway between the top of the box and its bottom. */
void passage_draw_centred(DrawList *list, Box box, TextStyle style, const char *text);

/* A label at the left and a value at the right. */
void fact_draw(DrawList *list, Box box, float size, const char *label, const char *value, Rgba colour);

/* The least box round all that was drawn since a mark; an empty one if nothing was. */
Box draw_bounds_since(DrawList *list, int32_t mark);

/* Fades all that was drawn since a mark, and moves it down by `drop`. */
void draw_fade_since(DrawList *list, int32_t mark, float opacity, float drop);
void draw_scale_since(DrawList *list, int32_t mark, float scale);

/* Whether label_draw would show all of it. */
bool label_fits(const DrawList *list, float width, TextStyle style, const char *text);

/* A label that takes two small lines rather than be cut short. */
void name_draw(DrawList *list, Box box, TextStyle style, const char *text);
