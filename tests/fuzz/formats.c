// Each parser of src/formats alone, held to what its header promises. Models are in client.c.
#include "base/encoding.h"
#include "base/text_file.h"
#include "formats/art_samples.h"
#include "formats/doo.h"
#include "formats/fdf.h"
#include "formats/image_codecs.h"
#include "formats/objects.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/slk.h"
#include "formats/sound_length.h"
#include "formats/tga.h"
#include "formats/w3e.h"
#include "formats/w3f.h"
#include "formats/w3i.h"
#include "formats/wpm.h"
#include "formats/wts.h"
#include "fuzz/formats_archive.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"

enum { SMALL = 4096, ROUNDS = 5000 };

static void check_number(Span value) {
    require(isfinite(scan_number(value)));
    scan_integer(value);
}

static void run_slk(Span input) {
    Slk slk = {0};
    Arena arena = {0};
    Error error = {0};
    if (require_cause(slk_parse(input, &arena, &slk, &error), &error)) {
        require(slk.column_count <= SLK_MAX_COLUMNS && slk.row_count <= SLK_MAX_ROWS);
        array_each (cell, &slk.cells) {
            require(cell->column >= 0 && cell->column < slk.column_count);
            require(cell->row >= 0 && cell->row < slk.row_count);
            touch(cell->value.data, cell->value.size, 1);
            check_number(cell->value);
        }
    }
    array_free(&slk.cells);
    arena_free(&arena);
}

static void run_text(Span input) {
    Bytes text = {0};
    Error error = {0};
    bytes_append(&text, input.data, input.size);
    if (require_cause(text_file_clean(&text, SMALL, &error), &error)) {
        require(text.count <= SMALL);
        bool is_code_page = code_page_is_used(span_of_bytes(&text));
        code_page_decode(&text);
        require(!is_code_page || utf8_is_valid(span_of_bytes(&text)));
        array_push(&text, 0);
        free(code_page_encode((const char *)text.items));
    }
    array_free(&text);
}

static void run_profile(Span input) {
    Error error = {0};
    require_cause(profile_check(input, &error), &error);
    for (Profile profile = profile_open(input); profile_next(&profile);) {
        require_inside(profile.section, input);
        require_inside(profile.key, input);
        require_inside(profile_text(profile.value), input);
        for (Span item; profile_next_item(&profile.value, &item);) {
            require_inside(item, input);
            check_number(item);
        }
    }
}

static void run_wts(Span input) {
    Span rest = input;
    for (WtsEntry entry; wts_next(&rest, &entry);) require_inside(entry.text, input);
}

static void run_fdf(Span input) {
    for (Span rest = input, key, text; fdf_next_string(&rest, &key, &text);) {
        require_inside(key, input);
        require_inside(text, input);
    }
}

static void check_item_sets(ItemSets sets) {
    for (int32_t i = 0; i < sets.count; i++)
        touch(sets.items[i].items, (size_t)sets.items[i].count, sizeof(ItemChance));
}

static void run_w3i(Span input) {
    Arena arena = {0};
    W3i info = {0};
    Error error = {0};
    if (require_cause(w3i_parse(input, &arena, &info, &error), &error)) {
        const Span texts[] = {info.name,          info.author,           info.description,
                              info.loading_title, info.loading_subtitle, info.loading_text};
        for (int32_t i = 0; i < COUNT_OF(texts); i++) require_inside(texts[i], input);
        for (int32_t i = 0; i < info.player_count; i++) require_inside(info.players[i].name, input);
        for (int32_t i = 0; i < info.item_table_count; i++) check_item_sets(info.item_tables[i].sets);
    }
    arena_free(&arena);
}

static void run_w3e(Span input) {
    Arena arena = {0};
    W3e terrain = {0};
    Error error = {0};
    if (require_cause(w3e_parse(input, &arena, &terrain, &error), &error)) {
        require(terrain.width > 0 && terrain.width <= MAX_TERRAIN_TILES);
        require(terrain.height > 0 && terrain.height <= MAX_TERRAIN_TILES);
        require(isfinite(terrain.origin.x + terrain.origin.y));
        touch(terrain.ground_types, (size_t)terrain.ground_type_count, sizeof(Rawcode));
        touch(terrain.cliff_types, (size_t)terrain.cliff_type_count, sizeof(Rawcode));
        for (int32_t i = 0; i < (terrain.width + 1) * (terrain.height + 1); i++)
            require(isfinite(terrain.corners[i].height + terrain.corners[i].water_height));
    }
    arena_free(&arena);
}

static void run_wpm(Span input) {
    Wpm pathing = {0};
    Error error = {0};
    if (!require_cause(wpm_parse(input, &pathing, &error), &error)) return;
    require(pathing.cells.size == (size_t)pathing.width * pathing.height);
    require_inside(pathing.cells, input);
}

static void run_doo(Span input) {
    Arena arena = {0};
    DooEntries entries = {0};
    Error error = {0};
    if (require_cause(doo_parse(input, &arena, &entries, &error), &error))
        array_each (entry, &entries) {
            require(isfinite(entry->position.x + entry->position.y + entry->z + entry->facing));
            require(isfinite(entry->scale[0] + entry->scale[1] + entry->scale[2]));
            check_item_sets(entry->drops);
        }
    array_free(&entries);
    arena_free(&arena);
}

