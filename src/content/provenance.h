// Where content came from, so that a save can find it again and tell whether it is still the same.
#pragma once

#include "base/disk.h"
#include "content/content.h"

// Both are in saves: append only.
typedef enum MapHome { HOME_NOWHERE, HOME_ON_DISK, HOME_IN_DATA, HOME_BUNDLED } MapHome;
typedef enum FileSource { FROM_MAP, FROM_CAMPAIGN, FROM_DATA } FileSource;

typedef struct Fingerprint {
    char *path;
    FileSource source;
    uint64_t hash; // XXH3 of its bytes; the sum of them where several layers of the data each add their file
} Fingerprint;

typedef Array(Fingerprint) Fingerprints;

typedef struct Provenance {
    MapHome home;       // of the map, or of the custom campaign that it is in
    char *file;         // that map or campaign: an absolute path when it is on disk, else its name
    char *member;       // the map's name in the campaign; NULL when it is in none
    Fingerprints files; // all that the load read
} Provenance;

typedef struct KeptFile {
    char *path;
    Bytes contents;
} KeptFile;

typedef Array(KeptFile) KeptList;

// Copies of files that a later release may change. Those of the map stand for the whole map; the rest lie over the
// data.
typedef struct KeptFiles {
    KeptList map, data;
} KeptFiles;

// `kept` must outlive the content.
Content *content_load_with(const ContentOptions *options, const KeptFiles *kept, Error *error);
const Provenance *content_provenance(const Content *content);
const Fingerprint *fingerprints_find(const Fingerprints *files, FileSource source, const char *path);
uint64_t fingerprint_of(Span bytes);
// From that source alone, with no variant put before the path.
bool content_read_from(const Content *content, FileSource source, const char *path, Bytes *contents, Error *error);
// The names in a folder of the map or the data; "" is the root.
NameList content_list(const Content *content, FileSource source, const char *folder);
// What opens the map that a script names, for the caller to free: one of its campaign, one beside it, or one of the
// data. NULL for a name that reaches anywhere else.
char *content_next_map(const Content *content, const char *name);
