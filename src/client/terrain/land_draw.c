// The terrain's shaders. On a software renderer a frame's time goes on their texture fetches, so whatever can be is
// worked out for each vertex, and a tile fetches only the sheets that it has.
#include "client/gfx/shader.h"
#include "client/gfx/texture.h"
#include "client/gfx/uniform.h"
#include "client/terrain/land.h"

// clang-format off
#define SHARED GLSL(                                                                                 \
    uniform mat4 view_projection;                                                                    \
    uniform vec4 corner_box, shade_box;                                                              \
    uniform vec3 eye, to_sun, sun, sky, haze_color, shallows, depths;                                \
    uniform vec2 haze_range;                                                                         \
    uniform sampler2D bends, shade;                                                                  \
    float bend_at(vec2 point) { return textureLod(bends, point * corner_box.xy + corner_box.zw, 0.0).r; } \
    float haze_at(float depth) { return clamp((depth - haze_range.x) * haze_range.y, 0.0, 1.0); }    \
    vec3 light_on(vec3 normal) { return sky + sun * max(dot(normal, to_sun), 0.0); })

static const char ground_vertex[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec4 vertex_weights;
    layout(location = 3) in vec4 vertex_sheets;
    layout(location = 4) in vec2 counts;
    layout(location = 5) in vec4 traits;
    out vec4 uv, weights, light, place;
    out vec3 tone;
    flat out vec4 sheets;
    flat out vec2 kinds;
    void main() {
        float bend = bend_at(position.xy);
        vec2 tilt = bend - vec2(bend_at(position.xy + vec2(48, 0)), bend_at(position.xy + vec2(0, 48)));
        place = vec4(position.xy, position.z + bend, traits.x);
        gl_Position = view_projection * vec4(place.xyz, 1);
        uv = vec4(position.xy / 512.0, position.xy * shade_box.xy + shade_box.zw);
        weights = vertex_weights;
        sheets = vertex_sheets;
        kinds = counts;
        float haze = haze_at(gl_Position.w);
        tone = mix(vec3(0.96, 0.99, 1.02), vec3(1.04, 1.01, 0.95), traits.z) * traits.y * 4.0 * (1.0 - haze);
        tone *= mix(vec3(1), shallows * 0.8, sqrt(traits.w));
        // Slopes are made to look steeper, or rolling ground would seem flat from above.
        light = vec4(tone * light_on(normalize(vec3(normal.xy * 1.5 + tilt / 48.0, normal.z))), haze);
    });

#define GROUND_FRAGMENT GLSL(                                          \
    uniform sampler2DArray ground;                                     \
    in vec4 uv, weights, light;                                        \
    flat in vec4 sheets;                                               \
    flat in vec2 kinds;                                                \
    out vec4 color;                                                    \
    vec4 ground_color() {                                              \
        vec4 sum = vec4(0), weight = weights, sheet = sheets;          \
        float total = 0.0, left = kinds.x;                             \
        do {                                                           \
            vec4 texel = texture(ground, vec3(uv.xy, sheet.x));        \
            float claim = weight.x * (0.16 + texel.a);                 \
            claim *= claim;                                            \
            claim *= claim;                                     \
            sum += texel * claim;                                      \
            total += claim;                                            \
            weight = weight.yzwx;                                      \
            sheet = sheet.yzwx;                                        \
        } while (--left > 0.5);                                        \
        return sum / total;                                            \
    }                                                                  \
    void finish(vec3 lit) {                                            \
        vec4 shadow = textureLod(shade, uv.zw, 0.0);                   \
        color = vec4((lit * shadow.rgb + haze_color * light.a) * shadow.a, 1); \
    })

static const char plain_fragment[] = GROUND_FRAGMENT GLSL(
    void main() { finish(ground_color().rgb * light.rgb); });

static const char cliff_fragment[] = GROUND_FRAGMENT GLSL(
    in vec4 place;
    in vec3 tone;
    void main() {
        vec3 facet = normalize(cross(dFdx(place.xyz), dFdy(place.xyz)));
        // Each facet takes the rock from the side that it faces most. The bias keeps an exact diagonal from flickering.
        vec2 wall = vec2(abs(facet.x) > abs(facet.y) * 1.1 ? place.y : place.x, place.z);
        vec4 rock = texture(ground, vec3((facet.z > 0.8 ? place.xy : wall) / 400.0, kinds.y));
        vec4 top = ground_color();
        // Some rock shows along the brink, or a cliff that faces away could not be seen.
        float bare = place.w * (1.0 + (rock.a - top.a) * 1.4);
        vec3 lit = tone * (light_on(facet) + (0.45 - 0.55 * facet.z) * sky);
        finish(mix(top.rgb * light.rgb, rock.rgb * lit, smoothstep(0.36, 0.5, bare)));
    });

