// The stock morphs, and the other abilities that change a unit.

// An unarmed hero with mana to spare, at the origin and facing east.
function Caster takes integer spell returns unit
    local unit hero = CreateUnit(Player(0), 'Hamg', 0, 0, 0)
    call FogEnable(false)
    call FogMaskEnable(false)
    call UnitRemoveAbility(hero, 'Aatk')
    call UnitAddAbility(hero, spell)
    call BlzSetUnitMaxMana(hero, 2000)
    call SetUnitState(hero, UNIT_STATE_MANA, 2000)
    return hero
endfunction

// It neither fights nor runs.
function Still takes integer owner, integer kind, real x returns unit
    local unit made = CreateUnit(Player(owner), kind, x, 0, 0)
    call UnitRemoveAbility(made, 'Aatk')
    call UnitRemoveAbility(made, 'Amov')
    return made
endfunction

function Count takes integer kind returns integer
    return CountLivingPlayerUnitsOfTypeId(kind, Player(0))
endfunction

function Newest takes integer kind returns unit
    return FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), kind))
endfunction

function IsDead takes unit which returns boolean
    return GetUnitTypeId(which) == 0 or IsUnitType(which, UNIT_TYPE_DEAD)
endfunction

function Own takes integer kind returns unit
    local unit made = CreateUnit(Player(0), kind, 0, 0, 0)
    call SetUnitManaPercentBJ(made, 100)
    return made
endfunction

function Becomes takes unit which, string order, real seconds, integer kind returns nothing
    call TestAssert(IssueImmediateOrder(which, order), order)
    call TestWait(seconds - 0.05)
    call TestAssert(GetUnitTypeId(which) != kind, order + " takes time")
    call TestWait(0.1)
    call TestAssertInt(GetUnitTypeId(which), kind, order)
endfunction

function test_druids takes nothing returns nothing
    local unit claw = Own('edoc')
    local unit talon = Own('edot')
    call TestAssert(not IssueImmediateOrder(claw, "bearform"), "untrained")
    call SetPlayerTechResearched(Player(0), 'Redc', 2)
    call SetPlayerTechResearched(Player(0), 'Redt', 2)
    call Becomes(claw, "bearform", 1.45, 'edcm')
    call Becomes(claw, "unbearform", 1.45, 'edoc')
    call Becomes(talon, "ravenform", 1.65, 'edtm')
    call TestAssert(IsUnitType(talon, UNIT_TYPE_FLYING), "a crow flies")
    call TestWait(0.45)
    call TestAssertReal(GetUnitFlyHeight(talon), GetUnitDefaultFlyHeight(talon) / 2, 15, "half way up")
    call TestReload()
    call TestWait(0.6)
    call TestAssertReal(GetUnitFlyHeight(talon), GetUnitDefaultFlyHeight(talon), 0, "up")
    call Becomes(talon, "unravenform", 1.65, 'edot')
endfunction

function test_metamorphosis takes nothing returns nothing
    local unit hunter = Own('Edem')
    local real life = GetWidgetLife(hunter)
    call UnitAddAbility(hunter, 'AEme')
    call Becomes(hunter, "metamorphosis", 1.5, 'Edmm')
    call TestAssertReal(GetWidgetLife(hunter), life + 500 + 7 * 25, 0.1, "more life, and the demon's strength")
    call TestWait(59.5)
    call TestAssertInt(GetUnitTypeId(hunter), 'Edmm', "still a demon")
    call TestWait(1)
    call TestAssert(GetUnitTypeId(hunter) == 'Edem' and GetWidgetLife(hunter) <= life, "worn off")
endfunction

function test_chemical_rage takes nothing returns nothing
    local unit alchemist = Own('Nalc')
    call SelectHeroSkill(alchemist, 'ANcr')
    call Becomes(alchemist, "chemicalrage", 0.35, 'Nalm')
    call TestWait(15)
    call TestAssertInt(GetUnitTypeId(alchemist), 'Nalc', "worn off")
endfunction

function test_tinker takes nothing returns nothing
    local unit tinker = Own('Ntin')
    local real speed = GetUnitMoveSpeed(tinker)
    local integer strength = 0
    call SetHeroLevel(tinker, 6, false)
    call SelectHeroSkill(tinker, 'ANsy')
    call SelectHeroSkill(tinker, 'ANeg')
    call SelectHeroSkill(tinker, 'ANeg')
    call SelectHeroSkill(tinker, 'ANsy')
    call SelectHeroSkill(tinker, 'ANrg')
    call TestAssert(GetUnitAbilityLevel(tinker, 'ANs2') == 2 and GetUnitAbilityLevel(tinker, 'ANsy') == 0, "upgraded")
    call TestAssertReal(GetUnitMoveSpeed(tinker), speed * 1.2, 0.1, "faster")
    set strength = GetHeroStr(tinker, true)
    call Becomes(tinker, "robogoblin", 1.5, 'Nrob')
    call TestAssertInt(GetHeroStr(tinker, true), strength + 9, "stronger")
    call Becomes(tinker, "unrobogoblin", 1.5, 'Ntin')
