#include "ui/playback/search.h"

#include "record/state/describe.h"
#include "ui/playback/survey.h"

bool search_is_on(const Search *search) {
    return *search->terms[TERM_EVENT] || *search->terms[TERM_WHO] || *search->terms[TERM_BY];
}

void search_free(Search *search) {
    filter_free(&search->filter);
    replay_close(search->replay);
    search->replay = NULL;
    arrfree(search->hits);
    arena_free(&search->arena);
}

void search_restart(Search *search, const Replay *replay) {
    search_free(search);
    if (!search_is_on(search)) return;
    Buffer text = {0}, problem = {0};
    buffer_add_text(&text, search->terms[TERM_EVENT]);
    if (*search->terms[TERM_FIELD])
        buffer_format(&text, " %s%s%d", search->terms[TERM_FIELD], RELATION_SIGNS[search->relation], search->value);
    if (filter_add(&search->filter, buffer_text(&text), &problem)) search->replay = replay_copy(replay);
    if (*search->terms[TERM_WHO]) filter_require(&search->filter, "who", search->terms[TERM_WHO]);
    if (*search->terms[TERM_BY]) filter_require(&search->filter, "by", search->terms[TERM_BY]);
    buffer_free(&text);
    buffer_free(&problem);
}

static void add_actor(Buffer *text, const char *lead, const Defs *defs, Actor actor) {
    if (!actor.role) return;
    buffer_add_text(text, lead);
    describe_actor(defs, actor, text);
}

static const char *describe_event(Arena *arena, const Defs *defs, const Event *event) {
    Buffer text = {0};
    buffer_add_text(&text, event_name(event->type));
    add_actor(&text, " who=", defs, event->who);
    add_actor(&text, " by=", defs, event->by);
    for (const EventField *field = event_info(event->type)->fields; field->key; field++) {
        const int32_t *number = event_field(event, field);
        if (field->type == EVENT_FIELD_NUMBER) buffer_format(&text, " %s=%d", field->key, *number);
        if (field->type == EVENT_FIELD_REF && *number && event->type != EVENT_DAMAGED)
            buffer_format(&text, " %s=%s", field->key, defs_head(defs, field->table, *number)->id);
    }
    const char *copy = arena_text(arena, text.data);
    buffer_free(&text);
    return copy;
}

static void look_at_step(Search *search, const World *world) {
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        if (!filter_passes(&search->filter, world->defs, &world->events[i])) continue;
        Hit hit = {replay_status(search->replay)->position,
                   describe_event(&search->arena, world->defs, &world->events[i])};
        arrput(search->hits, hit);
        return;
    }
}

bool search_advance(Search *search, float seconds) {
    if (!search->replay) return false;
    float work = background_work_for(seconds);
    while (work > 0) {
        if (!replay_forward(search->replay)) {
            replay_close(search->replay);
            search->replay = NULL;
            break;
        }
        look_at_step(search, replay_world(search->replay));
        work -= background_work_of_step(replay_world(search->replay));
    }
    return true;
}

int32_t search_hit_from(const Search *search, int32_t position) {
    int32_t index = 0;
    while (index < arrcount(search->hits) && search->hits[index].position < position) index++;
    return index;
}
