#include "client/scene/shade.h"

#include "client/gfx/shader.h"
#include "client/gfx/texture.h"
#include "client/gfx/uniform.h"
#include "client/terrain/mesh.h"

enum { SHADE_SIZE = 448, LONGEST_SHADOW = 260 };
#define SHADOW_COLOR 0x465064U

// clang-format off
static const char sight_vertex[] = GLSL(
    uniform vec4 box, sight_box;
    out vec2 uv;
    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
        uv = (corner - box.zw) / box.xy * sight_box.xy + sight_box.zw;
    });
static const char sight_fragment[] = GLSL(
    uniform sampler2D sight;
    in vec2 uv;
    out vec4 color;
    void main() { color = vec4(0.5, 0.5, 0.5, texture(sight, uv).r); });

static const char blot_vertex[] = GLSL(
    layout(location = 0) in vec4 centre_and_along;
    layout(location = 1) in vec4 across_and_shape;
    layout(location = 2) in vec4 blot_color;
    uniform vec4 box;
    out vec2 local;
    flat out vec2 shape;
    flat out vec4 tint;
    void main() {
        local = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
        vec2 point = centre_and_along.xy + centre_and_along.zw * local.x + across_and_shape.xy * local.y;
        gl_Position = vec4((point * box.xy + box.zw) * 2.0 - 1.0, 0, 1);
        shape = across_and_shape.zw;
        tint = blot_color;
    });
static const char blot_fragment[] = GLSL(
    uniform float glows;
    in vec2 local;
    flat in vec2 shape;
    flat in vec4 tint;
    out vec4 color;
    void main() {
        vec2 square = local * vec2(1, 1.0 + shape.y * (local.x + 1.0) * 0.6);
        square *= square;
        float inside = max(1.0 - mix(square.x + square.y, max(square.x, square.y), shape.x), 0.0);
        vec3 shadow = mix(vec3(0.5), tint.rgb * 0.8, smoothstep(0.0, 0.6, inside) * tint.a);
        color = vec4(mix(shadow, tint.rgb * tint.a * inside * inside, glows), 1.0 - glows);
    });
// clang-format on

void shade_init(Shade *shade) {
    *shade = (Shade){.texture = texture_new(GL_RGBA8, SHADE_SIZE, SHADE_SIZE, NULL, GL_CLAMP_TO_EDGE),
                     .sight_program = shader_build(NULL, sight_vertex, sight_fragment),
                     .blot_program = shader_build(NULL, blot_vertex, blot_fragment)};
    GLint screen;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    glGenFramebuffers(1, &shade->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shade->framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, shade->texture, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)screen);

    glGenVertexArrays(1, &shade->array);
    glGenBuffers(1, &shade->buffer);
    glBindVertexArray(shade->array);
    glBindBuffer(GL_ARRAY_BUFFER, shade->buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Blot), &(Blot){0}, GL_STREAM_DRAW);
    attribute_set(0, 4, GL_FLOAT, false, sizeof(Blot), offsetof(Blot, centre));
    attribute_set(1, 4, GL_FLOAT, false, sizeof(Blot), offsetof(Blot, across));
    attribute_set(2, 4, GL_UNSIGNED_BYTE, true, sizeof(Blot), offsetof(Blot, color));
    for (GLuint i = 0; i < 3; i++) glVertexAttribDivisor(i, 1);
    glBindVertexArray(0);
}

void shade_free(Shade *shade) {
    glDeleteFramebuffers(1, &shade->framebuffer);
    glDeleteTextures(1, &shade->texture);
    glDeleteVertexArrays(1, &shade->array);
    glDeleteBuffers(1, &shade->buffer);
    glDeleteProgram(shade->sight_program);
    glDeleteProgram(shade->blot_program);
    array_free(&shade->shadows);
    array_free(&shade->glows);
}

Blot shade_blot_of(Caster caster) {
    Vec2 slant = vec2_scale(vec3_flat(SUN_DIRECTION), -1 / SUN_DIRECTION.z);
    Vec2 away = vec2_scale(slant, 1 / vec2_length(slant));
    float reach = float_min(caster.height * vec2_length(slant), LONGEST_SHADOW) * 0.36F;
    // A round thing's shadow points away from the sun, and a square one's keeps its sides.
    Vec2 along = caster.squareness > 0 ? (Vec2){cosf(caster.facing), sinf(caster.facing)} : away;
    Vec2 across = {-along.y, along.x}, size = vec2_scale(caster.half_size, 1.15F);
    return (Blot){vec2_add(caster.position, vec2_scale(away, reach)),
                  vec2_scale(along, size.x + reach * fabsf(vec2_dot(along, away))),
                  vec2_scale(across, size.y + reach * fabsf(vec2_dot(across, away))),
                  caster.squareness,
                  caster.taper,
                  color_of_rgb(rgb_of_hex(SHADOW_COLOR), caster.strength)};
}

void shade_add_glow(Shade *shade, Vec2 centre, float radius, Color color) {
    if (color.alpha) array_push(&shade->glows, (Blot){centre, {radius, 0}, {0, radius}, 0, 0, color});
}

// Sizes come in steps and edges lie on whole texels, so that shadows do not shimmer as the camera moves.
static void fit(float *min, float *max) {
    float needed = float_max(*max - *min, TILE_SIZE) / (SHADE_SIZE - 2);
    float texel = exp2f(ceilf(log2f(needed) * 4) / 4);
    *min = floorf(*min / texel - 0.5F) * texel;
    *max = *min + texel * SHADE_SIZE;
}

static void draw_blots(Shade *shade) {
    glUseProgram(shade->blot_program);
    uniform_box(shade->blot_program, "box", shade->box);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    // Shadows that overlap are no darker than one.
    glBlendEquation(GL_MIN);
    uniform_float(shade->blot_program, "glows", 0);
    buffer_fill(GL_ARRAY_BUFFER, shade->buffer, &shade->shadows, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, shade->shadows.count);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    uniform_float(shade->blot_program, "glows", 1);
    buffer_fill(GL_ARRAY_BUFFER, shade->buffer, &shade->glows, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, shade->glows.count);
    glDisable(GL_BLEND);
    shade->shadows.count = shade->glows.count = 0;
}

void shade_render(Shade *shade, Box area, const Lighting *lighting) {
    fit(&area.min.x, &area.max.x);
    fit(&area.min.y, &area.max.y);
    shade->box = area;
    GLint screen, viewport[4];
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    glGetIntegerv(GL_VIEWPORT, viewport);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shade->framebuffer);
    glViewport(0, 0, SHADE_SIZE, SHADE_SIZE);
    bool is_clipped = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);

    glBindVertexArray(shade->array);
    glUseProgram(shade->sight_program);
    uniform_box(shade->sight_program, "box", area);
    uniform_box(shade->sight_program, "sight_box", lighting->sight_box);
    texture_bind(shade->sight_program, "sight", 0, GL_TEXTURE_2D, lighting->sight_texture);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    draw_blots(shade);

    glBindVertexArray(0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)screen);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    if (is_clipped) glEnable(GL_SCISSOR_TEST);
}
