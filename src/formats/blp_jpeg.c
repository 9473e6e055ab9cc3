#include "formats/image_codecs.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

// A progressive stream keeps two bytes for each sample, and a scan of a few bytes may rework them all.
enum { MAX_SCANS = 64, MAX_MEMORY = 9 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE };

typedef struct Decoder {
    struct jpeg_decompress_struct jpeg; // first, so that the callbacks can find the rest
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
} Decoder;

static void escape(j_common_ptr jpeg) { longjmp(((Decoder *)jpeg)->escape, 1); }

// libjpeg would print each warning and make up the pixels that it lacks. The other warnings cost no pixel.
static void take_warning(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) escape(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
    if (((j_decompress_ptr)jpeg)->input_scan_number > MAX_SCANS) escape(jpeg);
}

// The stream's own size may differ from the container's: the game crops it, or leaves the rest empty.
static void read_rows(struct jpeg_decompress_struct *jpeg, Bitmap *bitmap) {
    int channels = jpeg->output_components;
    JSAMPARRAY rows = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * channels, 1);
    int32_t width = int_min(bitmap->width, (int32_t)jpeg->output_width);
    for (int32_t y = 0; y < int_min(bitmap->height, (int32_t)jpeg->output_height); y++) {
        jpeg_read_scanlines(jpeg, rows, 1);
        const JSAMPLE *in = rows[0];
        for (int32_t x = 0; x < width; x++, in += channels)
            bitmap->pixels[y * bitmap->width + x] = channels < 3
                                                        ? (Color){in[0], in[0], in[0], 255}
                                                        : (Color){in[2], in[1], in[0], channels > 3 ? in[3] : 255};
    }
}

static bool decode(Decoder *decoder, Span bytes, Bitmap *bitmap, Error *error) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape)) {
        if (jpeg->input_scan_number > MAX_SCANS)
            return error_set(error, ERROR_INPUT, "its JPEG data has more than the limit of %d scans", MAX_SCANS);
        char cause[JMSG_LENGTH_MAX];
        decoder->errors.format_message((j_common_ptr)jpeg, cause);
        return error_set(error, ERROR_INPUT, "damaged JPEG data: %s", cause);
    }
    jpeg_create_decompress(jpeg);
    jpeg->mem->max_memory_to_use = MAX_MEMORY;
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)bytes.data, bytes.size);
    jpeg_read_header(jpeg, TRUE);
    if (!image_check_size(jpeg->image_width, jpeg->image_height, error)) return false;
    if (jpeg->num_components > 4) return error_set(error, ERROR_INPUT, "its JPEG data has more than 4 channels");
    jpeg->jpeg_color_space = jpeg->out_color_space = JCS_UNKNOWN;
    jpeg_start_decompress(jpeg);
    read_rows(jpeg, bitmap);
    return true;
}

bool blp_decode_jpeg(Span jpeg, Bitmap *bitmap, Error *error) {
    Decoder decoder = {.progress.progress_monitor = limit_scans};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = escape;
    decoder.errors.emit_message = take_warning;
    bool ok = decode(&decoder, jpeg, bitmap, error);
    jpeg_destroy_decompress(&decoder.jpeg);
    return ok;
}
