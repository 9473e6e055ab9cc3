#include "client/gfx/texture.h"
#include "client/model/shaders.h"

enum { BUFFER_INSTANCES, BUFFER_SPRITES, BUFFER_MATRICES, BUFFER_COUNT };
enum { DOT_SIDE = 32 };

struct ModelRenderer {
    DrawList list;
    ModelShaders shaders;
    GLuint buffers[BUFFER_COUNT], samplers[WRAP_COUNT], sprite_array, matrix_texture;
    bool is_uploaded;
    MeshInstances sorted_instances;
    SpriteVertices sorted_sprites;
};

// A soft dot in its alpha, or a glow in its colour.
static GLuint make_spot(bool is_glow) {
    Color pixels[DOT_SIDE][DOT_SIDE];
    for (int y = 0; y < DOT_SIDE; y++)
        for (int x = 0; x < DOT_SIDE; x++) {
            Vec2 from_middle = {2.0F * x / (DOT_SIDE - 1) - 1, 2.0F * y / (DOT_SIDE - 1) - 1};
            float inside = float_max(1 - vec2_length(from_middle), 0);
            uint8_t level = (uint8_t)(inside * inside * (3 - 2 * inside) * (is_glow ? 190.0F : 255.0F));
            pixels[y][x] = is_glow ? (Color){level, level, level, 255} : (Color){255, 255, 255, level};
        }
    return graphics_upload_texture(DOT_SIDE, DOT_SIDE, pixels[0]);
}

static void make_samplers(GLuint *samplers) {
    glGenSamplers(WRAP_COUNT, samplers);
    for (int wrap = 0; wrap < WRAP_COUNT; wrap++) {
        glSamplerParameteri(samplers[wrap], GL_TEXTURE_WRAP_S, wrap & WRAP_U ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glSamplerParameteri(samplers[wrap], GL_TEXTURE_WRAP_T, wrap & WRAP_V ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glSamplerParameteri(samplers[wrap], GL_TEXTURE_MIN_FILTER, texture_mipmap_filter());
    }
}

static GLuint make_sprite_array(GLuint buffer) {
    const size_t size = sizeof(SpriteVertex);
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    attribute_set(AT_POSITION, 3, GL_FLOAT, false, size, offsetof(SpriteVertex, position));
    attribute_set(AT_UV, 2, GL_FLOAT, false, size, offsetof(SpriteVertex, uv));
    attribute_set(AT_COLOR, 4, GL_UNSIGNED_BYTE, true, size, offsetof(SpriteVertex, color));
    attribute_set(AT_TEAM, 4, GL_UNSIGNED_BYTE, true, size, offsetof(SpriteVertex, team));
    glBindVertexArray(0);
    return array;
}

ModelRenderer *model_renderer_new(void) {
    ModelRenderer *renderer = memory_new(1, sizeof *renderer);
    DrawList *list = &renderer->list;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &list->max_matrices);
    list->max_matrices /= 3;
    list->dot = make_spot(false);
    list->glow = make_spot(true);
    list->neutral = graphics_upload_texture(1, 1, &(Color){168, 160, 148, 200}); // lets a little team colour through
    make_samplers(renderer->samplers);
    glGenBuffers(BUFFER_COUNT, renderer->buffers);
    renderer->sprite_array = make_sprite_array(renderer->buffers[BUFFER_SPRITES]);
    glGenTextures(1, &renderer->matrix_texture);
    return renderer;
}

void model_renderer_free(ModelRenderer *renderer) {
    if (!renderer) return;
    DrawList *list = &renderer->list;
    model_shaders_free(&renderer->shaders);
    glDeleteTextures(4, (GLuint[]){list->dot, list->glow, list->neutral, renderer->matrix_texture});
    glDeleteSamplers(WRAP_COUNT, renderer->samplers);
    glDeleteBuffers(BUFFER_COUNT, renderer->buffers);
    glDeleteVertexArrays(1, &renderer->sprite_array);
    array_free(&list->opaque);
    array_free(&list->translucent);
    array_free(&list->instances);
    array_free(&list->sprites);
    array_free(&list->matrices);
    array_free(&renderer->sorted_instances);
    array_free(&renderer->sorted_sprites);
    free(renderer);
}

void model_renderer_begin(ModelRenderer *renderer, const Viewpoint *viewpoint, const Lighting *lighting) {
    DrawList *list = &renderer->list;
    list->viewpoint = *viewpoint;
    list->lighting = *lighting;
    list->frame++;
    list->opaque.count = list->translucent.count = list->instances.count = list->sprites.count = 0;
    list->matrices.count = 0;
    list->counts = (ModelCounts){0};
    renderer->is_uploaded = false;
}

bool model_renderer_add(ModelRenderer *renderer, ModelInstance *instance, const ModelLook *look) {
    renderer->is_uploaded = false;
    return draw_list_add(&renderer->list, instance, look, false);
}

ModelCounts model_renderer_counts(const ModelRenderer *renderer) { return renderer->list.counts; }

static int compare_items(const void *a, const void *b) {
    const DrawItem *first = a, *second = b;
    return first->order < second->order ? -1 : first->order > second->order ? 1 : first->first - second->first;
}

// Lays the items' data out in the order of drawing, so that each run of equal states is one stretch of a buffer.
static void sort_items(ModelRenderer *renderer, DrawItems *items) {
    const DrawList *list = &renderer->list;
    if (items->count > 1) qsort(items->items, (size_t)items->count, sizeof(DrawItem), compare_items);
    array_each (item, items) {
        if (item->state.mesh) {
            array_push(&renderer->sorted_instances, list->instances.items[item->first]);
            continue;
        }
        SpriteVertices *sorted = &renderer->sorted_sprites;
        array_reserve(sorted, sorted->count + item->count);
        memcpy(sorted->items + sorted->count, list->sprites.items + item->first,
               (size_t)item->count * sizeof(SpriteVertex));
        sorted->count += item->count;
    }
}

static void fill_buffer(GLenum target, GLuint buffer, const void *items, int32_t count, size_t size) {
    if (count == 0) return;
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)(count * size), items, GL_STREAM_DRAW);
}

