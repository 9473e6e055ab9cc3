// A model instance that keeps game time. It is advanced only when it is needed, so what is out of view costs nothing.
#pragma once

#include "client/model/instance.h"

// A zeroed one has no instance yet.
typedef struct Puppet {
    ModelInstance *instance;
    Time clock;
    uint64_t cue; // sums up what it was last told to play
    bool has_taken_queue;
} Puppet;

void puppet_free(Puppet *puppet);
// Gives it a fresh instance, standing, unless it has one of this model. True if it did.
bool puppet_dress(Puppet *puppet, const Model *model, uint64_t seed, Time now);
// Never backward.
void puppet_advance(Puppet *puppet, Time now);

// Whether the look, or `extra`, has changed since the last call. If so the clock goes back to when the look's animation
// began, and the caller plays something.
bool puppet_takes_cue(Puppet *puppet, const Look *look, uint64_t extra);
// Plays what a script has asked for, by name or by index. False when it has asked for nothing.
bool puppet_play_scripted(Puppet *puppet, const Look *look);
// Once the sequence has played through, goes on to the look's queued one, or else stands unless it is a death.
void puppet_follow_queue(Puppet *puppet, const Look *look);
// Whether the name of the sequence that it plays has this word.
bool puppet_is_playing(const Puppet *puppet, const char *word);
