#include <sys/wait.h>
#include <unistd.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "support/testing.h"
#include "ui/player/profile.h"

#define SAMPLE SOURCE_DIR "/tests/ui/player/samples/profile-1.conf"

static Profile load(const char *path, int32_t warnings) {
    Profile profile = {0};
    Diagnostics diagnostics = {0};
    profile_load(&profile, path, &diagnostics);
    assert_int_equal(arrcount(diagnostics.items), warnings);
    diagnostics_free(&diagnostics);
    return profile;
}

static void add(Profile *profile, Score score) {
    if (!score.table) score.table = "run";
    score.difficulty = "normal";
    score.killer = "";
    assert_true(profile_add_score(profile, score));
}

TEST(the_first_version_is_still_read) {
    Profile profile = load(SAMPLE, 0);
    assert_true(profile.tutorial_offered && profile_has_met(&profile, "treant") && !profile_has_met(&profile, "mimic"));
    const Score *best[2];
    assert_int_equal(arrcount(profile.scores), 3);
    assert_int_equal(profile_count_scores(&profile, "line"), 1);
    require(profile_best(&profile, "run", RANKING_DEPTH, best, 2) == 1);
    Score run = *best[0];
    assert_true(run.id == UINT64_MAX && run.seed == UINT64_MAX && run.started == 1798000000 && !run.won);
    assert_true(run.floor == 3 && run.wave == 7 && run.turns == 640 && run.level == 9 && run.kills == 212);
    assert_string_equal(run.difficulty, "gentle");
    assert_string_equal(run.killer, "treant");
    require(profile_best(&profile, "daily", RANKING_DEPTH, best, 2) == 1);
    assert_true(best[0]->won);
    profile_free(&profile);
}

TEST(what_is_added_is_read_back_in_order) {
    const char *path = scratch_path("new folder/профиль.conf");
    Profile profile = load(path, 0);
    add(&profile, (Score){.id = 5, .floor = 2, .kills = 900});
    add(&profile, (Score){.id = 2, .won = true, .floor = 12, .turns = 4000});
    add(&profile, (Score){.id = 4, .floor = 7, .kills = 10});
    add(&profile, (Score){.id = 1, .won = true, .floor = 12, .turns = 3000});
    add(&profile, (Score){.id = 3, .floor = 7, .kills = 11});
    add(&profile, (Score){.id = 3, .floor = 7, .kills = 11});
    add(&profile, (Score){"line", .id = 2, .turns = 100, .kills = 50});
    add(&profile, (Score){"line", .id = 1, .turns = 200, .wave = 3});
    assert_true(profile_meet(&profile, "an \"odd\".id\n") && profile_offer_tutorial(&profile));
    profile_free(&profile);

    profile = load(path, 0);
    assert_int_equal(profile_count_scores(&profile, "run"), 5);
    for (int32_t place = 1; place <= 5; place++)
        assert_int_equal(profile_place_of(&profile, "run", RANKING_DEPTH, (uint64_t)place), place);
    assert_int_equal(profile_place_of(&profile, "line", RANKING_SURVIVAL, 1), 1);
    assert_int_equal(profile_place_of(&profile, "line", RANKING_DEPTH, 1), 2);
    assert_int_equal(profile_place_of(&profile, "line", RANKING_WAVES, 1), 1);
    const Score *best[3];
    require(profile_best(&profile, "run", RANKING_DEPTH, best, 3) == 3);
    assert_true(best[0]->id == 1 && best[1]->id == 2 && best[2]->id == 3);
    assert_true(profile_has_met(&profile, "an \"odd\".id\n") && profile.tutorial_offered);
    profile_free(&profile);
}

TEST(a_file_cut_off_anywhere_keeps_its_whole_lines_and_takes_more) {
    Buffer whole = {0};
    require(os_read_file(SAMPLE, SIZE_MAX, &whole));
    size_t first_score_end = (size_t)(strchr(whole.data, '}') - whole.data) + 1;
    for (size_t length = whole.length; length-- > 0;) {
        buffer_truncate(&whole, length);
        Profile profile = {0};
        Diagnostics diagnostics = {0};
        const char *path = scratch_file("cut.conf", whole.data);
        profile_load(&profile, path, &diagnostics);
        assert_true(profile_meet(&profile, "magpie"));
        profile_free(&profile);
        profile_load(&profile, path, &diagnostics);
        assert_true(profile_has_met(&profile, "magpie"));
        assert_int_equal(profile_count_scores(&profile, "run"), length >= first_score_end);
        profile_free(&profile);
        diagnostics_free(&diagnostics);
    }
    buffer_free(&whole);
}

TEST(damage_and_later_keys_are_passed_over_and_kept) {
    const char *text = "\xff\xfe}{\nscores.run.7 { floor = many }\ntrophies.gold = 2\nmet.treant = true\n";
    const char *path = scratch_file("damaged.conf", text);
    Profile profile = load(path, 2);
    assert_true(profile_has_met(&profile, "treant"));
    add(&profile, (Score){.id = 1});
    Buffer after = {0};
    require(os_read_file(path, SIZE_MAX, &after));
    assert_memory_equal(after.data, text, strlen(text));
    buffer_free(&after);
    profile_free(&profile);
}

TEST(a_score_that_could_not_be_written_goes_out_with_the_next) {
    const char *obstacle = scratch_file("in-the-way", ""), *path = scratch_path("in-the-way/profile.conf");
    Profile profile = load(path, 0);
    assert_false(profile_add_score(&profile, (Score){.table = "run", .id = 1, .difficulty = "", .killer = ""}));
    assert_int_equal(remove(obstacle), 0);
    add(&profile, (Score){.id = 2});
    profile_free(&profile);
    profile = load(path, 0);
    assert_int_equal(profile_count_scores(&profile, "run"), 2);
    profile_free(&profile);
}

TEST(two_running_copies_keep_each_others_scores) {
    enum { EACH = 20 };
    const char *path = scratch_path("shared.conf");
    Profile profile = load(path, 0);
    pid_t other = fork();
    bool written = true;
    for (uint64_t i = 0; i < EACH; i++)
        written &=
            profile_add_score(&profile, (Score){.table = "run", .id = 2 * i + !other, .difficulty = "", .killer = ""});
    if (!other) _exit(!written);
    int status = 1;
    require(waitpid(other, &status, 0) == other && status == 0 && written);
    profile_free(&profile);
    profile = load(path, 0);
    assert_int_equal(profile_count_scores(&profile, "run"), 2 * EACH);
    profile_free(&profile);
}

RUN_TESTS(cmocka_unit_test(the_first_version_is_still_read), cmocka_unit_test(what_is_added_is_read_back_in_order),
          cmocka_unit_test(a_file_cut_off_anywhere_keeps_its_whole_lines_and_takes_more),
          cmocka_unit_test(damage_and_later_keys_are_passed_over_and_kept),
          cmocka_unit_test(a_score_that_could_not_be_written_goes_out_with_the_next),
          cmocka_unit_test(two_running_copies_keep_each_others_scores))
