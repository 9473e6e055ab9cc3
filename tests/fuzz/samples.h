// Seeds for the formats of which tests/formats/samples.h has none.
#pragma once

#include "formats/samples.h"

#define SAMPLE_SLK                                                                                              \
    "ID;PWXL;N;E\r\nB;X4;Y3;D0\r\nC;X1;Y1;K\"unitBalanceID\"\r\nC;X2;K\"HP\"\r\nC;X3;K\"spd\"\r\nC;X4;"         \
    "K\"Primary\"\r\n"                                                                                          \
    "F;P0;FG0G;Y2;X1\r\nC;K\"foot\"\r\nC;X2;K420\r\nC;X3;K-2.5e2\r\nC;X4;K\"a;;b\"\r\nC;Y3;X1;K\"f001\"\nC;X2;" \
    "KTRUE\rE\r\n"
#define SAMPLE_WTS "\xEF\xBB\xBFSTRING 1\r\n// Units: foot\r\n{\r\nA map\r\nof two lines\r\n}\r\n\r\nSTRING 012\n{\n}\n"
#define SAMPLE_FDF \
    "/* Texts */\r\nStringList {\r\n    GOLD \"Gold\", // spent\r\n    LUMBER\t\"Cut \\\"wood\\\"\",\n}\n"

// Copies an ability or an upgrade, and changes one field at two levels.
static inline Bytes sample_levelled_changes(const char *base, const char *field) {
    Bytes out = {0};
    pack(&out, "iiicci", 2, 0, 1, base, "X000", 3);
    pack(&out, "ciiifi", field, 2, 1, 0, 7.5, 0);
    pack(&out, "ciiiii", field, 0, 2, 1, 9, 0);
    pack(&out, "ciiisi", "anam", 3, 0, 0, "TRIGSTR_012", 0);
    return out;
}

static inline Bytes sample_w3f(int version) {
    Bytes out = {0};
    pack(&out, "iiissss", version, 1, 6052, "TRIGSTR_001", "Hard", "Ann", "About");
    pack(&out, "iissisiz", 0, -1, "", "", 0, "", 0, version >= 2 ? 28 : 24);
    pack(&out, "iisss", 1, 1, "One", "The ford", "ford.w3x");
    pack(&out, "iss", 1, "", "ford.w3x");
    return out;
}
