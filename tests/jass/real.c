// The expected bits and texts are samples of those measured in the game by specs 4, 5 and 11 of
// https://github.com/NCrashed/openwar3.
#include "jass/real.h"
#include "host.h"
#include "jass/real_tables.h"

typedef struct Sample {
    uint32_t a, b, result;
} Sample;

static void expect_samples(const char *name, float (*unary)(float), float (*binary)(float, float),
                           const Sample *samples, int32_t count) {
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        float a = real_of_bits(sample->a);
        uint32_t got = real_bits(unary ? unary(a) : binary(a, real_of_bits(sample->b)));
        cr_expect_eq(got, sample->result, "%s %08X %08X gave %08X, not %08X", name, sample->a, sample->b, got,
                     sample->result);
    }
}

#define SAMPLES(...) (const Sample[]){__VA_ARGS__}, COUNT_OF(((const Sample[]){__VA_ARGS__}))
#define expect_unary(function, ...) expect_samples(#function, function, NULL, SAMPLES(__VA_ARGS__))
#define expect_binary(function, ...) expect_samples(#function, NULL, function, SAMPLES(__VA_ARGS__))

Test(real, arithmetic_gives_retails_bits) {
    expect_binary(real_sub, {0xC03CCA34, 0xBF009735, 0xC01CA467}, {0x3DFC0887, 0xC4E62918, 0x44E62D08},
                  {0x410A10C9, 0x4B6A525E, 0xCB6A5255}, {0xBF95FE48, 0xBFF0D023, 0x3F35A3B6},
                  {0xFE0C6341, 0x7F7FFFFF, 0xFF918C67}, {0, 0x02E90C68, 0x82E90C68},
                  {0x4A000000, 0x42616057, 0x49FFFE3D}, {0xBFAEDCD8, 0x80000001, 0xBFAEDCD8},
                  {0x7FBEE9BC, 0xC4E9759B, 0x7FBEE9BC}, {0x416C0089, 0x7F800000, 0xFF800000},
                  {0xBF5840A8, 0xCB000000, 0x4B000000}, {0xC4ADAA0A, 0x4F5F2801, 0xCF5F2806},
                  {0x3F7FFFFF, 0xB79FFAD0, 0x3F80009F}, {0xC5000000, 0xBBF2C754, 0xC4FFFFC4},
                  {0x0016F6E1, 0xC7364C2B, 0x47364C2B});
    expect_binary(real_mul, {0x47C35000, 0x3BA3D70A, 0x43F9FFFF}, {0x825E5CC2, 0x42652EE1, 0x854711B1},
                  {0xC70AB3D7, 0x42652EE1, 0xC9F8588B}, {0x40000000, 0x42652EE1, 0x42E52EE1});
    expect_binary(real_div, {0xCD272D8C, 0x4ADA7239, 0xC1C3EB05}, {0x40D96F4B, 0xBBB9A9F1, 0xC495E749},
                  {0xC0C4C21C, 0x3A90B9A6, 0xC5AE0515}, {0x4B9451B7, 0x3F270A9F, 0x4BE34EA0},
                  {0xC42905A0, 0x39265CB8, 0xCA820BE5}, {0x44527D75, 0xCDC8A0FF, 0xB6064A98},
                  {0xC5081213, 0x4B61D531, 0xB91A3F49}, {0xC54DB61B, 0xC54DB61B, 0x3F800000},
                  {0x6E24BAFE, 0x1B58751A, 0}, {0x989F2860, 0x58A40E46, 0}, {0x4A1A835C, 0x8A2EBA38, 0xFF62621D},
                  {0x1C65E12A, 0x7F9DD698, 0}, {0x3038B6E7, 0x6C1EC03B, 0x0394EF2E},
                  {0xB5C1DCF3, 0xBF67302F, 0x35D6AB46}, {0x41EA6D6D, 0x44C5D467, 0x3C97ADF5},
                  {0xB97FB33A, 0x3F7F58F9, 0xB9802D3D}, {0xCC08BCC5, 0xB3A8CBF9, 0x57CF60D4},
                  {0xBE4ABDE3, 0x3A223182, 0xC3A00001});
    cr_expect(real_from_int(16777219) == 16777218 && real_from_int(INT32_MIN) == -0x1p31F);
    cr_expect(real_to_int(real_of_bits(0x4DFD0B3E)) == 530671552 && real_to_int(real_of_bits(0xBFF04360)) == -1);
    cr_expect(real_to_int(0x1p31F) == INT32_MAX && real_to_int(real_of_bits(0xFFA03FCD)) == INT32_MIN);
}

