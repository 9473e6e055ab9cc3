#include "game/reach.h"

#include "content/model_gaps.h"
#include "natives/script/script.h"

typedef struct Reach {
    const Content *content;
    Report *report;
    KeyLookup ids;
    Array(Rawcode) unvisited;
    NameLookup files;
    Arena file_names;
} Reach;

static void reach_id(Reach *reach, Rawcode id) {
    if (!id || key_lookup_get(&reach->ids, id) != NOT_FOUND) return;
    key_lookup_put(&reach->ids, id, 0);
    array_push(&reach->unvisited, id);
}

static void reach_ids(Reach *reach, RawcodeList ids) {
    for (int32_t i = 0; i < ids.count; i++) reach_id(reach, ids.items[i]);
}

static bool is_new_file(Reach *reach, const char *path) {
    if (name_lookup_get(&reach->files, span_of(path)) != NOT_FOUND) return false;
    name_lookup_put(&reach->files, span_of(arena_text(&reach->file_names, span_of(path))), 0);
    return true;
}

static void reach_model(Reach *reach, const char *path) {
    const char *gap = *path && is_new_file(reach, path) ? content_model_gap(reach->content, path) : NULL;
    if (gap) report_unsupported(reach->report, "format", gap, 1);
}

static void visit_art(Reach *reach, const SpellArt *art) {
    const TextList lists[] = {art->caster, art->target, art->special, art->effect, art->area};
    for (int32_t l = 0; l < COUNT_OF(lists); l++)
        for (int32_t i = 0; i < lists[l].count; i++) reach_model(reach, lists[l].items[i]);
    reach_model(reach, art->missile.art);
}

static void visit_unit(Reach *reach, const UnitType *type) {
    const RawcodeList lists[] = {type->abilities,   type->hero_abilities, type->builds,      type->trains,
                                 type->upgrades_to, type->sells_units,    type->sells_items, type->makes_items};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) reach_ids(reach, lists[i]);
    reach_model(reach, type->model);
    for (int32_t i = 0; i < COUNT_OF(type->weapons); i++) reach_model(reach, type->weapons[i].missile.art);
}

// Data cells hold the ids of what is summoned, morphed into, or kept in a spell book.
static void visit_level(Reach *reach, const AbilityLevel *level) {
    reach_ids(reach, level->units);
    reach_ids(reach, level->buffs);
    reach_ids(reach, level->effects);
    for (int32_t i = 0; i < ABILITY_DATA_COUNT; i++)
        for (Span rest = span_of(level->data_text[i]), word; span_split(&rest, ',', &word);)
            reach_id(reach, rawcode_parse(span_trim(word)));
}

static void visit_ability(Reach *reach, const AbilityType *type) {
    if (!behaviour_find(type->code)) report_unsupported(reach->report, "ability", rawcode_text(type->code).text, 1);
    for (int32_t i = 0; i < type->level_count; i++) visit_level(reach, &type->levels[i]);
    visit_art(reach, &type->art);
}

// Tables may share an id, so each is asked.
static void visit(Reach *reach, Rawcode id) {
    const UnitType *unit = content_unit(reach->content, id);
    const ItemType *item = content_item(reach->content, id);
    const AbilityType *ability = content_ability(reach->content, id);
    const BuffType *buff = content_buff(reach->content, id);
    const DestructableType *destructable = content_destructable(reach->content, id);
    if (unit) visit_unit(reach, unit);
    if (item) reach_ids(reach, item->abilities);
    if (item) reach_model(reach, item->model);
    if (ability) visit_ability(reach, ability);
    if (buff) visit_art(reach, &buff->art);
    if (destructable) reach_model(reach, destructable->model);
}

static void reach_random_choices(Reach *reach, const char *native) {
    const Content *content = reach->content;
    bool picks_items = strncmp(native, "ChooseRandomItem", strlen("ChooseRandomItem")) == 0;
    bool picks_creeps = strcmp(native, "ChooseRandomCreep") == 0;
    bool picks_buildings = strcmp(native, "ChooseRandomNPBuilding") == 0;
    for (int32_t i = 0; picks_items && i < content->item_count; i++)
        if (content->items[i].is_random_choice) reach_id(reach, content->items[i].row.id);
    for (int32_t i = 0; (picks_creeps || picks_buildings) && i < content->unit_count; i++) {
        const UnitType *type = &content->units[i];
        if (picks_creeps ? type->in_hostile_palette : type->is_random_building) reach_id(reach, type->row.id);
    }
}

static void visit_program(Reach *reach, const JassProgram *program);

// One that does not compile is an error of the run that starts it.
static void reach_ai_script(Reach *reach, const char *path) {
    Error ignored;
    JassProgram *program = is_new_file(reach, path) ? brain_compile(reach->content, path, &ignored) : NULL;
    if (!program) return;
    visit_program(reach, program);
    jass_program_free(program);
}

static void reach_string(Reach *reach, const char *text) {
    const UnitType *named = *text ? content_unit_named(reach->content, text) : NULL;
    if (named) reach_id(reach, named->row.id);
    if (path_is_model(text)) reach_model(reach, text);
    if (text_ends_with_any_case(text, ".ai")) reach_ai_script(reach, text);
}

static void visit_program(Reach *reach, const JassProgram *program) {
    int32_t count;
    const JassNativeUse *uses = jass_native_uses(program, &count);
    for (const JassNativeUse *use = uses; use < uses + count; use++) {
        if (!use->reachable_calls) continue;
        if (!use->bound) report_unsupported(reach->report, "native", use->name, use->reachable_calls);
        reach_random_choices(reach, use->name);
    }
    const JassConstants *constants = jass_reachable_constants(program);
    array_each (id, &constants->rawcodes) reach_id(reach, *id);
    array_each (text, &constants->strings) reach_string(reach, *text);
}

// Scripts often work these ids out, as a first id plus the number of the wave.
static void reach_own_rows(Reach *reach) {
    const Content *content = reach->content;
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++)
        if (type->row.id != type->row.base) reach_id(reach, type->row.id);
    for (const ItemType *type = content->items; type < content->items + content->item_count; type++)
        if (type->row.id != type->row.base) reach_id(reach, type->row.id);
}

void reach_list_unsupported(const Content *content, const JassProgram *program, Report *report) {
    Reach reach = {content, report, .files.any_case = true};
    visit_program(&reach, program);
    reach_own_rows(&reach);
    while (reach.unvisited.count) visit(&reach, array_pop(&reach.unvisited));
    key_lookup_free(&reach.ids);
    array_free(&reach.unvisited);
    name_lookup_free(&reach.files);
    arena_free(&reach.file_names);
}
