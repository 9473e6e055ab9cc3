#include "net/pacer.h"

#include "base/maths.h"

static const float WATCH_SECONDS = 3, HURRY = 0.2F;
// More than a second behind is no jitter, and is made up at once.
enum { FAR_BEHIND = 40, CUSHION_AFTER_LEAP = 4 };

int32_t pacer_steps(Pacer *pacer, float seconds, float rate, int32_t backlog) {
    float extra = float_min(pacer->surplus, seconds * rate * HURRY);
    pacer->surplus -= extra;
    pacer->owed += seconds * rate + extra;
    int32_t steps = int_min((int32_t)pacer->owed, backlog);
    pacer->owed = float_min(pacer->owed - (float)steps, 1);
    if (backlog - steps > FAR_BEHIND) steps = backlog - CUSHION_AFTER_LEAP;

    pacer->least = pacer->watched > 0 ? int_min(pacer->least, backlog - steps) : backlog - steps;
    pacer->watched += seconds;
    if (pacer->watched >= WATCH_SECONDS) {
        pacer->surplus = (float)pacer->least;
        pacer->watched = 0;
    }
    return steps;
}
