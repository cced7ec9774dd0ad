#include "view/events/timeline.h"

#include "view/effects/casts.h"
#include "view/effects/flights.h"
#include "view/events/perform.h"
#include "view/state.h"

/* Events this many cells beyond the screen are still shown, since the camera may be on its way there. */
enum { STAGE_MARGIN = 4 };

/* The horde sets off over this long, cell by cell, so that it ripples. */
static const float HORDE_RIPPLE_SECONDS = 0.05f;

/* A creature's next deed may begin when this share of a step is done. */
static const float STEP_OVERLAP = 0.7f;

/* However many crystals or items come at once, the last sets off within this long. */
static const float LONGEST_STREAM_SECONDS = 0.6f;

typedef struct Scheduler {
    View *view;
    CellRange stage;
    Impact impact;
    double knight_done;   /* when his blows and gifts have landed */
    double crystals_done; /* when the last has landed */
    int32_t streamed;     /* crystals and items so far */
} Scheduler;

static bool needs_puppet(const Event *event) {
    switch (event->type) {
    case EVENT_MOVED:
    case EVENT_REFUSED:
    case EVENT_STRUCK:
    case EVENT_MISSED:
    case EVENT_DAMAGED:
    case EVENT_HEALED:
    case EVENT_DIED:
    case EVENT_APPEARED:
    case EVENT_VANISHED:
    case EVENT_TRANSFORMED:
    case EVENT_WOUND_UP:
    case EVENT_CAST:
    case EVENT_CRYSTAL_COLLECTED:
    case EVENT_DROPPED: return event->who.role != ROLE_NONE;
    default: return false;
    }
}

/* Where `who` is as the event begins. */
static Cell first_cell(const Event *event) {
    bool arrives = event->type == EVENT_APPEARED || event->type == EVENT_DROPPED;
    bool suffers = event->type == EVENT_DAMAGED || event->type == EVENT_HEALED || event->type == EVENT_DIED ||
                   event->type == EVENT_MISSED;
    return arrives || suffers ? event->to : event->from;
}

static bool is_on_stage(const Scheduler *scheduler, const Event *event) {
    if (event->type == EVENT_CAST_CELL || event->type >= EVENT_STORY) return false;
    /* The horde bumps into itself all the time, and it is not worth showing. */
    if (event->type == EVENT_REFUSED && event->who.role != ROLE_KNIGHT) return false;
    bool about_enemy = event->who.role == ROLE_ENEMY || event->who.role == ROLE_HAZARD;
    if (!about_enemy || range_contains(scheduler->stage, event->from) || range_contains(scheduler->stage, event->to))
        return true;
    return puppet_find(scheduler->view, event->who.handle) != NULL;
}

static Puppet *cast_puppet(View *view, const Event *event) {
    if (!needs_puppet(event)) return NULL;
    Puppet *puppet = puppet_find(view, event->who.handle);
    if (puppet) return puppet;
    puppet = puppet_make(view, event->who, first_cell(event));
    puppet->absent = event->type == EVENT_APPEARED || event->type == EVENT_DROPPED;
    if (event->type == EVENT_APPEARED) puppet->worth = event->appeared.worth;
    if (event->type == EVENT_CRYSTAL_COLLECTED) puppet->worth = event->crystal_collected.xp;
    if (event->type == EVENT_TRANSFORMED) puppet->actor.kind = event->transformed.was;
    return puppet;
}

/* When `who` can begin something of its own accord. */
static double deed_start(const Scheduler *scheduler, const Event *event, const Puppet *puppet) {
    const View *view = scheduler->view;
    double start = view->now;
    if (event->who.role != ROLE_KNIGHT) {
        start = fmin(scheduler->knight_done, view->now + view_seconds(view, view->motion.horde_wait_ms));
        if (!view->options.instant) start += HORDE_RIPPLE_SECONDS * noise(cell_seed(event->from), event->turn);
    }
    return puppet ? fmax(start, fmax(puppet->free_at, puppet->last_beat)) : start;
}

