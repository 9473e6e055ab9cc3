// Natives that do nothing in the retail game either.
#include "natives/native.h"

// Abilities never got names.
int32_t native_AbilityId(UNUSED const char *name) { return 0; }
const char *native_AbilityId2String(UNUSED Rawcode ability) { return ""; }

// Only SetTerrainFogEx sets any fog.
void native_SetTerrainFog(UNUSED float a, UNUSED float b, UNUSED float c, UNUSED float d, UNUSED float e) {}
ALIAS(SetUnitFog, SetTerrainFog);

// For the makers' own test rig.
void native_AutomationSetTestType(UNUSED const char *name) {}
ALIAS(AutomationTestStart, AutomationSetTestType);
void native_AutomationTestEnd(void) {}
ALIAS(AutomationTestingFinished, AutomationTestEnd);

// Only one publisher's platform answered these.
int32_t native_RequestExtraIntegerData(UNUSED int32_t kind, UNUSED AS(player) player, UNUSED StringId a,
                                       UNUSED StringId b, UNUSED bool c, UNUSED int32_t d, UNUSED int32_t e,
                                       UNUSED int32_t f) {
    return 0;
}
bool native_RequestExtraBooleanData(UNUSED int32_t kind, UNUSED AS(player) player, UNUSED StringId a, UNUSED StringId b,
                                    UNUSED bool c, UNUSED int32_t d, UNUSED int32_t e, UNUSED int32_t f) {
    return false;
}
StringId native_RequestExtraStringData(UNUSED int32_t kind, UNUSED AS(player) player, UNUSED StringId a,
                                       UNUSED StringId b, UNUSED bool c, UNUSED int32_t d, UNUSED int32_t e,
                                       UNUSED int32_t f) {
    return 0;
}
float native_RequestExtraRealData(UNUSED int32_t kind, UNUSED AS(player) player, UNUSED StringId a, UNUSED StringId b,
                                  UNUSED bool c, UNUSED int32_t d, UNUSED int32_t e, UNUSED int32_t f) {
    return 0;
}
