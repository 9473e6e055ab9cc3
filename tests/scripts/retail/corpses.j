// The stock spells for corpses, returning from death, and taking over or swallowing a unit.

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

function Corpse takes integer owner, integer kind, real x returns unit
    return CreateCorpse(Player(owner), kind, x, 0, 0)
endfunction

function test_raise_dead_and_its_upgrades takes nothing returns nothing
    local unit necromancer = CreateUnit(Player(0), 'unec', 0, 0, 0)
    call SetUnitManaPercentBJ(necromancer, 100)
    call TestAssert(not IssueImmediateOrder(necromancer, "instant"), "no corpse")
    call Corpse(1, 'hfoo', 300)
    call SetPlayerTechResearched(Player(0), 'Rusl', 1)
    call IssueImmediateOrder(necromancer, "instant")
    call TestWait(50)
    call TestAssertInt(Count('uske'), 2, "they outlast the plain duration")
    call TestWait(16)
    call TestAssertInt(Count('uske'), 0, "but not for good")
    call SetPlayerTechResearched(Player(0), 'Rusm', 1)
    call IssueTargetOrder(necromancer, "raisedead", Corpse(1, 'hfoo', 300))
    call TestWait(1)
    call TestAssert(Count('uske') == 1 and Count('uskm') == 1, "with a mage")
endfunction

function test_rod_beetles_and_spirits takes nothing returns nothing
    local unit hero = Caster('AUcb')
    local unit avatar = null
    call Corpse(1, 'hfoo', 300)
    call UnitUseItem(hero, UnitAddItemById(hero, 'rnec'))
    call TestWait(0.5)
    call TestAssertInt(Count('uske'), 2, "the rod")
    call IssueTargetOrder(hero, "carrionscarabs", Corpse(1, 'hfoo', 400))
    call TestWait(1)
    call TestAssertInt(Count('ucs1'), 1, "a beetle")
    set avatar = CreateUnit(Player(0), 'espv', 0, 300, 0)
    call SetUnitManaPercentBJ(avatar, 100)
    call Corpse(1, 'hfoo', 500)
    call TestWait(2)
    call TestAssertInt(Count('even'), 1, "a spirit, unasked")
    call KillUnit(avatar)
    call TestAssertInt(Count('even'), 0, "it goes with the avatar")
endfunction

function RaisesSix takes unit hero, integer owner, string order, integer kind returns unit
    local integer i = 0
    call Corpse(owner, 'hpea', 100)
    loop
        exitwhen i == 6
        call Corpse(owner, kind, 200)
        set i = i + 1
    endloop
    call TestAssert(IssueImmediateOrder(hero, order) or UnitUseItem(hero, UnitItemInSlot(hero, 0)), order)
    call TestWait(0.5)
    call TestAssert(Count(kind) == 6 and Count('hpea') == 0, order + " takes the six mightiest")
    return Newest(kind)
endfunction

function Carrying takes integer kind returns unit
    local unit hero = Caster(0)
    call UnitAddItemById(hero, kind)
    return hero
endfunction

function test_resurrection takes nothing returns nothing
    call TestAssertReal(GetWidgetLife(RaisesSix(Caster('AHre'), 0, "resurrection", 'hfoo')), 420, 0, "whole")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 5 + 12, "they eat again")
    call RaisesSix(Carrying('srrc'), 0, "scroll", 'hkni')
endfunction

function test_animate_dead takes nothing returns nothing
    call TestAssert(BlzIsUnitInvulnerable(RaisesSix(Caster('AUan'), 1, "animatedead", 'hfoo')), "invulnerable")
    call TestAssert(not BlzIsUnitInvulnerable(RaisesSix(Caster('ACad'), 1, "creepanimatedead", 'ogru')), "mortal")
    call RaisesSix(Carrying('sand'), 1, "scroll", 'hkni')
    call TestWait(40)
    call TestAssert(Count('hfoo') + Count('hkni') == 0 and Count('ogru') == 6, "after forty seconds")
endfunction

