#include "view/events/event_style.h"

#include "view/events/perform_creatures.h"
#include "view/events/perform_ground.h"
#include "view/events/perform_progress.h"
#include "view/events/perform_trample.h"

/* This is a switch and not an array so that the compiler refuses an event that is left out. */
EventStyle event_style(EventType type) {
    switch (type) {
    case EVENT_MOVED: return (EventStyle){TIMING_MOVE, PUPPET_AT_FROM, .perform = perform_moved};
    case EVENT_STRUCK: return (EventStyle){TIMING_BLOW, PUPPET_AT_FROM, .perform = perform_struck};
    case EVENT_MISSED: return (EventStyle){TIMING_CAUSED, PUPPET_AT_TO, .perform = perform_missed};
    case EVENT_DAMAGED:
        return (EventStyle){TIMING_CAUSED, PUPPET_AT_TO, .perform = perform_damaged, .needs_to_in_sight = true};
    case EVENT_HEALED: return (EventStyle){TIMING_CAUSED, PUPPET_AT_TO, .perform = perform_healed};
    case EVENT_DIED:
        return (EventStyle){TIMING_DEATH, PUPPET_AT_TO, .perform = perform_died, .needs_to_in_sight = true};
    case EVENT_APPEARED: return (EventStyle){TIMING_CAUSED, PUPPET_ARRIVES, .perform = perform_appeared};
    case EVENT_VANISHED: return (EventStyle){TIMING_CAUSED, PUPPET_AT_FROM, .perform = perform_vanished};
    case EVENT_TRANSFORMED: return (EventStyle){TIMING_CAUSED, PUPPET_AT_FROM, .perform = perform_transformed};
    case EVENT_WOKE: return (EventStyle){TIMING_CAUSED, .perform = perform_woke};
    case EVENT_WOUND_UP: return (EventStyle){TIMING_ACTION, PUPPET_AT_FROM, .perform = perform_wound_up};
    case EVENT_CAST: return (EventStyle){TIMING_CAST, PUPPET_AT_FROM, .perform = perform_cast};
    case EVENT_BUFF_APPLIED: return (EventStyle){TIMING_CAUSED, .perform = perform_buff_applied};
    /* The horde bumps into itself all the time, and it is not worth showing. */
    case EVENT_REFUSED:
        return (EventStyle){TIMING_AT_ONCE, PUPPET_AT_FROM, .perform = perform_refused, .knight_only = true};

    case EVENT_GROUND_CHANGED:
        return (EventStyle){TIMING_GROUND, .perform = perform_ground_changed, .needs_to_in_sight = true};
    case EVENT_GROUND_REACTED:
        return (EventStyle){TIMING_GROUND, .perform = perform_ground_reacted, .needs_to_in_sight = true};

    case EVENT_CRYSTAL_COLLECTED:
        return (EventStyle){TIMING_CRYSTAL, PUPPET_AT_FROM, .perform = perform_crystal_collected};
    case EVENT_CHEST_OPENED: return (EventStyle){TIMING_CAUSED, .perform = perform_chest_opened};
    case EVENT_PICKED_UP: return (EventStyle){TIMING_PICK_UP, .perform = perform_item_taken};
    case EVENT_STOLEN: return (EventStyle){TIMING_CAUSED, .perform = perform_item_taken};
    case EVENT_DROPPED: return (EventStyle){TIMING_DROP, PUPPET_ARRIVES, .perform = perform_dropped};
    case EVENT_THROWN: return (EventStyle){TIMING_FLIGHT, .sound = "throw"};
    case EVENT_ZAPPED: return (EventStyle){TIMING_FLIGHT, .perform = perform_zapped};
    case EVENT_CONSUMED: return (EventStyle){TIMING_CAUSED, .perform = perform_consumed};
    case EVENT_EQUIPPED:
    case EVENT_UNEQUIPPED: return (EventStyle){TIMING_CAUSED, .sound = "equip"};
    case EVENT_IDENTIFIED: return (EventStyle){TIMING_CAUSED, .perform = perform_identified};
    case EVENT_LIT: return (EventStyle){TIMING_CAUSED, .perform = perform_lit};
    case EVENT_LEVEL_GAINED: return (EventStyle){TIMING_LEVEL, .perform = perform_level_gained};
    case EVENT_GIFT_GAINED:
    case EVENT_GIFT_EVOLVED: return (EventStyle){TIMING_CAUSED, .perform = perform_gift_gained};
    case EVENT_RELIC_GAINED: return (EventStyle){TIMING_CAUSED, .perform = perform_relic_gained};
    case EVENT_WAVE: return (EventStyle){TIMING_CAUSED, .sound = "wave"};
    case EVENT_WAVE_FORETOLD: return (EventStyle){TIMING_CAUSED, .perform = perform_wave_foretold};
    case EVENT_TRAMPLED:
        return (EventStyle){TIMING_TRAMPLE, PUPPET_AT_FROM, .perform = perform_trampled, .needs_to_in_sight = true};
    case EVENT_TASK_ADVANCED: return (EventStyle){TIMING_TASK, .perform = perform_task_advanced};
    case EVENT_TASK_ENDED: return (EventStyle){TIMING_TASK, .perform = perform_task_ended};
    case EVENT_GOLD_CHANGED: return (EventStyle){TIMING_CAUSED, .perform = perform_gold_changed};
    case EVENT_BOUGHT: return (EventStyle){TIMING_AT_ONCE, .sound = "till"};
    case EVENT_SOLD: return (EventStyle){TIMING_AT_ONCE, .sound = "drop"};
    case EVENT_WON: return (EventStyle){TIMING_CAUSED, .perform = perform_won, .sound = "victory"};
    case EVENT_PORTAL_OPENED:
        return (EventStyle){TIMING_CAUSED, .perform = perform_portal_opened, .sound = "portal-open"};
    case EVENT_DIALOGUE_STARTED: return (EventStyle){TIMING_CAUSED, .sound = "dialogue"};

    case EVENT_CAST_CELL:      /* shown with its EVENT_CAST */
    case EVENT_DAMAGED_PLAYER: /* shown by its EVENT_DAMAGED */
    case EVENT_FLOOR_ENTERED:  /* the view starts afresh instead: see view_take_events */
    case EVENT_SLEPT:          /* this and the next are drawn from the creature's state */
    case EVENT_BUFF_REMOVED:
    case EVENT_STORY: /* the rest are for the log, the screens and the debugger */
    case EVENT_MESSAGE:
    case EVENT_GIFT_FORKED:
    case EVENT_TOKEN_GAINED:
    case EVENT_TOKEN_SPENT:
    case EVENT_PHASE_CHANGED:
    case EVENT_RULE_ASKED:
    case EVENT_NODE_RAN:
    case EVENT_TYPE_COUNT: break;
    }
    return (EventStyle){.timing = TIMING_NEVER};
}
