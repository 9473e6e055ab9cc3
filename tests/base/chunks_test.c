#include "base/chunks.h"

#include <criterion/criterion.h>

Test(chunks, no_memory_is_taken_for_a_size_that_a_frame_cannot_hold) {
    // A frame that claims 1 GiB, with one block of one byte.
    const char frame[] = "\x28\xB5\x2F\xFD\xA0\0\0\0\x40\x09\0\0x";
    Chunk chunk = {RAWCODE("GAME"), PACKED_ZSTD, 1 << 30, {frame, sizeof frame - 1}};
    Bytes contents = {0};
    Error error;
    cr_assert_not(chunk_unpack(&chunk, &contents, &error));
    cr_assert(strstr(error.message, "\"GAME\" cannot be unpacked") && contents.capacity == 0);
}

Test(chunks, what_packs_best_of_all_still_unpacks) {
    Bytes zeros = {0}, file = {0}, contents = {0};
    array_resize(&zeros, 16 << 20);
    chunks_begin(&file, "TEST");
    chunks_add(&file, "ZERO", span_of_bytes(&zeros));
    ChunkFile parsed;
    Error error;
    cr_assert(chunks_parse(span_of_bytes(&file), &parsed, &error));
    cr_assert(chunk_unpack(chunks_find(&parsed, "ZERO"), &contents, &error));
    cr_assert(span_equals(span_of_bytes(&contents), span_of_bytes(&zeros)));
    array_free(&parsed.chunks);
    array_free(&contents);
    array_free(&file);
    array_free(&zeros);
}
