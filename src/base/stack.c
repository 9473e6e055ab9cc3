#include "base/stack.h"

#include <pthread.h>
#include <stdint.h>

bool stack_has_room(size_t bytes) {
    pthread_attr_t attributes;
    void *lowest = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return true;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
    // A coroutine's frames may lie outside its thread's stack.
    uintptr_t left = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)lowest;
    return left > size || left >= bytes;
}
