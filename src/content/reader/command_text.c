#include "content/reader/command_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/suggest.h"
#include "base/text/utf8.h"

enum { MOST_IDS_COMPARED = 2000, MOST_DIGITS = 9 };

static int32_t find_word(const char *const *words, Suggestion *word) {
    for (int32_t i = 0; words[i]; i++)
        if (strcmp(words[i], word->wanted) == 0) return i;
    for (int32_t i = 0; words[i]; i++) suggestion_offer(word, words[i]);
    return -1;
}

static bool report_unknown(const char *noun, const Suggestion *word, Buffer *problem) {
    Arena scratch = {0};
    buffer_format(problem, "unknown %s '%s'%s", noun, word->wanted, suggestion_text(word, &scratch));
    arena_free(&scratch);
    return false;
}

static bool parse_ref(const Defs *defs, TableId table, const char *id, Ref *ref, Buffer *problem) {
    *ref = defs_find(defs, table, id);
    if (*ref) return true;
    Suggestion suggestion = {.wanted = id};
    for (Ref other = 1; other <= int_min(defs_count(defs, table), MOST_IDS_COMPARED); other++)
        suggestion_offer(&suggestion, defs_head(defs, table, other)->id);
    return report_unknown(defs_table_noun(table), &suggestion, problem);
}

/* Zero unless the text is a positive number. */
static int32_t parse_count(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits <= MOST_DIGITS && !text[digits] ? (int32_t)strtol(text, NULL, 10) : 0;
}

static bool takes_subject(CommandType type) {
    return command_takes_item(type) || type == COMMAND_CAST || command_info(type)->takes_choice;
}

static const char *subject_of(CommandType type) {
    if (type == COMMAND_CAST) return " ABILITY";
    if (command_info(type)->takes_choice) return " NUMBER";
    return command_takes_item(type) ? " ITEM" : "";
}

static bool report_form(CommandType type, Buffer *problem) {
    buffer_format(problem, "this command is written \"%s%s%s", command_name((int32_t)type), subject_of(type),
                  command_takes_direction(type) ? " DIRECTION\", where the direction is n, e, s or w" : "\"");
    return false;
}

/* Takes the number off the end of a throw's words, if it has one. */
static int32_t take_distance(char *rest) {
    char *space = strrchr(rest, ' ');
    int32_t distance = space ? parse_count(space + 1) : 0;
    if (distance) *space = '\0';
    return distance;
}

static bool parse_arguments(const Defs *defs, char *rest, Command *command, Buffer *problem) {
    CommandType type = command->type;
    if (type == COMMAND_THROW) command->distance = take_distance(rest);
    if (command_takes_direction(type)) {
        char *space = strrchr(rest, ' ');
        int32_t direction = find_word(DIRECTION_NAMES, &(Suggestion){.wanted = space ? space + 1 : rest});
        if (direction <= DIRECTION_NONE) return report_form(type, problem);
        command->direction = (Direction)direction;
        *(space ? space : rest) = '\0';
    }
    if (takes_subject(type) != (*rest != '\0')) return report_form(type, problem);
    if (type == COMMAND_CAST) return parse_ref(defs, TABLE_ABILITY, rest, &command->ability, problem);
    if (command_info(type)->takes_choice) {
        command->choice = parse_count(rest) - 1;
        return command->choice >= 0 || report_form(type, problem);
    }
    if (!command_takes_item(type)) return true;
    command->item_id = *rest == '#' ? parse_count(rest + 1) : 0;
    return command->item_id || parse_ref(defs, TABLE_ITEM, rest, &command->item, problem);
}

/* Trims the text, and makes each run of white space one space. */
static void add_tidied(Buffer *tidied, const char *text) {
    bool gap = false;
    for (uint32_t character; (character = utf8_next(&text));) {
        bool is_space = character == '\n' || utf8_is_space(character);
        if (gap && !is_space && tidied->length) buffer_add_char(tidied, ' ');
        if (!is_space) utf8_append(tidied, character);
        gap = is_space;
    }
    buffer_add_char(tidied, '\0');
}

static bool parse_tidied(const Defs *defs, char *text, Command *command, Buffer *problem) {
    Suggestion verb = {.wanted = text};
    int32_t direction = find_word(DIRECTION_NAMES, &(Suggestion){.wanted = text});
    if (direction > DIRECTION_NONE) {
        *command = (Command){.type = COMMAND_STEP, .direction = (Direction)direction};
        return true;
    }
    char *rest = text + strcspn(text, " ");
    if (*rest) *rest++ = '\0';
    const char *names[COMMAND_COUNT + 1] = {0};
    for (int32_t i = 0; i < COMMAND_COUNT; i++) names[i] = command_name(i);
    int32_t type = find_word(names, &verb);
    if (type >= 0) {
        *command = (Command){.type = (CommandType)type};
        return parse_arguments(defs, rest, command, problem);
    }
    report_unknown("command", &verb, problem);
    if (!verb.best) buffer_add_text(problem, "; a step is n, e, s or w");
    return false;
}

bool command_parse(const Defs *defs, const char *text, Command *command, Buffer *problem) {
    Buffer tidied = {0};
    add_tidied(&tidied, text);
    bool parsed = parse_tidied(defs, tidied.data, command, problem);
    buffer_free(&tidied);
    return parsed;
}

void command_format(const Defs *defs, Command command, Buffer *text) {
    CommandType type = command.type;
    if (type != COMMAND_STEP) buffer_add_text(text, command_name((int32_t)type));
    if (type == COMMAND_CAST) buffer_format(text, " %s", defs_ability(defs, command.ability)->head.id);
    if (command_info(type)->takes_choice) buffer_format(text, " %d", int_add(command.choice, 1));
    if (command_takes_item(type) && command.item_id) buffer_format(text, " #%d", command.item_id);
    if (command_takes_item(type) && !command.item_id)
        buffer_format(text, " %s", defs_item(defs, command.item)->head.id);
    if (command_takes_direction(type))
        buffer_format(text, "%s%s", type == COMMAND_STEP ? "" : " ", DIRECTION_NAMES[command.direction]);
    if (type == COMMAND_THROW && command.distance > 0) buffer_format(text, " %d", command.distance);
}
