// Every parser, given a truncated or corrupted file, either succeeds or says why not. The sanitizers watch its reads.
#include "art_samples.h"
#include "base/random.h"
#include "formats/doo.h"
#include "formats/fdf.h"
#include "formats/image.h"
#include "formats/mdx.h"
#include "formats/objects.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/slk.h"
#include "formats/tga.h"
#include "formats/w3e.h"
#include "formats/w3i.h"
#include "formats/wpm.h"
#include "formats/wts.h"
#include "samples.h"

enum { CORRUPTIONS = 2000 };

typedef bool Parser(Span bytes, Arena *arena, Error *error);

// On a heap copy of the exact size, so that one byte too far is caught.
static bool parse_copy(Parser *parse, const Bytes *sample, int32_t size, Random *corruption) {
    char *copy = memory_new((size_t)int_max(size, 1), 1);
    memcpy(copy, sample->items, (size_t)size);
    for (int32_t left = corruption && size ? 1 + random_below(corruption, 4) : 0; left > 0; left--) {
        uint8_t byte = random_below(corruption, 2) ? (uint8_t)random_next(corruption)
                                                   : sample->items[random_below(corruption, size)];
        copy[random_below(corruption, size)] = (char)byte;
    }
    Arena arena = {0};
    Error error = {0};
    bool ok = parse((Span){copy, (size_t)size}, &arena, &error);
    if (!ok && !(error.kind == ERROR_INPUT && error.message[0])) cr_assert_fail("failed without a cause");
    arena_free(&arena);
    free(copy);
    return ok;
}

// Returns how many of the truncations were accepted.
static int32_t damage(Parser *parse, Bytes sample) {
    cr_assert(parse_copy(parse, &sample, sample.count, NULL));
    int32_t accepted = 0;
    for (int32_t size = 0; size < sample.count; size++) accepted += parse_copy(parse, &sample, size, NULL);
    Random random = 1;
    for (int i = 0; i < CORRUPTIONS; i++) parse_copy(parse, &sample, sample.count, &random);
    array_free(&sample);
    return accepted;
}

static bool parse_w3i(Span bytes, Arena *arena, Error *error) { return w3i_parse(bytes, arena, &(W3i){0}, error); }
static bool parse_w3e(Span bytes, Arena *arena, Error *error) { return w3e_parse(bytes, arena, &(W3e){0}, error); }
static bool parse_wpm(Span bytes, UNUSED Arena *arena, Error *error) { return wpm_parse(bytes, &(Wpm){0}, error); }
static bool parse_tga(Span bytes, Arena *arena, Error *error) { return tga_parse(bytes, 256, arena, &(Tga){0}, error); }

static bool parse_doo(Span bytes, Arena *arena, Error *error) {
    DooEntries entries = {0};
    bool ok = doo_parse(bytes, arena, &entries, error);
    array_each (entry, &entries) {
        if (!isfinite(entry->position.x + entry->facing)) cr_assert_fail("a number is not finite");
    }
    array_free(&entries);
    return ok;
}

static bool parse_objects(Span bytes, UNUSED Arena *arena, Error *error) {
    ObjectData data = {0};
    bool ok = objects_parse(bytes, false, &data, error);
    objects_free(&data);
    return ok;
}

static void check_inside(Span part, Span whole) {
    if (part.size && (part.data < whole.data || part.data + part.size > whole.data + whole.size))
        cr_assert_fail("a span leaves its text");
}

static bool parse_texts(Span text, Arena *arena, Error *error) {
    Span rest = text, key, item;
    for (WtsEntry entry; wts_next(&rest, &entry);) check_inside(entry.text, text);
    for (rest = text; fdf_next_string(&rest, &key, &item);) check_inside(item, text);
    for (Profile profile = profile_open(text); profile_next(&profile);)
        while (profile_next_item(&profile.value, &item)) {
            check_inside(item, text);
            if (!isfinite(scan_number(item))) cr_assert_fail("a number is not finite");
        }
    Slk slk = {0};
    bool ok = slk_parse(text, arena, &slk, error);
    // A value with an escape is in the arena.
    for (int32_t i = 0; !arena->blocks && i < slk.cells.count; i++) check_inside(slk.cells.items[i].value, text);
    array_free(&slk.cells);
    return ok;
}

Test(damage, w3i) { cr_assert_gt(damage(parse_w3i, sample_w3i(33, 0, false)), 0); }
Test(damage, w3e) { cr_assert_eq(damage(parse_w3e, sample_w3e(12)), 0); }
Test(damage, wpm) { cr_assert_eq(damage(parse_wpm, sample_wpm()), 0); }
Test(damage, tga) { cr_assert_eq(damage(parse_tga, sample_tga()), 0); }
Test(damage, objects) { cr_assert_eq(damage(parse_objects, sample_unit_changes(3)), 0); }
// Only the eight bytes that list no terrain doodads may be missing.
Test(damage, doo) { cr_assert_eq(damage(parse_doo, sample_doo(8, false)), 8); }

Test(damage, text_formats) {
    Bytes text = {0};
    pack(&text, "c",
         "ID;P\r\nC;X1;Y1;K\"a;b\"\nC;X22;K-1.5e3\r[unit]\nTip=\"a,b\",9e9 // c\nSTRING 1\n{\nx\n}\nKEY \"y\",");
    cr_assert_gt(damage(parse_texts, text), 0);
}

static bool parse_mdx(Span bytes, Arena *arena, Error *error) { return mdx_parse(bytes, arena, &(Mdx){0}, error); }
static bool parse_image(Span bytes, Arena *arena, Error *error) {
    return image_parse(bytes, arena, &(Bitmap){0}, error);
}

Test(damage, models) {
    damage(parse_mdx, sample_mdx((SampleModel){.texture = "a.blp", .has_keys = true, .thrown = "b.mdl"}));
    damage(parse_mdx, sample_mdx((SampleModel){1100, .has_skin = true}));
    damage(parse_mdx, sample_mdx((SampleModel){1000, .has_particles = true, .has_ribbon = true}));
}

Test(damage, textures) {
    cr_assert_eq(damage(parse_image, sample_paletted_blp(4)), 0);
    cr_assert_eq(damage(parse_image, sample_dds("DXT5")), 0);
    cr_assert_eq(damage(parse_image, sample_dds("")), 0);
    damage(parse_image, sample_jpeg_blp((Color){1, 2, 3, 4}, 8));
}
