// Reals, the maths natives and chance, as scripts see them. The expected values were measured in the game, by specs 4,
// 5, 7 and 11 of https://github.com/NCrashed/openwar3.
function Bits takes real value returns integer
    return value
    return 0
endfunction

function Real takes integer bits returns real
    return bits
    return 0.0
endfunction

function test_arithmetic_truncates takes nothing returns nothing
    local real tick = Real(0x3BA3D70A)
    call TestAssertInt(Bits(1.0 - tick), 0x3F7EB851, "a difference")
    call TestAssertInt(R2I(100000.0 * tick), 499, "a product")
    call TestAssertString(R2SW(1.0 / 3.0, 1, 9), "0.333333312", "a quotient")
    call TestAssertInt(R2I(I2R(16777219)), 16777218, "I2R")
    call TestAssert(1.0 == 1.0005 and 1.0 != 1.0005 and 1.0 < 1.0005, "comparisons")
endfunction

function test_literals_and_text takes nothing returns nothing
    call TestAssertInt(Bits(0.1), 0x3DCCCCCE, "a literal")
    call TestAssertInt(Bits(S2R("1.5")) - Bits(1.5), 1, "S2R has another rule")
    call TestAssertString(R2S(10000000000.0), "1410065408.000", "a literal wraps")
    call TestAssertString(R2S(Real(0x7F800000)), "inf", "infinity reaches R2S")
    call TestAssertInt(R2I(Real(0xFF800000)), -2147483647 - 1, "and R2I")
    call TestAssertReal(GetLocationX(Location(Real(0x7F800000), 0)), 0, 0, "but not the world")
endfunction

function test_maths_natives takes nothing returns nothing
    call TestAssertInt(Bits(Sin(1)), 0x3F576AD1, "Sin")
    call TestAssertInt(R2I(Cos(0)), 0, "Cos")
    call TestAssertInt(Bits(Tan(1)), 0x3FC759B9, "Tan")
    call TestAssertInt(Bits(Asin(0.5)), 0x3F060A91, "Asin")
    call TestAssertInt(Bits(Acos(0.5)), 0x3F860A91, "Acos")
    call TestAssertInt(Bits(Atan(100)), 0x3FC7C82F, "Atan")
    call TestAssertInt(Bits(Atan2(3, 4)), 0x3F24BC7E, "Atan2")
    call TestAssertInt(Bits(SquareRoot(9)), 0x404000F2, "SquareRoot")
    call TestAssertInt(Bits(Pow(2, -1)), 0x3F000002, "Pow")
    call TestAssertInt(Bits(Deg2Rad(180)), 0x40490FDA, "Deg2Rad")
    call TestAssertInt(Bits(Rad2Deg(1)), 0x42652EE1, "Rad2Deg")
endfunction

function test_the_default_seed_is_retails takes nothing returns nothing
    call TestAssertInt(GetRandomInt(0, 2147483647), 371411726, "first")
    call TestReload()
    call TestAssertInt(GetRandomInt(0, 2147483647), 1555081086, "second")
    call TestAssertInt(GetRandomInt(0, 2147483647), 1646406250, "third")
endfunction

function SixRolls takes integer low, integer high returns string
    local string rolls = ""
    local integer i = 0
    call SetRandomSeed(777)
    loop
        exitwhen i == 6
        set rolls = rolls + I2S(GetRandomInt(low, high)) + " "
        set i = i + 1
    endloop
    return rolls
endfunction

function test_a_seed_gives_retails_numbers takes nothing returns nothing
    call TestAssertString(SixRolls(1, 6), "2 5 3 2 6 2 ", "dice")
    call TestAssertString(SixRolls(6, 1), "7 10 8 7 11 7 ", "reversed bounds")
    call SetRandomSeed(777)
    call GetRandomReal(3, 3)
    call TestAssertString(R2SW(GetRandomReal(2.5, 7.25), 1, 9), "4.846750208", "first real")
    call TestAssertString(R2SW(GetRandomReal(2.5, 7.25), 1, 9), "5.005834102", "second real")
endfunction

function Choices takes nothing returns integer
    local unitpool pool = CreateUnitPool()
    local integer digest = 0
    local integer i = 0
    call UnitPoolAddUnitType(pool, 'kswd', 1)
    call UnitPoolAddUnitType(pool, 'karc', 1)
    loop
        exitwhen i == 20
        set digest = digest * 31 + ChooseRandomItemEx(ITEM_TYPE_ANY, -1)
        set digest = digest * 31 + GetUnitTypeId(PlaceRandomUnit(pool, Player(0), 0, 0, 0))
        set i = i + 1
    endloop
    return digest
endfunction

function test_other_chance_follows_the_seed takes nothing returns nothing
    local integer first
    call SetRandomSeed(777)
    set first = Choices()
    call TestAssertInt(GetRandomInt(1, 6), 2, "the script's numbers do not shift")
    call TestAssert(Choices() != first, "it goes on")
    call SetRandomSeed(777)
    call TestReload()
    call TestAssertInt(Choices(), first, "it starts again")
endfunction
