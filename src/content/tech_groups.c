// Requirements and limits can name a group of unit types, which is a profile section with no row.
#include "content/columns.h"

static int32_t group_index(Rawcode id) {
    static const char ids[TECH_GROUP_COUNT][5] = {"HERO", "TALT", "TWN1", "TWN2", "TWN3", "TWN4",
                                                  "TWN5", "TWN6", "TWN7", "TWN8", "TWN9"};
    for (int32_t i = 0; i < TECH_GROUP_COUNT; i++)
        if (RAWCODE(ids[i]) == id) return i;
    return NOT_FOUND;
}

void tech_groups_read(Loader *loader, Span section, Span key, Span value) {
    int32_t index =
        span_equals_any_case(key, span_of("DependencyOr")) ? group_index(rawcode_parse(section)) : NOT_FOUND;
    if (index != NOT_FOUND) loader->store->tech_groups[index] = read_code_list(loader, value);
}

RawcodeList content_tech_group(const Content *content, Rawcode id) {
    int32_t index = group_index(id);
    return index == NOT_FOUND ? (RawcodeList){0} : content->store->tech_groups[index];
}
