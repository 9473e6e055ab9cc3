// Files, looked up through the map, the variant and the game data. Paths ignore case and slash direction, and one
// that would leave its layer names nothing.
#pragma once

#include "formats/mpq.h"

enum { MAX_MAP_SIZE = 512 << 20, MAX_MEMBER_SIZE = 256 << 20, MAX_SCRIPT_SIZE = 64 << 20, MAX_PATH_SIZE = 512 };

// An archive or a folder. A zeroed one has no files.
typedef struct Layer {
    char *name;   // for messages
    char *folder; // NULL for an archive
    Mpq *archive;
} Layer;

typedef struct Layers {
    Array(Layer) data;   // later ones on top
    const char *variant; // a folder of the data, such as "Custom_V0", whose files come first; NULL for none
    Layer map;
} Layers;

// Where a file is.
typedef struct FilePlace {
    const Layer *layer; // NULL when there is no such file
    char path[MAX_PATH_SIZE];
} FilePlace;

// Adds an install, an extracted folder or one archive on top of the data.
bool layers_add_data(Layers *layers, const char *path, Error *error);
// Opens the map: a file, a folder, a path inside the data, or the name of a map in `bundled_folder`.
bool layers_open_map(Layers *layers, const char *map, const char *bundled_folder, bool has_data, Error *error);
void layers_free(Layers *layers);

FilePlace layer_find(const Layer *layer, const char *path);
FilePlace layers_find(const Layers *layers, const char *path);
// Replaces `contents`, which the caller frees.
bool location_read(const FilePlace *location, size_t max_size, Bytes *contents, Error *error);
// Puts the file's name before the error's message, and returns false.
bool location_blame(const FilePlace *location, Error *error);
