// The stock rows of the built-in and small passive abilities.

function Make takes integer kind returns unit
    return CreateUnit(Player(0), kind, 0, 0, 0)
endfunction

function LosesBuild takes integer kind, integer build, integer building returns nothing
    local unit worker = CreateUnit(Player(0), kind, 0, 0, 0)
    call TestAssert(IssueBuildOrderById(worker, building, 1000, 0), "it builds")
    call TestAssert(UnitRemoveAbility(worker, build), GetUnitName(worker))
    call TestAssert(not IssueBuildOrderById(worker, building, 1000, 0), "it does not")
endfunction

function test_each_race_has_its_build takes nothing returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 9000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 9000)
    call LosesBuild('hpea', 'AHbu', 'hhou')
    call LosesBuild('opeo', 'AObu', 'otrb')
    call LosesBuild('uaco', 'AUbu', 'unpl')
    call LosesBuild('ewsp', 'AEbu', 'emow')
    call LosesBuild('nmpe', 'AGbu', 'nnfm')
endfunction

function Burns takes integer kind, integer fire returns nothing
    local unit building = Make(kind)
    call SetUnitLifePercentBJ(building, 20)
    call TestWait(0.6)
    call TestAssert(TestEffectCount(building, "BuildingFire") > 2, GetUnitName(building))
    call TestAssert(UnitRemoveAbility(building, fire) and TestEffectCount(building, "BuildingFire") == 0, "put out")
    call RemoveUnit(building)
endfunction

function test_each_race_has_its_flames takes nothing returns nothing
    call Burns('hbar', 'Afih')
    call Burns('obar', 'Afio')
    call Burns('usep', 'Afiu')
    call Burns('eate', 'Afin')
    call Burns('nmer', 'Afir')
endfunction

function Carries takes integer flag, string model returns nothing
    local unit hero = Make('Hpal')
    local item carried = UnitAddItemById(hero, flag)
    call TestAssertInt(TestEffectCount(hero, model), 1, model)
    call UnitRemoveItem(hero, carried)
    call TestAssertInt(TestEffectCount(hero, model), 0, "dropped")
endfunction

function test_flags_and_spheres takes nothing returns nothing
    call Carries('flag', "HumanCaptureFlag")
    call Carries('oflg', "OrcCaptureFlag")
    call Carries('nflg', "NightElfCaptureFlag")
    call Carries('uflg', "UndeadCaptureFlag")
    call Carries('btst', "BattleStandard")
    call TestAssertInt(TestEffectCount(Make('Hblm'), "BloodElfBall"), 3, "spheres")
endfunction

function test_upgrades_show takes nothing returns nothing
    local unit burrow = CreateUnit(Player(0), 'otrb', 1000, 0, 0)
    local unit tree = Make('etol')
    call TestWait(0.6)
    call TestAssertInt(TestEffectCount(burrow, "Reinforced") + TestEffectCount(tree, "Upgrade"), 0, "before")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 9000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 9000)
    call SetPlayerTechResearched(Player(0), 'Rorb', 1)
    call IssueImmediateOrderById(tree, 'etoa')
    call TestWait(0.6)
    call TestAssertInt(TestEffectCount(burrow, "Reinforced"), 1, "the burrow")
    call TestAssertInt(TestEffectCount(tree, "Upgrade"), 3, "the tree")
endfunction

function test_a_shade_cannot_be_hexed takes nothing returns nothing
    local unit hunter = Make('Oshd')
    call SelectHeroSkill(hunter, 'AOhx')
    call UnitAddAbility(hunter, 'Atru')
    call TestAssert(not IssueTargetOrder(hunter, "hex", CreateUnit(Player(1), 'ushd', 300, 0, 0)), "a shade")
    call TestAssert(IssueTargetOrder(hunter, "hex", CreateUnit(Player(1), 'uaco', 300, 0, 0)), "an acolyte")
endfunction

function test_archers_meld_and_shades_are_unseen takes nothing returns nothing
    local unit archer = Make('earc')
    call TestAssert(IsUnitInvisible(Make('ushd'), Player(1)), "a shade")
    call SetTimeOfDay(0)
    call TestWait(3.2)
    call TestAssert(IsUnitInvisible(archer, Player(1)), "an archer")
endfunction
