#include "client/sound/speaker.h"

#define USUAL_MIN_DISTANCE 700.0F
#define USUAL_CUTOFF 2600.0F
// A sound this far to one side is as far over as it gets, and the other ear still hears this share of it.
#define PAN_DISTANCE 1400.0F
#define FAR_EAR_SHARE 0.25F

void speaker_open(Speaker *speaker, Mixer *mixer, const Content *content, const Audio *audio) {
    *speaker = (Speaker){mixer, content, audio, .volumes = {1, 1}, .rightward = {1, 0}, .clip_by_path.any_case = true};
    catalog_load(&speaker->catalog, content);
}

void speaker_close(Speaker *speaker) {
    mixer_silence(speaker->mixer);
    array_each (clip, &speaker->clips) free(clip->frames);
    for (int32_t i = 0; i < TONE_COUNT; i++) free(speaker->tones[i].frames);
    array_each (note, &speaker->notes) free(*note);
    array_free(&speaker->notes);
    array_free(&speaker->clips);
    name_lookup_free(&speaker->clip_by_path);
    catalog_free(&speaker->catalog);
    arena_free(&speaker->arena);
}

Gains speaker_gains(const Speaker *speaker, Source source) {
    float gain = source.volume * speaker->volumes.effects * speaker->audio->group_volumes[source.group];
    if (!source.is_placed) return (Gains){gain, gain};
    Vec2 offset = vec2_sub(source.position, speaker->ear);
    float near = source.min_distance > 0 ? source.min_distance : USUAL_MIN_DISTANCE;
    float far = float_max(source.cutoff > 0 ? source.cutoff : USUAL_CUTOFF, near + 1);
    float nearness = float_clamp((far - vec2_length(offset)) / (far - near), 0, 1);
    float pan = float_clamp(vec2_dot(offset, speaker->rightward) / PAN_DISTANCE, -1, 1) * (1 - FAR_EAR_SHARE);
    gain *= nearness * nearness;
    return (Gains){gain * float_min(1 - pan, 1), gain * float_min(1 + pan, 1)};
}

bool speaker_read(const Speaker *speaker, Span path, Bytes *contents) {
    static const char *const extensions[] = {NULL, ".wav", ".mp3", ".flac", ".ogg"};
    if (!path.data) return false;
    const char *dot = memrchr(path.data, '.', path.size);
    bool is_read = false;
    for (int32_t i = 0; !is_read && i < COUNT_OF(extensions); i++) {
        Span stem = {path.data, dot && extensions[i] ? (size_t)(dot - path.data) : path.size};
        char *tried = text_format("%.*s%s", SPAN_ARGS(stem), text_or_empty(extensions[i]));
        Error absent;
        is_read = content_read(speaker->content, tried, contents, &absent);
        free(tried);
    }
    return is_read;
}

static Clip clip_of_file(Speaker *speaker, const char *path) {
    int32_t index = name_lookup_get(&speaker->clip_by_path, span_of(path));
    if (index != NOT_FOUND) return speaker->clips.items[index];
    if (speaker->decoded_frames >= MAX_DECODED_FRAMES) return (Clip){0};
    Bytes file = {0};
    bool exists = speaker_read(speaker, span_of(path), &file);
    Clip clip = exists ? mixer_decode(span_of_bytes(&file)) : (Clip){0};
    if (exists && !clip.frame_count)
        array_push(&speaker->notes,
                   text_format("%s: not a sound that can be decoded, or longer than 10 minutes", path));
    name_lookup_put(&speaker->clip_by_path, span_of(arena_text(&speaker->arena, span_of(path))), speaker->clips.count);
    array_push(&speaker->clips, clip);
    speaker->decoded_frames += clip.frame_count;
    if (speaker->decoded_frames >= MAX_DECODED_FRAMES)
        array_push(&speaker->notes, text_format("sounds take more than 1 GiB; no more files are played"));
    array_free(&file);
    return clip;
}

static Clip clip_of_row(Speaker *speaker, const SoundRow *row) {
    Span rest = span_of(row->files), file, chosen = {"", 0};
    for (int32_t seen = 1; span_split(&rest, ',', &file); seen++)
        if (random_below(&speaker->random, seen) == 0) chosen = span_trim(file);
    bool needs_slash = *row->folder && !text_ends_with_any_case(row->folder, "\\");
    char *path = text_format("%s%s%.*s", row->folder, needs_slash ? "\\" : "", SPAN_ARGS(chosen));
    Clip clip = clip_of_file(speaker, path);
    free(path);
    return clip;
}

static Clip clip_of_tone(Speaker *speaker, Tone tone) {
    if (!speaker->tones[tone].frames) speaker->tones[tone] = tone_make(tone);
    return speaker->tones[tone];
}

Voice speaker_play(Speaker *speaker, SoundChoice choice, Source *source, Playback playback) {
    const SoundRow *row = catalog_row(&speaker->catalog, choice.label);
    if (row) {
        source->volume *= row->volume;
        if (source->min_distance <= 0) source->min_distance = row->min_distance;
        if (source->cutoff <= 0) source->cutoff = row->cutoff;
    }
    playback.gains = speaker_gains(speaker, *source);
    if (playback.is_dispensable && playback.gains.left + playback.gains.right < 0.02F) return 0;

    Clip clip = choice.file && *choice.file ? clip_of_file(speaker, choice.file) : (Clip){0};
    if (!clip.frame_count && row) clip = clip_of_row(speaker, row);
    float variance = row ? row->pitch_variance : 0;
    playback.pitch = (choice.pitch > 0 ? choice.pitch : 1) * (row ? row->pitch : 1);
    if (!clip.frame_count) {
        clip = clip_of_tone(speaker, choice.stand_in);
        // The same blow a hundred times over would grate.
        variance = source->is_placed ? 0.15F : 0;
    }
    playback.pitch += variance * (2 * random_fraction(&speaker->random) - 1);
    return mixer_play(speaker->mixer, &clip, playback);
}
