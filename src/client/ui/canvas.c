#include "client/ui/canvas.h"

#include "client/gfx/shader.h"
#include "client/gfx/texture.h"
#include "client/ui/font.h"

// The atlas's first pixel is white, for plain colours.
enum { ATLAS_SIZE = 2048, WHITE_SIZE = 1 };

// clang-format off
static const char vertex_source[] = GLSL(
    layout(location = 0) in vec4 corner;
    layout(location = 1) in vec4 color;
    uniform vec2 size;
    noperspective out vec2 uv;
    noperspective out vec4 tint;
    void main() {
        gl_Position = vec4(corner.xy / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
        uv = corner.zw;
        tint = color;
    });
static const char fragment_source[] = GLSL(
    uniform sampler2D image;
    noperspective in vec2 uv;
    noperspective in vec4 tint;
    out vec4 result;
    void main() { result = texture(image, uv) * tint; });
// clang-format on

uint32_t canvas_new_texture(const Color *pixels, int32_t width, int32_t height) {
    return texture_new(GL_RGBA8, width, height, pixels, GL_CLAMP_TO_EDGE);
}

static void describe_vertices(Canvas *canvas) {
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(1, &canvas->vertex_buffer);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->vertex_buffer);
    attribute_set(0, 4, GL_FLOAT, false, sizeof(CanvasVertex), 0);
    attribute_set(1, 4, GL_UNSIGNED_BYTE, true, sizeof(CanvasVertex), offsetof(CanvasVertex, color));
    glBindVertexArray(0);
}

Canvas *canvas_create(Error *error) {
    Fonts *fonts = fonts_open(error);
    if (!fonts) return NULL;
    Canvas *canvas = memory_new(1, sizeof(Canvas));
    canvas->fonts = fonts;
    canvas->program = shader_build(NULL, vertex_source, fragment_source);
    canvas->size_uniform = glGetUniformLocation(canvas->program, "size");
    describe_vertices(canvas);
    canvas->atlas = canvas_new_texture(NULL, ATLAS_SIZE, ATLAS_SIZE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WHITE_SIZE, WHITE_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, &RGB(0xFFFFFF));
    canvas->shelf_x = canvas->shelf_height = WHITE_SIZE;
    canvas_begin(canvas, CANVAS_WIDTH, CANVAS_HEIGHT);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (!canvas) return;
    fonts_free(canvas->fonts);
    glDeleteProgram(canvas->program);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(1, &canvas->vertex_buffer);
    glDeleteTextures(1, &canvas->atlas);
    array_free(&canvas->vertices);
    array_free(&canvas->sprites);
    key_lookup_free(&canvas->sprite_by_key);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int32_t pixel_width, int32_t pixel_height) {
    canvas->pixel_width = int_max(pixel_width, 1);
    canvas->pixel_height = int_max(pixel_height, 1);
    canvas->scale = float_min((float)canvas->pixel_width / CANVAS_WIDTH, (float)canvas->pixel_height / CANVAS_HEIGHT);
    canvas->width = canvas->pixel_width / canvas->scale;
    canvas->height = canvas->pixel_height / canvas->scale;
    canvas->clip = (Area){0};
}

static void set_mixing(Mixing mixing) {
    static const GLenum factors[][2] = {[MIX_OVER] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
                                        [MIX_ADD] = {GL_SRC_ALPHA, GL_ONE},
                                        [MIX_MULTIPLY] = {GL_ZERO, GL_SRC_COLOR},
                                        [MIX_MULTIPLY_TWICE] = {GL_DST_COLOR, GL_SRC_COLOR}};
    glEnable(GL_BLEND);
    glBlendFuncSeparate(factors[mixing][0], factors[mixing][1], GL_ZERO, GL_ONE);
}

