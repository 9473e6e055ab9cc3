#include "content/sounds.h"
#include "natives/native.h"

Sound *native_CreateSound(Stage *stage, const char *file, bool is_looping, bool is_3d, bool stops_out_of_range,
                          int32_t fade_in_rate, int32_t fade_out_rate, const char *environment) {
    Sound *sound = sound_create(&stage->audio, fade_in_rate, fade_out_rate);
    text_set(&sound->file, file);
    text_set(&sound->environment, environment);
    sound->is_looping = is_looping;
    sound->is_3d = is_3d;
    sound->source.stops_out_of_range = stops_out_of_range;
    return sound;
}

Sound *native_CreateSoundFilenameWithLabel(Stage *stage, const char *file, bool is_looping, bool is_3d,
                                           bool stops_out_of_range, int32_t fade_in_rate, int32_t fade_out_rate,
                                           const char *label) {
    Sound *sound =
        native_CreateSound(stage, file, is_looping, is_3d, stops_out_of_range, fade_in_rate, fade_out_rate, NULL);
    text_set(&sound->label, label);
    return sound;
}

Sound *native_CreateSoundFromLabel(Stage *stage, const char *label, bool is_looping, bool is_3d,
                                   bool stops_out_of_range, int32_t fade_in_rate, int32_t fade_out_rate) {
    return native_CreateSoundFilenameWithLabel(stage, NULL, is_looping, is_3d, stops_out_of_range, fade_in_rate,
                                               fade_out_rate, label);
}

// Partial: MIDI is not played
Sound *native_CreateMIDISound(Stage *stage, const char *label, int32_t fade_in_rate, int32_t fade_out_rate) {
    Sound *sound = native_CreateSoundFromLabel(stage, label, true, false, false, fade_in_rate, fade_out_rate);
    sound->is_midi = true;
    return sound;
}

void native_SetSoundParamsFromLabel(Sound *sound, const char *label) { text_set(&sound->label, label); }
void native_SetSoundChannel(Sound *sound, int32_t channel) { sound->channel = channel; }
void native_SetSoundVolume(Sound *sound, int32_t volume) { sound->volume = int_clamp(volume, 0, FULL_VOLUME); }
void native_SetSoundPitch(Sound *sound, float pitch) { sound->pitch = pitch; }
void native_SetSoundDuration(Sound *sound, int32_t milliseconds) { sound->milliseconds = int_max(milliseconds, 0); }
int32_t native_GetSoundDuration(const Sound *sound) { return sound->milliseconds; }

// Scripts wait this long, and the machines of a game may have the data in other languages or without its sounds.
// Partial: a sound of the game's data has only the duration that the script has declared for it
int32_t native_GetSoundFileDuration(Script *script, const char *file) {
    const Stage *stage = script->stage;
    int32_t size, measured = map_sound_milliseconds(script->world->content, file, &size);
    if (!script_spend(script, size + stage->audio.sounds.any.slot_count * 16LL, USE_NONE) || measured) return measured;
    pool_each (sound, &stage->audio.sounds) {
        if (sound->milliseconds && sound->file && text_equals_any_case(sound->file, file)) return sound->milliseconds;
    }
    return 0;
}

void native_AttachSoundToUnit(Sound *sound, const Unit *unit) { sound->source.unit = unit->widget.id; }
void native_SetSoundDistanceCutoff(Sound *sound, float cutoff) { sound->source.cutoff = cutoff; }
// Partial: the pitch is shifted only as the sound starts
void native_SetSoundVelocity(Sound *sound, Vec2 xy, float z) { sound->source.velocity = vec3_at(xy, z); }
void native_SetSoundConeOrientation(Sound *sound, Vec2 xy, float z) { sound->source.cone_direction = vec3_at(xy, z); }

void native_SetSoundPosition(Sound *sound, Vec2 position, float z) {
    sound->source.unit = 0;
    sound->source.position = vec3_at(position, z);
}

void native_SetSoundDistances(Sound *sound, float min, float max) {
    sound->source.min_distance = min;
    sound->source.max_distance = max;
}

void native_SetSoundConeAngles(Sound *sound, float inside, float outside, int32_t outside_volume) {
    sound->source.cone_inside = inside;
    sound->source.cone_outside = outside;
    sound->source.cone_outside_volume = outside_volume;
}

void generic_stack_sound(Sound *sound, bool by_position, Vec2 area, Variant is_stacked) {
    sound->source.is_stacked = is_stacked;
    sound->source.stacks_by_position = by_position;
    sound->source.area = area;
}
VARIANT(RegisterStackedSound, stack_sound, nothing, true);
VARIANT(UnregisterStackedSound, stack_sound, nothing, false);

