#include "client/scene/sprites.h"

#include "client/gfx/shader.h"
#include "client/gfx/texture.h"
#include "client/gfx/uniform.h"
#include "client/terrain/noise.h"

enum { PICTURE_SIZE = 128 };

// clang-format off
static const char sprite_vertex[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec2 vertex_uv;
    layout(location = 2) in vec4 vertex_color;
    layout(location = 3) in vec3 traits;
    uniform mat4 view_projection;
    uniform vec3 eye;
    uniform vec4 sight_box;
    uniform vec2 haze_range;
    uniform sampler2D sight;
    out vec2 uv;
    out vec4 tint;
    void main() {
        const float slack = 14.0;
        gl_Position = view_projection * vec4(position + normalize(eye - position) * slack, 1);
        float seen = textureLod(sight, position.xy * sight_box.xy + sight_box.zw, 0.0).r;
        float clear = 1.0 - clamp((gl_Position.w - haze_range.x) * haze_range.y, 0.0, 1.0);
        uv = vertex_uv;
        tint = vec4(vertex_color.rgb, traits.x) * vertex_color.a;
        tint *= mix(vec4(1), vec4(seen, seen, seen, mix(1.0, seen, traits.z)) * clear, traits.y);
    });
static const char sprite_fragment[] = GLSL(
    uniform sampler2D picture;
    in vec2 uv;
    in vec4 tint;
    out vec4 color;
    void main() {
        vec4 texel = texture(picture, uv);
        color = vec4(texel.rgb, 1) * tint * texel.a;
    });
// clang-format on

// Both coordinates run from -1 to 1.
static float cover_of(Picture picture, float x, float y) {
    float radius = sqrtf(x * x + y * y), side = float_max(fabsf(x), fabsf(y));
    switch (picture) {
    case PICTURE_DOT: return 1 - float_ease(0, 1, radius);
    case PICTURE_LINE: return 1 - float_ease(0.3F, 0.95F, fabsf(y));
    case PICTURE_BEAM:
        return 0.45F * (1 - float_ease(0, 1, fabsf(y))) + 0.55F * (1 - float_ease(0.06F, 0.25F, fabsf(y)));
    case PICTURE_CELL: return side > 0.94F ? 0.25F : side > 0.8F ? 1 : 0.7F;
    case PICTURE_STAIN: {
        float rags = noise_smooth(x * 5, y * 5, 0, 1) * 0.6F + noise_smooth(x * 16, y * 16, 0, 2) * 0.4F;
        return (1 - float_ease(0.62F, 0.98F, float_mix(radius, side, 0.45F) + rags * 0.26F - 0.02F)) *
               (0.75F + 0.25F * rags);
    }
    case PICTURE_CIRCLE: return 1 - float_ease(0.02F, 0.07F, fabsf(radius - 0.9F));
    default: return 1;
    }
}

static GLuint paint(Picture picture, Color *pixels) {
    for (int32_t i = 0; i < PICTURE_SIZE * PICTURE_SIZE; i++) {
        int32_t column = i % PICTURE_SIZE, row = i / PICTURE_SIZE;
        Vec2 at = {((float)column + 0.5F) * 2 / PICTURE_SIZE - 1, ((float)row + 0.5F) * 2 / PICTURE_SIZE - 1};
        pixels[i] = color_of_rgb((Vec3){1, 1, 1}, cover_of(picture, at.x, at.y));
    }
    GLuint texture = texture_new(GL_RGBA8, PICTURE_SIZE, PICTURE_SIZE, pixels, GL_REPEAT);
    texture_finish_mipmaps(GL_TEXTURE_2D);
    return texture;
}

