// What the scene's files share. Private to this folder.
#pragma once

#include "client/gfx/uniform.h"
#include "client/model/renderer.h"
#include "client/scene/atmosphere.h"
#include "client/scene/decks.h"
#include "client/scene/minimap.h"
#include "client/scene/scene.h"
#include "client/scene/shade.h"
#include "client/scene/sight.h"
#include "client/scene/sky.h"
#include "client/scene/sprites.h"
#include "client/scene/trail.h"
#include "client/scene/wardrobe.h"
#include "client/terrain/art_table.h"
#include "client/terrain/land.h"
#include "client/terrain/noise.h"

// What the scene keeps for each object of the game, by the slot of its id. Each starts afresh when the id changes.
typedef struct UnitActor {
    Trail trail; // its z is the height at which it flies
    Puppet puppet;
    Costume *costume;
    Rawcode skin;
    bool was_seen;
} UnitActor;

// A destructable as the viewer last saw it, or an item.
typedef struct Prop {
    Id id;
    Costume *costume;
    Puppet puppet; // only while it does more than rest
    Affine transform;
    Blot shadow;
    Rawcode skin;
    bool is_dead, is_on_minimap;
} Prop;

typedef struct EffectActor {
    Trail trail;
    Puppet puppet;
    int32_t attachment;
    const Model *host_model; // that `attachment` is of
    int32_t last_lap;        // for one that ends with no death to play; zero before that
    bool is_lasting, owes_death;
} EffectActor;

typedef struct ShotActor {
    Trail trail;
    Puppet puppet;
    Id target;
    Vec3 start, end;
    int32_t team_color;
} ShotActor;

// A missile that has landed, and plays its death.
typedef struct Impact {
    Puppet puppet;
    ModelLook look;
    Time until;
} Impact;

// A building under the fog of war, as it was last seen.
typedef struct Memory {
    Id id;
    Costume *costume;
    Puppet puppet;
    Affine transform;
    const UnitType *type;
    Color tint, team;
    float progress;
} Memory;

typedef struct TrackableActor {
    Puppet puppet;
} TrackableActor;

typedef struct Doodad {
    int32_t placement;
    Costume *costume;
    Puppet puppet; // only if it cannot share
    Affine transform;
    Blot shadow;
    Color tint;
} Doodad;

typedef Array(Doodad) Doodads;

struct Scene {
    const World *world;
    Land land;
    SightMap sight;
    Shade shade;
    Sky sky;
    Sprites sprites;
    MinimapPicture minimap;
    Wardrobe wardrobe;
    Decks decks;
    ModelRenderer *renderer;
    ArtTable splat_table, lightning_table;

    Array(UnitActor) units;
    Array(Prop) destructables, items;
    Array(EffectActor) effects;
    Array(ShotActor) shots;
    Array(Impact) impacts;
    Array(Memory) memories;
    Array(TrackableActor) trackables;
    Doodads *doodads, wide_doodads; // for each chunk of the land; and those that reach far beyond theirs
    KeyLookup stretched;            // the placements of destructables whose scales differ, by type and place
    Puppet ghost, rally_flag, portrait, sky_model, camera_model;

    // Of the frame that is being drawn.
    const Viewpoint *viewpoint;
    Atmosphere air;
    Box area; // holds the feet of all that may be in view
};

// The entry for an id, in one of the arrays above.
#define slot_entry(array, id) \
    (id_slot(id) >= (array)->count ? array_resize(array, id_slot(id) + 1) : (void)0, &(array)->items[id_slot(id)])

// How a widget stands in this frame.
typedef struct Figure {
    const Model *model;
    Affine transform;
    float floor;  // the height of what is under it
    float radius; // of its selection circle
} Figure;

