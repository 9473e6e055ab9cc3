#include "client/model/emissions.h"

enum { MAX_PARTICLES = 4096, MAX_EDGES = 128, MAX_THROWN = 32 };
// Seconds. A longer gap than one slow frame is replayed in steps, as far back as most particles live.
static const float LONGEST_FRAME = 0.2F, REPLAY_STEP = 0.05F, LONGEST_REPLAY = 2.5F;

typedef struct Step {
    ModelInstance *instance;
    const Affine *transform;
    ModelTime from, to;
    float seconds;
    bool emits;
} Step;

static float random_within(Random *random, float reach) { return (random_fraction(random) * 2 - 1) * reach; }

static void fly(Particle *particle, float seconds) {
    particle->position = vec3_add(particle->position, vec3_scale(particle->velocity, seconds));
    particle->position.z -= particle->gravity * seconds * seconds / 2;
    particle->velocity.z -= particle->gravity * seconds;
    particle->age += seconds;
}

static Particle launch(const Affine *frame, Vec3 offset, float tilt, float turn, float speed, float gravity) {
    Vec3 heading = {sinf(tilt) * cosf(turn), sinf(tilt) * sinf(turn), cosf(tilt)};
    float scale = affine_largest_scale(frame);
    return (Particle){affine_point(frame, offset), affine_direction(frame, vec3_scale(heading, speed)), gravity * scale,
                      0, scale};
}

static bool is_emitting(const Step *step, const MdxTrack *visibility) {
    return step->emits && track_number(visibility, &step->to) > 0;
}

// Takes the whole ones out of what is owed.
static int32_t pay(float *owed, float more, int32_t most) {
    *owed += float_clamp(more, 0, (float)most);
    int32_t count = (int32_t)*owed;
    *owed -= (float)count;
    return int_min(count, most);
}

static float particles_due(const Step *step, const MdxParticleEmitter *emitter) {
    if (!emitter->squirts)
        return is_emitting(step, &emitter->visibility) ? track_number(&emitter->rate, &step->to) * step->seconds : 0;
    KeyRun runs[2];
    track_passed(&emitter->rate, &step->from, &step->to, runs);
    float due = 0;
    for (int i = 0; i < 2 && step->emits; i++)
        for (const MdxKey *key = runs[i].first; key != runs[i].end; key++) {
            ModelTime then = i == 0 ? step->from : step->to;
            if (!emitter->rate.global_period) then.time = (float)(key->time - then.start);
            if (track_number(&emitter->visibility, &then) > 0 || is_emitting(step, &emitter->visibility))
                due += key->value.x;
        }
    return due;
}

static void emit_particles(const Step *step, const MdxParticleEmitter *emitter, ParticleStream *stream) {
    ModelInstance *instance = step->instance;
    int32_t count =
        pay(&stream->owed, particles_due(step, emitter), MAX_PARTICLES - instance->emissions->particle_count);
    uint32_t flags = instance->model->mdx.nodes[emitter->node].flags;
    Affine frame =
        flags & MDX_PARTICLES_FOLLOW ? AFFINE_IDENTITY : instance_node_frame(instance, step->transform, emitter->node);
    Vec3 back = stream->has_last_place ? vec3_sub(stream->last_place, affine_origin(&frame)) : (Vec3){0};
    stream->last_place = affine_origin(&frame);
    stream->has_last_place = true;
    if (count == 0 || emitter->life <= 0) return;

    const ModelTime *now = &step->to;
    float width = track_number(&emitter->width, now), length = track_number(&emitter->length, now);
    float speed = track_number(&emitter->speed, now), variation = track_number(&emitter->variation, now);
    float latitude = track_number(&emitter->latitude, now) * RADIANS_PER_DEGREE,
          gravity = track_number(&emitter->gravity, now);
    Random *random = &instance->random;
    for (int32_t i = 0; i < count; i++) {
        Vec3 offset = {.x = random_within(random, length / 2)};
        offset.y = random_within(random, width / 2);
        float tilt = random_within(random, latitude),
              turn = flags & MDX_PARTICLES_IN_LINE ? PI / 2 : random_within(random, PI);
        Particle particle = launch(&frame, offset, tilt, turn, speed * (1 + random_within(random, variation)), gravity);
        // Spread over the step, so that a missile's trail has no gaps at a low frame rate.
        float ago = emitter->squirts ? 0 : ((float)(count - i) - 0.5F) / (float)count;
        particle.position = vec3_add(particle.position, vec3_scale(back, ago));
        fly(&particle, ago * float_min(step->seconds, emitter->life));
        array_push(&stream->particles, particle);
    }
    instance->emissions->particle_count += count;
    instance->emissions->longest_life = float_max(instance->emissions->longest_life, emitter->life);
}

