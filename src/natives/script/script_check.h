// What must hold between a loaded script's objects, beyond what each field allows.
#pragma once

#include "natives/script/script.h"

// Once the audiences and hashtables have their indexes.
bool script_check(const Script *script, Error *error);
