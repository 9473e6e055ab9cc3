#include "client/model/emissions.h"

enum { USUAL_BLEND_TIME = 150, MAX_LAPS_AT_ONCE = 8 };

ModelInstance *model_instance_new(const Model *model, uint64_t seed) {
    ModelInstance *instance = memory_new(1, sizeof *instance);
    *instance = (ModelInstance){.model = model,
                                .speed = 1,
                                .playhead.sequence = MDX_NONE,
                                .fading.sequence = MDX_NONE,
                                .random = seed,
                                .to_camera.x = 1,
                                .camera_up.z = 1};
    model_instance_play_tags(instance, 0, SEQUENCE_FREQUENT, END_AS_AUTHORED);
    instance->rarity = SEQUENCE_ANY;
    return instance;
}

void model_instance_free(ModelInstance *instance) {
    if (!instance) return;
    emissions_free(instance->emissions);
    free(instance->pose);
    free(instance);
}

static void switch_to(ModelInstance *instance, int32_t sequence, bool blends) {
    // A pose that is still mostly of the sequence before last fades on from that one.
    if (blends && instance->fade <= 0.5F) {
        instance->fading = instance->playhead;
        instance->fade = 1;
    }
    instance->playhead = (Playhead){sequence, 0};
    instance->has_ended = instance->is_posed = false;
}

static void start(ModelInstance *instance, int32_t sequence, SequenceTags wanted, SequenceEnd end) {
    switch_to(instance, sequence, instance->age > 0);
    instance->before = instance->simulated = instance->playhead;
    instance->wanted = wanted;
    instance->end = end;
    instance->laps = 0;
}

static int32_t choose(ModelInstance *instance, SequenceTags tags) {
    return sequence_choose(instance->model, tags | instance->properties, instance->rarity, &instance->random);
}

static void hold(ModelInstance *instance) {
    instance->end = END_HOLD;
    instance->overrun = INFINITY;
    instance->has_ended = true;
}

static void make_do_without(ModelInstance *instance, SequenceTags tags) {
    if (tags & sequence_tags("birth morph")) {
        model_instance_play_tags(instance, 0, SEQUENCE_ANY, END_AS_AUTHORED);
        return;
    }
    int32_t death = choose(instance, sequence_tags("death"));
    if (death != MDX_NONE) {
        if (!(instance->model->sequences[instance->playhead.sequence].tags & sequence_tags("death")))
            start(instance, death, 0, END_HOLD);
        model_instance_seek(instance, 1);
    }
    hold(instance);
}

bool model_instance_play_tags(ModelInstance *instance, SequenceTags tags, SequenceRarity rarity, SequenceEnd end) {
    if (!tags) tags = sequence_tags("stand");
    instance->rarity = rarity;
    int32_t sequence = choose(instance, tags);
    if (sequence != MDX_NONE || instance->model->mdx.sequence_count == 0)
        start(instance, sequence, tags, end);
    else
        make_do_without(instance, tags);
    return sequence != MDX_NONE;
}

bool model_instance_play(ModelInstance *instance, const char *words, SequenceEnd end) {
    int32_t named =
        words && text_contains_any_case(words, "cinematic") ? sequence_named(instance->model, words) : MDX_NONE;
    if (named != MDX_NONE) return model_instance_play_index(instance, named, end);
    return model_instance_play_tags(instance, sequence_tags(words), SEQUENCE_ANY, end);
}

bool model_instance_play_index(ModelInstance *instance, int32_t sequence, SequenceEnd end) {
    if (sequence < 0 || sequence >= instance->model->mdx.sequence_count) return false;
    start(instance, sequence, 0, end);
    return true;
}

void model_instance_seek(ModelInstance *instance, float share) {
    float time = float_clamp(share, 0, 1) * (float)instance_moment(instance).length;
    if (time != instance->playhead.time || instance->fade > 0) instance->is_posed = false;
    instance->playhead.time = time;
    instance->fade = 0;
    instance->has_ended &= share >= 1;
    instance->before = instance->playhead;
    if (time < instance->simulated.time) instance->simulated = instance->playhead;
}

static bool holds_at_end(const ModelInstance *instance, const ModelTime *moment) {
    // A stand that plays once is one of several, of which the next is drawn.
    bool is_standing =
        instance->wanted & instance->model->sequences[instance->playhead.sequence].tags & sequence_tags("stand");
    return instance->end == END_HOLD || (instance->end == END_AS_AUTHORED && moment->plays_once && !is_standing);
}

// Carries what is left of the time into whatever comes next.
static void finish_lap(ModelInstance *instance, const ModelTime *moment) {
    float left = instance->playhead.time - (float)moment->length;
    instance->playhead.time = (float)moment->length;
    instance->laps++;
    if (holds_at_end(instance, moment)) {
        instance->has_ended = true;
        instance->overrun = left;
        return;
    }
    if (instance->end == END_STAND) {
        instance->wanted = sequence_tags("stand");
        instance->end = END_AS_AUTHORED;
    }
    int32_t next = instance->wanted ? choose(instance, instance->wanted) : instance->playhead.sequence;
    if (next != MDX_NONE && next != instance->playhead.sequence) switch_to(instance, next, true);
    instance->playhead.time = left;
}

static void run_playhead(ModelInstance *instance, float milliseconds) {
    instance->playhead.time += milliseconds;
    for (int32_t lap = 0; !instance->has_ended; lap++) {
        ModelTime moment = instance_moment(instance);
        if (moment.time < 0) { // at a negative speed
            instance->playhead.time = moment.plays_once ? 0 : moment.length + fmodf(moment.time, moment.length + 1e-3F);
            instance->playhead.time = float_max(instance->playhead.time, 0);
            return;
        }
        if (moment.time < (float)moment.length || milliseconds <= 0) return;
        if (lap == MAX_LAPS_AT_ONCE) {
            instance->playhead.time = moment.length > 0 ? fmodf(moment.time, (float)moment.length) : 0;
            return;
        }
        finish_lap(instance, &moment);
    }
}

void model_instance_advance(ModelInstance *instance, float seconds) {
    const Model *model = instance->model;
    instance->before = instance->playhead;
    instance->step = seconds = float_clamp(seconds, 0, 1e6F);
    if (seconds == 0) return;
    if (instance->fade > 0 || !model->sequences[instance->playhead.sequence].is_still) instance->is_posed = false;
    instance->age += seconds * 1000.0;
    instance->unsimulated += seconds;
    float played = float_clamp(seconds * instance->speed, -1e6F, 1e6F) * 1000;
    if (instance->has_ended)
        instance->overrun += played;
    else
        run_playhead(instance, played);
    float blend_time = (float)(model->mdx.blend_time ? model->mdx.blend_time : USUAL_BLEND_TIME);
    if (instance->blend_time > 0) blend_time = instance->blend_time;
    instance->fade = float_max(instance->fade - seconds * 1000 / blend_time, 0);
}
