// What scripts put in front of the player: camera, text, quests, dialogs, boards, sound and scenery. It may differ
// between the machines of one game, so the world never reads it, and it uses none of the world's alarms or random
// numbers.
#pragma once

#include "stage/board.h"
#include "stage/camera.h"
#include "stage/campaign.h"
#include "stage/caption.h"
#include "stage/cinematic.h"
#include "stage/dialog.h"
#include "stage/interface.h"
#include "stage/overlay.h"
#include "stage/paint.h"
#include "stage/quest.h"
#include "stage/scenery.h"
#include "stage/sound.h"
#include "stage/text_tag.h"

typedef struct Stage {
    const World *world;
    int32_t local_slot; // whose screen this is
    bool has_ended;     // the script has left the map: EndGame, ChangeLevel, RestartGame or LoadGame

    Camera camera;
    Cinematic cinematic;
    Interface interface;
    TextTags text_tags;
    QuestLog quest_log;
    Boards boards;
    Dialogs dialogs;
    Audio audio;
    Scenery scenery;
    Overlays overlays;
    Campaign campaign;
    Preloads preloads;
    Captions captions;
    GroundPaint paint;
} Stage;

extern const Schema stage_schema;

// Starts from a stage fresh from schema_init, with `world` set.
void stage_start(Stage *stage);
void stage_step(Stage *stage);
// The first call decides where the player goes.
void stage_end(Stage *stage, Destination destination, const char *next_map, bool shows_scores);

// The sleep clock, which goes on during a pause.
static inline Time stage_now(const Stage *stage) { return stage->world->sleep_time; }
static inline bool stage_is_for(const Stage *stage, const Player *player) { return player->slot == stage->local_slot; }