endfunction

function test_burrow_and_stone_form takes nothing returns nothing
    local unit fiend = Own('ucry')
    local unit gargoyle = Own('ugar')
    call SetPlayerTechResearched(Player(0), 'Rubu', 1)
    call SetPlayerTechResearched(Player(0), 'Rusf', 1)
    call Becomes(fiend, "burrow", 1.45, 'ucrm')
    call TestAssert(IsUnitInvisible(fiend, Player(1)), "underground")
    call UnitAddAbility(Still(1, 'hfoo', 800), 'Abdt')
    call TestAssert(IsUnitDetected(fiend, Player(1)), "found")
    call Becomes(gargoyle, "stoneform", 1.2, 'ugrm')
    call TestAssertReal(GetUnitFlyHeight(gargoyle), 0, 0, "it lands as it changes")
    call SetWidgetLife(gargoyle, 100)
    call TestWait(5)
    call TestAssertReal(GetWidgetLife(gargoyle), 140, 0.5, "it heals")
    call Becomes(gargoyle, "unstoneform", 1.2, 'ugar')
    call Becomes(fiend, "unburrow", 1.45, 'ucry')
endfunction

function test_submerge_needs_deep_water takes nothing returns nothing
    local unit naga = Own('nmyr')
    call SetPlayerTechResearched(Player(0), 'Rnsb', 1)
    call TestAssert(not IssueImmediateOrder(naga, "submerge"), "on land")
    call SetTerrainPathable(0, 0, PATHING_TYPE_WALKABILITY, false)
    call SetTerrainPathable(0, 0, PATHING_TYPE_FLOATABILITY, true)
    call Becomes(naga, "submerge", 0.67, 'nmys')
    call TestAssert(IsUnitInvisible(naga, Player(1)), "under water")
endfunction

function test_destroyer takes nothing returns nothing
    local unit statue = Own('uobs')
    call SetPlayerTechResearched(Player(0), 'Rusp', 1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 10)
    call TestAssert(not IssueImmediateOrder(statue, "avengerform"), "too poor")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call Becomes(statue, "avengerform", 2.1, 'ubsp')
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 400, "gold")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 5, "food")
    call TestAssert(not IssueImmediateOrder(statue, "unavengerform"), "for good")
endfunction

function test_spirit_walker takes nothing returns nothing
    local unit walker = Own('ospm')
    local unit ghost = Own('hfoo')
    call TestAssert(IsUnitType(walker, UNIT_TYPE_ETHEREAL), "as trained")
    call Becomes(walker, "corporealform", 0.7, 'ospw')
    call TestAssert(not IsUnitType(walker, UNIT_TYPE_ETHEREAL), "corporeal")
    call UnitAddAbility(ghost, 'Aetf')
    call Becomes(ghost, "etherealform", 0.7, 'ospm')
    call TestAssert(IsUnitType(ghost, UNIT_TYPE_ETHEREAL), "ethereal")
    call UnitAddAbility(walker, 'Aetl')
    call TestAssert(IsUnitType(walker, UNIT_TYPE_ETHEREAL), "always ethereal")
endfunction

function test_phoenix takes nothing returns nothing
    local unit bird = Own('hphx')
    call TestWait(52)
    call TestAssert(GetUnitTypeId(bird) == 'hpxe' and GetWidgetLife(bird) == 200, "burnt out")
    call TestWait(9)
    call TestAssert(GetUnitTypeId(bird) == 'hphx' and GetWidgetLife(bird) > 1200, "hatched")
endfunction

function test_militia takes nothing returns nothing
    local unit peasant = Own('hpea')
    local unit other = Own('hpea')
    local unit keep = null
    call TestAssert(not IssueImmediateOrder(peasant, "militia"), "no hall")
    set keep = CreateUnit(Player(0), 'hkee', 768, 0, 270)
    call IssueImmediateOrder(peasant, "militia")
    call TestWait(5)
    call TestAssert(GetUnitTypeId(peasant) == 'hmil' and GetUnitTypeId(other) == 'hpea', "one")
    call TestWait(45)
    call TestAssertInt(GetUnitTypeId(peasant), 'hpea', "worn off")
    call IssueImmediateOrder(keep, "townbellon")
    call TestWait(5)
    call TestAssertInt(Count('hmil'), 2, "the bell")
    call IssueImmediateOrder(keep, "townbelloff")
    call TestWait(1)
    call TestAssertInt(Count('hpea'), 2, "back to work")
endfunction

