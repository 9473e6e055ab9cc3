function test_a_key_holds_one_value_of_each_type_in_any_case takes nothing returns nothing
    local gamecache cache = InitGameCache("test.w3v")
    call StoreInteger(cache, "Mission", "Key", 7)
    call StoreReal(cache, "mission", "KEY", 1.5)
    call StoreBoolean(cache, "MISSION", "key", true)
    call StoreString(cache, "Mission", "Key", "Text")
    call TestReload()
    call TestAssertInt(GetStoredInteger(cache, "mission", "key"), 7, "integer")
    call TestAssertReal(GetStoredReal(cache, "mission", "key"), 1.5, 0, "real")
    call TestAssert(GetStoredBoolean(cache, "mission", "key"), "boolean")
    call TestAssertString(GetStoredString(cache, "mission", "key"), "Text", "string")
    call FlushStoredInteger(cache, "mission", "key")
    call TestAssert(not HaveStoredInteger(cache, "mission", "key") and HaveStoredReal(cache, "mission", "key"), "one")
    call TestAssertInt(GetStoredInteger(cache, "mission", "key"), 0, "a flushed integer")
    call TestAssert(GetStoredString(cache, "mission", "other") == null, "a missing string")
endfunction

function test_caches_of_one_name_are_one takes nothing returns nothing
    local gamecache cache = InitGameCache("a.w3v")
    call StoreInteger(cache, "m", "k", 1)
    call TestAssertInt(GetStoredInteger(InitGameCache("A.W3V"), "m", "k"), 1, "the same name")
    call TestAssertInt(GetStoredInteger(InitGameCache("b.w3v"), "m", "k"), 0, "another")
    call FlushGameCache(InitGameCache("a.w3v"))
    call TestAssert(not HaveStoredInteger(cache, "m", "k"), "flushed")
    call StoreInteger(cache, null, "", 2)
    call TestAssertInt(GetStoredInteger(cache, "", null), 2, "usable again, with empty names")
endfunction

function test_reloading_from_disk_goes_back_to_the_last_save takes nothing returns nothing
    local gamecache cache = InitGameCache("a.w3v")
    call StoreInteger(cache, "m", "k", 1)
    call SaveGameCache(cache)
    call StoreInteger(cache, "m", "k", 2)
    call TestReload()
    call ReloadGameCachesFromDisk()
    call TestAssertInt(GetStoredInteger(cache, "m", "k"), 1, "as saved")
endfunction

globals
    integer array expected
endglobals

// Enough names come and go for the cache to drop its empty ones many times over.
function test_random_changes_agree_with_an_array takes nothing returns nothing
    local gamecache cache = InitGameCache("a.w3v")
    local integer round = 0
    local integer mission
    local integer key
    call SetRandomSeed(5)
    loop
        set round = round + 1
        exitwhen round > 20000
        set mission = GetRandomInt(0, GetRandomInt(0, 99))
        set key = GetRandomInt(0, 79)
        call TestAssertInt(GetStoredInteger(cache, I2S(mission), I2S(key)), expected[mission * 80 + key], "stored")
        if GetRandomInt(0, 1) == 0 then
            call StoreInteger(cache, I2S(mission), I2S(key), round)
            set expected[mission * 80 + key] = round
        elseif GetRandomInt(0, 30) > 0 then
            call FlushStoredInteger(cache, I2S(mission), I2S(key))
            set expected[mission * 80 + key] = 0
        else
            call FlushStoredMission(cache, I2S(mission))
            set key = 0
            loop
                exitwhen key == 80
                set expected[mission * 80 + key] = 0
                set key = key + 1
            endloop
        endif
        if round - round / 4000 * 4000 == 0 then
            call TestReload()
        endif
    endloop
endfunction

function test_a_hero_comes_back_with_all_it_had_gained takes nothing returns nothing
    local gamecache cache = InitGameCache("a.w3v")
    local unit hero = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)
    local unit again
    call SetHeroLevel(hero, 4, false)
    call AddHeroXP(hero, 15, false)
    call SetHeroStr(hero, 40, true)
    call SelectHeroSkill(hero, 'Kmnd')
    call SelectHeroSkill(hero, 'Kmnd')
    call UnitAddItemToSlotById(hero, 'ipot', 3)
    call SetItemCharges(UnitItemInSlot(hero, 3), 5)
    call TestAssert(StoreUnit(cache, "m", "hero", hero), "stored")
    call TestReload()
    set again = RestoreUnit(cache, "M", "Hero", Player(1), 500, 500, 90)
    call TestAssert(GetOwningPlayer(again) == Player(1), "owner")
    call TestAssertReal(GetUnitFacing(again), 90, 0.01, "facing")
    call TestAssertInt(GetHeroLevel(again), 4, "level")
    call TestAssertInt(GetHeroXP(again), GetHeroXP(hero), "experience")
    call TestAssertInt(GetHeroStr(again, false), 40, "strength")
    call TestAssertInt(GetHeroSkillPoints(again), 2, "skill points")
    call TestAssertInt(GetUnitAbilityLevel(again, 'Kmnd'), 2, "skill")
    call TestAssertInt(GetItemCharges(UnitItemInSlot(again, 3)), 5, "item")
    call TestAssertString(GetHeroProperName(again), GetHeroProperName(hero), "name")
    call TestAssertReal(GetWidgetLife(again), GetUnitState(hero, UNIT_STATE_MAX_LIFE), 0.01, "full life")
    call TestAssert(RestoreUnit(cache, "m", "other", Player(0), 0, 0, 0) == null, "nothing stored")
endfunction
