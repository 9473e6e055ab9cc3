// The natives of `warkeep test`.
#include "natives/input.h"
#include "natives/native.h"

// Ends the test and the calling thread. The fault hook gives the failure its place in the script.
#define FAIL(script, ...) ((script)->is_failing_test = true, jass_fail((script)->vm, __VA_ARGS__))

void native_TestAssert(Script *script, bool holds, const char *what) {
    if (!holds) FAIL(script, "%s: does not hold", what);
}

void native_TestAssertInt(Script *script, int32_t got, int32_t want, const char *what) {
    if (got != want) FAIL(script, "%s: got %d, want %d", what, got, want);
}

void native_TestAssertReal(Script *script, float got, float want, float tolerance, const char *what) {
    if (!(fabsf(got - want) <= tolerance))
        FAIL(script, "%s: got %.7g, want %.7g within %g", what, got, want, tolerance);
}

void native_TestAssertString(Script *script, OPTIONAL const char *got, OPTIONAL const char *want, const char *what) {
    if (got && want ? strcmp(got, want) == 0 : got == want) return;
    const char *got_quote = got ? "\"" : "", *want_quote = want ? "\"" : "";
    FAIL(script, "%s: got %s%s%s, want %s%s%s", what, got_quote, got ? got : "null", got_quote, want_quote,
         want ? want : "null", want_quote);
}

void native_TestWait(Script *script, float seconds) {
    // A real such as 0.1 is a hair over four steps, and must not cost a fifth.
    int64_t steps = (time_from_seconds(seconds) + STEP_TIME - STEP_TIME / 100) / STEP_TIME;
    thread_wait(script, (Wait){WAIT_STEPS, script->world->steps + (steps < 1 ? 1 : steps)});
}

void native_TestReload(Script *script) { thread_wait(script, (Wait){WAIT_RELOAD, 0}); }

void native_TestSkipCinematic(Script *script, Player *who) {
    command_queue(script->commands, (Command){COMMAND_SKIP_CINEMATIC, .player_slot = who->slot});
}
void native_TestChat(Script *script, Player *who, const char *text) {
    command_queue(script->commands, (Command){COMMAND_CHAT, who->slot, .text = (char *)text});
}
void native_TestClickDialog(Script *script, Player *who, int32_t button) {
    command_queue(script->commands, (Command){COMMAND_CLICK_DIALOG, who->slot, .number = button});
}

const char *native_TestOutcome(Player *who) { return outcome_name(who->outcome); }
const char *native_TestAnimation(OPTIONAL Unit *unit) { return unit ? unit_animation_name(unit) : ""; }
bool native_TestSelectable(Unit *unit) { return unit_is_selectable(unit); }

int32_t native_TestEffectCount(Script *script, AS(widget) on, const char *model_part) {
    const Widget *host = script_object(script, on, KIND_WIDGET);
    int32_t count = 0;
    pool_each (effect, &script->world->effects)
        count += !effect->is_ending && (!on || (host && effect->host == host->id)) &&
                 text_contains_any_case(effect->model, model_part);
    return count;
}

// `stroke` is one of the three mouse events.
void native_TestMouse(Script *script, Player *who, AS(playerevent) stroke, AS(mousebuttontype) button, Vec2 ground) {
    int32_t number = int_add_saturating(stroke, -ON_MOUSE);
    command_queue(script->commands,
                  (Command){COMMAND_MOUSE, who->slot, number, .order = order_at_point(button, ground)});
}
void native_TestKey(Script *script, Player *who, AS(oskeytype) key, int32_t meta_keys, bool is_down) {
    command_queue(script->commands,
                  (Command){COMMAND_KEY, who->slot, .number = input_key_stroke(key, meta_keys, is_down)});
}
void native_TestTrackable(Script *script, Player *who, const Trackable *trackable, bool is_clicked) {
    command_queue(script->commands, (Command){COMMAND_TRACKABLE, who->slot, is_clicked, .target = trackable->id});
}
void native_TestLeave(Script *script, Player *who) {
    command_queue(script->commands, (Command){COMMAND_LEAVE, .player_slot = who->slot});
}