static void step_particles(const Step *step, const MdxParticleEmitter *emitter, ParticleStream *stream) {
    int32_t kept = 0;
    array_each (particle, &stream->particles) {
        fly(particle, step->seconds);
        if (particle->age < emitter->life) stream->particles.items[kept++] = *particle;
    }
    step->instance->emissions->particle_count -= stream->particles.count - kept;
    stream->particles.count = kept;
    emit_particles(step, emitter, stream);
}

static void step_ribbon(const Step *step, const MdxRibbonEmitter *emitter, Ribbon *ribbon) {
    const float shortest_life = 0.25F; // so that a few edges remain at a low frame rate
    float life = float_max(emitter->life, shortest_life);
    int32_t kept = 0;
    array_each (edge, &ribbon->edges) {
        float drop = emitter->gravity * step->seconds * (edge->age * life + step->seconds / 2);
        edge->above.z -= drop;
        edge->below.z -= drop;
        edge->age += step->seconds / life;
        if (edge->age < 1) ribbon->edges.items[kept++] = *edge;
    }
    ribbon->edges.count = kept;

    bool was_emitting = ribbon->is_emitting;
    ribbon->is_emitting = is_emitting(step, &emitter->visibility);
    if (!ribbon->is_emitting) return;
    bool keeps_last = pay(&ribbon->owed, emitter->rate * step->seconds, 1) > 0;
    if (was_emitting && kept > 0 && !keeps_last && !array_last(&ribbon->edges)->follows_gap) ribbon->edges.count--;
    if (ribbon->edges.count == MAX_EDGES) array_remove(&ribbon->edges, 0);
    Affine frame = instance_node_frame(step->instance, step->transform, emitter->node);
    Vec3 above = affine_point(&frame, (Vec3){.y = track_number(&emitter->above, &step->to)});
    Vec3 below = affine_point(&frame, (Vec3){.y = -track_number(&emitter->below, &step->to)});
    array_push(&ribbon->edges, (RibbonEdge){above, below, 0, !was_emitting});
    step->instance->emissions->longest_life = float_max(step->instance->emissions->longest_life, life);
}

static void throw_models(const Step *step, const MdxModelEmitter *emitter, const Model *model, float *owed) {
    if (!model || !is_emitting(step, &emitter->visibility)) return;
    Emissions *emissions = step->instance->emissions;
    Random *random = &step->instance->random;
    const ModelTime *now = &step->to;
    Affine frame = instance_node_frame(step->instance, step->transform, emitter->node);
    int32_t count = pay(owed, track_number(&emitter->rate, now) * step->seconds, MAX_THROWN - emissions->thrown.count);
    for (int32_t i = 0; i < count; i++) {
        float tilt = random_within(random, track_number(&emitter->latitude, now));
        float turn = random_within(random, track_number(&emitter->longitude, now));
        ThrownModel thrown = {.life = track_number(&emitter->life, now), .facing = random_within(random, PI)};
        thrown.flight = launch(&frame, (Vec3){0}, tilt, turn, track_number(&emitter->speed, now),
                               track_number(&emitter->gravity, now));
        thrown.instance = model_instance_new(model, random_next(random));
        array_push(&emissions->thrown, thrown);
        emissions->longest_life = float_max(emissions->longest_life, thrown.life);
    }
}

static void step_thrown(Emissions *emissions, float seconds) {
    int32_t kept = 0;
    array_each (thrown, &emissions->thrown) {
        fly(&thrown->flight, seconds);
        model_instance_advance(thrown->instance, seconds);
        if (thrown->flight.age < thrown->life)
            emissions->thrown.items[kept++] = *thrown;
        else
            model_instance_free(thrown->instance);
    }
    emissions->thrown.count = kept;
}

static void take_step(const Step *step) {
    const Model *model = step->instance->model;
    Emissions *emissions = step->instance->emissions;
    for (int32_t i = 0; i < emissions->streams.count; i++)
        step_particles(step, &model->mdx.particle_emitters[i], &emissions->streams.items[i]);
    for (int32_t i = 0; i < emissions->ribbons.count; i++)
        step_ribbon(step, &model->mdx.ribbon_emitters[i], &emissions->ribbons.items[i]);
    step_thrown(emissions, step->seconds);
    for (int32_t i = 0; i < emissions->models_owed.count; i++)
        throw_models(step, &model->mdx.model_emitters[i], model->thrown[i], &emissions->models_owed.items[i]);
}

