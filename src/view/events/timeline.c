#include "view/events/timeline.h"

#include "view/events/casts.h"
#include "view/events/event_style.h"
#include "view/events/flights.h"
#include "view/events/perform.h"

/* Events this many cells beyond the screen are still shown, since the camera may be on its way there. */
enum { SCREEN_MARGIN = 4 };

/* The horde sets off over this long, cell by cell, so that it ripples. */
static const float HORDE_RIPPLE_SECONDS = 0.05f;

/* A creature's next action may begin when this share of a step is done. */
static const float STEP_OVERLAP = 0.7f;

/* However many crystals or items come at once, the last sets off within this long. */
static const float LONGEST_STREAM_SECONDS = 0.6f;

/* However long a chain is, it has run its course within this long. */
static const float LONGEST_CHAIN_SECONDS = 0.7f;

/* What is remembered while one command's events are given their moments. */
typedef struct Scheduler {
    BeatQueue *queue;
    const ViewParts *parts;
    ViewStage *stage;
    CellRange range;       /* where events are near enough to show */
    Impact impact;         /* of the last action */
    double knight_done;    /* when his blows and gifts have landed */
    double crystals_start; /* when the first sets off */
    double crystals_done;  /* when the last has landed */
    int32_t streamed;      /* crystals and items so far */
} Scheduler;

/* Where `who` is as the event begins. */
static Cell first_cell(const Event *event, const EventStyle *style) {
    return style->puppet == PUPPET_AT_TO || style->puppet == PUPPET_ARRIVES ? event->to : event->from;
}

/* Enemies, hazards and cells are many, so their events are left out unless they are near the screen or already have a
 * puppet. */
static bool is_too_far(const Scheduler *scheduler, const Event *event) {
    if (event->type == EVENT_GROUND_CHANGED || event->type == EVENT_GROUND_REACTED)
        return !range_contains(scheduler->range, event->to);
    if (event->who.role != ROLE_ENEMY && event->who.role != ROLE_HAZARD) return false;
    if (range_contains(scheduler->range, event->from) || range_contains(scheduler->range, event->to)) return false;
    return !puppet_find(scheduler->parts->puppets, event->who.handle);
}

/* The puppet of the event's `who`, or NULL if it needs none. A new one shows the entity as it was before the event. */
static Puppet *puppet_for(const Scheduler *scheduler, const Event *event, const EventStyle *style) {
    if (style->puppet == PUPPET_NONE || event->who.role == ROLE_NONE) return NULL;
    Puppets *puppets = scheduler->parts->puppets;
    Puppet *puppet = puppet_find(puppets, event->who.handle);
    if (puppet) return puppet;
    puppet = puppet_make(puppets, scheduler->stage, event->who, first_cell(event, style));
    puppet->absent = style->puppet == PUPPET_ARRIVES;
    if (event->type == EVENT_APPEARED) puppet->worth = event->appeared.worth;
    if (event->type == EVENT_CRYSTAL_COLLECTED) puppet->worth = event->crystal_collected.xp;
    if (event->type == EVENT_TRANSFORMED) puppet->actor.kind = event->transformed.was;
    return puppet;
}

/* When `who` can begin something of its own accord. */
static double action_start(const Scheduler *scheduler, const Event *event, const Puppet *puppet) {
    const ViewStage *stage = scheduler->stage;
    double start = stage->now;
    if (event->who.role != ROLE_KNIGHT) {
        start = fmin(scheduler->knight_done, stage->now + stage_seconds(stage, stage->motion.horde_wait_ms));
        if (!stage->options.instant) start += HORDE_RIPPLE_SECONDS * noise(cell_seed(event->from), event->turn);
    }
    return puppet ? fmax(start, fmax(puppet->free_at, puppet->last_beat)) : start;
}

/* The last thing that this command did to the ground on a cell, or NULL. */
static const CellChange *current_change(const Scheduler *scheduler, Cell cell) {
    const CellChange *change = ground_changes_find(scheduler->parts->ground, scheduler->stage, cell);
    return change && change->is_current ? change : NULL;
}

/* When the last action reaches a cell, and the ground there has reacted. */
static double caused_time(const Scheduler *scheduler, Cell cell) {
    const CellChange *change = current_change(scheduler, cell);
    return fmax(impact_time(scheduler->impact, cell), change ? change->tween.start : 0);
}

