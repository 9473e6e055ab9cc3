// ADDRESS_SANITIZER is defined in a build that has it. GCC and clang each say so in a way of their own.
#pragma once

#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if __has_feature(address_sanitizer) || defined(__SANITIZE_ADDRESS__)
#define ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif
