/* Whatever is added to the commands, phases, events, roles or rules must be described in full. */
#include "support/stage.h"

TEST(every_command_has_a_name_and_a_phase_that_allows_it) {
    for (CommandType type = 0; type < COMMAND_COUNT; type++) {
        assert_string_equal(command_info(type)->name, command_name((int32_t)type));
        int32_t phases = 0;
        for (Phase phase = 0; phase < PHASE_COUNT; phase++) phases += phase_allows(phase, type);
        assert_true(phases > 0);
    }
}

TEST(every_phase_either_ends_the_game_or_takes_a_command) {
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        int32_t commands = 0;
        for (CommandType type = 0; type < COMMAND_COUNT; type++) commands += phase_allows(phase, type);
        assert_int_equal(commands == 0, phase_info(phase)->ends_game);
    }
}

TEST(events_have_names_of_their_own_and_no_key_twice) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (EventType other = 0; other < type; other++) assert_string_not_equal(event_name(type), event_name(other));
        const EventField *fields = event_info(type)->fields;
        for (const EventField *field = fields; field->key; field++)
            for (const EventField *other = fields; other < field; other++)
                assert_string_not_equal(field->key, other->key);
    }
}

TEST(every_role_has_a_name_and_says_where_its_look_comes_from) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        assert_non_null(ROLE_NAMES[role]);
        bool looks_as_content_says = role == ROLE_KNIGHT || role_table(role) != TABLE_NONE;
        if (!looks_as_content_says) assert_non_null(role_fixed_sprite(role));
    }
}

TEST(every_rule_says_what_its_refusal_comes_to) {
    for (int32_t row = 0; rule_at(row); row++) {
        const Rule *rule = rule_at(row);
        assert_in_range(rule->outcome, RULE_BLOCKS, RULE_INTERACTS);
        if (rule->outcome != RULE_BLOCKS) assert_non_null(rule->consequence);
    }
}

RUN_TESTS(cmocka_unit_test(every_command_has_a_name_and_a_phase_that_allows_it),
          cmocka_unit_test(every_phase_either_ends_the_game_or_takes_a_command),
          cmocka_unit_test(events_have_names_of_their_own_and_no_key_twice),
          cmocka_unit_test(every_role_has_a_name_and_says_where_its_look_comes_from),
          cmocka_unit_test(every_rule_says_what_its_refusal_comes_to))
