// What every call into the library does first and last.
#include "api/parts.h"

#include <inttypes.h>
#include <stdio.h>

enum { LARGEST_STRUCT = 4096 };

const char *warkeep_version(void) { return WARKEEP_VERSION; }
void warkeep_free(void *bytes) { free(bytes); }

bool fail_call(WarkeepError *error, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    error->kind = WARKEEP_ERROR_ARGUMENT;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_with_cause(WarkeepError *error, const Error *cause) {
    if (!error) return false;
    copy_name(error->message, sizeof error->message, cause->message);
    error->kind = cause->kind == ERROR_MAP   ? WARKEEP_ERROR_SCRIPT
                  : cause->kind == ERROR_LUA ? WARKEEP_ERROR_UNSUPPORTED
                                             : WARKEEP_ERROR_INPUT;
    return false;
}

bool require(const void *pointer, const char *name, WarkeepError *error) {
    if (!pointer) fail_call(error, "%s is NULL", name);
    return pointer;
}

bool require_range(int64_t value, int64_t least, int64_t most, const char *name, WarkeepError *error) {
    return (value >= least && value <= most) ||
           fail_call(error, "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, name, least, most, value);
}

bool take_sized(void *own, size_t own_size, const void *given, const char *name, WarkeepError *error) {
    memset(own, 0, own_size);
    if (!require(given, name, error)) return false;
    size_t size = *(const size_t *)given;
    // Once a struct has grown, its first size is the least.
    if (size < own_size || size > LARGEST_STRUCT || size % sizeof(size_t))
        return fail_call(error, "the `size` of %s is %zu; set it to the size of its struct", name, size);
    for (size_t i = own_size; i < size; i++)
        if (((const char *)given)[i])
            return fail_call(error, "%s sets a field that Warkeep %s does not have", name, WARKEEP_VERSION);
    memcpy(own, given, own_size);
    return true;
}

bool find_player(const WarkeepGame *game, int32_t slot, Player **player, WarkeepError *error) {
    *player = NULL;
    if (!require(game, "game", error)) return false;
    if (slot == WARKEEP_REFEREE) return true;
    const World *world = &game->game->world;
    Player *found = world_player(world, slot);
    if (!found || player_is_neutral(world, found) || found->slot_state == SLOT_EMPTY)
        return fail_call(error, "player %d is not in this game", slot);
    *player = found;
    return true;
}

HostState host_leave(void) {
    HostState host = {.plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0)};
    host.locale = uselocale(host.plain_locale);
    fegetenv(&host.arithmetic);
    fesetenv(FE_DFL_ENV);
    return host;
}

void host_return(const HostState *host) {
    fesetenv(&host->arithmetic);
    uselocale(host->locale);
    if (host->plain_locale) freelocale(host->plain_locale);
}