static const char water_vertex[] = GLSL(
    layout(location = 0) in vec4 surface;
    uniform float seconds, bending;
    uniform vec4 tint;
    out vec4 uv, body;
    out vec2 shade_uv, depth_and_haze;
    void main() {
        float bend = bend_at(surface.xy);
        vec3 position = vec3(surface.xy, surface.z + bend * bending);
        gl_Position = view_projection * vec4(position, 1);
        uv = vec4(position.xy / 620.0 + seconds * vec2(0.015, 0.02), position.xy / 430.0 - seconds * vec2(0.02, 0.0125));
        shade_uv = position.xy * shade_box.xy + shade_box.zw;
        float depth = surface.w - bend * (1.0 - bending) * step(0.0, surface.w), deep = 1.0 - exp(-max(depth, 0.0) / 75.0);
        float glance = pow(1.0 - abs(normalize(eye - position).z), 3.0);
        vec3 own = mix(shallows, depths, deep) * tint.rgb * light_on(vec3(0, 0, 1));
        body = vec4(mix(own, haze_color, glance * 0.6), mix(0.36 + 0.62 * deep, 1.0, glance * 0.7) * tint.a);
        depth_and_haze = vec2(depth, haze_at(gl_Position.w));
    });

static const char water_fragment[] = GLSL(
    uniform sampler2D ripples;
    uniform float seconds;
    uniform vec4 tint;
    in vec4 uv, body;
    in vec2 shade_uv, depth_and_haze;
    out vec4 color;
    void main() {
        vec2 first = texture(ripples, uv.xy).rg, second = texture(ripples, uv.zw).rg;
        float wave = first.r + second.r - 1.0, depth = depth_and_haze.x;
        float lap = abs(fract(seconds * 0.25 + first.g) - 0.5) * 14.0;
        float foam = clamp(1.0 - abs(depth + wave * 9.0 - lap - 2.0) * 0.19, 0.0, 1.0) * 0.6;
        float bright = max(foam, max(0.5 - abs(wave - 0.2) * 7.0, 0.0) * first.g * second.g) * tint.a;
        vec4 shadow = textureLod(shade, shade_uv, 0.0);
        vec3 lit = mix(body.rgb * (1.0 + wave * 0.26), (sky + sun * 0.7) * (0.5 + 0.5 * tint.rgb), bright);
        color.rgb = mix(lit * (shadow.rgb + 0.5), haze_color, depth_and_haze.y) * shadow.a;
        color.a = min(body.a + bright * 0.6, 1.0) * clamp(depth * 0.25, 0.0, 1.0);
    });
// clang-format on

// The waves' speeds all repeat after this, so wrapping the clock keeps its precision and shows no jump.
#define WAVE_PERIOD 400.0F

void land_build_programs(Land *land) {
    land->plain_program = shader_build(SHARED, ground_vertex, plain_fragment);
    land->cliff_program = shader_build(SHARED, ground_vertex, cliff_fragment);
    land->water_program = shader_build(SHARED, water_vertex, water_fragment);
}

static void use(GLuint program, const Land *land, const LandFrame *frame) {
    const Lighting *lighting = frame->lighting;
    Box bounds = land->relief.terrain->bounds;
    float haze_depth = lighting->fog_end - lighting->fog_start;
    glUseProgram(program);
    uniform_matrix(program, "view_projection", frame->viewpoint->view_projection.raw[0]);
    uniform_box(program, "corner_box",
                (Box){box_around(bounds.min, TILE_SIZE / 2.0F).min, box_around(bounds.max, TILE_SIZE / 2.0F).max});
    uniform_box(program, "shade_box", frame->shade_box);
    uniform_vec3(program, "eye", frame->viewpoint->lens.eye);
    uniform_vec3(program, "to_sun", lighting->to_sun);
    uniform_vec3(program, "sun", lighting->sun);
    uniform_vec3(program, "sky", lighting->sky);
    uniform_vec3(program, "haze_color", lighting->fog_color);
    uniform_vec2(program, "haze_range", (Vec2){lighting->fog_start, haze_depth > 0 ? 1 / haze_depth : 0});
    uniform_vec3(program, "shallows", rgb_of_hex(land->climate->shallows));
    uniform_vec3(program, "depths", rgb_of_hex(land->climate->depths));
    texture_bind(program, "ground", 0, GL_TEXTURE_2D_ARRAY, land->sheets);
    texture_bind(program, "shade", 1, GL_TEXTURE_2D, frame->shade);
    texture_bind(program, "bends", 2, GL_TEXTURE_2D, land->bends);
}

static void draw_indices(GLuint array, int32_t first, int32_t count) {
    if (!count) return;
    glBindVertexArray(array);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, BUFFER_OFFSET((size_t)first * sizeof(uint16_t)));
}

void land_draw_ground(const Land *land, const LandFrame *frame) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    use(land->cliff_program, land, frame);
    array_each (chunk, &land->in_view)
        draw_indices((*chunk)->ground_array, (*chunk)->plain_count, (*chunk)->cliff_count);
    use(land->plain_program, land, frame);
    array_each (chunk, &land->in_view) draw_indices((*chunk)->ground_array, 0, (*chunk)->plain_count);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(0);
}

void land_draw_water(const Land *land, const LandFrame *frame) {
    GLuint program = land->water_program;
    Vec3 tint = rgb_of_color(frame->water_tint);
    use(program, land, frame);
    uniform_float(program, "seconds", fmodf(frame->seconds, WAVE_PERIOD));
    uniform_float(program, "bending", frame->water_bends);
    glUniform4f(glGetUniformLocation(program, "tint"), tint.x, tint.y, tint.z, (float)frame->water_tint.alpha / 255);
    texture_bind(program, "ripples", 3, GL_TEXTURE_2D, land->ripples);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    array_each (chunk, &land->in_view)
        draw_indices((*chunk)->water_array, (*chunk)->plain_count + (*chunk)->cliff_count, (*chunk)->wave_count);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}