static double schedule_ground(const Scheduler *scheduler, const Event *event) {
    const ViewStage *stage = scheduler->stage;
    double at = caused_time(scheduler, event->to);
    const CellChange *source = current_change(scheduler, event->from);
    float step = stage_seconds(stage, stage->motion.chain_ms);
    if (source && source->element && !cell_equal(event->from, event->to))
        at = fmax(at, fmin(source->tween.start + step, at + LONGEST_CHAIN_SECONDS));
    else if (!event->by.role) /* so that a front does not advance in step */
        at += 2 * step * noise(cell_seed(event->to), event->turn);
    ground_changes_add(scheduler->parts->ground, stage, event, at);
    return at;
}

/* One who is forced into a chasm is hurt only on getting there. */
static double after_travel(const Puppet *puppet, double caused) {
    return puppet ? fmax(caused, puppet->lands_at) : caused;
}

static double schedule_move(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    Motion motion = event->moved.motion;
    bool forced = motion == MOTION_PUSHED || motion == MOTION_TELEPORT;
    double start =
        forced ? fmax(caused_time(scheduler, event->from), puppet->last_beat) : action_start(scheduler, event, puppet);
    float seconds = puppet_travel_seconds(scheduler->stage, motion, event->from, event->to);
    puppet->free_at = start + seconds * (motion == MOTION_STEP ? STEP_OVERLAP : 1);
    if (grid_is(&scheduler->stage->world->grid, event->to, TILE_CHASM)) puppet->lands_at = start + seconds;
    if (!forced) scheduler->impact = (Impact){.at = puppet->free_at};
    if (!forced && event->who.role == ROLE_KNIGHT)
        scheduler->knight_done = start + seconds * (motion == MOTION_STEP ? 0.3f : 0.8f);
    return start;
}

/* Notes when an action lands, and keeps `who` busy for `seconds`. */
static void note_action(Scheduler *scheduler, const Event *event, Puppet *puppet, Impact impact, float seconds) {
    scheduler->impact = impact;
    if (puppet) puppet->free_at = scheduler->stage->moment + seconds;
    if (event->who.role == ROLE_ENEMY) return;
    scheduler->knight_done = fmax(scheduler->knight_done, impact.at + impact.seconds_a_cell * impact.reach);
}

static double schedule_trample(Scheduler *scheduler, const Event *event, Puppet *trampler) {
    ViewStage *stage = scheduler->stage;
    stage->moment = action_start(scheduler, event, trampler);
    note_action(scheduler, event, trampler, (Impact){.at = stage->moment},
                stage_seconds(stage, stage->motion.trample_ms));
    return stage->moment;
}

/* Spaces out crystals and items, ever more closely as there are more of them. */
static double stream_delay(Scheduler *scheduler, float gap) {
    float even = gap * (float)scheduler->streamed++;
    return LONGEST_STREAM_SECONDS * even / (LONGEST_STREAM_SECONDS + even);
}

static double schedule_crystal(Scheduler *scheduler, const Event *event, const Puppet *puppet) {
    ViewStage *stage = scheduler->stage;
    double start =
        scheduler->crystals_start + stream_delay(scheduler, stage_seconds(stage, stage->motion.crystal_gap_ms));
    /* One that has only just dropped is seen to land first. */
    if (puppet->absent) start = fmax(start, puppet->last_beat + stage_seconds(stage, stage->motion.appear_ms) / 2);
    scheduler->parts->gauges->xp_in_flight +=
        event->crystal_collected.total_after - event->crystal_collected.total_before;
    scheduler->crystals_done = fmax(scheduler->crystals_done, start + stage_seconds(stage, stage->motion.crystal_ms));
    return start;
}

static double schedule_cast(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    ViewStage *stage = scheduler->stage;
    stage->moment = action_start(scheduler, event, puppet);
    Impact impact = casts_start(scheduler->parts->effects, stage, event);
    note_action(scheduler, event, puppet, impact, stage_seconds(stage, stage->motion.gift_gap_ms));
    return stage->moment;
}

static double schedule_blow(Scheduler *scheduler, const Event *event, Puppet *puppet) {
    ViewStage *stage = scheduler->stage;
    stage->moment = action_start(scheduler, event, puppet);
    float lunge = stage_seconds(stage, stage->motion.lunge_ms);
    float busy = event->who.role == ROLE_KNIGHT ? NUDGE_PEAK * lunge : lunge / 2;
    note_action(scheduler, event, puppet, (Impact){.at = stage->moment + NUDGE_PEAK * lunge}, busy);
    return stage->moment;
}

