#include "ui/inspector/dossier.h"

#include "record/state/describe.h"

void dossier_write(Dossier *dossier, DossierPage page) {
    static void (*const PAGES[PAGE_COUNT])(Dossier * dossier) = {[PAGE_TURN] = dossier_write_turn,
                                                                 [PAGE_MIND] = dossier_write_mind,
                                                                 [PAGE_STATE] = dossier_write_state,
                                                                 [PAGE_WORLD] = dossier_write_world};
    arrclear(dossier->lines);
    PAGES[page](dossier);
}

void dossier_add(Dossier *dossier, DossierLine line) {
    if (!line.value) line.value = "";
    arrput(dossier->lines, line);
}

const char *dossier_word(const Dossier *dossier, const char *key) {
    return ui_text_in(&dossier->ui->kit, "inspector", key);
}

void dossier_add_heading(Dossier *dossier, const char *key) {
    dossier_add(dossier, (DossierLine){dossier_word(dossier, key), .tone = LINE_HEADING});
}

void dossier_add_note(Dossier *dossier, const char *key) {
    dossier_add(dossier, (DossierLine){dossier_word(dossier, key), .tone = LINE_NOTE});
}

const char *dossier_cell_text(const Dossier *dossier, Cell cell) {
    return UI_FILL(&dossier->ui->kit, "inspector.cell", {"x", .number = cell.x}, {"y", .number = cell.y});
}

const char *dossier_actor_text(const Dossier *dossier, Actor actor) {
    Buffer text = {0};
    describe_actor(dossier->world->defs, actor, &text);
    const char *copy = arena_text(&dossier->ui->kit.scratch, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

const char *dossier_heading_over(const DossierLine *lines, int32_t index) {
    while (index > 0 && lines[index].tone != LINE_HEADING) index--;
    return lines[index].label;
}

bool dossier_is_touched_by(const Dossier *dossier, const Event *event) {
    if (dossier->subject.role) return dossier_is_about(dossier, event->who) || dossier_is_about(dossier, event->by);
    bool has_a_place = event->who.role || event->type == EVENT_GROUND_CHANGED || event->type == EVENT_GROUND_REACTED;
    return has_a_place && (cell_equal(event->from, dossier->cell) || cell_equal(event->to, dossier->cell));
}
