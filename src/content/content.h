// Game data and one map, loaded once. Content is immutable, so games on any thread may share it.
#pragma once

#include "base/error.h"
#include "content/constants.h"
#include "content/map.h"

typedef enum Edition { EDITION_OF_MAP, EDITION_ROC, EDITION_TFT } Edition;

typedef struct ContentOptions {
    const char *const *data; // installs or extracted folders, later ones on top; with none, the bundled game
    int32_t data_count;
    const char *bundled_folder;
    const char *map; // a file, a folder, a path inside the data or a bundled map's name; NULL for the empty map
    Edition edition;
    bool empty_map_is_melee; // it gets the melee tables, in place of the custom ones
} ContentOptions;

typedef struct ScriptFile {
    const char *name; // "common.j", "Blizzard.j", "war3map.j"
    Span text;        // {NULL, 0} when the data has none
} ScriptFile;

// Something that did not stop the load.
typedef struct ContentNote {
    const char *text;
    bool is_unsupported; // a format or part that is not built, rather than a stand-in; `text` is then its name
} ContentNote;

typedef struct Content {
    Edition edition; // never EDITION_OF_MAP
    bool is_bundled_game;
    Map map;
    Constants constants;
    ScriptFile common_script, library_script, map_script;

    const UnitType *units;
    const ItemType *items;
    const DestructableType *destructables;
    const DoodadType *doodads;
    const AbilityType *abilities;
    const BuffType *buffs;
    const UpgradeType *upgrades;
    int32_t unit_count, item_count, destructable_count, doodad_count, ability_count, buff_count, upgrade_count;

    const ContentNote *notes;
    int32_t note_count;
    struct ContentStore *store;
} Content;

Content *content_load(const ContentOptions *options, Error *error);
void content_free(Content *content);

// NULL for an unknown id.
const UnitType *content_unit(const Content *content, Rawcode id);
const ItemType *content_item(const Content *content, Rawcode id);
const DestructableType *content_destructable(const Content *content, Rawcode id);
const DoodadType *content_doodad(const Content *content, Rawcode id);
const AbilityType *content_ability(const Content *content, Rawcode id);
const BuffType *content_buff(const Content *content, Rawcode id);
const UpgradeType *content_upgrade(const Content *content, Rawcode id);
// By order name, in any case.
const UnitType *content_unit_named(const Content *content, const char *order_name);

// The types that a group such as 'HERO', 'TALT' or 'TWN2' stands for. Empty for any other id.
RawcodeList content_tech_group(const Content *content, Rawcode id);

// The map's text for "TRIGSTR_012"; NULL for any other text.
const char *content_map_string(const Content *content, Span reference);
// The game's interface text for a key such as "GAMEOVER_VICTORY_MSG" or "CmdMove.Tip", or else our own; NULL when
// neither has one.
const char *content_interface_string(const Content *content, const char *key);
bool content_has(const Content *content, const char *path);
// Reads through the layers: map, variant, data. Safe from any thread. The caller frees `contents`.
bool content_read(const Content *content, const char *path, Bytes *contents, Error *error);
// Only a file of the map itself, which is the same on every machine of a game.
bool content_read_from_map(const Content *content, const char *path, Bytes *contents, Error *error);
