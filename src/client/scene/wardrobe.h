// Which model each type of thing wears: its own file, or else its stand-in. Each is looked up once.
#pragma once

#include "base/lookup.h"
#include "client/model/library.h"
#include "client/scene/puppet.h"

enum { SHARED_STANDS = 3 };

typedef struct Costume {
    const Model *model;
    GLuint texture;                        // a tree's or a bridge's replaceable one
    SequenceTags tags;                     // a unit type's own
    Puppet stands[SHARED_STANDS], remains; // for all who wear it at rest, if the model is shareable
    struct Deck *deck;                     // what can be walked on; NULL until it is needed
} Costume;

typedef struct Wardrobe {
    const Content *content;
    ModelLibrary *library;
    Arena arena;
    Array(Costume *) costumes;
    KeyLookup by_type;
    NameLookup by_path;
} Wardrobe;

void wardrobe_init(Wardrobe *wardrobe, const Content *content);
void wardrobe_free(Wardrobe *wardrobe);

// A costume lasts as long as the wardrobe.
Costume *wardrobe_unit(Wardrobe *wardrobe, const UnitType *type);
Costume *wardrobe_item(Wardrobe *wardrobe, const ItemType *type);
Costume *wardrobe_destructable(Wardrobe *wardrobe, const DestructableType *type, int32_t variation);
Costume *wardrobe_doodad(Wardrobe *wardrobe, const DoodadType *type, int32_t variation);
// `weapon` and `attachment` may be NULL.
Costume *wardrobe_missile(Wardrobe *wardrobe, const char *path, const Weapon *weapon);
Costume *wardrobe_effect(Wardrobe *wardrobe, const char *path, const char *attachment);
// The unit's model of a talking head, or else its usual one.
const Model *wardrobe_portrait(Wardrobe *wardrobe, const UnitType *type);

// A shared instance, standing or dead. The seed picks one of the stands.
ModelInstance *costume_at_rest(Costume *costume, bool is_dead, uint32_t seed, Time now);
