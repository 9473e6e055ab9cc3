// Strings, chance, handles, hashtables, forces and geometry.
globals
    string trail = ""
    location kept = null
endglobals

function test_text_conversions takes nothing returns nothing
    call TestAssertString(I2S(-2147483647 - 1), "-2147483648", "I2S")
    call TestAssertInt(S2I(" -12x"), -12, "S2I")
    call TestAssertInt(S2I("99999999999"), 2147483647, "S2I saturates")
    call TestAssertString(SubString("abcdef", 2, 100), "cdef", "past the end")
    call TestAssertString(SubString("abcdef", 7, 9), "", "outside")
    call TestAssertString(StringCase("aB1", true), "AB1", "StringCase")
    call TestAssertString(GetObjectName('kswd'), "Swordsman", "GetObjectName")
    call TestAssertInt(UnitId("SWORDSMAN"), 'kswd', "UnitId")
endfunction

function test_random_numbers_follow_the_seed_and_the_bounds takes nothing returns nothing
    local integer first
    local integer sum = 0
    local integer i = 0
    local integer roll
    call SetRandomSeed(5)
    set first = GetRandomInt(0, 1000000)
    call SetRandomSeed(5)
    call GetRandomInt(3, 3)
    call TestAssertInt(GetRandomInt(0, 1000000), first, "equal bounds draw nothing")
    loop
        exitwhen i == 1000
        set roll = GetRandomInt(1, 6)
        call TestAssert(roll >= 1 and roll <= 6 and GetRandomInt(6, 1) >= 6, "bounds")
        set sum = sum + roll
        set i = i + 1
    endloop
    call TestAssertReal(sum, 3500, 200, "mean")
endfunction

function test_a_handle_is_reused_only_when_nothing_holds_it takes nothing returns nothing
    local integer highest = 0
    local integer i = 0
    local location fresh
    local hashtable table = InitHashtable()
    local location stored = Location(0, 0)
    local integer storedId = GetHandleId(stored)
    call TestAssertInt(GetHandleId(Player(0)), 0x100008, "the first player")
    set kept = Location(1, 2)
    call SaveLocationHandle(table, 0, 0, stored)
    call RemoveLocation(kept)
    call RemoveLocation(stored)
    set stored = null
    loop
        exitwhen i == 20000
        set fresh = Location(5, 5)
        call TestAssert(fresh != kept and GetHandleId(fresh) != storedId, "a held handle is not reused")
        if GetHandleId(fresh) > highest then
            set highest = GetHandleId(fresh)
        endif
        call RemoveLocation(fresh)
        set i = i + 1
        if i % 100 == 0 then
            call TestWait(0)
        endif
    endloop
    call TestAssert(highest - 0x100000 < 2000, "the others are")
    call TestAssertReal(GetLocationX(kept), 0, 0, "a stale handle reads as nothing")
endfunction

function test_a_hashtable_keeps_a_value_of_each_type takes nothing returns nothing
    local hashtable table = InitHashtable()
    local group g = CreateGroup()
    call SaveInteger(table, 1, 2, 3)
    call SaveReal(table, 1, 2, 4.5)
    call SaveStr(table, 1, 2, "five" + I2S(5))
    call SaveGroupHandle(table, 1, 2, g)
    call SaveBoolean(table, -1, 2, true)
    call TestReload()
    call TestAssertString(I2S(LoadInteger(table, 1, 2)) + R2S(LoadReal(table, 1, 2)) + LoadStr(table, 1, 2), "34.500five5", "values")
    call TestAssert(LoadGroupHandle(table, 1, 2) == g and LoadUnitHandle(table, 1, 2) == null, "a handle loads as its own type")
    call RemoveSavedInteger(table, 1, 2)
    call TestAssert(not HaveSavedInteger(table, 1, 2) and HaveSavedReal(table, 1, 2), "one type is removed")
    call FlushChildHashtable(table, 1)
    call TestAssert(not HaveSavedString(table, 1, 2) and LoadBoolean(table, -1, 2), "one parent is flushed")
endfunction

function test_a_hashtable_agrees_with_an_array_under_random_changes takes nothing returns nothing
    local hashtable table = InitHashtable()
    local integer array model
    local integer key
    local integer i = 1
    loop
        exitwhen i > 20000
        set key = GetRandomInt(0, 399)
        call TestAssertInt(LoadInteger(table, key / 40, key * 7919), model[key], "stored value")
        set model[key] = i * GetRandomInt(0, 1)
        if model[key] == 0 then
            call RemoveSavedInteger(table, key / 40, key * 7919)
        else
            call SaveInteger(table, key / 40, key * 7919, i)
        endif
        set i = i + 1
    endloop
endfunction

function NotePlayer takes nothing returns nothing
    set trail = trail + I2S(GetPlayerId(GetEnumPlayer()))
endfunction

function test_forces_go_by_slot takes nothing returns nothing
    local force f = CreateForce()
    call ForceAddPlayer(f, Player(7))
    call ForceAddPlayer(f, Player(2))
    call ForForce(f, function NotePlayer)
    call ForceEnumPlayers(f, null)
    call ForForce(f, function NotePlayer)
    call ForceEnumEnemies(f, Player(0), null)
    call ForForce(f, function NotePlayer)
    call TestAssertString(trail, "27011", "visits")
    call TestAssert(Player(28) == null and Player(-1) == null, "no such slot")
endfunction

function test_a_region_is_made_of_whole_cells takes nothing returns nothing
    local region r = CreateRegion()
    call RegionAddRect(r, Rect(0, 0, 256, 256))
    call TestAssert(IsPointInRegion(r, 287.9, 100), "the upper edge's cell")
    call TestAssert(not IsPointInRegion(r, 288, 100) and not IsPointInRegion(r, -0.1, 100), "beyond")
    call RegionClearCell(r, 100, 100)
    call TestAssert(not IsPointInRegion(r, 127, 96) and IsPointInRegion(r, 128, 96) and IsPointInRegion(r, 100, 95), "a hole")
endfunction
