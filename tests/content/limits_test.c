// The limits on a map's files, from both sides. The large files are sparse, or all zeros.
#include "content/layers.h"
#include "fixture.h"
#include "support/files.h"

#include <unistd.h>

static const char over_a_member[] = "larger than the limit of 256 MiB";

static void set_size(const char *path, int64_t size) { cr_assert_eq(truncate(path, size), 0); }

static bool reads(const Content *content, const char *path, int32_t size, Error *error) {
    Bytes bytes = {0};
    bool is_whole = content_read(content, path, &bytes, error) && bytes.count == size;
    array_free(&bytes);
    return is_whole;
}

Test(limits, a_map_has_512_mib) {
    const char *map = write_map_archive("large.w3x", (Member){0});
    set_size(map, 512 << 20);
    cr_assert(load(NULL, map));
    set_size(map, (512 << 20) + 1);
    assert_refused(NULL, map, ERROR_INPUT, "large.w3x: larger than the limit of 512 MiB");
}

Test(limits, a_file_in_a_folder_has_256_mib) {
    const char *map = write_map_folder("map", 25, 0);
    set_size(scratch_file("map/fits.wav", span_of("")), 256 << 20);
    set_size(scratch_file("map/over.wav", span_of("")), (256 << 20) + 1);
    const Content *content = load(NULL, map);
    Error error;
    cr_assert(reads(content, "fits.wav", 256 << 20, &error));
    cr_assert(!reads(content, "over.wav", 0, &error) && strstr(error.message, over_a_member));
    set_size(scratch_path("map/war3map.doo"), (256 << 20) + 1);
    assert_refused(NULL, map, ERROR_INPUT, over_a_member);
}

Test(limits, a_file_in_an_archive_has_256_mib) {
    const char *map = write_map_archive("map.w3x", (Member){0});
    char *zeros = memory_new((256 << 20) + 1, 1);
    HANDLE archive;
    cr_assert(SFileOpenArchive(map, 0, 0, &archive));
    add_member(archive, (Member){"fits.wav", {zeros, 256 << 20}}, (ArchiveStyle){0});
    add_member(archive, (Member){"over.wav", {zeros, (256 << 20) + 1}}, (ArchiveStyle){0});
    cr_assert(SFileCloseArchive(archive));
    free(zeros);
    const Content *content = load(NULL, map);
    Error error;
    cr_assert(reads(content, "fits.wav", 256 << 20, &error), "%s", error.message);
    cr_assert(!reads(content, "over.wav", 0, &error) && strstr(error.message, over_a_member));
}

Test(limits, a_maps_script_has_64_mib) {
    const char *map = write_map_folder("map", 25, 0);
    set_size(scratch_path("map/war3map.j"), 64 << 20);
    cr_assert(load(NULL, map));
    set_size(scratch_path("map/war3map.j"), (64 << 20) + 1);
    assert_refused(NULL, map, ERROR_INPUT, "war3map.j: larger than the limit of 64 MiB");
}

static const char *write_terrain(int32_t width, int32_t height) {
    const char *map = write_map_folder("editor", 25, 0);
    Bytes terrain = {0}, pathing = {0};
    pack(&terrain, "ciciiciciiff", "W3E!", 11, "L", 0, 1, "Lgrs", 1, "CLgr", width + 1, height + 1, 0.0, 0.0);
    for (int32_t corner = 0; corner < (width + 1) * (height + 1); corner++)
        pack(&terrain, "hhbbb", 8192, 8192, 0, 0, 2);
    pack(&pathing, "ciii", "MP3W", 0, 4 * width, 4 * height);
    array_resize(&pathing, pathing.count + 16 * width * height);
    write_bytes("editor/war3map.w3e", terrain);
    write_bytes("editor/war3map.wpm", pathing);
    return map;
}

Test(limits, terrain_has_480_tiles_a_side) {
    cr_assert_eq(load(NULL, write_terrain(480, 480))->map.terrain.height, 480);
    assert_refused(NULL, write_terrain(481, 2), ERROR_INPUT, "480");
    assert_refused(NULL, write_terrain(2, 481), ERROR_INPUT, "480");
    cr_assert_eq(load(NULL, write_text_map("[Map]\nSize=480,480\n", NULL))->map.terrain.width, 480);
    assert_refused(NULL, write_text_map("[Map]\nSize=480,481\n", NULL), ERROR_INPUT, "1 to 480 tiles");
}

Test(limits, a_map_has_24_players) {
    const Content *content = load(NULL, write_text_map("[Map]\n[Players]\n23=Last\n", NULL));
    cr_assert(content->map.max_players == 24 && strcmp(content->map.players[23].name, "Last") == 0);
    assert_refused(NULL, write_text_map("[Map]\n[Players]\n24=One more\n", NULL), ERROR_INPUT, "23");
}
