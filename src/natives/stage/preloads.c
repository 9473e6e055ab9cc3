// All partial: no client loads files ahead yet
#include "natives/native.h"

void native_Preload(Stage *stage, const char *file) {
    text_set(recent_add(&stage->preloads.files, MAX_PRELOADS, &text_schema), file);
}

// Partial: the file is noted and not run
void native_Preloader(Stage *stage, const char *file) {
    text_set(recent_add(&stage->preloads.scripts, MAX_PRELOADS, &text_schema), file);
}

void native_PreloadEnd(Stage *stage, float timeout) {
    stage->preloads.wanted_count = stage->preloads.files.count;
    stage->preloads.timeout = timeout;
}

void native_PreloadEndEx(Stage *stage) { native_PreloadEnd(stage, 0); }
ALIAS(PreloadRefresh, PreloadEndEx);
void native_PreloadStart(Stage *stage) { stage->preloads.wanted_count = 0; }