void native_StartSound(Stage *stage, Sound *sound) { sound_start(sound, stage_now(stage)); }
// Partial: it fades in only if it loops
void native_StartSoundEx(Stage *stage, Sound *sound, UNUSED bool fades_in) { native_StartSound(stage, sound); }
void native_KillSoundWhenDone(Sound *sound) { sound->dies_when_done = true; }
bool native_GetSoundIsPlaying(Stage *stage, const Sound *sound) { return sound_is_playing(sound, stage_now(stage)); }
// A sound starts on the stage at once, however long a client takes to read its file.
bool native_GetSoundIsLoading(UNUSED const Sound *sound) { return false; }

void native_StopSound(Sound *sound, bool dies, bool fades_out) {
    sound->is_on = false;
    sound->fades_out = fades_out;
    sound->dies_when_done |= dies;
}

static Time started_for(const Stage *stage, int32_t milliseconds_in) {
    return stage_now(stage) - time_from_milliseconds(milliseconds_in);
}

void native_SetSoundPlayPosition(Stage *stage, Sound *sound, int32_t milliseconds) {
    if (sound_is_playing(sound, stage_now(stage))) sound->started = started_for(stage, milliseconds);
}

static bool has_one_user(World *world) {
    int32_t users = 0;
    pool_each (player, &world->players) users += player->controller == CONTROL_USER && player->slot_state != SLOT_EMPTY;
    return users == 1;
}

// Wakes `early` seconds before the sound ends. A sound may have been started on some machines only, so with several
// users every machine waits for the whole of it.
void native_TriggerWaitForSound(Script *script, OPTIONAL const Sound *sound, float early) {
    Interval played = sound ? sound_interval(sound) : (Interval){0};
    Time left = played.duration;
    if (sound && sound->is_on && has_one_user(script->world)) left = interval_end(played) - stage_now(script->stage);
    thread_sleep(script, float_max(time_to_seconds(left) - early, 0));
}

// Partial: no reverberation is played
void native_NewSoundEnvironment(Stage *stage, const char *name) { text_set(&stage->audio.environment, name); }
void native_VolumeGroupReset(Stage *stage) { audio_reset_volumes(&stage->audio); }

void native_VolumeGroupSetVolume(Stage *stage, AS(volumegroup) group, float share) {
    if (group >= 0 && group < VOLUME_GROUP_COUNT) stage->audio.group_volumes[group] = float_clamp(share, 0, 1);
}

void native_SetMapMusic(Stage *stage, const char *files, bool is_shuffled, int32_t index) {
    Track *track = &stage->audio.map_music;
    track_play(track, files, stage_now(stage), 0);
    track->is_shuffled = is_shuffled;
    track->index = index;
}

void native_ClearMapMusic(Stage *stage) { track_play(&stage->audio.map_music, NULL, 0, 0); }

void native_PlayMusicEx(Stage *stage, const char *files, int32_t from, int32_t fade_in) {
    track_play(&stage->audio.music, files, started_for(stage, from), time_from_milliseconds(fade_in));
    stage->audio.music_is_stopped = false;
}

void native_PlayMusic(Stage *stage, const char *files) { native_PlayMusicEx(stage, files, 0, 0); }
void native_ResumeMusic(Stage *stage) { stage->audio.music_is_stopped = false; }

void native_StopMusic(Stage *stage, bool fades_out) {
    stage->audio.music_is_stopped = true;
    stage->audio.music_fades_out = fades_out;
}

void native_SetMusicVolume(Stage *stage, int32_t volume) {
    stage->audio.music_volume = int_clamp(volume, 0, FULL_VOLUME);
}

void native_SetMusicPlayPosition(Stage *stage, int32_t milliseconds) {
    Track *track = stage->audio.music.files ? &stage->audio.music : &stage->audio.map_music;
    track->started = started_for(stage, milliseconds);
}

void native_PlayThematicMusicEx(Stage *stage, const char *file, int32_t from) {
    track_play(&stage->audio.theme, file, started_for(stage, from), 0);
}

void native_PlayThematicMusic(Stage *stage, const char *file) { native_PlayThematicMusicEx(stage, file, 0); }
void native_EndThematicMusic(Stage *stage) { track_play(&stage->audio.theme, NULL, 0, 0); }

void native_SetThematicMusicPlayPosition(Stage *stage, int32_t milliseconds) {
    stage->audio.theme.started = started_for(stage, milliseconds);
}