/* The knight's throw or zap. What it sets off waits for it, and a piercing throw goes on from where it has got to. */
static double schedule_flight(Scheduler *scheduler, const Event *event) {
    ViewStage *stage = scheduler->stage;
    double start = stage->moment = scheduler->impact.at;
    note_action(scheduler, event, NULL, (Impact){.at = start + flights_start(scheduler->parts->effects, stage, event)},
                0);
    Puppet *knight = puppet_find(scheduler->parts->puppets, stage->world->knight.entity);
    if (!knight)
        knight = puppet_make(scheduler->parts->puppets, stage, actor_of(world_knight(stage->world)), event->from);
    if (start == stage->now) {
        puppet_nudge(stage, knight, event->to, stage->motion.bump_reach, stage->motion.lunge_ms);
        puppet_act(stage, knight, event->type == EVENT_THROWN ? STANCE_STRIKE : STANCE_CAST);
    }
    knight->free_at = scheduler->impact.at;
    return start;
}

static double choose_moment(Scheduler *scheduler, const Event *event, const EventStyle *style, Puppet *puppet) {
    ViewStage *stage = scheduler->stage;
    double caused = after_travel(puppet, caused_time(scheduler, first_cell(event, style)));
    switch (style->timing) {
    case TIMING_NEVER:
    case TIMING_CAUSED:
    case TIMING_DEATH: break;
    case TIMING_AT_ONCE: return stage->now;
    case TIMING_ACTION: return action_start(scheduler, event, puppet);
    case TIMING_MOVE: return puppet ? schedule_move(scheduler, event, puppet) : caused;
    case TIMING_BLOW: return schedule_blow(scheduler, event, puppet);
    case TIMING_CAST: return schedule_cast(scheduler, event, puppet);
    case TIMING_FLIGHT: return schedule_flight(scheduler, event);
    case TIMING_TRAMPLE: return schedule_trample(scheduler, event, puppet);
    case TIMING_TASK: return scheduler->crystals_start = caused;
    case TIMING_GROUND: return schedule_ground(scheduler, event);
    case TIMING_CRYSTAL: return puppet ? schedule_crystal(scheduler, event, puppet) : caused;
    case TIMING_PICK_UP:
        return stage->now + stream_delay(scheduler, stage_seconds(stage, stage->motion.ceremony_ms) / 4);
    case TIMING_DROP: stage->moment = caused; return caused + flights_start(scheduler->parts->effects, stage, event);
    case TIMING_LEVEL: scheduler->parts->gauges->levels_to_come++; return fmax(caused, scheduler->crystals_done);
    }
    return caused;
}

static void schedule_event(Scheduler *scheduler, const Event *event) {
    if (is_too_far(scheduler, event)) return;
    EventStyle style = event_style(event->type);
    if (style.timing == TIMING_NEVER || (style.knight_only && event->who.role != ROLE_KNIGHT)) return;
    Puppet *puppet = puppet_for(scheduler, event, &style);
    Beat beat = {.at = choose_moment(scheduler, event, &style, puppet), .event = *event};
    if (puppet) {
        beat.at = puppet->last_beat = fmax(beat.at, puppet->last_beat);
        beat.puppet = puppet->handle;
        puppet->beats++;
        puppet->hp_to_come += event_hp_change(event);
    }
    /* What a death leaves behind comes with it. */
    if (style.timing == TIMING_DEATH && caused_time(scheduler, event->to) < beat.at)
        scheduler->impact = (Impact){.at = beat.at};
    arrput(scheduler->queue->beats, beat);
    stage_stay_busy(scheduler->stage, beat.at);
}

void timeline_schedule(BeatQueue *queue, const ViewParts *parts, const Event *events, int32_t count) {
    ViewStage *stage = parts->stage;
    Scheduler scheduler = {
        .queue = queue,
        .parts = parts,
        .stage = stage,
        .range = camera_range(&stage->camera, SCREEN_MARGIN),
        .impact.at = stage->now,
        .knight_done = stage->now,
        .crystals_start = stage->now,
    };
    Pool *puppets = &parts->puppets->pool;
    for (int32_t slot = 0; slot < puppets->end; slot++) {
        Puppet *puppet = pool_slot(puppets, slot);
        puppet->free_at = puppet->last_beat = puppet->lands_at = stage->now;
        puppet->piles_crushed = puppet->crushed = 0;
    }
    for (int32_t i = 0; i < count; i++) schedule_event(&scheduler, &events[i]);
}

void timeline_play(BeatQueue *queue, const ViewParts *parts, bool hurry) {
    ViewStage *stage = parts->stage;
    Beat *beats = queue->beats;
    size_t kept = 0;
    for (int32_t i = 0; i < arrcount(beats); i++) {
        if (!hurry && beats[i].at > stage->now) {
            beats[kept++] = beats[i];
            continue;
        }
        stage->moment = fmin(beats[i].at, stage->now);
        Puppet *puppet = pool_get(&parts->puppets->pool, beats[i].puppet);
        if (puppet) puppet->beats--;
        perform_event(parts, &beats[i].event, puppet);
    }
    arrsetlen(queue->beats, kept);
}
