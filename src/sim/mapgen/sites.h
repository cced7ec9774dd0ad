/* The skeleton that most generators flesh out: one site in each plot of a coarse grid, and links between neighbours
 * that join them all and make some loops, so that the knight can circle a horde. */
#pragma once

#include "sim/mapgen/layout.h"

typedef struct Site {
    Area plot;
    Cell middle;
    bool is_start, is_arena;
} Site;

typedef struct SiteLink {
    Cell from, to; /* the middles of two sites */
} SiteLink;

typedef struct Sites {
    Site *sites;     /* stb array */
    SiteLink *links; /* stb array */
} Sites;

typedef struct SitesDesc {
    int32_t plot_width, plot_height; /* the least */
    int32_t drift;                   /* how far a site may lie from the middle of its plot */
    int32_t loops;                   /* percent of the spare links that are made too */
} SitesDesc;

/* Also chooses the layout's start and arena. */
Sites sites_scatter(Layout *layout, SitesDesc desc);
void sites_free(Sites *sites);

/* The cells from one end of a link to the other, in straight runs of up to `longest_run`; an stb array. */
Cell *link_route(Layout *layout, SiteLink link, int32_t longest_run);

/* Lays a winding path along a link, with `verge` cells of floor to each side. */
void link_pave(Layout *layout, SiteLink link, int32_t verge);
