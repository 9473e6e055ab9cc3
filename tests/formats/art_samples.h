// Small, valid models and textures, written byte by byte.
#pragma once

#include "base/maths.h"
#include "formats/samples.h"

#include <stdio.h>

#include <jpeglib.h>

// A square 100 units a side that faces +x, on a bone that rises 100 through the one-second "Walk". "Stand" is still.
typedef struct SampleModel {
    int version;              // 800 when zero
    int replaceable, filter;  // of its texture and its layer
    int layer_flags;          // beside being unshaded
    const char *texture;      // NULL for a layer with none
    bool has_team_under;      // a team colour layer comes first
    bool has_color, has_keys; // the geoset is yellow at rest; it is orange by a key
    bool scrolls;             // the texture moves half its width
    bool has_skin, has_coarse_copy;
    bool has_particles, has_ribbon; // yellow ones, and no square
    const char *attached, *thrown;
} SampleModel;

// Sizes are filled in by end_part.
static inline int32_t begin_part(Bytes *out, const char *tag) {
    pack(out, "ci", tag, 0);
    return out->count - (*tag ? 0 : 4);
}

static inline void end_part(Bytes *out, int32_t start, bool is_chunk) {
    int32_t size = out->count - start;
    memcpy(out->items + start - (is_chunk ? 4 : 0), &size, sizeof size);
}

#define CHUNK(out, tag) for (int32_t start = begin_part(out, tag), once = 1; once; once = 0, end_part(out, start, true))
#define RECORD(out) for (int32_t own = begin_part(out, ""), todo = 1; todo; todo = 0, end_part(out, own, false))

static inline void pack_name(Bytes *out, const char *name, int size) {
    pack(out, "cz", text_or_empty(name), size - (int)strlen(text_or_empty(name)));
}

static inline void pack_node(Bytes *out, const char *name, int id, int parent) {
    RECORD(out) {
        pack_name(out, name, 80);
        pack(out, "iii", id, parent, 0);
        if (id == 0) pack(out, "ciiiifffifff", "KGTR", 2, 1, -1, 2000, 0., 0., 0., 3000, 0., 0., 100.);
    }
}

static inline void pack_layer(Bytes *out, const SampleModel *model, int filter, int texture) {
    bool has_list = model->version >= 1100;
    RECORD(out) {
        pack(out, "iiiiif", filter, 1 | model->layer_flags, has_list ? 0 : texture, model->scrolls ? 0 : -1, 0, 1.);
        if (model->version >= 900) pack(out, "fz", 1., model->version >= 1000 ? 20 : 0);
        if (has_list) pack(out, "iiiiii", 0, 2, texture, 0, 0, 1);
        pack(out, "ciiiif", "KMTA", 1, 0, -1, 5000, 0.25);
    }
}

static inline void pack_materials(Bytes *out, const SampleModel *model) {
    CHUNK(out, "TEXS") {
        pack(out, "izii", 1, 260, 0, model->replaceable);
        pack_name(out, model->texture, 260);
        pack(out, "i", 3);
    }
    CHUNK(out, "TXAN") RECORD(out) pack(out, "ciiiifff", "KTAT", 1, 0, 0, 0, 0.5, 0., 0.);
    CHUNK(out, "MTLS") RECORD(out) {
        pack(out, "iiz", 0, 0, model->version == 900 || model->version == 1000 ? 80 : 0);
        pack(out, "ci", "LAYS", 1 + model->has_team_under);
        int texture = model->texture || model->replaceable ? 1 : -1;
        if (model->has_team_under) {
            pack(out, "iiiiiif", 28, 0, 1, 0, -1, 0, 1.);
            pack(out, "iiiiiif", 28, 2, 1, texture, -1, 0, 1.);
        } else {
            pack_layer(out, model, model->filter, texture);
        }
    }
}

