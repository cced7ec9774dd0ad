#include "view/events/perform.h"

#include "view/events/event_style.h"

static Act act_between(const ViewParts *parts, Cell from, Cell to) {
    return (Act){
        .stage = parts->stage,
        .gauges = parts->gauges,
        .effects = parts->effects,
        .defs = parts->stage->world->defs,
        .from = cell_centre(from),
        .to = cell_centre(to),
    };
}

void perform_event(const ViewParts *parts, const Event *event, Puppet *puppet) {
    ViewStage *stage = parts->stage;
    EventStyle style = event_style(event->type);
    Act act = act_between(parts, event->from, event->to);
    act.event = event;
    act.puppet = puppet;
    act.is_knight = event->who.role == ROLE_KNIGHT;
    act.seen = act.is_knight || fog_shows(&stage->fog, event->to) ||
               (!style.needs_to_in_sight && fog_shows(&stage->fog, event->from));
    stage_sound(stage, style.sound, stage->knight_place, 1);
    if (style.perform) style.perform(&act);
}

void perform_arrival(const ViewParts *parts) {
    ViewStage *stage = parts->stage;
    const Entity *knight = world_knight(stage->world);
    Cell cell = knight->physics.cell;
    stage->arrival = stage_tween(stage, stage->motion.portal_ms);
    puppet_make(parts->puppets, stage, actor_of(knight), cell)->entrance = stage->arrival;
    Act act = act_between(parts, cell, cell);
    act.seen = true;
    act_add_effect(&act, (SpriteEffect){stage->arrival, SPRITE_EFFECT_GHOST, act.to, act.to, PAINT_PORTAL, 2.5f,
                                        "props/portal-swirl", .spin = FULL_TURN});
    act_ceremony(&act, PAINT_PORTAL, 3);
    act_sound(&act, "travel", 1);
}
