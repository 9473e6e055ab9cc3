#include "client/sound/mixer.h"

#include "base/maths.h"
#include "formats/scan.h"
#include "formats/sound_length.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { CHANNEL_COUNT = 48, DISPENSABLE_CHANNELS = 20, BUFFER_FRAMES = 1024, FRAME_SIZE = 2 * sizeof(int16_t) };
// A clip is held decoded, at 10 MiB a minute however small its file is.
enum { MAX_CLIP_SECONDS = 600 };
// Each voice at another pitch holds a copy, up to four times as long.
enum { MAX_REPITCHED_SECONDS = 30 };

typedef struct Channel {
    Voice voice;
    Mix_Chunk chunk; // borrows its samples
    Clip repitched;
} Channel;

struct Mixer {
    Channel channels[CHANNEL_COUNT];
    Voice last_voice;
    Mix_Music *music;
    Bytes music_file; // decoded as it plays
};

static int milliseconds(float seconds) { return float_to_int(seconds * 1000); }

Mixer *mixer_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    return memory_new(1, sizeof(Mixer));
}

void mixer_close(Mixer *mixer) {
    if (!mixer) return;
    mixer_silence(mixer);
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) free(mixer->channels[i].repitched.frames);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(mixer);
}

// SDL_mixer would hand anything else to its players of MIDI and tracker modules, which no map has a use for.
static bool is_known_format(Span bytes) {
    return span_starts_with(bytes, "RIFF") || span_starts_with(bytes, "fLaC") || span_starts_with(bytes, "OggS") ||
           span_starts_with(bytes, "ID3") ||
           (bytes.size >= 2 && (uint8_t)bytes.data[0] == 0xFF && (bytes.data[1] & 0xE6) == 0xE2);
}

// A WAV file states its rate twice, and SDL goes by the other one than sound_length.c.
static bool is_too_long(Span bytes) {
    if (!span_starts_with(bytes, "RIFF")) return sound_length_milliseconds(bytes) > MAX_CLIP_SECONDS * 1000;
    SDL_AudioSpec form;
    uint8_t *samples;
    uint32_t size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true, &form, &samples, &size)) return false;
    SDL_FreeWAV(samples);
    return size > (uint64_t)MAX_CLIP_SECONDS * form.freq * form.channels * SDL_AUDIO_BITSIZE(form.format) / 8;
}

Clip mixer_decode(Span bytes) {
    if (!is_known_format(bytes) || is_too_long(bytes)) return (Clip){0};
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
    if (!chunk) return (Clip){0};
    Clip clip = {memory_new(chunk->alen / FRAME_SIZE + 1, FRAME_SIZE), (int32_t)(chunk->alen / FRAME_SIZE)};
    memcpy(clip.frames, chunk->abuf, (size_t)clip.frame_count * FRAME_SIZE);
    Mix_FreeChunk(chunk);
    return clip;
}

// SDL_mixer has no pitch of its own.
static void repitch(Clip *to, const Clip *from, float pitch) {
    to->frame_count = (int32_t)((double)(from->frame_count - 1) / pitch);
    to->frames = memory_resize(to->frames, (size_t)to->frame_count + 1, FRAME_SIZE);
    for (int32_t i = 0; i < to->frame_count; i++) {
        double at = (double)i * pitch;
        const int16_t *before = from->frames[(int32_t)at], *after = from->frames[(int32_t)at + 1];
        for (int32_t side = 0; side < 2; side++)
            to->frames[i][side] = (int16_t)(before[side] + (after[side] - before[side]) * (at - floor(at)));
    }
}

static void set_gains(int32_t channel, Gains gains) {
    Mix_SetPanning(channel, (uint8_t)(float_clamp(gains.left, 0, 1) * 255),
                   (uint8_t)(float_clamp(gains.right, 0, 1) * 255));
}

