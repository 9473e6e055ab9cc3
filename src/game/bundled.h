#pragma once

// The bundled game that goes with a program or library, found from that file's own place so that an install or a
// checkout can be moved. When there is none, where an install would have it. The caller frees it.
char *bundled_folder_near(const char *binary);
