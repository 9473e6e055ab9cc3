// What a session's Insight fills in to profile scripts. It outlives the games.
#pragma once

#include "natives/script/handle_log.h"

// A zeroed one is empty.
typedef struct ScriptProfile {
    JassProfile costs;
    HandleLog handles;
} ScriptProfile;

static inline void script_profile_free(ScriptProfile *profile) {
    jass_profile_free(&profile->costs);
    handle_log_free(&profile->handles);
}
