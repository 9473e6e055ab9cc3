#include "stage/campaign.h"

SCHEMA(unlock_schema, Unlock, FIELD(Unlock, kind, UP_TO(UNLOCK_TUTORIAL_CLEARED)), FIELD(Unlock, number),
       FIELD(Unlock, mission), FIELD(Unlock, is_open));
SCHEMA(campaign_schema, Campaign, FIELD(Campaign, destination, UP_TO(GO_TO_LAST_SAVE)), FIELD(Campaign, next_map),
       FIELD(Campaign, shows_scores), FIELD(Campaign, shows_campaign_list), FIELD(Campaign, discards_replay),
       FIELD(Campaign, menu_race), FIELD(Campaign, menu_campaign), ARRAY_FIELD(Campaign, unlocks, unlock_schema));
SCHEMA(preloads_schema, Preloads, ARRAY_FIELD(Preloads, lines, u8_schema), FIELD(Preloads, since));

Unlock *campaign_find_unlock(const Campaign *campaign, UnlockKind kind, int32_t number, int32_t mission) {
    array_each (unlock, &campaign->unlocks) {
        if (unlock->kind == kind && unlock->number == number && unlock->mission == mission) return unlock;
    }
    return NULL;
}

void campaign_set_unlock(Campaign *campaign, Unlock unlock) {
    Unlock *known = campaign_find_unlock(campaign, unlock.kind, unlock.number, unlock.mission);
    *(known ? known : recent_add(&campaign->unlocks, MAX_UNLOCKS, &unlock_schema)) = unlock;
}

bool campaign_is_unlocked(const Campaign *campaign, UnlockKind kind, int32_t number, int32_t mission) {
    const Unlock *unlock = campaign_find_unlock(campaign, kind, number, mission);
    return unlock && unlock->is_open;
}
