#include "stage/overlay.h"

SCHEMA(lightning_schema, Lightning, FIELD(Lightning, id), FIELD(Lightning, type),
       STRUCT_FIELD(Lightning, from, vec3_schema), STRUCT_FIELD(Lightning, to, vec3_schema), FIELD(Lightning, tint),
       FIELD(Lightning, hides_in_fog));
SCHEMA(image_schema, Image, FIELD(Image, id), FIELD(Image, file), STRUCT_FIELD(Image, size, vec3_schema),
       STRUCT_FIELD(Image, position, vec3_schema), STRUCT_FIELD(Image, origin, vec3_schema), FIELD(Image, layer),
       FIELD(Image, tint), FIELD(Image, height), FIELD(Image, is_level), FIELD(Image, is_hidden),
       FIELD(Image, is_rendered), FIELD(Image, is_always_rendered), FIELD(Image, is_above_water),
       FIELD(Image, uses_water_alpha));
SCHEMA(ubersplat_schema, Ubersplat, FIELD(Ubersplat, id), FIELD(Ubersplat, type), FIELD(Ubersplat, position),
       FIELD(Ubersplat, tint), FIELD(Ubersplat, since), FIELD(Ubersplat, is_finishing), FIELD(Ubersplat, is_paused),
       FIELD(Ubersplat, skips_birth), FIELD(Ubersplat, is_hidden), FIELD(Ubersplat, is_rendered),
       FIELD(Ubersplat, is_always_rendered));
SCHEMA(overlays_schema, Overlays, POOL_FIELD(Overlays, lightning, lightning_schema, KIND_LIGHTNING),
       POOL_FIELD(Overlays, images, image_schema, KIND_IMAGE),
       POOL_FIELD(Overlays, splats, ubersplat_schema, KIND_UBERSPLAT));
