// An MDX file's emitters of particles, models and ribbons.
#include "formats/mdx_parser.h"

enum { MAX_CELLS_A_SIDE = 256, MAX_CELL = MAX_CELLS_A_SIDE * MAX_CELLS_A_SIDE };
enum { ONLY_HEAD, ONLY_TAIL, HEAD_AND_TAIL };

static int32_t read_cell_count(Reader *record) { return int_clamp(read_i32(record), 1, MAX_CELLS_A_SIDE); }

static MdxCells read_cells(Reader *record) {
    int32_t first = int_clamp(read_i32(record), 0, MAX_CELL), last = int_clamp(read_i32(record), 0, MAX_CELL);
    return (MdxCells){first, last, int_clamp(read_i32(record), 1, MAX_CELLS_A_SIDE)};
}

static uint8_t read_channel(Reader *record) {
    return (uint8_t)(float_clamp(mdx_read_number(record), 0, 1) * 255 + 0.5F);
}

static void read_particle_look(MdxParser *parser, Reader *record, MdxParticleEmitter *emitter) {
    static const MdxFilter filters[] = {MDX_BLEND, MDX_ADDITIVE, MDX_MODULATE, MDX_MODULATE_2X, MDX_CUTOUT};
    uint32_t filter = read_u32(record);
    emitter->filter = filters[filter < COUNT_OF(filters) ? filter : 0];
    emitter->rows = read_cell_count(record);
    emitter->columns = read_cell_count(record);
    uint32_t parts = read_u32(record);
    emitter->has_no_head = parts == ONLY_TAIL;
    emitter->has_tail = parts == ONLY_TAIL || parts == HEAD_AND_TAIL;
    emitter->tail_seconds = mdx_read_number(record);
    emitter->middle = float_clamp(mdx_read_number(record), 0, 1);
    for (Color *color = emitter->colors; color < emitter->colors + 3; color++) {
        color->red = read_channel(record);
        color->green = read_channel(record);
        color->blue = read_channel(record);
    }
    for (int i = 0; i < 3; i++) emitter->colors[i].alpha = read_u8(record);
    for (int i = 0; i < 3; i++) emitter->sizes[i] = mdx_read_number(record);
    for (int i = 0; i < 2; i++) emitter->head_cells[i] = read_cells(record);
    for (int i = 0; i < 2; i++) emitter->tail_cells[i] = read_cells(record);
    uint32_t texture = read_u32(record);
    emitter->texture = texture < (uint32_t)parser->mdx->texture_count ? (int32_t)texture : MDX_NONE;
    emitter->squirts = read_u32(record) != 0;
    emitter->priority = read_i32(record);
    emitter->replaceable = read_i32(record);
}

static void read_rests(Reader *record, MdxTrack *const *tracks) {
    for (; *tracks; tracks++) (*tracks)->rest = mdx_read_value(record, TRACK_NUMBER);
}

void mdx_read_particle_emitters(MdxParser *parser, Reader *chunk) {
    Array(MdxParticleEmitter) emitters = {0};
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxParticleEmitter emitter = {.node = mdx_read_node(parser, &record), .visibility.rest.x = 1};
        read_rests(&record, (MdxTrack *[]){&emitter.speed, &emitter.variation, &emitter.latitude, &emitter.gravity, 0});
        emitter.life = mdx_read_number(&record);
        read_rests(&record, (MdxTrack *[]){&emitter.rate, &emitter.length, &emitter.width, 0});
        read_particle_look(parser, &record, &emitter);
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KP2S", TRACK_NUMBER, &emitter.speed},
                                         {"KP2R", TRACK_NUMBER, &emitter.variation},
                                         {"KP2L", TRACK_NUMBER, &emitter.latitude},
                                         {"KP2G", TRACK_NUMBER, &emitter.gravity},
                                         {"KP2E", TRACK_NUMBER, &emitter.rate},
                                         {"KP2N", TRACK_NUMBER, &emitter.length},
                                         {"KP2W", TRACK_NUMBER, &emitter.width},
                                         {"KP2V", TRACK_NUMBER, &emitter.visibility},
                                         {0}});
        array_push(&emitters, emitter);
    }
    mdx_keep(parser, &emitters, parser->mdx->particle_emitters, parser->mdx->particle_emitter_count);
}

void mdx_read_model_emitters(MdxParser *parser, Reader *chunk) {
    Array(MdxModelEmitter) emitters = {0};
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxModelEmitter emitter = {.node = mdx_read_node(parser, &record), .visibility.rest.x = 1};
        read_rests(&record, (MdxTrack *[]){&emitter.rate, &emitter.gravity, &emitter.longitude, &emitter.latitude, 0});
        emitter.path = mdx_read_text(parser, &record, MDX_PATH_SIZE);
        read_rests(&record, (MdxTrack *[]){&emitter.life, &emitter.speed, 0});
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KPEE", TRACK_NUMBER, &emitter.rate},
                                         {"KPEG", TRACK_NUMBER, &emitter.gravity},
                                         {"KPLN", TRACK_NUMBER, &emitter.longitude},
                                         {"KPLT", TRACK_NUMBER, &emitter.latitude},
                                         {"KPEL", TRACK_NUMBER, &emitter.life},
                                         {"KPES", TRACK_NUMBER, &emitter.speed},
                                         {"KPEV", TRACK_NUMBER, &emitter.visibility},
                                         {0}});
        array_push(&emitters, emitter);
    }
    mdx_keep(parser, &emitters, parser->mdx->model_emitters, parser->mdx->model_emitter_count);
}

void mdx_read_ribbon_emitters(MdxParser *parser, Reader *chunk) {
    Array(MdxRibbonEmitter) emitters = {0};
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxRibbonEmitter emitter = {.node = mdx_read_node(parser, &record), .visibility.rest.x = 1};
        read_rests(&record, (MdxTrack *[]){&emitter.above, &emitter.below, &emitter.alpha, 0});
        emitter.color.rest = mdx_read_value(&record, TRACK_VECTOR);
        emitter.life = mdx_read_number(&record);
        emitter.cell.rest = mdx_read_value(&record, TRACK_INTEGER);
        emitter.rate = (float)read_i32(&record);
        emitter.rows = read_cell_count(&record);
        emitter.columns = read_cell_count(&record);
        uint32_t material = read_u32(&record);
        if (material < (uint32_t)parser->material_count) emitter.material = &parser->materials[material];
        emitter.gravity = mdx_read_number(&record);
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KRHA", TRACK_NUMBER, &emitter.above},
                                         {"KRHB", TRACK_NUMBER, &emitter.below},
                                         {"KRAL", TRACK_NUMBER, &emitter.alpha},
                                         {"KRCO", TRACK_COLOR, &emitter.color},
                                         {"KRTX", TRACK_INTEGER, &emitter.cell},
                                         {"KRVS", TRACK_NUMBER, &emitter.visibility},
                                         {0}});
        array_push(&emitters, emitter);
    }
    mdx_keep(parser, &emitters, parser->mdx->ribbon_emitters, parser->mdx->ribbon_emitter_count);
}

// Only their nodes, which may be the parents of others.
void mdx_read_popcorn(MdxParser *parser, Reader *chunk) {
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        mdx_read_node(parser, &record);
        parser->mdx->unsupported = "PopcornFX effects";
    }
}
