// SDL's dummy device mixes like a real one, so these listen to what would have come out.
#include "client/sound/soundtrack.h"
#include "support/games.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { USUAL_RATE = 8000 };

static TestGame test;
static Match match;
static Controls controls;
static Mixer *mixer;
static Soundtrack *soundtrack;
static SDL_atomic_t peaks[2], buffers;

static void measure(UNUSED void *user, uint8_t *stream, int size) {
    const int16_t *samples = (const int16_t *)stream;
    for (int i = 0; i < size / 2; i++)
        if (abs(samples[i]) > SDL_AtomicGet(&peaks[i % 2])) SDL_AtomicSet(&peaks[i % 2], abs(samples[i]));
    SDL_AtomicIncRef(&buffers);
}

static void wait_for_buffers(int count) {
    for (int end = SDL_AtomicGet(&buffers) + count; SDL_AtomicGet(&buffers) < end;) SDL_Delay(2);
}

// The loudest sample on each side, from 0 to 1, of a frame of the game and the buffers after it.
static Gains listen(Volumes volumes) {
    Viewpoint viewpoint =
        viewpoint_make((Lens){{0, -900, 1400}, .vertical_angle = 0.7F, .near = 50, .far = 5000}, 800, 600);
    soundtrack_update(soundtrack, &viewpoint, &controls, volumes);
    wait_for_buffers(1);
    SDL_AtomicSet(&peaks[0], 0);
    SDL_AtomicSet(&peaks[1], 0);
    wait_for_buffers(2);
    return (Gains){(float)SDL_AtomicGet(&peaks[0]) / INT16_MAX, (float)SDL_AtomicGet(&peaks[1]) / INT16_MAX};
}

// A square wave at half of full scale, as 8-bit mono: twenty seconds of it at the usual rate.
static Bytes wave_at(uint32_t rate) {
    enum { COUNT = 20 * USUAL_RATE };
    const uint32_t header[] = {0x46464952, 36 + COUNT, 0x45564157, 0x20746D66, 16,   0x00010001,
                               rate,       USUAL_RATE, 0x00080001, 0x61746164, COUNT};
    Bytes file = {0};
    bytes_append(&file, header, sizeof header);
    for (int32_t i = 0; i < COUNT; i++) array_push(&file, i / 20 % 2 ? 192 : 64);
    return file;
}

static void put_wave(const char *name) {
    Bytes file = wave_at(USUAL_RATE);
    scratch_file(name, span_of_bytes(&file));
    array_free(&file);
}

static void start(const char *main_body) {
    char *script = text_format(
        "globals\nsound s = null\nendglobals\nfunction main takes nothing returns nothing\n%s\nendfunction\n"
        "function config takes nothing returns nothing\ncall SetPlayerController(Player(0), "
        "MAP_CONTROL_USER)\nendfunction\n",
        main_body);
    scratch_file("map/war3map.j", span_of(script));
    free(script);
    scratch_file("map/map.txt", span_of("[Map]\nName=Sounds\n[Players]\n0=One\n"));
    scratch_file("map/terrain.txt", span_of("........\n........\n........\n........\n"));
    scratch_file("map/broken.wav", span_of("RIFF and nothing more"));
    scratch_file(
        "map/UI/SoundInfo/UISounds.slk",
        span_of("ID;P\nC;X1;Y1;K\"SoundName\"\nC;X2;K\"FileNames\"\nC;X3;K\"DirectoryBase\"\nC;X4;K\"Volume\"\n"
                "C;X1;Y2;K\"Hum\"\nC;X2;K\"hum.wav\"\nC;X3;K\"Noise\\\"\nC;X4;K32\nE\n"));
    put_wave("map/Noise/hum.wav");
    test_game_start(&test, scratch_path("map"), NULL, (GameOptions){0});
    cr_assert_eq(test.report.errors.count, 0);
    match = match_of(test.game);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    mixer = mixer_open();
    cr_assert(mixer);
    Mix_SetPostMix(measure, NULL);
    soundtrack = soundtrack_create(mixer, &match);
}

static void tear_down(void) {
    soundtrack_free(soundtrack);
    mixer_close(mixer);
    controls_free(&controls);
    if (test.game) test_game_free(&test);
    SDL_Quit();
}

TestSuite(sound, .fini = tear_down, .timeout = 60);

static const Volumes full = {1, 1};
static Sound *first_sound(void) { return pool_at(&test.game->stage.audio.sounds, 0); }

Test(sound, a_placed_sound_comes_from_its_side_and_fades_with_distance) {
    start("set s = CreateSound(\"Noise\\\\hum.mp3\", false, true, false, 10, 10, \"\")\ncall SetSoundPosition(s, 600, "
          "0, 0)\ncall StartSound(s)");
    Gains near = listen(full);
    cr_assert(near.right > 0.4F && near.left < near.right * 0.8F, "%g, %g", near.left, near.right);
    first_sound()->source.position.x = -1800;
    Gains far = listen(full);
    cr_assert(far.left > far.right && far.left < near.right / 2);
    first_sound()->is_on = false;
    cr_assert_eq(listen(full).left, 0);
}

