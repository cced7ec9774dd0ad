#include "platform/render/pose.h"

#include <string.h>

static const char PREFIX[] = "data-";

void pose_apply(char *svg, const char *pose) {
    size_t prefix = strlen(PREFIX), name = strlen(pose);
    for (char *at = strstr(svg, PREFIX); at; at = strstr(at + prefix, PREFIX))
        if (strncmp(at + prefix, pose, name) == 0 && at[prefix + name] == '-') memset(at, ' ', prefix + name + 1);
}