Voice mixer_play(Mixer *mixer, const Clip *clip, Playback playback) {
    int32_t index = 0, limit = playback.is_dispensable ? DISPENSABLE_CHANNELS : CHANNEL_COUNT;
    while (index < limit && Mix_Playing(index)) index++;
    if (index == limit || clip->frame_count < 2) return 0;

    Channel *channel = &mixer->channels[index];
    if (playback.pitch != 1 && clip->frame_count <= MAX_REPITCHED_SECONDS * SAMPLE_RATE) {
        repitch(&channel->repitched, clip, float_clamp(playback.pitch, 0.25F, 4));
        clip = &channel->repitched;
    }
    int32_t skipped = playback.loops ? 0 : int_max(float_to_int(playback.skip * SAMPLE_RATE), 0);
    if (skipped >= clip->frame_count) return 0;
    channel->chunk = (Mix_Chunk){.abuf = (uint8_t *)(clip->frames + skipped),
                                 .alen = (uint32_t)(clip->frame_count - skipped) * FRAME_SIZE,
                                 .volume = MIX_MAX_VOLUME};
    Mix_Volume(index, MIX_MAX_VOLUME);
    set_gains(index, playback.gains);
    int loops = playback.loops ? -1 : 0, fade = milliseconds(playback.fade_in);
    int played = fade > 0 ? Mix_FadeInChannel(index, &channel->chunk, loops, fade)
                          : Mix_PlayChannel(index, &channel->chunk, loops);
    return channel->voice = played < 0 ? 0 : ++mixer->last_voice;
}

// Negative when it has ended.
static int32_t channel_of(const Mixer *mixer, Voice voice) {
    for (int32_t i = 0; voice && i < CHANNEL_COUNT; i++)
        if (mixer->channels[i].voice == voice) return Mix_Playing(i) ? i : -1;
    return -1;
}

bool mixer_is_playing(const Mixer *mixer, Voice voice) { return channel_of(mixer, voice) >= 0; }

void mixer_set_gains(const Mixer *mixer, Voice voice, Gains gains) {
    int32_t channel = channel_of(mixer, voice);
    if (channel >= 0) set_gains(channel, gains);
}

void mixer_stop(const Mixer *mixer, Voice voice, float fade_seconds) {
    int32_t channel = channel_of(mixer, voice);
    if (channel >= 0 && (fade_seconds <= 0 || !Mix_FadeOutChannel(channel, milliseconds(fade_seconds))))
        Mix_HaltChannel(channel);
}

static void drop_music(Mixer *mixer) {
    // Freeing would otherwise wait for a fade to end.
    Mix_HaltMusic();
    if (mixer->music) Mix_FreeMusic(mixer->music);
    mixer->music = NULL;
    array_free(&mixer->music_file);
}

void mixer_silence(Mixer *mixer) {
    Mix_HaltChannel(-1);
    drop_music(mixer);
}

bool mixer_play_music(Mixer *mixer, Bytes *file, float skip, float fade_in) {
    drop_music(mixer);
    mixer->music_file = *file;
    *file = (Bytes){0};
    if (!is_known_format(span_of_bytes(&mixer->music_file))) return false;
    mixer->music = Mix_LoadMUS_RW(SDL_RWFromConstMem(mixer->music_file.items, mixer->music_file.count), true);
    if (!mixer->music) return false;
    return Mix_FadeInMusicPos(mixer->music, 1, milliseconds(fade_in), skip) == 0 || Mix_PlayMusic(mixer->music, 1) == 0;
}

bool mixer_plays_music(const Mixer *mixer) { return mixer->music && Mix_PlayingMusic(); }

void mixer_set_music_gain(UNUSED const Mixer *mixer, float gain) {
    Mix_VolumeMusic((int)(float_clamp(gain, 0, 1) * MIX_MAX_VOLUME));
}

void mixer_stop_music(const Mixer *mixer, float fade_seconds) {
    if (mixer->music && (fade_seconds <= 0 || !Mix_FadeOutMusic(milliseconds(fade_seconds)))) Mix_HaltMusic();
}
