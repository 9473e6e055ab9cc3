#include "client/scene/puppet.h"

#include "client/terrain/noise.h"

#define LONGEST_CATCH_UP 120.0F

void puppet_free(Puppet *puppet) {
    if (puppet->instance) model_instance_free(puppet->instance);
    *puppet = (Puppet){0};
}

bool puppet_dress(Puppet *puppet, const Model *model, uint64_t seed, Time now) {
    if (puppet->instance && puppet->instance->model == model) return false;
    puppet_free(puppet);
    *puppet = (Puppet){.instance = model_instance_new(model, seed), .clock = now};
    // Or a forest would sway as one.
    model_instance_seek(puppet->instance, noise_at((int32_t)seed, (int32_t)(seed >> 32), 1));
    return true;
}

void puppet_advance(Puppet *puppet, Time now) {
    if (now <= puppet->clock) return;
    model_instance_advance(puppet->instance, float_min(time_to_seconds(now - puppet->clock), LONGEST_CATCH_UP));
    puppet->clock = now;
}

static uint64_t stir(uint64_t sum, uint64_t value) { return (sum ^ value ^ value >> 29) * 0x100000001B3ULL + 1; }

static uint64_t stir_text(uint64_t sum, const char *text) {
    for (; text && *text; text++) sum = stir(sum, (uint8_t)*text);
    return stir(sum, 0);
}

bool puppet_takes_cue(Puppet *puppet, const Look *look, uint64_t extra) {
    uint64_t cue = stir(stir(stir(1, extra), (uint64_t)look->animation_since), (uint64_t)look->animation_index);
    cue = stir_text(stir_text(cue, look->animation), look->animation_tags);
    if (cue == puppet->cue) return false;
    puppet->cue = cue;
    puppet->clock = look->animation_since;
    puppet->has_taken_queue = false;
    return true;
}

bool puppet_play_scripted(Puppet *puppet, const Look *look) {
    if (look->animation_index &&
        model_instance_play_index(puppet->instance, look->animation_index - 1, END_AS_AUTHORED))
        return true;
    if (!look->animation) return false;
    SequenceRarity rarity = look->prefers_rare ? SEQUENCE_RARE : SEQUENCE_ANY;
    model_instance_play_tags(puppet->instance, sequence_tags(look->animation), rarity, END_AS_AUTHORED);
    return true;
}

bool puppet_is_playing(const Puppet *puppet, const char *word) {
    int32_t sequence = puppet->instance->playhead.sequence;
    return sequence != MDX_NONE && text_contains_any_case(puppet->instance->model->mdx.sequences[sequence].name, word);
}

void puppet_follow_queue(Puppet *puppet, const Look *look) {
    ModelInstance *instance = puppet->instance;
    if (look->queued_animation && !puppet->has_taken_queue && (instance->laps || instance->has_ended)) {
        puppet->has_taken_queue = true;
        model_instance_play(instance, look->queued_animation, END_AS_AUTHORED);
    } else if (instance->has_ended && !puppet_is_playing(puppet, "death") && !puppet_is_playing(puppet, "decay") &&
               !puppet_is_playing(puppet, "dissipate")) {
        model_instance_play(instance, "stand", END_REPEAT);
    }
}
