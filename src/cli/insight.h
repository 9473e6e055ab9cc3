// What --trace and --profile-script print.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "game/script_profile.h"

// What the options ask for. `profile` must outlive the games, and may be NULL for a verb that takes no
// --profile-script.
Insight insight_wanted(const Options *options, ScriptProfile *profile);
// These two come last: the game cannot be hashed or saved after them.
void print_script_profile(ScriptProfile *profile, Game *game);
// Adds "functions" and "handles".
void json_add_script_profile(json_t *report, ScriptProfile *profile, Game *game);
