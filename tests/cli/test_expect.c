/* brasswood-sim test, and the grammar of `expect`. */
#include "sim.h"

static const char FIGHT[] =
    "map = [\"....\"], enemies.biter { hp = 10, damage = 3 }, commands = [wait, wait, wait]\n"
    "knight { at = [0, 0], hp = 20, pack = [honey-cake, honey-cake] }\n"
    "place = [{ enemy = biter, at = [2, 0], name = a }, { enemy = biter, at = [3, 0], script = [] }]\n";

/* All in one file, since loading takes longer than checking. */
static Result check(const char *const *checks, int32_t count) {
    Buffer text = {0};
    buffer_format(&text, "%sexpect = [\n", FIGHT);
    for (int32_t i = 0; i < count; i++) buffer_format(&text, "\"%s\"\n", checks[i]);
    buffer_add_text(&text, "]");
    const char *path = scratch_file("test.conf", text.data);
    buffer_free(&text);
    return SIM("test", path);
}

TEST(checks_that_hold) {
    static const char *const CHECKS[] = {"damaged who=knight after<15",
                                         "no died",
                                         "no damaged by!=a",
                                         "wave == 0",
                                         "turn==3",
                                         "phase == play",
                                         "phase != 'dead'",
                                         "knight.hp < knight.max-hp",
                                         "knight.at == [0, 0]",
                                         "knight.at[1] >= 0",
                                         "knight.wielding == null",
                                         "enemies[a].hp == 10",
                                         "enemies[biter#3].at == [3,0]",
                                         "enemies[b] == null",
                                         "enemies.name == [a, biter#3]",
                                         "count(enemies) == 2",
                                         "count(damaged by=biter) == 2",
                                         "events(damaged).after == [17, 14]",
                                         "events(moved damaged)[0].event == moved",
                                         "sum(events(damaged).amount) == 6",
                                         "min(events(damaged).after) == 14",
                                         "max(events(damaged).after) == 17",
                                         "distinct(knight.pack.item) == 1",
                                         "knight.pack[honey-cake].cursed == false",
                                         "events(died).who == []"};
    assert_contains(sim_output(check(CHECKS, COUNT_OF(CHECKS))), "\"passed\": true, \"failed\": []}\n");
}

TEST(a_check_that_fails_or_makes_no_sense_says_why_at_its_line) {
    static const char *const CHECKS[] = {"knight.hp == 5",
                                         "died",
                                         "no damaged",
                                         "phase < play",
                                         "knight.hpp != 5",
                                         "no damaged who=kinght",
                                         "enemies[b].hp != 1",
                                         "turn",
                                         "count(turn) == 1",
                                         "count(moved == 1",
                                         "mean(enemies) == 1",
                                         "sum(enemies) == 1",
                                         "enemies[a == 1",
                                         "turn == knight.hp x",
                                         "error rat",
                                         "",
                                         "min(min(min(min(min(min(min(min(min(a)"};
    static const char *const REASONS[] = {"it is 14",
                                          "there was no such event",
                                          "such events: 2",
                                          "it is play",
                                          "there is no 'hpp'; did you mean 'hp'?",
                                          "nothing is called 'kinght'",
                                          "there is nothing to take 'hp' of",
                                          "a sign such as",
                                          "count() takes a list",
                                          "there is no 'moved'",
                                          "'mean' is none of",
                                          "sum() takes a list of numbers",
                                          "a ']' is missing",
                                          "' x' is left over",
                                          "there was no error",
                                          "there is no ''",
                                          "it has too many brackets"};
    Arena arena = {0};
    Result result = check(CHECKS, COUNT_OF(CHECKS));
    for (int32_t i = 0; i < COUNT_OF(CHECKS); i++)
        assert_fails(result, EXIT_BAD_INPUT,
                     arena_format(&arena, "test.conf:%d:1: expected %s, but %s", 5 + i, CHECKS[i], REASONS[i]));
    assert_contains(
        result.out,
        "\"passed\": false, \"failed\": [{\"expect\": \"knight.hp == 5\", \"line\": 5, \"but\": \"it is 14\"}");
    arena_free(&arena);
}

TEST(a_comment_is_no_check) {
    const char *path =
        scratch_file("comment.conf", "# expect turn == 99\nmap = [\".\"], knight.at = [0, 0], commands = [wait]");
    SIM_OK("run", path);
    assert_fails(SIM("test", path), EXIT_BAD_INPUT, "it expects nothing");
}

TEST(each_file_gets_a_line_whatever_became_of_the_others) {
    const char *good = scratch_file("good.conf", "map = [\".\"], knight.at = [0, 0], expect = \"turn == 0\"");
    const char *odd = scratch_file("odd.conf", "map = [\".\"], knight.at = [0, 0], expect { turn = 0 }");
    Result result = SIM("test", scratch_path("missing.conf"), odd, good);
    assert_fails(result, EXIT_BAD_INPUT, "odd.conf:1:41: a check is text in quotes");
    assert_int_equal(count_lines(result.out), 3);
    assert_contains(result.out, "good.conf\", \"passed\": true");
}

TEST(an_error_may_be_expected_but_not_any_error) {
    SIM_OK("test", scratch_file("bad.conf", "map = [\".\"], knight.at = [5, 0], expect = \"error bad.conf:1:\""));
    assert_fails(SIM("test", scratch_file("bad.conf", "map = [\".\"], knight.at = [5, 0], expect = \"error walrus\"")),
                 EXIT_BAD_INPUT, "no error says that");
}

RUN_TESTS(cmocka_unit_test(checks_that_hold),
          cmocka_unit_test(a_check_that_fails_or_makes_no_sense_says_why_at_its_line),
          cmocka_unit_test(a_comment_is_no_check),
          cmocka_unit_test(each_file_gets_a_line_whatever_became_of_the_others),
          cmocka_unit_test(an_error_may_be_expected_but_not_any_error))
