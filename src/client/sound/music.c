#include "client/sound/soundtrack.h"

#define MUSIC_FADE_SECONDS 1.5F

// NULL for silence.
static const Track *wanted_track(const Audio *audio, const MusicState *state) {
    if (audio->theme.files && !(state->has_finished_theme && state->finished_theme == audio->theme.started))
        return &audio->theme;
    const Track *track = audio->music.files ? &audio->music : &audio->map_music;
    return track->files && !audio->music_is_stopped ? track : NULL;
}

// Plays the next piece of the list that can be played.
static bool play_next(Soundtrack *soundtrack, const Track *track, float skip) {
    Speaker *speaker = &soundtrack->speaker;
    Span rest = catalog_skin(&speaker->catalog, soundtrack->match->viewer->race, track->files), piece;
    Array(Span) pieces = {0};
    while (span_split(&rest, ';', &piece)) array_push(&pieces, span_trim(piece));
    if (track->is_shuffled && pieces.count > 1)
        soundtrack->music.index += random_below(&speaker->random, pieces.count - 1);

    bool plays = false;
    for (int32_t tries = 0; tries < pieces.count && !plays; tries++) {
        Bytes file = {0};
        int32_t index = soundtrack->music.index % pieces.count;
        soundtrack->music.index = index + 1;
        plays = speaker_read(speaker, pieces.items[index], &file) &&
                mixer_play_music(speaker->mixer, &file, skip, time_to_seconds(track->fade_in));
        array_free(&file);
    }
    array_free(&pieces);
    return plays;
}

static void change_track(Soundtrack *soundtrack, const Track *track) {
    MusicState *state = &soundtrack->music;
    const Audio *audio = soundtrack->speaker.audio;
    mixer_stop_music(soundtrack->speaker.mixer, audio->music_fades_out ? MUSIC_FADE_SECONDS : 0);
    text_set(&state->files, track ? track->files : NULL);
    if (!track) return;
    // Only a track that the script has just moved is joined part-way.
    float age = time_to_seconds(soundtrack->match->world->sleep_time - track->started);
    state->started = track->started;
    state->index = int_clamp(track->index, 0, 1000);
    state->is_theme = track == &audio->theme;
    state->is_unplayable = !play_next(soundtrack, track, track != &audio->map_music && age > 1 ? age : 0);
}

void soundtrack_follow_music(Soundtrack *soundtrack) {
    MusicState *state = &soundtrack->music;
    const Speaker *speaker = &soundtrack->speaker;
    const Audio *audio = speaker->audio;
    const Track *track = wanted_track(audio, state);
    mixer_set_music_gain(speaker->mixer, speaker->volumes.music * audio->group_volumes[GROUP_MUSIC] *
                                             (float)audio->music_volume / FULL_VOLUME);

    bool is_same = track ? state->files && state->started == track->started && strcmp(state->files, track->files) == 0
                         : !state->files;
    if (!is_same) change_track(soundtrack, track);
    if (!track || mixer_plays_music(speaker->mixer)) return;
    if (state->is_theme) {
        state->has_finished_theme = true;
        state->finished_theme = track->started;
    } else if (!state->is_unplayable) {
        state->is_unplayable = !play_next(soundtrack, track, 0);
    }
}
