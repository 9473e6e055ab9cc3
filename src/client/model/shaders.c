// All light and fog is worked out for each vertex, as the game does, because pixels are what a software renderer lacks.
#include "client/model/shaders.h"

#include "client/gfx/shader.h"

// The variant's constants come first, so that the compiler drops whatever it does not use.
static const char shared_format[] =
    "const bool is_rigid = %s, is_weighted = %s, is_sprite = %s;\n"
    "const bool is_textured = %s, is_cutout = %s, is_over_team = %s;\n"
    "const int UNSHADED = %d, SPHERE_MAPPED = %d, UNFOGGED = %d, SECOND_UV = %d, TEAM_UNSHADED = %d;\n";

// clang-format off
static const char vertex_source[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec4 uvs;
    layout(location = 3) in vec4 color;
    layout(location = 4) in uvec4 slots;
    layout(location = 5) in vec4 weights;
    layout(location = 6) in mat3x4 transform;
    layout(location = 9) in vec4 tint;
    layout(location = 10) in vec4 team;
    layout(location = 11) in int first_matrix;
    layout(location = 12) in mat2x3 uv_transform;

    uniform mat4 view_projection;
    uniform vec4 frame[8];
    uniform int flags;
    uniform vec4 haze;
    uniform samplerBuffer matrices;

    out vec4 shade;
    out vec3 team_shade;
    out vec3 added;
    out vec2 uv;
    invariant gl_Position;

    mat3x4 matrix_at(uint slot) {
        int row = (first_matrix + int(slot)) * 3;
        return mat3x4(texelFetch(matrices, row), texelFetch(matrices, row + 1), texelFetch(matrices, row + 2));
    }

    bool has(int flag) { return (flags & flag) != 0; }

    void main() {
        vec3 to_sun = frame[0].xyz, sun = frame[1].rgb, sky = frame[2].rgb, ground = frame[3].rgb;
        vec3 right = frame[4].xyz, up = frame[5].xyz, forward = frame[6].xyz;
        vec2 fog_by_depth = frame[7].xy;

        vec3 place = position, facing = normal, light = vec3(1);
        if (is_rigid || is_weighted) {
            mat3x4 bone = matrix_at(slots.x);
            if (is_weighted)
                bone = (bone * weights.x + matrix_at(slots.y) * weights.y + matrix_at(slots.z) * weights.z +
                        matrix_at(slots.w) * weights.w) / dot(weights, vec4(1));
            place = vec4(place, 1) * bone;
            facing = vec4(facing, 0) * bone;
        }
        shade = color;
        team_shade = vec3(0);
        uv = uvs.xy;
        if (!is_sprite) {
            place = vec4(place, 1) * transform;
            facing = vec4(facing, 0) * transform;
            facing *= inversesqrt(dot(facing, facing) + 1e-20);
            light = mix(ground, sky, facing.z * 0.5 + 0.5) + sun * max(dot(facing, to_sun), 0.0);
            if (!is_textured) {
                float rim = 1.0 - abs(dot(facing, forward));
                light += sky * (rim * rim * rim * 0.35);
            }
            shade = vec4(mix(color.rgb, team.rgb, color.a), 1) * tint;
            team_shade = team.rgb * tint.rgb * (has(TEAM_UNSHADED) ? vec3(1) : light);
            if (has(UNSHADED)) light = vec3(1);
            if (has(SECOND_UV)) uv = uvs.zw;
            if (has(SPHERE_MAPPED)) uv = vec2(dot(facing, right), -dot(facing, up)) * 0.5 + 0.5;
            uv = vec3(uv, 1) * uv_transform;
        }
        gl_Position = view_projection * vec4(place, 1);

        float fog = has(UNFOGGED) ? 0.0 : clamp(gl_Position.w * fog_by_depth.x + fog_by_depth.y, 0.0, 1.0);
        float seen = max(team.a, haze.a), clear = (1.0 - fog) * seen;
        added = haze.rgb * (fog * seen);
        team_shade *= clear;
        shade.rgb *= light * clear;
        if (!is_textured) shade.rgb += added;
    });

