// The sounds that last: a script's, and those of effects.
#include "client/sound/soundtrack.h"

#define FADE_SECONDS 0.6F
// A sound that began longer ago than this is joined part-way, as after loading a save.
#define LATE_SECONDS 0.5F
#define SPEED_OF_SOUND 17000.0F // a soldier is about 100 units tall

Soundtrack *soundtrack_create(Mixer *mixer, const Match *match) {
    if (!mixer) return NULL;
    Soundtrack *soundtrack = memory_new(1, sizeof *soundtrack);
    soundtrack->match = match;
    soundtrack->warned_at = -INFINITY;
    speaker_open(&soundtrack->speaker, mixer, match->content, &match->stage->audio);
    return soundtrack;
}

void soundtrack_free(Soundtrack *soundtrack) {
    if (!soundtrack) return;
    speaker_close(&soundtrack->speaker);
    array_free(&soundtrack->scripted);
    array_free(&soundtrack->effects);
    free(soundtrack->music.files);
    free(soundtrack);
}

static Follower *follower_of(Followers *followers, Id id) {
    if (id_slot(id) >= followers->count) array_resize(followers, id_slot(id) + 1);
    return &followers->items[id_slot(id)];
}

static void hush(const Speaker *speaker, Follower *follower, float fade_seconds) {
    mixer_stop(speaker->mixer, follower->voice, fade_seconds);
    follower->voice = 0;
}

static bool is_audible(const Speaker *speaker, Source source) {
    Gains gains = speaker_gains(speaker, source);
    return gains.left + gains.right > 0.01F;
}

// Full within the inner angle of a cone, and falling to its outer volume by the outer one. The angles are degrees
// across.
static float cone_share(const SoundSource *source, Vec2 to_ear) {
    Vec2 ahead = vec3_flat(source->cone_direction);
    if (source->cone_outside <= 0 || vec2_length(ahead) == 0 || vec2_length(to_ear) == 0) return 1;
    float across = 2 * fabsf(angle_between(vec2_angle(ahead), vec2_angle(to_ear))) / RADIANS_PER_DEGREE;
    float outward =
        float_clamp((across - source->cone_inside) / float_max(source->cone_outside - source->cone_inside, 1), 0, 1);
    return 1 + (float_clamp((float)source->cone_outside_volume / FULL_VOLUME, 0, 1) - 1) * outward;
}

// Higher for a source that nears the ear.
static float doppler_factor(const Sound *sound, Vec2 to_ear) {
    if (!sound->is_3d || vec2_length(to_ear) == 0) return 1;
    float nearing = vec2_dot(vec3_flat(sound->source.velocity), to_ear) / vec2_length(to_ear);
    return isfinite(nearing) ? 1 / float_clamp(1 - nearing / SPEED_OF_SOUND, 0.5F, 2) : 1;
}

static Source source_of(const Soundtrack *soundtrack, const Sound *sound) {
    const SoundSource *from = &sound->source;
    const Unit *unit = from->unit ? world_unit(soundtrack->match->world, from->unit) : NULL;
    Vec2 position = unit ? unit_position(unit) : vec3_flat(from->position);
    if (from->is_stacked) {
        Vec2 half = vec2_scale(from->area, 0.5F);
        position = box_clamp((Box){vec2_sub(position, half), vec2_add(position, half)}, soundtrack->speaker.ear);
    }
    return (Source){sound->is_looping ? GROUP_AMBIENCE : GROUP_SCRIPT,
                    (float)sound->volume / FULL_VOLUME *
                        (sound->is_3d ? cone_share(from, vec2_sub(soundtrack->speaker.ear, position)) : 1),
                    sound->is_3d,
                    position,
                    from->min_distance,
                    from->cutoff};
}

// Speech and ambience have no stand-in, but a hint or a quest should still be heard.
static Tone stand_in_for(const Sound *sound) {
    bool is_notice = text_contains_any_case(text_or_empty(sound->file), "Interface") || (!sound->file && !sound->is_3d);
    return is_notice && !sound->is_looping ? TONE_CHIME : TONE_NONE;
}

