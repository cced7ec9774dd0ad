/* Defaults, names, rebinding and labels. */
#include "base/numbers/rng.h"
#include "platform/input/labels.h"
#include "support/testing.h"

static Control key(const char *name) {
    return control_named(DEVICE_KEYBOARD, name);
}

static InputAction in_play(const Bindings *bindings, const char *name) {
    return bindings_action(bindings, CONTEXT_PLAY, key(name));
}

/* Every bound control gives its action somewhere, and no action that had a control has none. */
static void assert_sound(const Bindings *bindings, InputDevice device) {
    for (InputAction action = INPUT_UP; action < INPUT_ACTION_COUNT; action++) {
        if (action != INPUT_SECOND_ABILITY && action != INPUT_FULLSCREEN && action != INPUT_REPORT &&
            action != INPUT_SEARCH)
            assert_true(bindings_first(bindings, device, action).code);
        for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = {device, bindings->codes[device][action][slot]};
            if (!control.code) continue;
            assert_int_equal(bindings_action(bindings, action < INPUT_WAIT ? CONTEXT_REPLAY : CONTEXT_PLAY, control),
                             action);
            assert_int_equal(control_named(device, control_name(control)).code, control.code);
        }
    }
}

TEST(the_defaults_reach_everything_without_a_numpad) {
    Bindings bindings = bindings_default();
    assert_sound(&bindings, DEVICE_KEYBOARD);
    assert_sound(&bindings, DEVICE_PAD);
    for (InputAction action = INPUT_UP; action < INPUT_ACTION_COUNT; action++) {
        assert_null(strstr(control_name(bindings_first(&bindings, DEVICE_KEYBOARD, action)), "Keypad"));
        assert_int_equal(input_action_named(input_action_name(action)), action);
    }
    assert_int_equal(input_action_named("dance"), INPUT_NONE);
    assert_int_equal(key("Any").code, 0);
    assert_int_equal(key("").code, 0);
}

TEST(a_conflict_takes_swaps_or_is_refused) {
    Bindings bindings = bindings_default();
    assert_int_equal(bindings_rebind(&bindings, INPUT_MAP, 1, key("Home")).outcome, REBIND_DONE);
    Rebinding took = bindings_rebind(&bindings, INPUT_MAP, 2, key("W"));
    assert_true(took.outcome == REBIND_TOOK && took.other == INPUT_UP);
    assert_int_equal(in_play(&bindings, "W"), INPUT_MAP);

    Rebinding swapped = bindings_rebind(&bindings, INPUT_MAP, 0, key("H"));
    assert_true(swapped.outcome == REBIND_SWAPPED && swapped.other == INPUT_HISTORY);
    assert_int_equal(in_play(&bindings, "M"), INPUT_HISTORY);

    Bindings before = bindings;
    assert_int_equal(bindings_rebind(&bindings, INPUT_LOOK, 2, key("M")).outcome, REBIND_REFUSED);
    assert_int_equal(bindings_rebind(&bindings, INPUT_HISTORY, 0, key("")).outcome, REBIND_REFUSED);
    assert_memory_equal(&bindings, &before, sizeof before);
    bindings_reset(&bindings, DEVICE_KEYBOARD);
    assert_int_equal(in_play(&bindings, "W"), INPUT_UP);
}

TEST(no_rebinding_or_hand_edit_strands_an_action) {
    Rng rng = rng_stream(8, "bindings");
    Bindings bindings = bindings_default();
    for (int32_t i = 0; i < 1500; i++) {
        InputAction action = (InputAction)rng_between(&rng, INPUT_UP, INPUT_ACTION_COUNT - 1);
        int32_t slot = rng_below(&rng, BINDING_SLOTS);
        Control control = {DEVICE_PAD, rng_below(&rng, PAD_CONTROL_COUNT)};
        if (i % 20) {
            bindings_rebind(&bindings, action, slot, control);
            assert_int_equal(bindings_repair(&bindings, DEVICE_PAD), INPUT_NONE);
        } else {
            bindings.codes[DEVICE_PAD][action][slot] = control.code;
            bindings_repair(&bindings, DEVICE_PAD);
        }
        assert_sound(&bindings, DEVICE_PAD);
    }
}

TEST(words_in_labels_are_ids) {
    assert_string_equal(label_of_control(key("Space"), PAD_XBOX).word, "space");
    ControlLabel five = label_of_control(key("Keypad 5"), PAD_XBOX);
    assert_string_equal(five.word, "keypad");
    assert_string_equal(five.symbol, "5");
    assert_string_equal(label_of_control(key("Left"), PAD_XBOX).symbol, "←");
    ControlLabel stick = label_of_control(control_named(DEVICE_PAD, "right-stick-down"), PAD_XBOX);
    assert_string_equal(stick.word, "right-stick");
    assert_string_equal(stick.symbol, "↓");
    assert_int_equal(label_of_control(key(""), PAD_XBOX).shape, LABEL_NONE);
    assert_string_equal(label_word(17), "right-stick");
    assert_null(label_word(18));
}

RUN_TESTS(cmocka_unit_test(the_defaults_reach_everything_without_a_numpad),
          cmocka_unit_test(a_conflict_takes_swaps_or_is_refused),
          cmocka_unit_test(no_rebinding_or_hand_edit_strands_an_action), cmocka_unit_test(words_in_labels_are_ids))
