// How both sides prove that they have loaded the same map and data.
#pragma once

#include "game/session.h"
#include "net/messages.h"

// It borrows from the session, so do not free it.
Terms terms_of(const Session *session, bool with_path);
// The error names the first thing that differs.
bool terms_agree(const Terms *server, const Terms *client, Error *error);
// Loads the server's map from the likely places on this machine. `folder` is one more, and may be NULL.
Session *terms_find_map(const Terms *server, const SessionOptions *options, const char *folder, bool is_near,
                        Error *error);
