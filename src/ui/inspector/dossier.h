/* What the inspector has to say about an entity or a cell, as lines of plain data. Ids, fields and rules go by the
 * names that content and scenario files use. */
#pragma once

#include "record/replay/trace.h"
#include "ui/shell/context.h"

typedef enum DossierPage { PAGE_TURN, PAGE_MIND, PAGE_STATE, PAGE_WORLD, PAGE_COUNT } DossierPage;

typedef enum LineTone { LINE_PLAIN, LINE_HEADING, LINE_NOTE, LINE_GOOD, LINE_BAD, LINE_ACTED } LineTone;

typedef struct DossierLine {
    const char *label, *value; /* no value is "" */
    LineTone tone;
    int32_t depth;
} DossierLine;

typedef struct Dossier {
    /* Fill these in. */
    Ui *ui;
    const World *world;
    const Trace *trace; /* of the last command */
    Cell cell;
    Actor subject; /* nobody stands for the cell itself */

    DossierLine *lines; /* growable; their text is good until the next event or frame */
} Dossier;

/* Replaces the lines. */
void dossier_write(Dossier *dossier, DossierPage page);

/* The rest is for the pages. */
void dossier_write_turn(Dossier *dossier);
void dossier_write_mind(Dossier *dossier);
void dossier_write_state(Dossier *dossier);
void dossier_write_world(Dossier *dossier);

/* Adds the trace's ordinary events: those about the subject, or all. */
void dossier_add_events(Dossier *dossier, bool all);

/* The node of an EVENT_NODE_RAN, with its arguments: "WindUp antler-charge". */
const char *dossier_node_text(const Dossier *dossier, const Event *ran);

void dossier_add(Dossier *dossier, DossierLine line);

/* These three take a key under `inspector`. */
const char *dossier_word(const Dossier *dossier, const char *key);
void dossier_add_heading(Dossier *dossier, const char *key);
void dossier_add_note(Dossier *dossier, const char *key);

const char *dossier_cell_text(const Dossier *dossier, Cell cell);
const char *dossier_actor_text(const Dossier *dossier, Actor actor);

/* The label of the heading that a line comes under. */
const char *dossier_heading_over(const DossierLine *lines, int32_t index);

/* Whether the subject did or suffered it, or for a cell, whether it happened there. */
bool dossier_is_touched_by(const Dossier *dossier, const Event *event);

static inline bool dossier_is_about(const Dossier *dossier, Actor actor) {
    return actor.role && handle_equal(actor.handle, dossier->subject.handle);
}