Test(real, angles_give_retails_bits) {
    expect_unary(real_sin, {0, 0, 0}, {0x3F800000, 0, 0x3F576AD1}, {0xBF800000, 0, 0xBF576A9A},
                 {0x40490FDB, 0, 0x30000000}, {0x3FC90FDB, 0, 0x3F7FFFFF}, {0x49742400, 0, 0xBEF15AE9},
                 {0xC2F6E979, 0, 0x3F4DCEA2}, {0x3A83126F, 0, 0x3A82E324}, {0x4425D9CF, 0, 0xBF00CA3E});
    expect_unary(real_cos, {0, 0, 0x3F7FFFFF}, {0x3F800000, 0, 0x3F0A50F7}, {0x40490FDB, 0, 0xBF7FFFFF},
                 {0xC0200000, 0, 0xBF4D17A5}, {0x47C35000, 0, 0xBF7FC38E}, {0xC1D2D3CC, 0, 0x3EAF9FE1});
    expect_unary(real_tan, {0x3F490FDB, 0, 0x3F800000}, {0x3FC90FDB, 0, 0x4EFFFFFF}, {0xBF99999A, 0, 0xC0249D66},
                 {0xC363A8FC, 0, 0xC1173FE0});
    expect_unary(real_asin, {0, 0, 0}, {0x3F000000, 0, 0x3F060A91}, {0xBF000000, 0, 0xBF060A91},
                 {0x3F7D70A4, 0, 0x3FB6F2DF}, {0x3F7FF972, 0, 0x3FC7404C}, {0x3F800000, 0, 0x3FC90FDB},
                 {0xBF800000, 0, 0xBFC90FDB}, {0xBF800347, 0, 0}, {0x3F7EB852, 0, 0x3FBC425D},
                 {0xBF179015, 0, 0xBF223300}, {0xBD4E7F20, 0, 0xBD4E958C}, {0x3E8B73F5, 0, 0x3E8D3CC7});
    expect_unary(real_acos, {0, 0, 0x3FC90FDA}, {0x3F000000, 0, 0x3F860A91}, {0xBF000000, 0, 0x40060A91},
                 {0x3F7FBE77, 0, 0x3D3725A9}, {0x3F800000, 0, 0}, {0xBF800000, 0, 0x40490FDB},
                 {0xBF7FF972, 0, 0x40482813}, {0x3F10BDD2, 0, 0x3F784A38}, {0xBF3995C4, 0, 0x40186E86});
    expect_unary(real_atan, {0x3F800000, 0, 0x3F490FDC}, {0x3E99999A, 0, 0x3E9539D2}, {0x42C80000, 0, 0x3FC7C82F},
                 {0xC9742400, 0, 0xBFC90FD2}, {0x3E892A30, 0, 0x3E860490}, {0xBC8723BD, 0, 0xBC872092},
                 {0xBF6B3A17, 0, 0xBF3E3E1D});
    expect_binary(real_atan2, {0x3A03126F, 0x3A03126F, 0}, {0x3F800000, 0, 0x3FC90FDB},
                  {0xBF800000, 0xBF800000, 0xC016CBE4}, {0x3A03126F, 0xC0000000, 0x40490BC2},
                  {0x80000000, 0xBF800000, 0x40490FDB}, {0xBEE3338A, 0xC3BEF83B, 0xC048FCD1},
                  {0xC39A42AE, 0x3F64772D, 0xBFC8B111});
    expect_unary(real_to_radians, {0x43340000, 0, 0x40490FDA}, {0xBF179895, 0, 0xBC29559A});
    expect_unary(real_to_degrees, {0x40490FDB, 0, 0x43340000}, {0xC3F35DD3, 0, 0xC6D9DF7E});
}

Test(real, roots_and_powers_give_retails_bits) {
    expect_unary(real_sqrt, {0x3A03126F, 0, 0}, {0x3A83126F, 0, 0x3D018707}, {0x3B03126F, 0, 0x3D372DF2},
                 {0x40000000, 0, 0x3FB504F3}, {0x41100000, 0, 0x404000F2}, {0xC0800000, 0, 0},
                 {0x49742400, 0, 0x447A00F6}, {0x3E800000, 0, 0x3F000000}, {0x3FF389AD, 0, 0x3FB08EF3});
    expect_binary(real_pow, {0x40000000, 0x41200000, 0x44800000}, {0x40000000, 0xBF800000, 0x3F000002},
                  {0x40000000, 0x3F000000, 0x3FB504F3}, {0, 0xBF800000, 0}, {0x3A03126F, 0x40000000, 0x348637BD},
                  {0x40000000, 0x3A03126F, 0x3F800000}, {0xC1000000, 0x3F000000, 0x403504F0},
                  {0xC0000000, 0x40400000, 0xC1000000}, {0x41200000, 0x40200000, 0x439E1D18}, {0, 0, 0x3F800000},
                  {0x40400000, 0xC0000000, 0x3DE38E51}, {0x440BA4F9, 0x3FCCD013, 0x46C2442B},
                  {0x436796BA, 0x442FA10C, 0}, {0xBE9C0FD8, 0x401601BB, 0x3D7CED25},
                  {0xBF76E856, 0xBF44E8F3, 0x3F839CB2}, {0x3C88E900, 0x409255A6, 0x32008E19});
}