// figures.c
// False when it is not drawn. A building under the fog gives its memory's.
bool figure_of(Scene *scene, const Match *match, const Widget *widget, Figure *figure);
// Above its feet.
float figure_height(const Figure *figure);
Caster figure_caster(const Model *model, const Affine *transform);
float unit_circle_radius(const UnitType *type);
// What one walks on: the ground or a bridge.
float scene_floor_height(const Scene *scene, Vec2 point);
// A height that the game has worked out from its own ground, over the ground as it is drawn.
float scene_lifted_height(const Scene *scene, Vec2 point, float z);
// Follows the interface's filter for allies' colours. `owner` may be NULL.
Color scene_team_color(const Match *match, const Player *owner, int32_t color);

// units.c and unit_animation.c
void units_note_step(Scene *scene, const Match *match);
bool unit_figure(Scene *scene, const Match *match, const Unit *unit, Figure *figure);
// Posed for this frame. Call unit_figure first.
ModelInstance *unit_instance(Scene *scene, const Match *match, const Unit *unit);
void units_draw(Scene *scene, const Match *match);
// The shadow, the trodden ground and the lamplight around a building.
void building_draw_grounds(Scene *scene, const UnitType *type, const Model *model, const Affine *transform,
                           float strength);

// memories.c
void memories_note_building(Scene *scene, const Match *match, const Unit *building, bool was_seen);
void memories_note_step(Scene *scene, const Match *match);
// NULL unless one of it is shown.
const Memory *memory_of(const Scene *scene, const Match *match, Id building);
void memories_draw(Scene *scene, const Match *match);

// props.c
void props_start(Scene *scene, const Match *match);
void props_note_step(Scene *scene, const Match *match);
bool destructable_figure(Scene *scene, const Match *match, const Destructable *destructable, Figure *figure);
bool item_figure(Scene *scene, const Match *match, const Item *item, Figure *figure);
void props_draw(Scene *scene, const Match *match);

// doodads.c
void doodads_start(Scene *scene);
void doodads_free(Scene *scene);
void doodads_draw(Scene *scene, const Match *match);

// effects.c
void effects_note_step(Scene *scene);
void effects_draw_attached(Scene *scene, const Match *match, const Widget *host, ModelInstance *instance,
                           const ModelLook *look);
void effects_draw_free(Scene *scene, const Match *match);

// scripted.c
void trackables_draw(Scene *scene, const Match *match);

// shots.c
void shots_note_step(Scene *scene, const Match *match);
void shots_draw(Scene *scene, const Match *match);
// Where a missile or a bolt strikes it, at the last step.
Vec3 widget_chest(Scene *scene, const Widget *widget);

// decals.c: pictures that follow the ground.
typedef struct Decal {
    Box box;
    bool is_over_water, is_level;
    float height; // if it is level
} Decal;
void decal_add(Scene *scene, Brush brush, Decal decal);
// `height` is NAN for one that follows the ground.
void ring_add(Scene *scene, Color color, Vec2 centre, float height, float radius, bool is_dashed);
// The splat of Splats\UberSplatData.slk, or its stand-in. `radius` serves when the table has none.
void splat_add(Scene *scene, const char *type, Vec2 position, float radius, Color tint);
void overlays_add_images(Scene *scene, const Match *match, bool is_over_water);
void overlays_add_splats(Scene *scene, const Match *match);

// marks.c and placing.c: what the player points at and has ordered.
void marks_add_models(Scene *scene, const Match *match, const Controls *controls);
void marks_add_sprites(Scene *scene, const Match *match, const Controls *controls);
void placing_add_ghost(Scene *scene, const Match *match, const Controls *controls);
void placing_add_footprint(Scene *scene, const Match *match, const Controls *controls);

void lightning_add_sprites(Scene *scene, const Match *match);
void weather_add_sprites(Scene *scene, const Match *match);

// Leaves GL as scene.h promises.
void scene_reset_gl(void);

static inline Vec3 vec3_all(float value) { return (Vec3){value, value, value}; }
// Scripts may give any number.
static inline float sane(float value, float limit) { return isfinite(value) ? float_clamp(value, -limit, limit) : 0; }
#define LARGEST_SCALE 1000.0F
#define FARTHEST 1e6F
