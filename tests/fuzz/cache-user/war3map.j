// Uses whatever the cache holds, and then fills it.
function main takes nothing returns nothing
    local gamecache cache = InitGameCache("kept")
    local unit hero = RestoreUnit(cache, "m", "hero", Player(0), 0, 0, 0)
    call IssueTargetOrder(CreateUnit(Player(1), 'kswd', 100, 0, 0), "attack", hero)
    call BlzSetUnitName(hero, GetHeroProperName(hero) + GetStoredString(cache, "m", "k") + R2S(GetStoredReal(cache, "m", "k")))
    call AddHeroXP(hero, 500, true)
    call SelectHeroSkill(hero, 'Kham')
    call UnitUseItem(hero, UnitItemInSlot(hero, 0))
    call StoreUnit(cache, "m", "again", hero)
    call FlushStoredMission(cache, "other")

    set hero = CreateUnit(Player(0), 'Kcpt', 0, 200, 0)
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'Kham')
    call UnitAddItemById(hero, 'ipot')
    call StoreUnit(cache, "m", "hero", hero)
    call StoreString(cache, "m", "k", "text")
    call StoreReal(cache, "m", "k", 1.5)
    call StoreInteger(cache, "other", "k", GetStoredInteger(cache, "other", "k"))
    call SaveGameCache(cache)
endfunction
