#include "cli/meter.h"

#include "cli/output.h"

#include <inttypes.h>
#include <unistd.h>

enum { FIRST_DRAWING = 500000000, DRAWING_INTERVAL = 200000000, STEPS_PER_LOOK = 8 };

Meter meter_start(int64_t steps) {
    int64_t now = elapsed_nanoseconds();
    bool is_wanted = isatty(STDERR_FILENO) && strcmp(text_or_empty(getenv("TERM")), "dumb") != 0;
    return (Meter){is_wanted, .steps = steps, .started = now, .next_drawing = now + FIRST_DRAWING};
}

void meter_step(Meter *meter) {
    if (!meter->is_wanted || ++meter->done % STEPS_PER_LOOK) return;
    int64_t now = elapsed_nanoseconds();
    if (now < meter->next_drawing) return;
    meter->next_drawing = now + DRAWING_INTERVAL;
    meter->is_drawn = true;
    double played = (double)meter->done / STEPS_PER_SECOND, taken = (double)(now - meter->started) / 1e9;
    fflush(stdout);
    fprintf(stderr, "\r%.0f of %" PRId64 " game seconds (%" PRId64 "%%), %.0f times real time\033[K", played,
            meter->steps / STEPS_PER_SECOND, meter->done * 100 / meter->steps, played / taken);
}

void meter_erase(Meter *meter) {
    if (meter->is_drawn) fputs("\r\033[K", stderr);
    meter->is_drawn = false;
}
