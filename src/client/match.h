// A game as the client sees it: read-only, with the clocks of the frame. Commands are the only way back in.
#pragma once

#include "game/game.h"

typedef struct Match {
    const Content *content;
    const World *world;
    const Stage *stage;
    const Script *script;  // for the timers that timer dialogs show
    const Player *viewer;  // whose fog, resources and colours are shown
    bool is_spectator;     // a replay or an observer: the viewer may select and look, but not command
    bool awaits_selection; // what the viewer selected is still on its way through the network
    bool sees_all;         // with no fog

    // The frame shows a moment between the last two steps.
    float blend;         // 0 at the step before the last, 1 at the last
    Time game_time;      // that moment on world->time's clock, which stands still during a pause
    Time stage_time;     // the same on the stage's clock
    double clock;        // real seconds since the match opened, for the interface's own blinks and fades
    float frame_seconds; // real seconds since the last frame

    struct Outlet {
        void (*submit)(void *user, Command command);
        void *user;
    } outlet;
} Match;

// On the viewer's behalf: it fills in `player_slot`.
static inline void match_submit(const Match *match, Command command) {
    command.player_slot = match->viewer->slot;
    if (!match->is_spectator && match->outlet.submit) match->outlet.submit(match->outlet.user, command);
}

// As its local player sees it at the last step, with commands going straight to it.
Match match_of(Game *game);
// Moves the clocks on to the next frame.
void match_advance(Match *match, float blend, float seconds);
bool match_sees(const Match *match, const Widget *widget);
static inline FogState match_fog_at(const Match *match, Vec2 point) {
    return match->sees_all ? FOG_VISIBLE : vision_state_at(match->world, match->viewer, point);
}
static inline FogState match_fog_under(const Match *match, const Widget *widget) {
    return match->sees_all ? FOG_VISIBLE : vision_state_under(match->world, match->viewer, widget);
}
// Whether the viewer may give it orders.
bool match_controls(const Match *match, const Unit *unit);
