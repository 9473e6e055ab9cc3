// The save that each side writes when their hashes differ, for `warkeep diff`.
#pragma once

#include "game/session.h"

// Beside the file `beside`; without one among the profile's saves; without that in the current folder.
void evidence_write(Session *session, const char *side, const char *beside, Notices *notices);