function test_ancestral_spirit takes nothing returns nothing
    local unit walker = Caster('Aast')
    local unit tauren = null
    call SetPlayerTechResearched(Player(0), 'Rowt', 2)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 20)
    call Corpse(0, 'ogru', 100)
    call TestAssert(not IssueImmediateOrder(walker, "ancestralspirit"), "no tauren")
    set tauren = Corpse(0, 'otau', 300)
    call IssueImmediateOrder(walker, "ancestralspirit")
    call TestWait(1)
    call TestAssertReal(GetUnitLifePercent(tauren), 100, 0, "back")
endfunction

function test_cannibalize takes nothing returns nothing
    local unit ghoul = CreateUnit(Player(0), 'ugho', 0, 0, 0)
    local unit meal = Corpse(1, 'hfoo', 70)
    local real life = 0
    call SetPlayerTechResearched(Player(0), 'Ruac', 1)
    call SetWidgetLife(ghoul, 50)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call TestWait(2)
    set life = GetWidgetLife(ghoul)
    call TestWait(5)
    call TestAssertReal(GetWidgetLife(ghoul) - life, 5 * 10, 0.1, "five seconds of eating")
    call IssueImmediateOrder(ghoul, "stop")
    call TestWait(0.05)
    call TestAssertInt(GetUnitTypeId(meal), 0, "used up")
endfunction

function CountCorpses takes integer kind returns integer
    return CountUnitsInGroup(GetUnitsOfPlayerAndTypeId(Player(0), kind))
endfunction

function test_wagon_and_graveyard takes nothing returns nothing
    local unit wagon = CreateUnit(Player(0), 'umtw', 0, 0, 0)
    local unit body = Corpse(1, 'hfoo', 400)
    call CreateUnit(Player(0), 'ugrv', 2048, 0, 270)
    call SetPlayerTechResearched(Player(0), 'Ruex', 1)
    call IssueImmediateOrder(wagon, "loadcorpse")
    call TestWait(31)
    call TestAssert(IsUnitHidden(body) and CountCorpses('ugho') == 2 + 2, "one each 15 s")
    call TestWait(70)
    call TestAssert(CountCorpses('ugho') == 4 + 5, "up to five each")
    call IssueImmediateOrder(wagon, "unloadallcorpses")
    call TestAssert(GetUnitTypeId(body) == 'hfoo' and not IsUnitHidden(body), "fresh")
endfunction

function Returns takes unit which, real delay returns nothing
    call KillUnit(which)
    call TestWait(delay - 0.05)
    call TestAssert(IsDead(which) and TestEffectCount(which, "Reincarnation") == 1, "waiting")
    call TestWait(0.075)
    call TestAssert(not IsDead(which) and TestEffectCount(which, "Reincarnation") == 0, "back")
endfunction

function test_reincarnation takes nothing returns nothing
    local unit hero = Caster('AOre')
    call UnitAddItemById(hero, 'ankh')
    call Returns(hero, 7)
    call TestAssert(GetUnitLifePercent(hero) == 100 and UnitItemInSlot(hero, 0) != null, "by its own gift")
    call SetHeroLevel(hero, 10, false)
    call Returns(hero, 7)
    call TestAssertReal(GetWidgetLife(hero), 500, 1, "by the ankh")
    call TestAssert(UnitItemInSlot(hero, 0) == null, "which is spent")
    call Returns(CreateUnit(Player(0), 'ncnk', 0, 0, 0), 7)
endfunction

function test_rune_of_rebirth takes nothing returns nothing
    local item rune = CreateItem('rreb', 0, 0)
    call SetItemDropID(rune, 'nogr')
    call UnitAddItem(Caster(0), rune)
    call TestAssertInt(Count('nogr'), 1, "the creep that held it")
endfunction

function test_charm_and_command takes nothing returns nothing
    local unit ranger = Caster('ANch')
    local unit ogre = Still(PLAYER_NEUTRAL_AGGRESSIVE, 'nogr', 400)
    local unit knight = Still(1, 'hkni', 500)
    call TestAssert(not IssueTargetOrder(ranger, "charm", Still(PLAYER_NEUTRAL_AGGRESSIVE, 'nogl', -400)), "level 7")
    call IssueTargetOrder(ranger, "charm", ogre)
    call TestWait(0.5)
    call UnitUseItemTarget(ranger, UnitAddItemById(ranger, 'ccmd'), knight)
    call TestWait(0.5)
    call TestAssert(GetOwningPlayer(ogre) == Player(0) and GetOwningPlayer(knight) == Player(0), "both")