static void upload(ModelRenderer *renderer) {
    DrawList *list = &renderer->list;
    renderer->sorted_instances.count = renderer->sorted_sprites.count = 0;
    sort_items(renderer, &list->opaque);
    sort_items(renderer, &list->translucent);
    fill_buffer(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_INSTANCES], renderer->sorted_instances.items,
                renderer->sorted_instances.count, sizeof(MeshInstance));
    fill_buffer(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_SPRITES], renderer->sorted_sprites.items,
                renderer->sorted_sprites.count, sizeof(SpriteVertex));
    fill_buffer(GL_TEXTURE_BUFFER, renderer->buffers[BUFFER_MATRICES], list->matrices.items, list->matrices.count,
                sizeof(Affine));
    renderer->is_uploaded = true;
}

static void set_enabled(GLenum capability, bool is_on) { (is_on ? glEnable : glDisable)(capability); }

static void apply_state(ModelRenderer *renderer, const DrawState *state) {
    static const GLenum factors[][2] = {[MDX_BLEND] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
                                        [MDX_ADDITIVE] = {GL_SRC_ALPHA, GL_ONE},
                                        [MDX_MODULATE] = {GL_ZERO, GL_SRC_COLOR},
                                        [MDX_MODULATE_2X] = {GL_DST_COLOR, GL_SRC_COLOR}};
    model_shaders_use(&renderer->shaders, &renderer->list, state);
    if (state->texture) {
        glBindTexture(GL_TEXTURE_2D, state->texture);
        glBindSampler(UNIT_SURFACE, renderer->samplers[state->wrap]);
    }
    set_enabled(GL_BLEND, state->filter != MDX_OPAQUE);
    if (state->filter != MDX_OPAQUE) glBlendFunc(factors[state->filter][0], factors[state->filter][1]);
    set_enabled(GL_CULL_FACE, !(state->flags & MDX_TWO_SIDED));
    set_enabled(GL_DEPTH_TEST, !(state->flags & MDX_NO_DEPTH_TEST));
    glDepthMask(!(state->flags & MDX_NO_DEPTH_WRITE));
}