static inline void pack_geoset(Bytes *out, const SampleModel *model, int detail) {
    RECORD(out) {
        pack(out, "ciffffffffffff", "VRTX", 4, 0., -50., 50., 0., -50., -50., 0., 50., -50., 0., 50., 50.);
        pack(out, "ci", "NRMS", 4);
        for (int i = 0; i < 4; i++) pack(out, "fff", 1., 0., 0.);
        pack(out, "ciiciicihhhhhh", "PTYP", 1, 4, "PCNT", 1, 6, "PVTX", 6, 0, 1, 2, 0, 2, 3);
        pack(out, "cizciiciiiz", "GNDX", 4, 4, "MTGC", 1, 1, "MATS", 2, 0, 1, 12);
        if (model->version >= 900) pack(out, "iz", detail, 80);
        pack(out, "ziz", 28, 1, 28);
        if (model->has_skin) pack(out, "cizci", "TANG", 4, 64, "SKIN", 32);
        for (int i = 0; model->has_skin && i < 4; i++) pack(out, "bbbbbbbb", 0, 1, 0, 0, 51, 204, 0, 0);
        pack(out, "ciciffffffff", "UVAS", 1, "UVBS", 4, 0., 0., 0., 1., 1., 1., 1., 0.);
    }
}

static inline void pack_emitters(Bytes *out, const SampleModel *model) {
    if (model->has_particles) CHUNK(out, "PRE2") RECORD(out) {
            pack_node(out, "Sparks", 3, 0);
            pack(out, "ffffffffiiiiff", 1., 0., 0., 0., 1., 50., 0., 0., 1, 1, 1, 0, 0., 0.5);
            for (int i = 0; i < 3; i++) pack(out, "fff", 1., 1., 0.);
            pack(out, "bbbfffzizi", 255, 255, 255, 30., 30., 30., 48, model->texture ? 1 : -1, 8, 0);
        }
    if (model->has_ribbon) CHUNK(out, "RIBB") RECORD(out) {
            pack_node(out, "Trail", 4, 0);
            pack(out, "fffffffiiiiif", 30., 30., 1., 1., 1., 0., 1., 0, 30, 1, 1, 0, 0.);
        }
    if (model->thrown) CHUNK(out, "PREM") RECORD(out) {
            pack_node(out, "Thrower", 5, -1);
            pack(out, "ffff", 5., 0., 0., 0.);
            pack_name(out, model->thrown, 260);
            pack(out, "ff", 1., 1.);
        }
}

static inline void pack_objects(Bytes *out, const SampleModel *model) {
    CHUNK(out, "BONE") {
        pack_node(out, "Root", 0, -1);
        pack(out, "ii", 0, -1);
    }
    CHUNK(out, "HELP") pack_node(out, "Still", 1, -1);
    CHUNK(out, "ATCH") RECORD(out) {
        pack_node(out, "Hand Left Ref", 2, 0);
        pack_name(out, model->attached, 260);
        pack(out, "i", 0);
    }
    CHUNK(out, "PIVT") pack(out, "zfff", 24, 0., 20., 0.);
    CHUNK(out, "EVTS") {
        pack_node(out, "SNDxSTEP", 6, -1);
        pack(out, "ciiii", "KEVT", 2, -1, 2000, 2500);
    }
    CHUNK(out, "CLID") {
        pack_node(out, "Ball", 7, 0);
        pack(out, "iffff", 2, 0., 0., 0., 40.);
    }
    CHUNK(out, "LITE") RECORD(out) {
        pack_node(out, "Lamp", 8, 0);
        pack(out, "iffffffffffz", 0, 80., 200., 1., 0.5, 0., 2., 1., 1., 1., 0., model->version >= 1200 ? 4 : 0);
        pack(out, "ciiiifff", "KLAC", 1, 0, -1, 2000, 1., 0.5, 0.);
    }
    CHUNK(out, "CAMS") RECORD(out) pack(out, "czfffffffff", "Face", 76, 300., 0., 10., 0.8, 1000., 8., 0., 0., 10.);
}

static inline Bytes sample_mdx(SampleModel model) {
    Bytes bytes = {0}, *out = &bytes;
    pack(out, "cciici", "MDLX", "VERS", 4, model.version ? model.version : 800, "JUNK", 0);
    CHUNK(out, "SEQS") pack(out, "cziizcziiz", "Stand", 75, 0, 1000, 44, "Walk", 76, 2000, 3000, 44);
    CHUNK(out, "GLBS") pack(out, "i", 500);
    pack_materials(out, &model);
    if (!model.has_particles && !model.has_ribbon) CHUNK(out, "GEOS") {
            if (model.has_coarse_copy) pack_geoset(out, &model, 1);
            pack_geoset(out, &model, 0);
        }
    CHUNK(out, "GEOA") RECORD(out) {
        pack(out, "fifffi", 1., model.has_color ? 2 : 0, 1., 1., 0., model.has_coarse_copy);
        if (model.has_keys) pack(out, "ciiiifff", "KGAC", 1, 0, -1, 0, 0., 0.5, 1.);
    }
    pack_objects(out, &model);
    pack_emitters(out, &model);
    return bytes;
}

