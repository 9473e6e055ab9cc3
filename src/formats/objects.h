// Object data (war3map.w3u, .w3t, .w3b, .w3d, .w3a, .w3h and .w3q), versions 1 to 3: a map's changes to the tables.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum ObjectValueKind { OBJECT_INTEGER, OBJECT_REAL, OBJECT_TEXT } ObjectValueKind;

typedef struct ObjectChange {
    Rawcode field; // a row of the table's metadata
    int32_t level; // from one; zero where the field has no levels
    ObjectValueKind kind;
    int32_t integer;
    float real;
    Span text; // borrowed from the file
} ObjectChange;

typedef struct ChangedObject {
    Rawcode base, id; // the same, unless the map made this object
    int32_t first_change, change_count;
} ChangedObject;

typedef struct ObjectData {
    Array(ChangedObject) objects;
    Array(ObjectChange) changes;
} ObjectData;

// Into zeroed data, which is to be freed also after a failure. Abilities and upgrades have levels.
bool objects_parse(Span bytes, bool has_levels, ObjectData *data, Error *error);
void objects_free(ObjectData *data);