endfunction

function test_control_magic takes nothing returns nothing
    local unit breaker = Caster('Acmg')
    local unit wolf = Still(1, 'osw1', 400)
    call SetPlayerTechResearched(Player(0), 'Rhss', 1)
    call TestAssert(not IssueTargetOrder(breaker, "controlmagic", wolf), "not summoned")
    call UnitAddType(wolf, UNIT_TYPE_SUMMONED)
    call IssueTargetOrder(breaker, "controlmagic", wolf)
    call TestWait(0.325)
    call TestAssert(GetOwningPlayer(wolf) == Player(0), "taken")
    call TestAssertReal(GetUnitState(breaker, UNIT_STATE_MANA), 2000 - 25 - 0.45 * GetWidgetLife(wolf), 0.5, "the cost")
endfunction

function Possesses takes integer spell, real seconds returns nothing
    local unit banshee = Still(0, 'hmpr', 0)
    local unit body = Still(1, 'hkni', 150)
    call UnitAddAbility(banshee, spell)
    call BlzSetUnitMaxMana(banshee, 500)
    call SetUnitState(banshee, UNIT_STATE_MANA, 500)
    call TestAssert(IssueTargetOrder(banshee, "possession", body), "the order")
    call TestWait(seconds)
    call TestAssert(GetOwningPlayer(body) == Player(1), "not yet")
    call TestWait(1)
    call TestAssert(GetOwningPlayer(body) == Player(0) and IsDead(banshee), "possessed")
    call RemoveUnit(body)
endfunction

function test_possession takes nothing returns nothing
    call SetPlayerTechResearched(Player(0), 'Ruba', 2)
    call Possesses('Apos', 1)
    call Possesses('Aps2', 4.5)
endfunction

function Devours takes integer kind, string order returns nothing
    local unit eater = CreateUnit(Player(0), kind, 0, 0, 0)
    local unit prey = Still(1, 'hfoo', 150)
    local real life = 0
    call TestAssert(IssueTargetOrder(eater, order, prey), order)
    call TestWait(2)
    set life = GetWidgetLife(prey)
    call TestWait(10)
    call TestAssertReal(life - GetWidgetLife(prey), 10 * 5 - 2.5, 0.5, "digested, less what it heals")
    call KillUnit(eater)
    call TestAssert(not IsUnitHidden(prey), "freed")
    call RemoveUnit(prey)
endfunction

function test_devour takes nothing returns nothing
    call Devours('okod', "devour")
    call Devours('nbwm', "creepdevour")
endfunction

function test_soul_gem takes nothing returns nothing
    local unit bearer = Caster(0)
    local unit victim = Still(1, 'Hpal', 300)
    call UnitUseItemTarget(bearer, UnitAddItemById(bearer, 'gsou'), victim)
    call TestWait(5)
    call TestAssert(IsUnitHidden(victim) and GetUnitAbilityLevel(victim, 'Asou') == 1, "trapped")
    call UnitRemoveAbility(victim, 'Asou')
    call TestAssert(not IsUnitHidden(victim), "let go by a script")
    call TestWait(1.1)
    call UnitUseItemTarget(bearer, UnitAddItemById(bearer, 'gsou'), victim)
    call TestWait(2)
    call TestAssert(IsUnitHidden(victim), "trapped again")
    call KillUnit(bearer)
    call TestAssert(not IsUnitHidden(victim), "let go by the bearer's death")
endfunction

function test_dark_conversion_and_soul_preservation takes nothing returns nothing
    local unit lord = Caster('SNdc')
    local unit villager = Still(1, 'nvil', 300)
    call UnitAddAbility(lord, 'ANsl')
    call TestAssert(not IssueTargetOrder(lord, "darkconversion", Still(1, 'hfoo', -300)), "not a villager")
    call IssueTargetOrder(lord, "darkconversion", villager)
    call TestWait(6.5)
    call TestAssert(IsDead(villager) and Count('nzom') == 1, "converted")
    call TestAssert(IssueTargetOrder(lord, "soulpreservation", Newest('nzom')), "the order")
    call TestWait(4.2)
    call TestAssert(Count('nzom') == 0, "preserved")
endfunction
