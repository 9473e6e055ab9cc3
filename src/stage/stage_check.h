// What must hold between a loaded stage's parts, beyond what each field allows.
#pragma once

#include "stage/stage.h"

bool stage_check(const Stage *stage, Error *error);