static void run_objects(Span input) {
    for (int has_levels = 0; has_levels < 2; has_levels++) {
        ObjectData data = {0};
        Error error = {0};
        if (require_cause(objects_parse(input, has_levels, &data, &error), &error)) {
            array_each (object, &data.objects)
                require(object->first_change + object->change_count <= data.changes.count);
            array_each (change, &data.changes) {
                require(isfinite(change->real));
                require_inside(change->text, input);
            }
        }
        objects_free(&data);
    }
}

static void run_w3f(Span input) {
    W3f info = {0};
    Error error = {0};
    if (require_cause(w3f_parse(input, &info, &error), &error)) {
        require_inside(info.description, input);
        array_each (button, &info.buttons) require_inside(button->map, input);
    }
    array_free(&info.buttons);
}

static void run_sound(Span input) { require(sound_length_milliseconds(input) >= 0); }

static void check_image(bool (*parse)(Span, Arena *, Bitmap *, Error *), Span input) {
    Arena arena = {0};
    Bitmap bitmap = {0};
    Error error = {0};
    if (require_cause(parse(input, &arena, &bitmap, &error), &error)) {
        require(bitmap.width > 0 && bitmap.width <= MAX_IMAGE_SIDE);
        require(bitmap.height > 0 && bitmap.height <= MAX_IMAGE_SIDE);
        touch(&bitmap.pixels[bitmap.width * bitmap.height - 1], 1, sizeof(Color));
    }
    arena_free(&arena);
}

static void run_blp(Span input) { check_image(blp_parse, input); }
static void run_dds(Span input) { check_image(dds_parse, input); }
// The other two begin with a mark, which leaves them to their own targets.
static void run_tga(Span input) {
    if (!span_starts_with(input, "BLP") && !span_starts_with(input, "DDS")) check_image(image_parse, input);
}

static void seed_slk(Seeds *seeds) { seeds_add_span(seeds, span_of(SAMPLE_SLK)); }
static void seed_profile(Seeds *seeds) { seeds_add_files(seeds, "tests/maps/*/Units/Items.txt"); }
static void seed_wts(Seeds *seeds) { seeds_add_span(seeds, span_of(SAMPLE_WTS)); }
static void seed_fdf(Seeds *seeds) { seeds_add_span(seeds, span_of(SAMPLE_FDF)); }
static void seed_wpm(Seeds *seeds) { seeds_add(seeds, sample_wpm()); }

static void seed_text(Seeds *seeds) {
    static const char wide[] = "\xFF\xFE"
                               "a\0\r\0\n\0\x3D\xD8\0\xDE";
    seeds_add_span(seeds, span_of(SAMPLE_WTS));
    seeds_add_span(seeds, span_of("caf\xE9\r\x80\x1A"));
    seeds_add_span(seeds, (Span){wide, sizeof wide - 1});
}

static void seed_w3i(Seeds *seeds) {
    for (int version = 18; version <= 33; version++) seeds_add(seeds, sample_w3i(version, 0, false));
}

static void seed_w3e(Seeds *seeds) {
    for (int version = 11; version <= 12; version++) seeds_add(seeds, sample_w3e(version));
}

static void seed_doo(Seeds *seeds) {
    for (int i = 0; i < 3; i++) seeds_add(seeds, sample_doo(i ? 8 : 7, i == 2));
}

static void seed_objects(Seeds *seeds) {
    for (int version = 1; version <= 3; version++) seeds_add(seeds, sample_unit_changes(version));
    seeds_add(seeds, sample_levelled_changes("Acls", "acdn"));
}

static void seed_w3f(Seeds *seeds) {
    for (int version = 1; version <= 2; version++) seeds_add(seeds, sample_w3f(version));
}

static void seed_sound(Seeds *seeds) {
    Bytes mp3 = {0}, flac = {0}, wav = {0};
    pack(&mp3, "cbzbzbbbzbbbz", "ID3", 3, 5, 4, 4, 0xFF, 0xFB, 0x14, 93, 0xFF, 0xFB, 0x14, 93);
    pack(&flac, "czbzii", "fLaC", 3, 0x22, 10, (int)0xF000B80B, 0x40190100);
    pack(&wav, "ciccihhiihhciz", "RIFF", 40, "WAVE", "fmt ", 16, 1, 1, 8, 8, 1, 8, "data", 4, 4);
    seeds_add(seeds, mp3);
    seeds_add(seeds, flac);
    seeds_add(seeds, wav);
}

static void seed_blp(Seeds *seeds) {
    static const int alpha_bits[] = {0, 1, 4, 8};
    for (int32_t i = 0; i < COUNT_OF(alpha_bits); i++) seeds_add(seeds, sample_paletted_blp(alpha_bits[i]));
    seeds_add(seeds, sample_jpeg_blp((Color){200, 100, 50, 25}, 8));
}

static void seed_dds(Seeds *seeds) {
    static const char *const kinds[] = {"", "DXT1", "DXT3", "DXT5"};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) seeds_add(seeds, sample_dds(kinds[i]));
}

static void seed_tga(Seeds *seeds) {
    seeds_add(seeds, sample_tga());
    seeds_add(seeds, sample_tall_tga());
}

#define FORMAT(format) \
    { .name = #format, .run = run_##format, .seed = seed_##format, .max_size = SMALL, .rounds = ROUNDS }

const FuzzTarget fuzz_targets[] = {
    FORMAT(mpq), FORMAT(text), FORMAT(slk), FORMAT(profile), FORMAT(wts), FORMAT(fdf),   FORMAT(w3i),
    FORMAT(w3e), FORMAT(wpm),  FORMAT(doo), FORMAT(objects), FORMAT(w3f), FORMAT(sound), FORMAT(blp),
    FORMAT(dds), FORMAT(tga),  {0},
};