void sprites_init(Sprites *sprites) {
    *sprites = (Sprites){.program = shader_build(NULL, sprite_vertex, sprite_fragment)};
    Color *pixels = memory_new((size_t)PICTURE_SIZE * PICTURE_SIZE, sizeof *pixels);
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) sprites->pictures[picture] = paint(picture, pixels);
    free(pixels);

    glGenVertexArrays(1, &sprites->array);
    glGenBuffers(1, &sprites->buffer);
    glBindVertexArray(sprites->array);
    glBindBuffer(GL_ARRAY_BUFFER, sprites->buffer);
    attribute_set(0, 3, GL_FLOAT, false, sizeof(SpriteVertex), offsetof(SpriteVertex, position));
    attribute_set(1, 2, GL_FLOAT, false, sizeof(SpriteVertex), offsetof(SpriteVertex, uv));
    attribute_set(2, 4, GL_UNSIGNED_BYTE, true, sizeof(SpriteVertex), offsetof(SpriteVertex, color));
    attribute_set(3, 3, GL_UNSIGNED_BYTE, true, sizeof(SpriteVertex), offsetof(SpriteVertex, covers));
    glBindVertexArray(0);
}

void sprites_free(Sprites *sprites) {
    glDeleteTextures(PICTURE_COUNT, sprites->pictures);
    glDeleteProgram(sprites->program);
    glDeleteVertexArrays(1, &sprites->array);
    glDeleteBuffers(1, &sprites->buffer);
    array_free(&sprites->vertices);
    array_free(&sprites->runs);
}

void sprites_add_quad(Sprites *sprites, Brush brush, const Vec3 corners[static 4], Box uv) {
    static const int32_t order[] = {0, 1, 3, 0, 3, 2};
    if (!sprites->runs.count || array_last(&sprites->runs)->texture != brush.texture)
        array_push(&sprites->runs, (SpriteRun){brush.texture, sprites->vertices.count, 0});
    array_last(&sprites->runs)->count += COUNT_OF(order);
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        Vec2 at = {order[i] % 2 ? uv.max.x : uv.min.x, order[i] / 2 ? uv.max.y : uv.min.y};
        array_push(&sprites->vertices,
                   (SpriteVertex){corners[order[i]], at, brush.color, brush.adds ? 0 : 255,
                                  brush.fogging == FOG_IGNORED ? 0 : 255, brush.fogging == FOG_THINS ? 255 : 0, 0});
    }
}

void sprites_add_band(Sprites *sprites, Brush brush, Vec3 eye, Vec3 from, Vec3 to, float width, Vec2 u) {
    Vec3 side = vec3_scale(vec3_normalize(vec3_cross(vec3_sub(to, from), vec3_sub(eye, from))), width / 2);
    const Vec3 corners[] = {vec3_sub(from, side), vec3_sub(to, side), vec3_add(from, side), vec3_add(to, side)};
    sprites_add_quad(sprites, brush, corners, (Box){{u.x, 0}, {u.y, 1}});
}

void sprites_add_billboard(Sprites *sprites, Brush brush, const Viewpoint *viewpoint, Vec3 centre, float radius) {
    Vec3 right = vec3_scale(viewpoint->right, radius), up = vec3_scale(viewpoint->up, radius);
    Vec3 top = vec3_add(centre, up), bottom = vec3_sub(centre, up);
    const Vec3 corners[] = {vec3_sub(top, right), vec3_add(top, right), vec3_sub(bottom, right),
                            vec3_add(bottom, right)};
    sprites_add_quad(sprites, brush, corners, (Box){{0, 0}, {1, 1}});
}

void sprites_flush(Sprites *sprites, const Viewpoint *viewpoint, const Lighting *lighting) {
    if (!sprites->runs.count) return;
    GLuint program = sprites->program;
    float haze_depth = lighting->fog_end - lighting->fog_start;
    glUseProgram(program);
    uniform_matrix(program, "view_projection", viewpoint->view_projection.raw[0]);
    uniform_vec3(program, "eye", viewpoint->lens.eye);
    uniform_box(program, "sight_box", lighting->sight_box);
    uniform_vec2(program, "haze_range", (Vec2){lighting->fog_start, haze_depth > 0 ? 1 / haze_depth : 0});
    texture_bind(program, "sight", 1, GL_TEXTURE_2D, lighting->sight_texture);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(sprites->array);
    buffer_fill(GL_ARRAY_BUFFER, sprites->buffer, &sprites->vertices, GL_STREAM_DRAW);
    array_each (run, &sprites->runs) {
        glBindTexture(GL_TEXTURE_2D, run->texture);
        glDrawArrays(GL_TRIANGLES, run->first, run->count);
    }
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    sprites->vertices.count = sprites->runs.count = 0;
}
