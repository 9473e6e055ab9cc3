#include "natives/native.h"

enum { LAST_ALLY_COLOR_FILTER = 2 };

void generic_enable_feature(Stage *stage, bool on, Variant feature) {
    interface_switch(&stage->interface, feature, on);
}
VARIANT(EnableUserControl, enable_feature, nothing, FEATURE_USER_CONTROL);
VARIANT(EnableUserUI, enable_feature, nothing, FEATURE_USER_UI);
// Partial: units behind trees are never shown through them
VARIANT(EnableOcclusion, enable_feature, nothing, FEATURE_OCCLUSION);
VARIANT(EnableWorldFogBoundary, enable_feature, nothing, FEATURE_FOG_BOUNDARY);
VARIANT(SetCreepCampFilterState, enable_feature, nothing, FEATURE_CREEP_CAMPS);

bool native_GetCreepCampFilterState(Stage *stage) { return interface_has(&stage->interface, FEATURE_CREEP_CAMPS); }
void native_DisableRestartMission(Stage *stage, bool off) {
    interface_switch(&stage->interface, FEATURE_RESTART, !off);
}

void native_EnableSelect(Stage *stage, bool works, bool is_drawn) {
    interface_switch(&stage->interface, FEATURE_SELECT, works);
    interface_switch(&stage->interface, FEATURE_SELECT_CIRCLES, is_drawn);
}

ALIAS(BlzEnableSelections, EnableSelect);
bool native_BlzIsSelectionEnabled(Stage *stage) { return interface_has(&stage->interface, FEATURE_SELECT); }
bool native_BlzIsSelectionCircleEnabled(Stage *stage) {
    return interface_has(&stage->interface, FEATURE_SELECT_CIRCLES);
}

void native_EnableDragSelect(Stage *stage, bool works, bool is_drawn) {
    interface_switch(&stage->interface, FEATURE_DRAG_SELECT, works);
    interface_switch(&stage->interface, FEATURE_DRAG_BOX, is_drawn);
}

void native_EnablePreSelect(Stage *stage, bool works, bool is_drawn) {
    interface_switch(&stage->interface, FEATURE_HOVER, works);
    interface_switch(&stage->interface, FEATURE_HOVER_CIRCLES, is_drawn);
}

void native_EnableMinimapFilterButtons(Stage *stage, bool ally_colors, bool creep_camps) {
    interface_switch(&stage->interface, FEATURE_ALLY_COLOR_BUTTON, ally_colors);
    interface_switch(&stage->interface, FEATURE_CREEP_CAMP_BUTTON, creep_camps);
}

int32_t native_GetAllyColorFilterState(Stage *stage) { return stage->interface.ally_color_filter; }
void native_SetAllyColorFilterState(Stage *stage, int32_t state) {
    stage->interface.ally_color_filter = int_clamp(state, 0, LAST_ALLY_COLOR_FILTER);
}

void native_SetReservedLocalHeroButtons(Stage *stage, int32_t count) { stage->interface.reserved_hero_buttons = count; }
void native_SetAltMinimapIcon(Stage *stage, const char *icon) { text_set(&stage->interface.minimap_icon, icon); }
void native_DisplayLoadDialog(Stage *stage) { stage->interface.load_dialog_requests++; }

void native_ForceUIKey(Stage *stage, const char *key) {
    if (*key) interface_force_key(&stage->interface, (ForcedKey){(uint8_t)ascii_upper(*key), stage_now(stage)});
}

void native_ForceUICancel(Stage *stage) {
    interface_force_key(&stage->interface, (ForcedKey){KEY_ESCAPE, stage_now(stage)});
}

void native_PingMinimapEx(Stage *stage, Vec2 position, float seconds, int32_t red, int32_t green, int32_t blue,
                          bool is_alarm) {
    Color color = color_clamped(red, green, blue, 255);
    interface_ping(&stage->interface, (Ping){position, color, is_alarm, interval_of(stage_now(stage), seconds)});
}

void native_PingMinimap(Stage *stage, Vec2 position, float seconds) {
    native_PingMinimapEx(stage, position, seconds, 0, 255, 0, false);
}

void native_AddIndicator(Stage *stage, const Widget *widget, Color color) {
    interface_indicate(&stage->interface, (Indicator){widget->id, color, stage_now(stage)});
}

void native_UnitAddIndicator(Stage *stage, const Unit *unit, Color color) {
    native_AddIndicator(stage, &unit->widget, color);
}