static const char fragment_source[] = GLSL(
    in vec4 shade;
    in vec3 team_shade;
    in vec3 added;
    in vec2 uv;
    uniform sampler2D surface;
    out vec4 result;

    void main() {
        result = shade;
        if (!is_textured) return;
        vec4 texel = texture(surface, uv);
        if (is_cutout && texel.a < 0.7) discard;
        result.rgb *= texel.rgb;
        if (is_over_team) result.rgb = mix(team_shade, result.rgb, texel.a);
        else if (!is_cutout) result.a *= texel.a;
        result.rgb += added;
    });
// clang-format on

static const char *truth(bool value) { return value ? "true" : "false"; }

static ModelProgram build(const DrawState *state) {
    char *shared = text_format(shared_format, truth(state->skin == SKIN_RIGID), truth(state->skin == SKIN_WEIGHTED),
                               truth(state->skin == SKIN_SPRITE), truth(state->paint != PAINT_PLAIN),
                               truth(state->paint == PAINT_CUTOUT), truth(state->paint == PAINT_OVER_TEAM),
                               MDX_UNSHADED, MDX_SPHERE_MAPPED, MDX_UNFOGGED, DRAW_SECOND_UV, DRAW_TEAM_UNSHADED);
    GLuint name = shader_build(shared, vertex_source, fragment_source);
    free(shared);
    glUseProgram(name);
    glUniform1i(glGetUniformLocation(name, "surface"), UNIT_SURFACE);

    glUniform1i(glGetUniformLocation(name, "matrices"), UNIT_MATRICES);
    return (ModelProgram){name,
                          glGetUniformLocation(name, "frame"),
                          glGetUniformLocation(name, "view_projection"),
                          glGetUniformLocation(name, "flags"),
                          glGetUniformLocation(name, "haze"),
                          0};
}

static MdxValue padded(Vec3 v) { return (MdxValue){v.x, v.y, v.z, 0}; }

static void set_frame(const ModelProgram *program, const DrawList *list) {
    const Lighting *light = &list->lighting;
    const Viewpoint *view = &list->viewpoint;
    float fog = light->fog_end > light->fog_start ? 1 / (light->fog_end - light->fog_start) : 0;
    MdxValue frame[] = {
        padded(light->to_sun), padded(light->sun), padded(light->sky),    padded(light->ground),
        padded(view->right),   padded(view->up),   padded(view->forward), {fog, -light->fog_start * fog, 0, 0}};
    glUniform4fv(program->frame, COUNT_OF(frame), &frame[0].x);
    glUniformMatrix4fv(program->view_projection, 1, false, view->view_projection.raw[0]);
}

// What a thing fades to in the fog: for those that add or multiply, the colour that changes nothing. The fog of war
// leaves at least the fourth part as brightness, because what multiplies is darkened already by what lies under it.
static MdxValue haze_of(const DrawList *list, MdxFilter filter) {
    switch (filter) {
    case MDX_ADDITIVE: return (MdxValue){0};
    case MDX_MODULATE: return (MdxValue){1, 1, 1, 1};
    case MDX_MODULATE_2X: return (MdxValue){0.5F, 0.5F, 0.5F, 1};
    default: return padded(list->lighting.fog_color);
    }
}

void model_shaders_use(ModelShaders *shaders, const DrawList *list, const DrawState *state) {
    ModelProgram *program = &shaders->programs[state->skin][state->paint];
    if (!program->name) *program = build(state);
    glUseProgram(program->name);
    if (program->last_frame != list->frame) set_frame(program, list);
    program->last_frame = list->frame;
    MdxValue haze = haze_of(list, state->filter);
    glUniform1i(program->flags, state->flags);
    glUniform4f(program->haze, haze.x, haze.y, haze.z, haze.w);
}

void model_shaders_free(ModelShaders *shaders) {
    for (int skin = 0; skin < SKIN_COUNT; skin++)
        for (int paint = 0; paint < PAINT_COUNT; paint++) glDeleteProgram(shaders->programs[skin][paint].name);
}