static void draw_batch(Canvas *canvas, GLuint texture, Mixing mixing) {
    if (!canvas->vertices.count) return;
    Area clip = canvas->clip;
    glViewport(0, 0, canvas->pixel_width, canvas->pixel_height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    (clip.width > 0 ? glEnable : glDisable)(GL_SCISSOR_TEST);
    glScissor((GLint)clip.x, canvas->pixel_height - (GLint)area_bottom(clip), (GLint)clip.width, (GLint)clip.height);
    set_mixing(mixing);
    glUseProgram(canvas->program);
    glUniform2f(canvas->size_uniform, (float)canvas->pixel_width, (float)canvas->pixel_height);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(canvas->vertex_array);
    buffer_fill(GL_ARRAY_BUFFER, canvas->vertex_buffer, &canvas->vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, canvas->vertices.count);
    glBindVertexArray(0);
    glDisable(GL_SCISSOR_TEST);
    canvas->vertices.count = 0;
}

void canvas_flush(Canvas *canvas) { draw_batch(canvas, canvas->atlas, MIX_OVER); }

void canvas_clip(Canvas *canvas, const Area *area) {
    canvas_flush(canvas);
    canvas->clip = area ? canvas_pixels(canvas, *area) : (Area){0};
    if (area) canvas->clip.width = float_max(canvas->clip.width, 1);
    canvas->clip.height = float_max(canvas->clip.height, 0);
}

Area canvas_pixels(const Canvas *canvas, Area area) {
    float x = rintf(area.x * canvas->scale), y = rintf(area.y * canvas->scale);
    return (Area){x, y, rintf(area_right(area) * canvas->scale) - x, rintf(area_bottom(area) * canvas->scale) - y};
}

static void add_quad(Canvas *canvas, Area at, Box uv, Color tint) {
    array_reserve(&canvas->vertices, canvas->vertices.count + 6);
    CanvasVertex *next = canvas->vertices.items + canvas->vertices.count;
    next[0] = next[3] = (CanvasVertex){at.x, at.y, uv.min.x, uv.min.y, tint};
    next[1] = (CanvasVertex){area_right(at), at.y, uv.max.x, uv.min.y, tint};
    next[2] = next[4] = (CanvasVertex){area_right(at), area_bottom(at), uv.max.x, uv.max.y, tint};
    next[5] = (CanvasVertex){at.x, area_bottom(at), uv.min.x, uv.max.y, tint};
    canvas->vertices.count += 6;
}

void canvas_texture(Canvas *canvas, Area area, uint32_t texture, Box uv, Color tint, Mixing mixing) {
    canvas_flush(canvas);
    add_quad(canvas, canvas_pixels(canvas, area), uv, tint);
    draw_batch(canvas, texture, mixing);
}

bool canvas_find_sprite(const Canvas *canvas, uint64_t key, Sprite *sprite) {
    int32_t index = key_lookup_get(&canvas->sprite_by_key, key);
    if (index != NOT_FOUND) *sprite = canvas->sprites.items[index];
    return index != NOT_FOUND;
}

static void make_room(Canvas *canvas, Sprite shape) {
    if (canvas->shelf_x + shape.width > ATLAS_SIZE) {
        canvas->shelf_y += canvas->shelf_height;
        canvas->shelf_x = canvas->shelf_height = 0;
    }
    if (canvas->shelf_y + shape.height <= ATLAS_SIZE) return;
    canvas_flush(canvas);
    canvas->sprites.count = 0;
    key_lookup_free(&canvas->sprite_by_key);
    canvas->shelf_y = 0;
    canvas->shelf_x = canvas->shelf_height = WHITE_SIZE;
}

Sprite canvas_add_sprite(Canvas *canvas, uint64_t key, Sprite shape, const Color *pixels) {
    make_room(canvas, shape);
    shape.x = (int16_t)canvas->shelf_x;
    shape.y = (int16_t)canvas->shelf_y;
    canvas->shelf_x += shape.width;
    canvas->shelf_height = int_max(canvas->shelf_height, shape.height);
    glBindTexture(GL_TEXTURE_2D, canvas->atlas);
    if (shape.width && shape.height)
        glTexSubImage2D(GL_TEXTURE_2D, 0, shape.x, shape.y, shape.width, shape.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels);
    key_lookup_put(&canvas->sprite_by_key, key, canvas->sprites.count);
    array_push(&canvas->sprites, shape);
    return shape;
}

void canvas_sprite(Canvas *canvas, Area pixels, Sprite sprite, Color tint) {
    if (pixels.width <= 0 || pixels.height <= 0) return;
    const float texel = 1.0F / ATLAS_SIZE;
    Vec2 min = {sprite.x * texel, sprite.y * texel};
    add_quad(canvas, pixels, (Box){min, {min.x + sprite.width * texel, min.y + sprite.height * texel}}, tint);
}
