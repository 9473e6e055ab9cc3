// Files, looked up through the map, its campaign, the variant and the game data. Paths ignore case and slash direction,
// and one that would leave its layer names nothing.
#pragma once

#include "content/provenance.h"
#include "formats/mpq.h"

enum { MAX_MAP_SIZE = 512 << 20, MAX_MEMBER_SIZE = 256 << 20, MAX_SCRIPT_SIZE = 64 << 20, MAX_PATH_SIZE = 512 };

enum { MAX_CAMPAIGN_SIZE = INT32_MAX };

// An archive, a folder, or files that a save kept. A zeroed one has no files.
typedef struct Layer {
    char *name;   // for messages
    char *folder; // NULL for an archive
    Mpq *archive;
    const KeptList *kept; // borrowed
    char *inside;         // the path in `folder` where its files are; NULL for the folder itself
    const char *seen_as;  // a literal: the game's folder that it holds; NULL for the root
} Layer;

typedef struct Layers {
    Array(Layer) data;   // later ones on top
    const char *variant; // a folder of the data, such as "Custom_V0", whose files come first; NULL for none
    Layer campaign, map;
    bool lacks_expansion; // the data is an install of Reign of Chaos alone
} Layers;

// Where a file is.
typedef struct FilePlace {
    const Layer *layer; // NULL when there is no such file
    char path[MAX_PATH_SIZE];
} FilePlace;

void layers_free(Layers *layers);

// A folder or an archive on disk. Close it whether this succeeds or not.
bool layer_open(Layer *layer, const char *path, const char *name, Error *error);
// The same for one of at most `max_size` bytes.
bool layer_open_within(Layer *layer, const char *path, const char *name, size_t max_size, Error *error);
// A folder or an archive that is a file of `outer`. Leaves the layer without a name when there is none.
bool layer_open_inside(Layer *layer, const Layer *outer, const char *path, const char *name, Error *error);
void layer_close(Layer *layer);
// A file or a folder.
bool layer_has(const Layer *layer, const char *path);
// Appends the names directly in a folder, "" for the root. An archive shows only what its list file does.
void layer_list(const Layer *layer, const char *folder, NameList *names);
// False for one that is empty, too long, or climbs.
bool layers_accept_path(const char *path);
// The path on disk of a file or folder, for the caller to free; NULL when there is none, or the layer is no folder.
char *layer_find_on_disk(const Layer *layer, const char *path);

FilePlace layers_find_in_data(const Layers *layers, const char *path);
FilePlace layer_find(const Layer *layer, const char *path);
__attribute__((nonnull)) FilePlace layers_find(const Layers *layers, const char *path);
// Replaces `contents`, which the caller frees. A text file comes cleaned, as base/text_file.h says.
bool location_read(const FilePlace *location, size_t max_size, Bytes *contents, Error *error);
// Puts the file's name before the error's message, and returns false.
bool location_blame(const FilePlace *location, Error *error);