static double schedule_move(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    Motion motion = event->moved.motion;
    bool forced = motion == MOTION_PUSHED || motion == MOTION_TELEPORT;
    double start = forced ? fmax(impact_time(scheduler->impact, event->from), puppet->last_beat)
                          : deed_start(scheduler, event, puppet);
    float seconds = puppet_travel_seconds(scheduler->view, motion);
    puppet->free_at = start + seconds * (motion == MOTION_STEP ? STEP_OVERLAP : 1);
    if (!forced) scheduler->impact = (Impact){.at = puppet->free_at};
    if (!forced && event->who.role == ROLE_KNIGHT)
        scheduler->knight_done = start + seconds * (motion == MOTION_STEP ? 0.3f : 0.8f);
    return start;
}

/* Notes when a deed lands, and keeps its doer busy for `seconds`. */
static void note_deed(Scheduler *scheduler, const Event *event, Puppet *puppet, Impact impact, float seconds) {
    scheduler->impact = impact;
    if (puppet) puppet->free_at = scheduler->view->moment + seconds;
    if (event->who.role == ROLE_ENEMY) return;
    scheduler->knight_done = fmax(scheduler->knight_done, impact.at + impact.seconds_a_cell * impact.reach);
}

/* A trample is its own deed: the trampler lunges again for each blow that the pile takes. */
static double schedule_trample(Scheduler *scheduler, const Event *event, const Puppet *victim) {
    View *view = scheduler->view;
    Event blow = {
        .type = EVENT_STRUCK, .who = event->by, .from = event->from, .to = event->to, .struck.hit = HIT_TRAMPLE};
    Puppet *trampler = cast_puppet(view, &blow);
    if (!trampler) return scheduler->impact.at;
    const Beat *beats = view->timeline.beats;
    for (int32_t i = arrcount(beats) - 1; i >= 0; i--) {
        bool same_blow = beats[i].event.type == EVENT_STRUCK && handle_equal(beats[i].puppet, trampler->handle);
        if (handle_equal(beats[i].puppet, victim->handle)) break;
        if (same_blow && cell_equal(beats[i].event.to, event->to)) return beats[i].at;
        if (handle_equal(beats[i].puppet, trampler->handle)) break;
    }
    double start = fmax(deed_start(scheduler, &blow, trampler), victim->last_beat);
    trampler->free_at = start + view_seconds(view, view->motion.trample_ms);
    trampler->last_beat = start;
    trampler->beats++;
    arrput(view->timeline.beats, ((Beat){start, blow, trampler->handle}));
    scheduler->impact = (Impact){.at = start};
    return start;
}

/* Spaces out crystals and items, ever more closely as there are more of them. */
static double stream_delay(Scheduler *scheduler, float gap) {
    float even = gap * (float)scheduler->streamed++;
    return LONGEST_STREAM_SECONDS * even / (LONGEST_STREAM_SECONDS + even);
}

static double schedule_crystal(Scheduler *scheduler, const Event *event, const Puppet *puppet) {
    View *view = scheduler->view;
    double start = view->now + stream_delay(scheduler, view_seconds(view, view->motion.crystal_gap_ms));
    /* One that has only just dropped is seen to land first. */
    if (puppet->absent) start = fmax(start, puppet->last_beat + view_seconds(view, view->motion.appear_ms) / 2);
    view->gauges.xp_in_flight += event->crystal_collected.total_after - event->crystal_collected.total_before;
    scheduler->crystals_done = fmax(scheduler->crystals_done, start + view_seconds(view, view->motion.crystal_ms));
    return start;
}

static double schedule_deed(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    View *view = scheduler->view;
    view->moment = deed_start(scheduler, event, puppet);
    if (event->type == EVENT_CAST) {
        note_deed(scheduler, event, puppet, casts_stage(view, event), view_seconds(view, view->motion.gift_gap_ms));
    } else if (event->type == EVENT_STRUCK) {
        float lunge = view_seconds(view, view->motion.lunge_ms);
        note_deed(scheduler, event, puppet, (Impact){.at = view->moment + NUDGE_PEAK * lunge},
                  event->who.role == ROLE_KNIGHT ? NUDGE_PEAK * lunge : lunge / 2);
    }
    return view->moment;
}

