/* The look of the interface: its colours, text styles and spacing, and arithmetic for laying out boxes. */
#pragma once

#include "platform/draw/draw.h"
#include "view/stage/palette.h"
#include "view/stage/tween.h"

/* With PAINT_CREAM for text, PAINT_GOLD for titles and what is selected, and PAINT_HEALING for gains. */
#define PAINT_PANEL rgba_hex(0x241a2b)
#define PAINT_PANEL_FOOT rgba_hex(0x18111d)
#define PAINT_RIM rgba_hex(0xa8702a)
#define PAINT_WELL rgba_hex(0x37293f) /* an empty bar or slot */
#define PAINT_SELECTED rgba_hex(0x56391f)
#define PAINT_MUTED rgba_hex(0xb9aab8)
#define PAINT_DISABLED rgba_hex(0x7d6f82)
#define PAINT_HURT rgba_hex(0xffa39a)  /* text about harm */
#define PAINT_MAGIC rgba_hex(0xd9b3ff) /* text about portals and evolutions */
#define PAINT_HEALTH rgba_hex(0xd23c40)
#define PAINT_XP rgba_hex(0x2aa3c9)

/* In units. */
enum { GAP = 10, PADDING = 20, ROW_HEIGHT = 38, TITLE_HEIGHT = 50 };
enum { SIZE_SMALL = 15, SIZE_TEXT = 18, SIZE_LARGE = 22, SIZE_TITLE = 30 };

static inline TextStyle style_text(float size, Rgba colour) {
    return (TextStyle){.face = FONT_TEXT, .size = size, .colour = colour};
}

/* For passages. */
static inline TextStyle style_prose(float size, Rgba colour) {
    return (TextStyle){.face = FONT_LIGHT, .size = size, .colour = colour};
}

static inline TextStyle style_title(float size) {
    return (TextStyle){.face = FONT_TITLE, .size = size, .colour = PAINT_GOLD};
}

static inline TextStyle centred(TextStyle style) {
    style.align = TEXT_CENTRE;
    return style;
}

static inline TextStyle flush_right(TextStyle style) {
    style.align = TEXT_RIGHT;
    return style;
}

static inline TextStyle outlined(TextStyle style) {
    style.outlined = true;
    return style;
}

/* Each cuts a strip off `box` and returns it. */
static inline Box box_cut_top(Box *box, float height) {
    Box strip = {box->x, box->y, box->width, height};
    box->y += height;
    box->height -= height;
    return strip;
}

static inline Box box_cut_bottom(Box *box, float height) {
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_cut_left(Box *box, float width) {
    Box strip = {box->x, box->y, width, box->height};
    box->x += width;
    box->width -= width;
    return strip;
}

static inline Box box_cut_right(Box *box, float width) {
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

/* In the middle of `outer`, and no larger than it. */
static inline Box box_centred_in(Box outer, float width, float height) {
    return box_around(box_centre(outer), float_min(width, outer.width), float_min(height, outer.height));
}

static inline Box box_scaled(Box box, float scale) {
    return (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}
