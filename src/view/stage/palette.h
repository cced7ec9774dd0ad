/* The colours that mean something on the map. Each meaning also has a shape of its own. */
#pragma once

#include "defs/table.h"
#include "platform/geometry.h"

#define PAINT_INK rgba_hex(0x1b1420)
#define PAINT_WHITE rgba_hex(0xffffff)
#define PAINT_CREAM rgba_hex(0xfff3d6)
#define PAINT_BRASS rgba_hex(0xe0a63c)
#define PAINT_GOLD rgba_hex(0xf5d97a)
#define PAINT_LAMP rgba_hex(0xffd08a)
#define PAINT_DUST rgba_hex(0xcbbfa4)
#define PAINT_STEAM rgba_hex(0xeef2f7)
#define PAINT_STEEL rgba_hex(0xaebdcb)
#define PAINT_DANGER rgba_hex(0xff5f52)
#define PAINT_WARNING rgba_hex(0xffe3da)
#define PAINT_BLOOD rgba_hex(0xb8202e)
#define PAINT_THREAT rgba_hex(0x8a0c1a)
#define PAINT_EMBER rgba_hex(0xff9a3c)
#define PAINT_HEALING rgba_hex(0x8ff08a)
#define PAINT_CRYSTAL rgba_hex(0x5ce1e6)
#define PAINT_PORTAL rgba_hex(0xb56cf0)
#define PAINT_TASK rgba_hex(0x7cc7ff)
#define PAINT_FRIEND rgba_hex(0x74d36a)
#define PAINT_WATER rgba_hex(0xbfe9ff)

/* A colour from content, which may have left it out. */
static inline Rgba paint_or(Colour colour, Rgba fallback) {
    return colour ? rgba_hex(colour) : fallback;
}