/* The knight's throw or zap. What it sets off waits for it, and a piercing throw goes on from where it has got to. */
static double schedule_flight(Scheduler *scheduler, const Event *event) {
    View *view = scheduler->view;
    double start = view->moment = scheduler->impact.at;
    note_deed(scheduler, event, NULL, (Impact){.at = start + flights_stage(view, event)}, 0);
    Puppet *knight = puppet_find(view, view->world->knight.entity);
    if (!knight) knight = puppet_make(view, actor_of(world_knight(view->world)), event->from);
    if (start == view->now) puppet_nudge(view, knight, event->to, view->motion.bump_reach, view->motion.lunge_ms);
    knight->free_at = scheduler->impact.at;
    return start;
}

static double choose_moment(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    View *view = scheduler->view;
    double caused = impact_time(scheduler->impact, first_cell(event));
    if (!puppet && needs_puppet(event)) return caused;
    switch (event->type) {
    case EVENT_MOVED: return puppet ? schedule_move(scheduler, event, puppet) : caused;
    case EVENT_REFUSED: return view->now;
    case EVENT_STRUCK:
    case EVENT_WOUND_UP:
    case EVENT_CAST: return schedule_deed(scheduler, event, puppet);
    case EVENT_THROWN:
    case EVENT_ZAPPED: return schedule_flight(scheduler, event);
    case EVENT_DAMAGED:
        return puppet && event->damaged.hit == HIT_TRAMPLE ? schedule_trample(scheduler, event, puppet) : caused;
    case EVENT_CRYSTAL_COLLECTED: return puppet ? schedule_crystal(scheduler, event, puppet) : caused;
    case EVENT_PICKED_UP: return view->now + stream_delay(scheduler, view_seconds(view, view->motion.ceremony_ms) / 4);
    case EVENT_DROPPED: view->moment = caused; return caused + flights_stage(view, event);
    case EVENT_LEVEL_GAINED: view->gauges.levels_to_come++; return fmax(caused, scheduler->crystals_done);
    default: return caused;
    }
}

void timeline_schedule(View *view, const Event *events, int32_t count) {
    Scheduler scheduler = {view, camera_range(&view->camera, STAGE_MARGIN), .impact.at = view->now,
                           .knight_done = view->now};
    Pool *puppets = &view->puppets.pool;
    for (int32_t slot = 0; slot < puppets->end; slot++) {
        Puppet *puppet = pool_slot(puppets, slot);
        puppet->free_at = puppet->last_beat = view->now;
    }
    for (int32_t i = 0; i < count; i++) {
        const Event *event = &events[i];
        if (!is_on_stage(&scheduler, event)) continue;
        Puppet *puppet = cast_puppet(view, event);
        Beat beat = {choose_moment(&scheduler, event, puppet), *event, {0}};
        if (puppet) {
            beat.at = puppet->last_beat = fmax(beat.at, puppet->last_beat);
            beat.puppet = puppet->handle;
            puppet->beats++;
            puppet->hp_to_come += event_hp_change(event);
        }
        /* What a death leaves behind comes with it. */
        if (event->type == EVENT_DIED && impact_time(scheduler.impact, event->to) < beat.at)
            scheduler.impact = (Impact){.at = beat.at};
        arrput(view->timeline.beats, beat);
        view_stay_busy(view, beat.at);
    }
}

void timeline_play(View *view, bool hurry) {
    Beat *beats = view->timeline.beats;
    size_t kept = 0;
    for (int32_t i = 0; i < arrcount(beats); i++) {
        if (!hurry && beats[i].at > view->now) {
            beats[kept++] = beats[i];
            continue;
        }
        view->moment = fmin(beats[i].at, view->now);
        Puppet *puppet = pool_get(&view->puppets.pool, beats[i].puppet);
        if (puppet) puppet->beats--;
        perform_event(view, &beats[i].event, puppet);
    }
    arrsetlen(view->timeline.beats, kept);
}