// Where the present sequence was some seconds ago. False if it had not begun.
static bool moment_ago(const ModelInstance *instance, float seconds, ModelTime *moment) {
    *moment = instance_moment(instance);
    moment->age = fmax(moment->age - seconds * 1000.0, 0);
    float back = seconds * float_clamp(instance->speed, 0, 1e3F) * 1000 - (instance->has_ended ? instance->overrun : 0);
    float time = moment->time - float_max(back, 0), length = (float)moment->length;
    bool has_looped = instance->laps > 0 && length > 0 && !moment->plays_once && !instance->has_ended;
    moment->time = time >= 0 ? time : has_looped ? fmodf(time, length) + length : 0;
    return time > -1 || has_looped;
}

static void catch_up(Step *step) {
    ModelInstance *instance = step->instance;
    float replayed = float_min(instance->unsimulated, LONGEST_REPLAY);
    take_step(&(Step){instance, step->transform, step->from, step->from, instance->unsimulated - replayed, false});
    array_each (stream, &instance->emissions->streams) stream->has_last_place = false;

    int32_t count = (int32_t)ceilf(replayed / REPLAY_STEP);
    step->seconds = replayed / (float)count;
    moment_ago(instance, replayed, &step->to);
    while (count-- > 0) {
        step->from = step->to;
        step->emits = moment_ago(instance, (float)count * step->seconds, &step->to) && !instance->is_spent;
        PoseRequest request = {step->to, .to_camera = instance->to_camera, .camera_up = instance->camera_up};
        if (step->emits) pose_compute(instance->model, &request, instance->pose);
        take_step(step);
    }
    instance->is_posed = false;
    instance_pose(instance);
}

// Each begins its birth when its attachment point is shown.
static void update_attached(ModelInstance *instance) {
    for (int32_t i = 0; i < instance->emissions->attached.count; i++) {
        ModelInstance **part = &instance->emissions->attached.items[i];
        if (!instance->model->attached[i]) continue;
        if (!model_instance_shows_attachment(instance, i)) {
            model_instance_free(*part);
            *part = NULL;
            continue;
        }
        if (!*part) {
            *part = model_instance_new(instance->model->attached[i], random_next(&instance->random));
            model_instance_play(*part, "birth", END_STAND);
        }
        model_instance_advance(*part, instance->unsimulated);
    }
}

static Emissions *emissions_new(const Mdx *mdx, bool is_part) {
    Emissions *emissions = memory_new(1, sizeof *emissions);
    array_resize(&emissions->streams, mdx->particle_emitter_count);
    array_resize(&emissions->ribbons, mdx->ribbon_emitter_count);
    array_resize(&emissions->models_owed, is_part ? 0 : mdx->model_emitter_count);
    array_resize(&emissions->attached, is_part ? 0 : mdx->attachment_count);
    return emissions;
}

void emissions_update(ModelInstance *instance, const Affine *transform, bool is_part) {
    const Model *model = instance->model;
    if (!instance->emissions) instance->emissions = emissions_new(&model->mdx, is_part);
    instance_pose(instance);
    ModelTime from = pose_moment(model, instance->simulated, fmax(instance->age - instance->unsimulated * 1000.0, 0));
    Step step = {instance, transform, from, instance_moment(instance), instance->unsimulated, !instance->is_spent};
    if (step.seconds > LONGEST_FRAME)
        catch_up(&step);
    else if (step.seconds > 0)
        take_step(&step);
    update_attached(instance);
    if (instance->unsimulated > 0) instance->simulated = instance->playhead;
    instance->unsimulated = 0;
}

bool model_instance_has_emissions(const ModelInstance *instance) {
    const Emissions *emissions = instance->emissions;
    if (!emissions || instance->unsimulated > emissions->longest_life) return false;
    array_each (ribbon, &emissions->ribbons)
        if (ribbon->edges.count > 0) return true;
    return emissions->particle_count > 0 || emissions->thrown.count > 0;
}

void emissions_free(Emissions *emissions) {
    if (!emissions) return;
    array_each (stream, &emissions->streams) array_free(&stream->particles);
    array_each (ribbon, &emissions->ribbons) array_free(&ribbon->edges);
    array_each (thrown, &emissions->thrown) model_instance_free(thrown->instance);
    array_each (part, &emissions->attached) model_instance_free(*part);
    array_free(&emissions->streams);
    array_free(&emissions->ribbons);
    array_free(&emissions->models_owed);
    array_free(&emissions->thrown);
    array_free(&emissions->attached);
    free(emissions);
}
