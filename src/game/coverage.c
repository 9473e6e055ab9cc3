#include "game/coverage.h"

#include "base/lookup.h"
#include "natives/library.h"
#include "sim/world.h"

static void add(Coverage *coverage, CoveredList *list, const char *name, bool is_built, const char *gap) {
    Support support = !is_built ? SUPPORT_MISSING : gap ? SUPPORT_PARTIAL : SUPPORT_DONE;
    array_push(list, (Covered){arena_text(&coverage->names, span_of(name)), support, gap});
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Covered *)a)->name, ((const Covered *)b)->name);
}

static void sort_unique(CoveredList *list) {
    if (list->count == 0) return;
    qsort(list->items, (size_t)list->count, sizeof(Covered), by_name);
    int32_t kept = 1;
    for (int32_t i = 1; i < list->count; i++)
        if (by_name(&list->items[i], &list->items[kept - 1]) != 0) list->items[kept++] = list->items[i];
    list->count = kept;
}

static const char *gap_of(const JassLibrary *library, const char *name) {
    for (int32_t i = 0; i < library->native_count; i++)
        if (strcmp(library->natives[i].name, name) == 0) return natives_gap(i);
    return NULL;
}

static bool add_declared_natives(Coverage *coverage, const Content *content, const JassLibrary *library, Error *error) {
    Bytes ai = {0};
    Error absent;
    bool has_ai = content_read(content, "Scripts\\common.ai", &ai, &absent);
    JassSource sources[] = {{content->common_script.name, content->common_script.text, false},
                            {"common.ai", span_of_bytes(&ai), false}};
    JassProgram *program = jass_compile(sources, has_ai ? 2 : 1, &(JassCompileOptions){.library = library}, error);
    array_free(&ai);
    if (!program) return false;
    int32_t count;
    const JassNativeUse *uses = jass_native_uses(program, &count);
    for (int32_t i = 0; i < count; i++)
        if (uses[i].declared)
            add(coverage, &coverage->natives, uses[i].name, uses[i].bound, gap_of(library, uses[i].name));
    jass_program_free(program);
    return true;
}

static void add_ability(Coverage *coverage, CoveredList *list, const AbilityType *ability) {
    if (!ability) return;
    const Behaviour *behaviour = behaviour_find(ability->code);
    add(coverage, list, rawcode_text(ability->code).text, behaviour, behaviour ? behaviour->gap : NULL);
}

static void add_melee_abilities(Coverage *coverage, const Content *content) {
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++) {
        if (type->race < RACE_HUMAN || type->race > RACE_NIGHT_ELF || type->is_campaign) continue;
        for (int32_t i = 0; i < type->abilities.count; i++)
            add_ability(coverage, &coverage->melee_abilities, content_ability(content, type->abilities.items[i]));
        for (int32_t i = 0; i < type->hero_abilities.count; i++)
            add_ability(coverage, &coverage->melee_abilities, content_ability(content, type->hero_abilities.items[i]));
    }
}

bool coverage_measure(Coverage *coverage, const Content *content, Error *error) {
    *coverage = (Coverage){0};
    JassLibrary library = natives_library(false);
    if (!content->common_script.text.data) {
        for (int32_t i = 0; i < library.native_count; i++)
            add(coverage, &coverage->natives, library.natives[i].name, true, natives_gap(i));
    } else if (!add_declared_natives(coverage, content, &library, error)) {
        return false;
    }
    for (int32_t i = 0; i < content->ability_count; i++)
        add_ability(coverage, &coverage->abilities, &content->abilities[i]);
    add_melee_abilities(coverage, content);
    sort_unique(&coverage->melee_abilities);
    sort_unique(&coverage->natives);
    sort_unique(&coverage->abilities);
    return true;
}

void coverage_free(Coverage *coverage) {
    array_free(&coverage->natives);
    array_free(&coverage->abilities);
    array_free(&coverage->melee_abilities);
    arena_free(&coverage->names);
}
