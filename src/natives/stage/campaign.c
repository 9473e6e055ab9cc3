#include "natives/native.h"

void native_EndGame(Stage *stage, bool shows_scores) { stage_end(stage, GO_TO_MENU, NULL, shows_scores); }
void native_RestartGame(Stage *stage, bool shows_scores) { stage_end(stage, GO_TO_SAME_MAP, NULL, shows_scores); }

void native_ChangeLevel(Stage *stage, const char *map, bool shows_scores) {
    stage_end(stage, GO_TO_NEXT_MAP, map, shows_scores);
}

void native_SetCampaignMenuRace(Stage *stage, AS(race) race) { stage->campaign.menu_race = race; }
void native_ForceCampaignSelectScreen(Stage *stage) { stage->campaign.shows_campaign_list = true; }
void native_DoNotSaveReplay(Stage *stage) { stage->campaign.discards_replay = true; }

void native_SetCampaignMenuRaceEx(Stage *stage, int32_t campaign) {
    stage->campaign.menu_campaign = int_add_saturating(campaign, 1);
}

static void keep_unlock(Script *script, Unlock unlock) {
    campaign_set_unlock(&script->stage->campaign, unlock);
    storage_ask(&script->storage, (Chore){CHORE_UNLOCK, .unlock = unlock});
}

void generic_unlock(Script *script, int32_t number, bool is_open, Variant kind) {
    keep_unlock(script, (Unlock){.kind = kind, .number = number, .is_open = is_open});
}
VARIANT(SetCampaignAvailable, unlock, nothing, UNLOCK_CAMPAIGN);
VARIANT(SetOpCinematicAvailable, unlock, nothing, UNLOCK_OPENING);
VARIANT(SetEdCinematicAvailable, unlock, nothing, UNLOCK_ENDING);
VARIANT(SetCustomCampaignButtonVisible, unlock, nothing, UNLOCK_CUSTOM_BUTTON);

void native_SetTutorialCleared(Script *script, bool cleared) {
    generic_unlock(script, 0, cleared, UNLOCK_TUTORIAL_CLEARED);
}

void native_SetMissionAvailable(Script *script, int32_t campaign, int32_t mission, bool is_open) {
    keep_unlock(script, (Unlock){UNLOCK_MISSION, campaign, mission, is_open});
}

bool native_GetCustomCampaignButtonVisible(Stage *stage, int32_t button) {
    return campaign_is_unlocked(&stage->campaign, UNLOCK_CUSTOM_BUTTON, button, 0);
}
