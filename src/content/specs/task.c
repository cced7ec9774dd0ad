/* The keys of tasks, and of the sites that they and floors place. */
#include "content/specs/placements.h"
#include "content/specs/specs.h"

#define RECORD SiteDef
static const KeySpec SITE_KEYS[] = {
    KEY("place", place, UNPLACED_TYPE, .required = true),
    KEY("where", where, CHOICE_TYPE, .choices = WHEREABOUTS_NAMES),
    FORMULA_KEY("count", count, 1),
    FORMULA_KEY("guards", guards, 0),
    {0},
};
const RecordSpec SITE_SPEC = {"a site", sizeof(RECORD), .keys = SITE_KEYS};
#undef RECORD

static void finish_task(Loader *loader, const HoconValue *value, void *record) {
    (void)loader, (void)value;
    TaskDef *task = record;
    if (!*task->goal) task->goal = task->head.name;
}

#define RECORD TaskDef
static const KeySpec TASK_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("goal", goal, TEXT_TYPE),
    LIST_KEY("sites", sites, SITE_SPEC),
    FORMULA_KEY("needs", needs, 0),
    REF_KEY("points-to", points_to, TABLE_TRAIT),
    GROUP(perks, PERKS_SPEC),
    OPS_KEY("on-start", on_start, OP_ACTION),
    OPS_KEY("on-advance", on_advance, OP_ACTION),
    OPS_KEY("on-done", on_done, OP_ACTION),
    OPS_KEY("on-fail", on_fail, OP_ACTION),
    {0},
};
const RecordSpec TASK_SPEC = {"a task", sizeof(RECORD), TASK_KEYS, .finish = finish_task};