// GL 3.3 cannot begin at an instance other than the first, so the attributes are pointed there.
static void point_at_instance(int32_t index) {
    const GLsizei size = sizeof(MeshInstance);
    size_t at = (size_t)index * sizeof(MeshInstance);
    for (size_t row = 0; row < 3; row++)
        glVertexAttribPointer(AT_TRANSFORM + row, 4, GL_FLOAT, false, size,
                              BUFFER_OFFSET(at + row * sizeof(AffineRow)));
    glVertexAttribPointer(AT_TINT, 4, GL_FLOAT, false, size, BUFFER_OFFSET(at + offsetof(MeshInstance, tint)));
    glVertexAttribPointer(AT_TEAM, 4, GL_UNSIGNED_BYTE, true, size, BUFFER_OFFSET(at + offsetof(MeshInstance, team)));
    glVertexAttribIPointer(AT_FIRST_MATRIX, 1, GL_INT, size, BUFFER_OFFSET(at + offsetof(MeshInstance, first_matrix)));
    for (size_t row = 0; row < 2; row++)
        glVertexAttribPointer(AT_UV_TRANSFORM + row, 3, GL_FLOAT, false, size,
                              BUFFER_OFFSET(at + offsetof(MeshInstance, uv_transform) + row * sizeof(Vec3)));
}

static void draw_run(ModelRenderer *renderer, const DrawState *state, int32_t first, int32_t count) {
    ModelCounts *counts = &renderer->list.counts;
    apply_state(renderer, state);
    glBindVertexArray(state->mesh ? state->mesh->array : renderer->sprite_array);
    if (state->mesh) {
        point_at_instance(first);
        glDrawElementsInstanced(GL_TRIANGLES, state->mesh->geoset->index_count, GL_UNSIGNED_SHORT, NULL, count);
    } else {
        glDrawArrays(GL_TRIANGLES, first, count);
    }
    counts->draws++;
    int64_t vertices = (int64_t)count * (state->mesh ? state->mesh->geoset->index_count : 1);
    counts->triangles = int_clamp(counts->triangles + vertices / 3, 0, INT32_MAX);
}

static bool states_equal(const DrawState *a, const DrawState *b) {
    return a->mesh == b->mesh && a->texture == b->texture && a->flags == b->flags && a->wrap == b->wrap &&
           a->paint == b->paint && a->skin == b->skin && a->filter == b->filter;
}

static void bind_shared(const ModelRenderer *renderer) {

    if (renderer->list.matrices.count > 0) {
        glActiveTexture(GL_TEXTURE0 + UNIT_MATRICES);
        glBindTexture(GL_TEXTURE_BUFFER, renderer->matrix_texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, renderer->buffers[BUFFER_MATRICES]);
    }
    glActiveTexture(GL_TEXTURE0 + UNIT_SURFACE);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_INSTANCES]);
    glDepthFunc(GL_LEQUAL);
}

static void draw_items(ModelRenderer *renderer, const DrawItems *items, int32_t first_instance) {
    if (!renderer->is_uploaded) upload(renderer);
    bind_shared(renderer);
    for (int32_t i = 0, first_sprite = 0; i < items->count;) {
        const DrawState *state = &items->items[i].state;
        int32_t count = 0, *first = state->mesh ? &first_instance : &first_sprite;
        while (i < items->count && states_equal(state, &items->items[i].state)) count += items->items[i++].count;
        draw_run(renderer, state, *first, count);
        *first += count;
    }
    glBindVertexArray(0);
    glBindSampler(UNIT_SURFACE, 0);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(true);
}

void model_renderer_draw_opaque(ModelRenderer *renderer) { draw_items(renderer, &renderer->list.opaque, 0); }

void model_renderer_draw_translucent(ModelRenderer *renderer) {
    draw_items(renderer, &renderer->list.translucent, renderer->list.opaque.count);
}