// Three by two pixels. Each row is yellow, yellow, blue; with alpha, the top row is solid and the bottom one clear.
static inline Bytes sample_paletted_blp(int alpha_bits) {
    Bytes out = {0};
    pack(&out, "ciiiiiiiziz", "BLP1", 1, alpha_bits, 3, 2, 4, 0, 156 + 1024, 60, 12, 60);
    pack(&out, "bbbbbbbbz", 0, 255, 255, 0, 255, 0, 0, 0, 1016);
    pack(&out, "bbbbbb", 0, 0, 1, 0, 0, 1);
    if (alpha_bits == 1) pack(&out, "b", 0x07);
    if (alpha_bits == 4) pack(&out, "bbb", 0xFF, 0x0F, 0);
    if (alpha_bits == 8) pack(&out, "bbbz", 255, 255, 255, 3);
    return out;
}

// Five by three pixels of one colour, with the first bytes of the stream in the shared header.
// With `scan_count` above zero it is progressive: a scan for the averages, and then each for one coefficient.
static inline Bytes sample_jpeg_blp_in_scans(Color color, int alpha_bits, int scan_count) {
    enum { WIDTH = 5, HEIGHT = 3, SHARED = 20 };
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *stream = NULL, row[WIDTH][4];
    unsigned long size = 0;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &stream, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_UNKNOWN;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg_scan_info scans[1 + 4 * 63] = {{4, {0, 1, 2, 3}, 0, 0, 0, 0}};
    for (int i = 0; i + 1 < scan_count; i++) scans[i + 1] = (jpeg_scan_info){1, {i % 4}, 1 + i / 4, 1 + i / 4, 0, 0};
    jpeg.scan_info = scan_count ? scans : NULL;
    jpeg.num_scans = scan_count;
    jpeg_start_compress(&jpeg, TRUE);
    for (int x = 0; x < WIDTH; x++) memcpy(row[x], (uint8_t[]){color.blue, color.green, color.red, color.alpha}, 4);
    for (int y = 0; y < HEIGHT; y++) jpeg_write_scanlines(&jpeg, &(JSAMPROW){row[0]}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);

    Bytes out = {0};
    pack(&out, "ciiiiiiizizi", "BLP1", 0, alpha_bits, WIDTH, HEIGHT, 4, 0, 160 + SHARED, 60, (int)size - SHARED, 60,
         SHARED);
    bytes_append(&out, stream, size);
    free(stream);
    return out;
}

static inline Bytes sample_jpeg_blp(Color color, int alpha_bits) {
    return sample_jpeg_blp_in_scans(color, alpha_bits, 0);
}

// Two by one pixels: yellow, then blue. DXT3 and DXT5 make the second clear.
static inline Bytes sample_dds(const char *compression) {
    Bytes out = {0};
    pack(&out, "cziizi", "DDS ", 8, 1, 2, 60, *compression ? 4 : 0x41);
    pack_name(&out, compression, 4);
    pack(&out, "iiiiiz", 32, 0xFF0000, 0xFF00, 0xFF, (int)0xFF000000, 20);
    if (!*compression) pack(&out, "ii", (int)0xFFFFFF00, 0xFF);
    if (strcmp(compression, "DXT3") == 0) pack(&out, "ii", 0x0F, 0);
    if (strcmp(compression, "DXT5") == 0) pack(&out, "bbbz", 255, 0, 1 << 3, 5);
    if (*compression) pack(&out, "hhi", 0xFFE0, 0x001F, 1 << 2);
    return out;
}

// One by two pixels, yellow above blue.
static inline Bytes sample_tall_tga(void) {
    Bytes out = {0};
    pack(&out, "bbbzhhbbbbbbbb", 0, 0, 2, 9, 1, 2, 24, 0, 255, 0, 0, 0, 255, 255);
    return out;
}

static inline bool color_is_near(Color a, Color b, int tolerance) {
    return abs(a.red - b.red) <= tolerance && abs(a.green - b.green) <= tolerance && abs(a.blue - b.blue) <= tolerance;
}
