#include "defs/pixel_art.h"

#include <string.h>

/* How much of the id the path names, or -1 if it is another's. */
static int32_t closeness(const char *path, const char *sprite) {
    if (strcmp(path, "all") == 0) return 0;
    size_t length = strlen(path);
    if (length && path[length - 1] == '/') length--;
    bool names_it = strncmp(sprite, path, length) == 0 && (sprite[length] == '/' || sprite[length] == '\0');
    return names_it ? (int32_t)length : -1;
}

bool pixel_art_covers(PixelArt art, const char *sprite) {
    int32_t closest = -1;
    bool is_on = false;
    for (int32_t i = 0; i < art.count; i++) {
        int32_t close = closeness(art.marks[i].path, sprite);
        if (close <= closest) continue;
        closest = close;
        is_on = art.marks[i].is_on;
    }
    return is_on;
}