Test(sound, a_label_gives_file_and_volume_and_the_setting_scales_it) {
    start("call StartSound(CreateSoundFromLabel(\"hum\", false, false, false, 10, 10))");
    float loud = listen(full).left, soft = listen((Volumes){0.5F, 1}).left;
    cr_assert(loud > 0.1F && loud < 0.17F, "%g", loud);
    cr_assert_float_eq(soft, loud / 2, 0.02F);
}

Test(sound, music_skips_what_is_missing_and_stops_when_told) {
    start("call PlayMusic(\"absent.mp3;broken.wav;Noise\\\\hum.wav\")");
    cr_assert(listen((Volumes){0, 1}).left > 0.4F);
    cr_assert_eq(listen((Volumes){1, 0}).left, 0);
    test.game->stage.audio.music_is_stopped = true;
    cr_assert_eq(listen(full).left, 0);
}

Test(sound, a_broken_file_gets_one_note) {
    start("call StartSound(CreateSound(\"broken.wav\", true, false, false, 10, 10, \"\"))");
    listen(full);
    cr_assert_eq(listen(full).left, 0);
    cr_assert(soundtrack->speaker.notes.count == 1 && strstr(soundtrack->speaker.notes.items[0], "broken.wav"));
}

Test(sound, a_small_file_that_would_decode_to_a_huge_clip_is_refused) {
    start("");
    Bytes slow = wave_at(250), usual = wave_at(USUAL_RATE);
    cr_assert_eq(mixer_decode(span_of_bytes(&slow)).frame_count, 0);
    Clip clip = mixer_decode(span_of_bytes(&usual));
    cr_assert_gt(clip.frame_count, 19 * SAMPLE_RATE);
    free(clip.frames);
    array_free(&slow);
    array_free(&usual);
}

Test(sound, a_unit_without_a_voice_answers_with_a_stand_in) {
    start("");
    controls_select(&controls, &match, &spawn(test.game, 0, "kswd", 0, 0)->widget.id, 1, false);
    listen(full);
    cr_assert(soundtrack->answer && controls.cue == CUE_NONE);
}

Test(sound, a_button_clicks_and_the_selected_unit_keeps_quiet) {
    start("");
    controls_select(&controls, &match, &spawn(test.game, 0, "kswd", 0, 0)->widget.id, 1, false);
    controls.cue = CUE_CLICKED;
    listen(full);
    cr_assert(!soundtrack->answer && soundtrack->speaker.tones[TONE_ORDER].frames);
}

Test(sound, files_are_decoded_only_up_to_the_limit_for_all_of_them) {
    start("call StartSound(CreateSound(\"Noise\\\\hum.wav\", false, false, false, 10, 10, \"\"))\n"
          "call StartSound(CreateSound(\"Noise\\\\hum.mp3\", false, false, false, 10, 10, \"\"))");
    Speaker *speaker = &soundtrack->speaker;
    speaker->decoded_frames = MAX_DECODED_FRAMES - 1;
    listen(full);
    cr_assert_eq(speaker->clips.count, 1);
    cr_assert(speaker->notes.count == 1 && strstr(speaker->notes.items[0], "1 GiB"));
}

Test(sound, a_long_clip_is_not_copied_to_change_its_pitch) {
    start("");
    Clip clip = {memory_new(40 * (size_t)SAMPLE_RATE, sizeof *clip.frames), 20 * SAMPLE_RATE};
    // At this pitch either would be over by then.
    Playback late = {.pitch = 4, .skip = 15};
    cr_assert_eq(mixer_play(mixer, &clip, late), 0);
    clip.frame_count *= 2;
    cr_assert_neq(mixer_play(mixer, &clip, late), 0);
    mixer_silence(mixer);
    free(clip.frames);
}

Test(sound, every_stand_in_is_audible_and_does_not_clip) {
    for (Tone tone = TONE_NONE + 1; tone < TONE_COUNT; tone++) {
        Clip clip = tone_make(tone);
        int32_t peak = 0;
        for (int32_t i = 0; i < clip.frame_count; i++) peak = int_max(peak, abs(clip.frames[i][0]));
        cr_assert(peak > 1000 && peak < INT16_MAX, "tone %d peaks at %d", tone, peak);
        free(clip.frames);
    }
}

Test(sound, no_device_is_no_error) {
    setenv("SDL_AUDIODRIVER", "none-such", true);
    cr_assert_null(soundtrack_create(mixer_open(), &match));
    controls.cue = CUE_ORDERED;
    soundtrack_update(NULL, NULL, &controls, full);
    cr_assert_eq(controls.cue, CUE_NONE);
}

Test(sound, a_cone_is_quieter_from_behind) {
    start("set s = CreateSound(\"Noise\\\\hum.wav\", false, true, false, 10, 10, \"\")\ncall SetSoundPosition(s, 0, "
          "300, 0)\n"
          "call SetSoundConeAngles(s, 60, 120, 32)\ncall SetSoundConeOrientation(s, 0, -1, 0)\ncall StartSound(s)");
    float ahead = listen(full).left;
    first_sound()->source.cone_direction.y = 1;
    cr_assert_float_eq(listen(full).left, ahead / 4, 0.02F);
}

Test(sound, a_script_measures_the_maps_own_file) {
    start("call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, GetSoundFileDuration(\"noise/hum.wav\") + "
          "GetSoundFileDuration(\"broken.wav\"))");
    cr_assert_eq(match.viewer->states[STATE_GOLD], 20000);
}
