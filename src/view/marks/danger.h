/* Warnings: the cells that are about to be hit, as whole shapes, each with its damage and its countdown.
 *
 * Their fill lies on the ground. Their lines and labels are in LAYER_MARKS, where no light or effect reaches, and each
 * line is pale on dark, so that it shows against anything. */
#pragma once

#include "view/stage/stage.h"

/* Cells that touch, and will take the same damage on the same turn. It has one label at most. */
typedef struct Patch {
    int32_t first, count; /* of Danger's `order` */
} Patch;

/* A zeroed one is ready. */
typedef struct Danger {
    bool fresh; /* clear it when the world changes */
    Threats threats;
    Patch *patches;   /* growable, like the next two */
    int32_t *order;   /* places in the list of threats, patch by patch */
    bool *is_ordered; /* by that place */
} Danger;

void danger_refresh(Danger *danger, const ViewStage *stage);
void danger_free(Danger *danger);

void danger_draw_ground(const Danger *danger, const ViewStage *stage, DrawList *list);
void danger_draw_lines(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
void danger_draw_labels(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