static uint64_t sum_of(const uint32_t *table, int32_t count) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < count; i++) sum += table[i];
    return sum;
}

// The sums are of the same formulas, worked out to 50 digits.
Test(real, the_tables_do_not_depend_on_the_awk_that_wrote_them) {
    cr_expect_eq(sum_of(real_reciprocals, COUNT_OF(real_reciprocals)), 3322439149);
    cr_expect_eq(sum_of(real_sines, COUNT_OF(real_sines)), 1401015151176);
    cr_expect_eq(sum_of(real_arccosines, COUNT_OF(real_arccosines)), 550172582026);
    cr_expect_eq(sum_of(real_steep_arccosines, COUNT_OF(real_steep_arccosines)), 51476905146);
}

static const char *formatted(uint32_t bits, int32_t width, int32_t precision) {
    static char buffer[REAL_TEXT_SIZE];
    Span text = real_format(real_of_bits(bits), width, precision, buffer);
    cr_assert_eq(text.size, strlen(text.data));
    return text.data;
}

Test(real, formats_as_retail_does) {
    expect_text(formatted(0xC02273FD, 15, 9), "-     2.538329344");
    expect_text(formatted(0xC41E0359, 10, 0), "-       632.0");
    expect_text(formatted(0xE3810AB4, 0, 4), "-4760805120000000000000.0000");
    expect_text(formatted(0x7F309D58, 10, 5), "234761488000000000000000000000000000000.00000");
    expect_text(formatted(0x50A3E812, 2, 12), "21999164800.000000000000");
    expect_text(formatted(0x4F5F1DE4, 2, -1), "3743278400.0");
    expect_text(formatted(0x44E95B56, 15, -1), "     1866.854248");
    expect_text(formatted(0xCC5CD4EB, 0, -1), "-57889708.0");
    expect_text(formatted(0xC4899AD7, 15, 12), "-  1100.838745088");
    expect_text(formatted(0xC80013A4, 0, 12), "-131150.562499968");
    expect_text(formatted(0x367BEB32, 5, 12), "0.000003754");
    expect_text(formatted(0x80324FEF, 0, 3), "-0.000");
    expect_text(formatted(0xC326FEB9, 15, 1), "-           167.0");
    expect_text(formatted(real_bits(-0.0F), 0, 3), "0.000");
    expect_text(formatted(real_bits(99.9995F), 0, 3), "99.999");
    expect_text(formatted(real_bits(2.5F), 1, 0), "3.0");
    expect_text(formatted(real_bits(real_div(1, 3)), 1, 9), "0.333333312");
    expect_text(formatted(real_bits(-INFINITY), 0, 3), "-inf");
    cr_expect_lt(strlen(formatted(real_bits(-1), INT32_MAX, INT32_MIN)), REAL_TEXT_SIZE);
    cr_expect_lt(strlen(formatted(UINT32_MAX, INT32_MAX, INT32_MAX)), REAL_TEXT_SIZE);
}

Test(real, parses_as_retail_does) {
    static const struct {
        const char *text;
        uint32_t bits;
    } cases[] = {{NULL, 0},
                 {" 53", 0},
                 {"-x", 0},
                 {".-25", 0},
                 {"+8+308;55", 0x41000000},
                 {"0.1", 0x3DCCCCCE},
                 {".10", 0x3DCCCCCD},
                 {"3.0", 0x40400001},
                 {"-.8338", 0xBF5573EB},
                 {"0.7702.43+485", 0x3F452BD4},
                 {"027739549379x", 0x50CEACFD},
                 {"21659134865451218958", 0x5F964A59},
                 {"65.0520949604", 0x42821AAC},
                 {"-3697743712.2", 0xCF5C6717},
                 {".568936630373", 0x3F11A5D4},
                 {"222381298.166", 0x4D54144F},
                 {"+02662.42839467", 0x452666DC},
                 {"63458974", 0x4C7213A7}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_eq(real_bits(real_parse(span_of(cases[i].text))), cases[i].bits, "%s", cases[i].text);
}

Test(real, literals_have_a_rule_of_their_own) {
    static const struct {
        const char *text;
        float value;
    } cases[] = {{"0.1", 0x1.99999Cp-4F},
                 {"1.5", 1.5F},
                 {"5.", 5},
                 {".25", 0.25F},
                 {"123456.789", 123456.78125F},
                 {"10000000000.0", 1410065408},
                 {"4294967296.0", 0},
                 {"2147483648.0", -0x1p31F}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_eq(real_from_literal(span_of(cases[i].text)), cases[i].value, "%s", cases[i].text);
    cr_expect_float_eq(real_from_literal(span_of("0.1234567891234")), 1.453, 0.001);
}
