#include "client/viewer/exhibit.h"

#include "base/file.h"

#include <stdio.h>

enum { FLOOR_SQUARES = 24, SQUARE_SIDE = 64 };
static const char standin_prefix[] = "standin:";

static const Model *open_standin(Exhibit *exhibit, Error *error) {
    StandIn standin;
    if (standin_named(exhibit->name + strlen(standin_prefix), &standin))
        return model_library_get(exhibit->library, NULL, standin);
    error_set(error, ERROR_INPUT, "%s: no such stand-in; the shapes are", exhibit->name);
    for (int32_t i = 0; standin_shape_name(i); i++) {
        size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, " %s", standin_shape_name(i));
    }
    return NULL;
}

static const Model *open_file(Exhibit *exhibit, const char *path, Error *error) {
    const Model *model = model_library_find(exhibit->library, path);
    if (model) return model;
    const char *fault = model_library_next_note(exhibit->library);
    // The note goes on to promise a stand-in.
    const char *end = fault ? strrchr(fault, ';') : NULL;
    if (end)
        error_set(error, ERROR_INPUT, "%.*s", (int)(end - fault), fault);
    else
        error_set(error, ERROR_INPUT, "%s: no such model, as a file or in the map or the game data", exhibit->name);
    return NULL;
}

bool exhibit_open(Exhibit *exhibit, const char *name, const Content *content, Error *error) {
    bool is_file = path_exists(name), is_standin = strncmp(name, standin_prefix, strlen(standin_prefix)) == 0;
    char *folder = is_file ? text_format("%.*s.", (int)(path_name(name) - name), name) : NULL;
    *exhibit = (Exhibit){.name = name, .library = model_library_new(content, folder)};
    free(folder);
    const Model *model =
        is_standin ? open_standin(exhibit, error) : open_file(exhibit, is_file ? path_name(name) : name, error);
    if (model) exhibit->instance = model_instance_new(model, 1);
    return model;
}

void exhibit_close(Exhibit *exhibit) {
    model_instance_free(exhibit->instance);
    model_library_free(exhibit->library);
}

bool exhibit_play(Exhibit *exhibit, const char *sequence) {
    ModelInstance *instance = exhibit->instance;
    if (!sequence) return true;
    char *end;
    long number = strtol(sequence, &end, 10);
    int32_t index =
        end != sequence && !*end ? int_clamp(number, MDX_NONE, INT32_MAX) : sequence_named(instance->model, sequence);
    if (index != MDX_NONE) return model_instance_play_index(instance, index, END_AS_AUTHORED);
    return sequence_tags(sequence) && model_instance_play(instance, sequence, END_AS_AUTHORED);
}

void exhibit_skip(Exhibit *exhibit, int32_t by) {
    ModelInstance *instance = exhibit->instance;
    int32_t count = instance->model->mdx.sequence_count;
    if (count > 0) model_instance_play_index(instance, (instance->playhead.sequence + by + count) % count, END_REPEAT);
}

const Model *exhibit_floor(ModelLibrary *library, Arena *arena) {
    static const uint16_t corners_in_triangles[] = {0, 1, 3, 0, 3, 2};
    const int32_t count = FLOOR_SQUARES * FLOOR_SQUARES;
    MdxVertex *vertices = arena_new(arena, MdxVertex, count * 4);
    uint16_t *indices = arena_new(arena, uint16_t, count * 6);
    for (int32_t square = 0; square < count; square++) {
        int32_t x = square % FLOOR_SQUARES - FLOOR_SQUARES / 2, y = square / FLOOR_SQUARES - FLOOR_SQUARES / 2;
        Color color = (x + y) % 2 ? (Color){66, 84, 58, 0} : (Color){74, 93, 64, 0};
        for (int32_t corner = 0; corner < 4; corner++) {
            int32_t east = x + corner % 2, north = y + corner / 2;
            Vec3 position = {(float)east * SQUARE_SIDE, (float)north * SQUARE_SIDE, -1};
            vertices[square * 4 + corner] = (MdxVertex){position, {0, 0, 1}, .color = color, .group = MDX_NONE};
        }
        for (int32_t i = 0; i < 6; i++) indices[square * 6 + i] = (uint16_t)(square * 4 + corners_in_triangles[i]);
    }
    MdxGeoset floor = {vertices, indices, .vertex_count = count * 4, .index_count = count * 6, .has_colors = true};
    return model_library_adopt(library,
                               &(Mdx){.geosets = arena_copy(arena, &floor, 1, sizeof floor), .geoset_count = 1});
}