// A loop holds a voice only while it can be heard, since maps have hundreds of them.
static void follow_sound(Soundtrack *soundtrack, const Sound *sound) {
    Speaker *speaker = &soundtrack->speaker;
    Follower *follower = follower_of(&soundtrack->scripted, sound->id);
    Source source = source_of(soundtrack, sound);
    bool is_same = follower->id == sound->id, is_new = !is_same || follower->started != sound->started;
    if (!sound->is_on || (sound->is_looping && !is_audible(speaker, source))) {
        if (is_same) hush(speaker, follower, sound->fades_out || sound->is_on ? FADE_SECONDS : 0);
        if (is_same && !sound->is_on) follower->id = 0;
        return;
    }
    if (!is_new && (follower->voice || !sound->is_looping)) {
        follower->source.position = source.position;
        follower->source.volume = source.volume * follower->row_volume;
        mixer_set_gains(speaker->mixer, follower->voice, speaker_gains(speaker, follower->source));
        return;
    }
    // A script that declares no duration cannot tell that its sound still plays.
    if (is_same && !sound->milliseconds && mixer_is_playing(speaker->mixer, follower->voice)) {
        follower->started = sound->started;
        return;
    }
    if (is_same) hush(speaker, follower, 0);
    float age = time_to_seconds(soundtrack->match->world->sleep_time - sound->started);
    Playback playback = {.skip = age > LATE_SECONDS ? age : 0,
                         .fade_in = sound->is_looping ? FADE_SECONDS : 0,
                         .loops = sound->is_looping};
    SoundChoice choice = {sound->file, span_of(sound->label), stand_in_for(sound),
                          sound->pitch * doppler_factor(sound, vec2_sub(speaker->ear, source.position))};
    bool has_run_out =
        sound->milliseconds && !sound_is_playing(sound, soundtrack->match->world->sleep_time) && age > LATE_SECONDS;
    const SoundRow *row = catalog_row(&speaker->catalog, choice.label);
    Voice voice = has_run_out ? 0 : speaker_play(speaker, choice, &source, playback);
    *follower = (Follower){sound->id, sound->started, voice, row ? row->volume : 1, source};
}

static void follow_effect(Soundtrack *soundtrack, const Effect *effect) {
    const Match *match = soundtrack->match;
    Speaker *speaker = &soundtrack->speaker;
    Follower *follower = follower_of(&soundtrack->effects, effect->id);
    const Widget *host = effect->host ? world_widget(match->world, effect->host) : NULL;
    Vec2 position = host ? host->position : effect->position;
    bool is_seen = host ? match_sees(match, host) : match_fog_at(match, position) == FOG_VISIBLE;
    Source source = {GROUP_SPELLS, 1, true, position, 0, 0};
    if (follower->id != effect->id) {
        *follower = (Follower){.id = effect->id};
        if (effect->sound && is_seen)
            speaker_play(speaker, (SoundChoice){.label = span_of(effect->sound), TONE_SPELL}, &source,
                         (Playback){.is_dispensable = true});
    }
    if (!effect->looped_sound || effect->is_ending || !is_seen || !is_audible(speaker, source)) {
        hush(speaker, follower, FADE_SECONDS);
    } else if (follower->voice) {
        follower->source.position = position;
        mixer_set_gains(speaker->mixer, follower->voice, speaker_gains(speaker, follower->source));
    } else {
        SoundChoice choice = {.label = span_of(effect->looped_sound),
                              text_contains_any_case(effect->looped_sound, "Snore") ? TONE_SNORE : TONE_NONE};
        follower->source = source;
        follower->voice =
            speaker_play(speaker, choice, &follower->source, (Playback){.loops = true, .is_dispensable = true});
    }
}

// A sound that plays once is left to finish.
static void hush_the_gone(Soundtrack *soundtrack) {
    const Match *match = soundtrack->match;
    array_each (follower, &soundtrack->scripted)
        if (follower->voice && follower->source.group == GROUP_AMBIENCE &&
            !pool_get(&match->stage->audio.sounds, follower->id))
            hush(&soundtrack->speaker, follower, FADE_SECONDS);
    array_each (follower, &soundtrack->effects)
        if (follower->voice && !pool_get(&match->world->effects, follower->id))
            hush(&soundtrack->speaker, follower, FADE_SECONDS);
}

void soundtrack_update(Soundtrack *soundtrack, const Viewpoint *viewpoint, Controls *controls, Volumes volumes) {
    if (soundtrack) {
        const Match *match = soundtrack->match;
        soundtrack->speaker.volumes = volumes;
        soundtrack->speaker.ear = vec3_flat(viewpoint->lens.target);
        soundtrack->speaker.rightward = vec3_flat(viewpoint->right);
        hush_the_gone(soundtrack);
        pool_each (sound, &match->stage->audio.sounds) follow_sound(soundtrack, sound);
        pool_each (effect, &match->world->effects)
            if (effect->sound || effect->looped_sound) follow_effect(soundtrack, effect);
        soundtrack_follow_music(soundtrack);
        soundtrack_answer(soundtrack, controls);
    }
    controls->cue = CUE_NONE;
}
