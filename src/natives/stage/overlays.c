// Lightning, images and ubersplats.
#include "natives/native.h"

bool native_MoveLightningEx(Lightning *bolt, bool hides_in_fog, Vec2 from, float from_z, Vec2 to, float to_z) {
    bolt->hides_in_fog = hides_in_fog;
    bolt->from = vec3_at(from, from_z);
    bolt->to = vec3_at(to, to_z);
    return true;
}

bool native_MoveLightning(const World *world, Lightning *bolt, bool hides_in_fog, Vec2 from, Vec2 to) {
    return native_MoveLightningEx(bolt, hides_in_fog, from, ground_surface_height(world, from), to,
                                  ground_surface_height(world, to));
}

bool native_SetLightningColor(Lightning *bolt, float red, float green, float blue, float alpha) {
    const float tint[] = {red, green, blue, alpha};
    for (int32_t i = 0; i < COUNT_OF(tint); i++) bolt->tint[i] = float_clamp(tint[i], 0, 1);
    return true;
}

float generic_lightning_color(const Lightning *bolt, Variant channel) { return bolt->tint[channel]; }
VARIANT(GetLightningColorR, lightning_color, nothing, 0);
VARIANT(GetLightningColorG, lightning_color, nothing, 1);
VARIANT(GetLightningColorB, lightning_color, nothing, 2);
VARIANT(GetLightningColorA, lightning_color, nothing, 3);

Lightning *native_AddLightningEx(Stage *stage, Span type, bool hides_in_fog, Vec2 from, float from_z, Vec2 to,
                                 float to_z) {
    Lightning *bolt = pool_add(&stage->overlays.lightning);
    bolt->type = rawcode_parse(type);
    native_SetLightningColor(bolt, 1, 1, 1, 1);
    native_MoveLightningEx(bolt, hides_in_fog, from, from_z, to, to_z);
    return bolt;
}

Lightning *native_AddLightning(Stage *stage, Span type, bool hides_in_fog, Vec2 from, Vec2 to) {
    return native_AddLightningEx(stage, type, hides_in_fog, from, ground_surface_height(stage->world, from), to,
                                 ground_surface_height(stage->world, to));
}

bool native_DestroyLightning(Stage *stage, Lightning *bolt) {
    pool_remove(&stage->overlays.lightning, bolt);
    return true;
}

Image *native_CreateImage(Stage *stage, const char *file, Vec2 size, float size_z, Vec2 position, float z, Vec2 origin,
                          float origin_z, int32_t layer) {
    Image *image = pool_add(&stage->overlays.images);
    text_set(&image->file, file);
    image->size = vec3_at(size, size_z);
    image->position = vec3_at(position, z);
    image->origin = vec3_at(origin, origin_z);
    image->layer = layer;
    image->tint = COLOR_WHITE;
    return image;
}

void native_DestroyImage(Stage *stage, Image *image) { pool_remove(&stage->overlays.images, image); }
void native_ShowImage(Image *image, bool shown) { image->is_hidden = !shown; }
void native_SetImagePosition(Image *image, Vec2 position, float z) { image->position = vec3_at(position, z); }
void native_SetImageColor(Image *image, Color tint) { image->tint = tint; }
void native_SetImageRender(Image *image, bool on) { image->is_rendered = on; }
void native_SetImageRenderAlways(Image *image, bool on) { image->is_always_rendered = on; }
void native_SetImageType(Image *image, int32_t layer) { image->layer = layer; }

void native_SetImageConstantHeight(Image *image, bool is_level, float height) {
    image->is_level = is_level;
    image->height = height;
}

// Partial: the water's alpha is not used
void native_SetImageAboveWater(Image *image, bool is_above, bool uses_water_alpha) {
    image->is_above_water = is_above;
    image->uses_water_alpha = uses_water_alpha;
}

Ubersplat *native_CreateUbersplat(Stage *stage, Vec2 position, const char *type, Color tint, bool is_paused,
                                  bool skips_birth) {
    Ubersplat *splat = pool_add(&stage->overlays.splats);
    text_set(&splat->type, type);
    splat->position = position;
    splat->tint = tint;
    splat->is_paused = is_paused;
    splat->skips_birth = skips_birth;
    splat->since = stage->world->time;
    return splat;
}

void generic_replay_splat(World *world, Ubersplat *splat, Variant is_finishing) {
    splat->is_finishing = is_finishing;
    splat->since = world->time;
}
VARIANT(ResetUbersplat, replay_splat, nothing, false);
VARIANT(FinishUbersplat, replay_splat, nothing, true);

void native_DestroyUbersplat(Stage *stage, Ubersplat *splat) { pool_remove(&stage->overlays.splats, splat); }
void native_ShowUbersplat(Ubersplat *splat, bool shown) { splat->is_hidden = !shown; }
void native_SetUbersplatRender(Ubersplat *splat, bool on) { splat->is_rendered = on; }
void native_SetUbersplatRenderAlways(Ubersplat *splat, bool on) { splat->is_always_rendered = on; }