function test_hippogryph_rider takes nothing returns nothing
    local unit archer = Own('earc')
    call SetPlayerTechResearched(Player(0), 'Reht', 1)
    call CreateUnit(Player(0), 'ehip', 800, 0, 0)
    call TestAssert(IssueImmediateOrder(archer, "coupleinstant"), "the order")
    call TestWait(4)
    call TestAssert(Count('ehpr') == 1 and Count('earc') + Count('ehip') == 0, "mounted")
    call TestAssert(not IssueImmediateOrder(Newest('ehpr'), "decouple"), "too soon")
    call TestWait(30)
    call IssueImmediateOrder(Newest('ehpr'), "decouple")
    call TestWait(0.1)
    call TestAssert(Count('ehpr') == 0 and Count('earc') == 1 and Count('ehip') == 1, "dismounted")
    call UnitAddAbility(Newest('earc'), 'Acoa')
    call IssueTargetOrder(Newest('earc'), "mounthippogryph", Newest('ehip'))
    call TestWait(1)
    call UnitAddAbility(Own('ehip'), 'Acoh')
    call IssueTargetOrder(Newest('ehip'), "loadarcher", Own('earc'))
    call TestWait(1)
    call TestAssertInt(Count('ehpr'), 2, "the older pair of abilities")
endfunction

function test_sacrifice takes nothing returns nothing
    local unit pit = CreateUnit(Player(0), 'usap', 640, 0, 270)
    call TestAssert(IssueTargetOrder(Own('uaco'), "sacrifice", pit), "by the acolyte")
    call TestWait(19)
    call TestAssert(Count('ushd') == 1 and Count('uaco') == 0, "a shade")
    call TestAssert(IssueTargetOrder(pit, "requestsacrifice", Own('uaco')), "by the pit")
    call TestWait(19)
    call TestAssertInt(Count('ushd'), 2, "another")
    call IssueTargetOrder(Own('uaco'), "sacrifice", pit)
    call TestWait(5)
    call TestAssert(IsUnitHidden(Newest('uaco')) and IssueImmediateOrderById(pit, 851976), "cancelled")
    call TestWait(15)
    call TestAssert(Count('ushd') == 2 and not IsUnitHidden(Newest('uaco')), "the acolyte is let go")
endfunction

function test_war_club takes nothing returns nothing
    local unit giant = Own('emtg')
    local destructable tree = CreateDestructable('LTlt', 256, 0, 0, 1, 0)
    call IssueTargetDestructableOrder(giant, "grabtree", tree)
    call TestWait(2.5)
    call TestAssert(GetDestructableLife(tree) <= 0 and GetUnitAbilityLevel(giant, 'Bgra') == 1, "armed")
    call IssueTargetOrder(giant, "attack", Still(1, 'hcas', 768))
    call TestWait(33)
    call TestAssertInt(GetUnitAbilityLevel(giant, 'Bgra'), 1, "some strikes left")
    call TestWait(8)
    call TestAssertInt(GetUnitAbilityLevel(giant, 'Bgra'), 0, "worn out after fifteen")
endfunction

function test_chaos_keeps_the_unit takes nothing returns nothing
    local unit grunt = Own('ogru')
    call UnitAddAbility(grunt, 'Aloc')
    call UnitRemoveAbility(grunt, 'Aloc')
    call SetUnitLifePercentBJ(grunt, 50)
    call UnitAddAbility(grunt, 'Sca1')
    call SetPlayerTechResearched(Player(0), 'Roch', 1)
    call TestWait(0.05)
    call TestAssert(GetUnitTypeId(grunt) == 'nchg' and GetUnitAbilityLevel(grunt, 'Sca1') == 0, "changed")
    call TestAssertReal(GetUnitLifePercent(grunt), 50, 0.1, "its share of life")
    call TestAssert(not TestSelectable(grunt) and not BlzIsUnitInvulnerable(grunt), "a former locust")
endfunction

function test_crews takes nothing returns nothing
    local unit burrow = CreateUnit(Player(0), 'otrb', 512, 0, 270)
    local unit zeppelin = Own('nzep')
    local unit rider = Own('hkni')
    call TestAssert(not IssueTargetOrder(Own('ncpn'), "board", burrow), "not a peon")
    call UnitAddAbility(burrow, 'Achl')
    call SetPlayerTechResearched(Player(0), 'Roch', 1)
    call TestAssert(IssueTargetOrder(Newest('ncpn'), "board", burrow), "as good as one")
    call UnitAddAbility(zeppelin, 'Atlp')
    call UnitAddAbility(zeppelin, 'Atdp')
    call IssueTargetOrder(zeppelin, "tankloadpilot", rider)
    call TestWait(1)
    call TestAssert(IsUnitLoaded(rider), "a pilot")
    call IssueImmediateOrder(zeppelin, "tankdroppilot")
    call TestAssert(not IsUnitLoaded(rider), "dropped")
    call IssueTargetOrder(zeppelin, "load", rider)
    call TestWait(2)
    call KillUnit(zeppelin)
    call TestWait(1)
    call TestAssert(GetUnitAbilityLevel(rider, 'Bchd') == 1 and GetUnitMoveSpeed(rider) < 200, "dazed")
endfunction
