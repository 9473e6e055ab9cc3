#include "client/hud/hud.h"

struct Hud {
    HudSources sources;
};

Hud *hud_create(HudSources sources) {
    Hud *hud = memory_new(1, sizeof(Hud));
    hud->sources = sources;
    return hud;
}

void hud_free(Hud *hud) { free(hud); }
void hud_hear(UNUSED Hud *hud, UNUSED const Event *event) {}
void hud_draw(UNUSED Hud *hud) {}
bool hud_event(UNUSED Hud *hud, UNUSED const SDL_Event *event) { return false; }
bool hud_covers(UNUSED const Hud *hud, UNUSED Vec2 pixel) { return false; }
bool hud_has_keyboard(UNUSED const Hud *hud) { return false; }
bool hud_holds_game(UNUSED const Hud *hud) { return false; }
void hud_notify(UNUSED Hud *hud, UNUSED const char *text) {}
