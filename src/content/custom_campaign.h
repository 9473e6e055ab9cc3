// A custom campaign (.w3n): maps, the files that they share, and buttons. Private to this folder.
#pragma once

#include "content/campaigns.h"
#include "content/layers.h"

bool layer_is_campaign(const Layer *layer);
// Its texts and missions go into the arena. A mission's `map` is its name in the campaign.
bool custom_campaign_read(const Layer *campaign, Arena *arena, CampaignInfo *info, Error *error);
// What a "TRIGSTR_012" stands for in the campaign's own strings; any other text stays as it is.
Span custom_campaign_text(Span strings, Span text);
