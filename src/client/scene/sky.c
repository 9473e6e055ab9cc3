#include "client/scene/sky.h"

#include "client/gfx/shader.h"
#include "client/gfx/texture.h"
#include "client/gfx/uniform.h"
#include "client/terrain/noise.h"

enum { NOISE_SIZE = 256, CLOUD_PERIOD = 500 };

// clang-format off
static const char sky_vertex[] = GLSL(
    uniform vec3 top_left, rightward, downward;
    out vec3 ray;
    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 1, 1);
        ray = top_left + rightward * corner.x + downward * corner.y;
    });
static const char sky_fragment[] = GLSL(
    uniform sampler2D noise;
    uniform vec3 haze_color, zenith, cloud_color;
    uniform vec2 haze_range;
    uniform float altitude, drift, clouds, night;
    in vec3 ray;
    out vec4 color;
    void main() {
        vec3 way = normalize(ray);
        vec2 texel = textureLod(noise, way.xy / (abs(way.z) + 0.22) * 0.2 + drift, 0.0).rg;
        float up = 1.0 - exp(-max(way.z, 0.0) * 5.0);
        float cloud = smoothstep(0.75 - clouds * 0.55, 1.05 - clouds * 0.55, texel.r) * smoothstep(0.01, 0.08, way.z);
        vec3 cell = fract(floor(way * 420.0) * vec3(0.1031, 0.1137, 0.0973));
        cell += dot(cell, cell.yzx + 19.19);
        float star = max(fract((cell.x + cell.y) * cell.z) - 0.996, 0.0) * 200.0 * max(night * 2.0 - 1.0, 0.0) * up;
        vec3 above = mix(mix(haze_color, zenith, up) + star, cloud_color * (0.8 + 0.25 * texel.g), cloud * 0.85);
        float depth = altitude / max(-ray.z, 0.0001);
        vec3 below = haze_color * clamp((depth - haze_range.x) * haze_range.y, 0.0, 1.0);
        color = vec4(way.z > 0.0 ? above : below, 1);
    });
// clang-format on

void sky_init(Sky *sky) {
    Color *pixels = memory_new((size_t)NOISE_SIZE * NOISE_SIZE, sizeof *pixels);
    for (int32_t i = 0; i < NOISE_SIZE * NOISE_SIZE; i++) {
        int32_t column = i % NOISE_SIZE, row = i / NOISE_SIZE;
        float x = (float)column / NOISE_SIZE, y = (float)row / NOISE_SIZE;
        float puffs = noise_smooth(x * 32, y * 32, 32, 3) * 0.65F + noise_smooth(x * 64, y * 64, 64, 4) * 0.35F;
        float banks = noise_smooth(x * 8, y * 8, 8, 1) * 0.5F + noise_smooth(x * 16, y * 16, 16, 2) * 0.28F;
        pixels[i] = color_of_rgb((Vec3){banks + puffs * 0.22F, puffs, 0}, 1);
    }
    *sky = (Sky){.program = shader_build(NULL, sky_vertex, sky_fragment),
                 .noise = texture_new(GL_RGBA8, NOISE_SIZE, NOISE_SIZE, pixels, GL_REPEAT)};
    glGenVertexArrays(1, &sky->array);
    free(pixels);
}

void sky_free(Sky *sky) {
    glDeleteProgram(sky->program);
    glDeleteTextures(1, &sky->noise);
    glDeleteVertexArrays(1, &sky->array);
}

// To a depth of one.
static Vec3 ray_through(const Viewpoint *viewpoint, int32_t x, int32_t y) {
    Vec3 direction = viewpoint_ray(viewpoint, (Vec2){(float)x, (float)y}).direction;
    return vec3_scale(direction, 1 / vec3_dot(direction, viewpoint->forward));
}

void sky_draw(const Sky *sky, const Viewpoint *viewpoint, const Atmosphere *air, float floor, float seconds) {
    const Lighting *lighting = &air->lighting;
    GLuint program = sky->program;
    Vec3 top_left = ray_through(viewpoint, 0, 0), daylight = vec3_add(lighting->sky, vec3_scale(lighting->sun, 0.7F));
    glUseProgram(program);
    uniform_vec3(program, "top_left", top_left);
    uniform_vec3(program, "rightward", vec3_sub(ray_through(viewpoint, viewpoint->width, 0), top_left));
    uniform_vec3(program, "downward", vec3_sub(ray_through(viewpoint, 0, viewpoint->height), top_left));
    uniform_vec3(program, "haze_color", lighting->fog_color);
    uniform_vec3(program, "zenith", air->zenith);
    uniform_vec3(program, "cloud_color", vec3_mix(daylight, lighting->fog_color, 0.3F + 0.55F * air->night));
    uniform_vec2(program, "haze_range",
                 (Vec2){lighting->fog_start, 1 / float_max(lighting->fog_end - lighting->fog_start, 1)});
    uniform_float(program, "altitude", float_max(viewpoint->lens.eye.z - floor, 1));
    uniform_float(program, "drift", fmodf(seconds, CLOUD_PERIOD) / CLOUD_PERIOD);
    uniform_float(program, "clouds", air->clouds);
    uniform_float(program, "night", air->night);
    texture_bind(program, "noise", 0, GL_TEXTURE_2D, sky->noise);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBindVertexArray(sky->array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindVertexArray(0);
}
