#include "stage/sound.h"

// How long a sound with no declared duration is kept for a client to play.
enum { UNDECLARED_SOUND_TIME = 20 * SECOND };

SCHEMA(sound_source_schema, SoundSource, FIELD(SoundSource, unit), STRUCT_FIELD(SoundSource, position, vec3_schema),
       STRUCT_FIELD(SoundSource, velocity, vec3_schema), STRUCT_FIELD(SoundSource, cone_direction, vec3_schema),
       FIELD(SoundSource, min_distance), FIELD(SoundSource, max_distance), FIELD(SoundSource, cutoff),
       FIELD(SoundSource, cone_inside), FIELD(SoundSource, cone_outside), FIELD(SoundSource, cone_outside_volume),
       FIELD(SoundSource, area), FIELD(SoundSource, is_stacked), FIELD(SoundSource, stacks_by_position),
       FIELD(SoundSource, stops_out_of_range));
SCHEMA(sound_schema, Sound, FIELD(Sound, id), FIELD(Sound, file), FIELD(Sound, label), FIELD(Sound, environment),
       FIELD(Sound, milliseconds), FIELD(Sound, volume), FIELD(Sound, channel), FIELD(Sound, fade_in_rate),
       FIELD(Sound, fade_out_rate), FIELD(Sound, pitch), FIELD(Sound, is_looping), FIELD(Sound, is_3d),
       FIELD(Sound, is_midi), STRUCT_FIELD(Sound, source, sound_source_schema), FIELD(Sound, is_on),
       FIELD(Sound, fades_out), FIELD(Sound, dies_when_done), FIELD(Sound, started));
SCHEMA(track_schema, Track, FIELD(Track, files), FIELD(Track, index), FIELD(Track, is_shuffled), FIELD(Track, started),
       FIELD(Track, fade_in));
SCHEMA(audio_schema, Audio, POOL_FIELD(Audio, sounds, sound_schema, KIND_SOUND),
       STRUCT_FIELD(Audio, map_music, track_schema), STRUCT_FIELD(Audio, music, track_schema),
       STRUCT_FIELD(Audio, theme, track_schema), FIELD(Audio, music_is_stopped), FIELD(Audio, music_fades_out),
       FIELD(Audio, music_volume), FIELD(Audio, group_volumes), FIELD(Audio, environment));

void audio_start(Audio *audio) {
    audio->music_volume = FULL_VOLUME;
    audio_reset_volumes(audio);
}

void audio_reset_volumes(Audio *audio) {
    for (int32_t group = 0; group < VOLUME_GROUP_COUNT; group++) audio->group_volumes[group] = 1;
}

static bool may_be_heard(const Sound *sound, Time now) {
    if (sound_is_playing(sound, now)) return true;
    return sound->is_on && !sound->milliseconds && now < sound->started + UNDECLARED_SOUND_TIME;
}

void audio_sweep(Audio *audio, Time now) {
    pool_each (sound, &audio->sounds) {
        if (sound->dies_when_done && !may_be_heard(sound, now)) pool_remove(&audio->sounds, sound);
    }
}

Sound *sound_create(Audio *audio, int32_t fade_in_rate, int32_t fade_out_rate) {
    Sound *sound = pool_add(&audio->sounds);
    sound->volume = FULL_VOLUME;
    sound->pitch = 1;
    sound->fade_in_rate = fade_in_rate;
    sound->fade_out_rate = fade_out_rate;
    return sound;
}

bool sound_is_playing(const Sound *sound, Time now) {
    return sound->is_on && (sound->is_looping || !interval_is_over(sound_interval(sound), now));
}

void sound_start(Sound *sound, Time now) {
    if (sound_is_playing(sound, now)) return;
    sound->is_on = true;
    sound->started = now;
}

void track_play(Track *track, const char *files, Time started, Time fade_in) {
    text_set(&track->files, files);
    *track = (Track){.files = track->files, .started = started, .fade_in = fade_in};
}
