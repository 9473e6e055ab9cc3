#include "stage/stage.h"

SCHEMA(stage_schema, Stage, LINK_FIELD(Stage, world), FIELD(Stage, local_slot, SLOT_OR_NONE(KIND_PLAYER)),
       FIELD(Stage, has_ended), STRUCT_FIELD(Stage, camera, camera_schema),
       STRUCT_FIELD(Stage, cinematic, cinematic_schema), STRUCT_FIELD(Stage, interface, interface_schema),
       STRUCT_FIELD(Stage, text_tags, text_tags_schema), STRUCT_FIELD(Stage, quest_log, quest_log_schema),
       STRUCT_FIELD(Stage, boards, boards_schema), STRUCT_FIELD(Stage, dialogs, dialogs_schema),
       STRUCT_FIELD(Stage, audio, audio_schema), STRUCT_FIELD(Stage, scenery, scenery_schema),
       STRUCT_FIELD(Stage, overlays, overlays_schema), STRUCT_FIELD(Stage, campaign, campaign_schema),
       STRUCT_FIELD(Stage, preloads, preloads_schema), ARRAY_FIELD(Stage, captions, caption_schema),
       STRUCT_FIELD(Stage, paint, ground_paint_schema));

void stage_start(Stage *stage) {
    camera_start(&stage->camera, stage->world);
    cinematic_start(&stage->cinematic);
    text_tags_start(&stage->text_tags);
    audio_start(&stage->audio);
    scenery_start(&stage->scenery);
}

void stage_step(Stage *stage) {
    camera_step(&stage->camera, stage->world);
    if (stage->world->steps % STEPS_PER_SECOND) return;
    captions_sweep(&stage->captions, stage->world);
    audio_sweep(&stage->audio, stage_now(stage));
    scenery_sweep(&stage->scenery, stage->world->time);
}

void stage_end(Stage *stage, Destination destination, const char *next_map, bool shows_scores) {
    if (stage->has_ended) return;
    stage->has_ended = true;
    stage->campaign.destination = destination;
    stage->campaign.shows_scores = shows_scores;
    text_set(&stage->campaign.next_map, next_map);
}
