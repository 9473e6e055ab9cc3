#include "content/custom_campaign.h"

#include "formats/scan.h"
#include "formats/w3f.h"
#include "formats/wts.h"

bool layer_is_campaign(const Layer *layer) {
    return layer_find(layer, "war3campaign.w3f").layer && !layer_find(layer, "war3map.w3i").layer;
}

Span custom_campaign_text(Span strings, Span text) {
    if (!span_starts_with(text, "TRIGSTR_")) return text;
    int32_t number = scan_integer(span_from(text, strlen("TRIGSTR_")));
    for (WtsEntry entry; wts_next(&strings, &entry);)
        if (entry.number == number) return entry.text;
    return span_of("");
}

static void describe(const W3f *parsed, const Layer *campaign, Span strings, Arena *arena, CampaignInfo *info) {
    info->title = arena_text(arena, custom_campaign_text(strings, parsed->name));
    info->author = arena_text(arena, custom_campaign_text(strings, parsed->author));
    info->description = arena_text(arena, custom_campaign_text(strings, parsed->description));
    info->missions = arena_new(arena, MissionInfo, parsed->buttons.count);
    array_each (button, &parsed->buttons) {
        const char *map = arena_text(arena, button->map);
        info->missions[info->mission_count] = (MissionInfo){
            .chapter = arena_text(arena, custom_campaign_text(strings, button->chapter)),
            .title = arena_text(arena, custom_campaign_text(strings, button->title)),
            .map = map,
            .number = info->mission_count,
            .is_present = layer_has(campaign, map) && !text_ends_with_any_case(map, ".mdl"),
            .is_open = button->is_visible,
        };
        info->mission_count++;
    }
}

bool custom_campaign_read(const Layer *campaign, Arena *arena, CampaignInfo *info, Error *error) {
    FilePlace description = layer_find(campaign, "war3campaign.w3f"), texts = layer_find(campaign, "war3campaign.wts");
    if (!description.layer)
        return error_set(error, ERROR_INPUT, "%s: not a campaign: war3campaign.w3f is missing", campaign->name);
    Bytes bytes = {0}, strings = {0};
    W3f parsed = {0};
    bool ok = location_read(&description, MAX_MEMBER_SIZE, &bytes, error) &&
              (!texts.layer || location_read(&texts, MAX_MEMBER_SIZE, &strings, error)) &&
              (w3f_parse(span_of_bytes(&bytes), &parsed, error) || location_blame(&description, error));
    if (ok) describe(&parsed, campaign, span_of_bytes(&strings), arena, info);
    array_free(&parsed.buttons);
    array_free(&bytes);
    array_free(&strings);
    return ok;
}
