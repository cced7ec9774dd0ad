#include "view/events/perform.h"

#include "view/events/act.h"

void perform_event(View *view, const Event *event, Puppet *puppet) {
    Act act = {view,
               view->world->defs,
               event,
               puppet,
               cell_centre(event->from),
               cell_centre(event->to),
               event->who.role == ROLE_KNIGHT,
               fog_shows(view, event->from) || fog_shows(view, event->to)};
    if (event->type == EVENT_DAMAGED || event->type == EVENT_DIED) act.seen = fog_shows(view, event->to);
    act.seen |= act.is_knight;
    Performance performance = CREATURE_PERFORMANCES[event->type];
    if (!performance.perform) performance = PROGRESS_PERFORMANCES[event->type];
    cues_sound(view, performance.sound, puppet_knight_place(view), 1);
    if (performance.perform) performance.perform(&act);
}

void perform_arrival(View *view) {
    const Entity *knight = world_knight(view->world);
    Vec2 at = cell_centre(knight->physics.cell);
    view->arrival = view_tween(view, view->motion.portal_ms);
    puppet_make(view, actor_of(knight), knight->physics.cell)->entrance = view->arrival;
    sprite_effect_add(view, (SpriteEffect){view->arrival, SPRITE_EFFECT_GHOST, at, at, PAINT_PORTAL, 2.5f,
                                           "props/portal-swirl", .spin = FULL_TURN});
    Act act = {.view = view, .to = at, .seen = true};
    act_ceremony(&act, PAINT_PORTAL, 3);
    act_sound(&act, "travel", 1);
}
