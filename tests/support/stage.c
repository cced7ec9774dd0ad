#include "support/stage.h"

#include "content/content.h"
#include "content/reader/command_text.h"
#include "sim/rules/rulebook.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

static Stage current;

static void close_stage(void) {
    forecaster_destroy(current.forecaster);
    world_destroy(current.world);
    defs_destroy(current.defs);
    arrfree(current.events);
    arena_free(&current.arena);
    current = (Stage){0};
}

static const char *keep(Stage *stage, Buffer *buffer) {
    const char *text = arena_text(&stage->arena, buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

/* Returns the errors. */
static const char *load(ContentDesc desc) {
    close_stage();
    Diagnostics diagnostics = {0};
    Buffer errors = {0};
    desc.data_folder = SOURCE_DIR;
    current.defs = content_load(desc, NULL, &diagnostics);
    diagnostics_format(&diagnostics, &errors);
    diagnostics_free(&diagnostics);
    return keep(&current, &errors);
}

static void note_events(Stage *stage) {
    for (int32_t i = 0; i < arrcount(stage->world->events); i++) arrput(stage->events, stage->world->events[i]);
    /* A test that lists rules of its own may mean to allow what the usual ones forbid. */
    const ModeDef *usual = defs_mode(stage->defs, stage_ref(stage, TABLE_MODE, "run"));
    const char *fault = world_check(stage->world, world_mode(stage->world)->rules.count >= usual->rules.count);
    if (fault) fail_msg("on turn %d: %s", stage->world->turn, fault);
}

static bool play(Stage *stage, Command command) {
    bool took_turn = turn_play(stage->world, command);
    note_events(stage);
    return took_turn;
}

static Stage *open_stage(ContentDesc desc) {
    const char *errors = load(desc);
    if (!current.defs) fail_msg("%s", errors);
    require(current.defs && current.defs->scenario);
    current.world = run_start_scenario(current.defs);
    note_events(&current);
    for (int32_t i = 0; i < current.defs->scenario->commands.count; i++)
        play(&current, current.defs->scenario->commands.items[i]);
    return &current;
}

Stage *stage_open(const char *scenario) {
    return open_stage((ContentDesc){.scenario_text = scenario});
}

Stage *stage_open_file(const char *path) {
    return open_stage((ContentDesc){.scenario_path = path});
}

Stage *stage_open_with_mod(const char *mod_folder, const char *scenario) {
    return open_stage((ContentDesc){.mods = &mod_folder, .mod_count = 1, .scenario_text = scenario});
}

const char *stage_errors(const char *scenario) {
    const char *errors = load((ContentDesc){.scenario_text = scenario});
    assert_null(current.defs);
    return errors;
}

Command stage_command(const Stage *stage, const char *text) {
    Command command;
    Buffer problem = {0};
    if (!command_parse(stage->defs, text, &command, &problem)) fail_msg("%s: %s", text, buffer_text(&problem));
    return command;
}

bool stage_play(Stage *stage, const char *commands) {
    bool took_turn = false;
    while (*commands) {
        size_t length = strcspn(commands, ",");
        took_turn = play(stage, stage_command(stage, arena_copy(&stage->arena, commands, length)));
        commands += length + strspn(commands + length, ", ");
    }
    return took_turn;
}

void stage_wait(Stage *stage, int32_t turns) {
    for (int32_t i = 0; i < turns; i++) play(stage, (Command){.type = COMMAND_WAIT});
}

static bool is_called(const Stage *stage, Actor actor, const char *name) {
    if (!name) return true;
    if (actor.role == ROLE_KNIGHT) return strcmp(name, "knight") == 0;
    if (actor.name && actor.name == defs_find(stage->defs, TABLE_NAME, name)) return true;
    return actor.role == ROLE_ENEMY && actor.kind == defs_find(stage->defs, TABLE_ENEMY, name);
}

Entity *stage_find(const Stage *stage, const char *name) {
    EACH_ENTITY (entity, stage->world)
        if (is_called(stage, actor_of(entity), name)) return entity;
    return NULL;
}

Entity *stage_get(const Stage *stage, const char *name) {
    Entity *entity = stage_find(stage, name);
    if (!entity) fail_msg("there is no %s", name);
    require(entity);
    return entity;
}

Ref stage_ref(const Stage *stage, TableId table, const char *id) {
    Ref ref = defs_find(stage->defs, table, id);
    if (!ref) fail_msg("there is no %s '%s'", defs_table_noun(table), id);
    return ref;
}

/* The next such event from `*index` on, or NULL. */
static const Event *next_event(const Stage *stage, EventType type, const char *who, int32_t *index) {
    while (*index < arrcount(stage->events)) {
        const Event *event = &stage->events[(*index)++];
        if (event->type == type && is_called(stage, event->who, who)) return event;
    }
    return NULL;
}

int32_t stage_count(const Stage *stage, EventType type, const char *who) {
    int32_t count = 0;
    for (int32_t i = 0; next_event(stage, type, who, &i);) count++;
    return count;
}

/* Its first field of that type, or 0. */
static int32_t first_of(const Event *event, EventFieldType type) {
    if (event->type == EVENT_MESSAGE && type == EVENT_FIELD_NUMBER) return event->message.amount;
    for (const EventField *field = event_info(event->type)->fields; field->key; field++)
        if (field->type == type) return *(const int32_t *)event_field(event, field);
    return 0;
}

Ref stage_event_ref(const Event *event) {
    return first_of(event, EVENT_FIELD_REF);
}

const char *stage_amounts(Stage *stage, EventType type, const char *who) {
    Buffer text = {0};
    const Event *event;
    for (int32_t i = 0; (event = next_event(stage, type, who, &i));)
        buffer_format(&text, "%s%d", text.length ? " " : "", first_of(event, EVENT_FIELD_NUMBER));
    return keep(stage, &text);
}

const char *stage_refusals(Stage *stage, const char *who) {
    Buffer text = {0};
    const Event *event;
    for (int32_t i = 0; (event = next_event(stage, EVENT_REFUSED, who, &i));)
        buffer_format(&text, "%s%s", text.length ? " " : "", event->refused.rule);
    return keep(stage, &text);
}

const char *stage_texts(Stage *stage, EventType type) {
    Buffer text = {0};
    const Event *event;
    for (int32_t i = 0; (event = next_event(stage, type, NULL, &i));)
        buffer_format(&text, "%s|",
                      type == EVENT_STORY ? defs_head(stage->defs, TABLE_NAME, event->story.name)->id
                                          : event->message.text);
    return keep(stage, &text);
}

Forecaster *stage_forecaster(Stage *stage) {
    if (!stage->forecaster) stage->forecaster = forecaster_create();
    forecaster_reset(stage->forecaster, stage->world);
    return stage->forecaster;
}

const Forecast *stage_forecast(Stage *stage, const char *command) {
    const Forecast *forecast = forecast_of(stage_forecaster(stage), stage_command(stage, command));
    require(forecast);
    return forecast;
}

int32_t stage_threat_turns(const Stage *stage, Cell cell) {
    Threats threats = {0};
    threats_find(&threats, stage->world);
    const Threat *threat = threats_at(&threats, stage->world, cell);
    int32_t turns = threat ? threat->turns : 0;
    threats_free(&threats);
    return turns;
}

const char *stage_terrain(const Stage *stage, int32_t x, int32_t y) {
    return ground_terrain(stage->world, (Cell){x, y})->head.id;
}
