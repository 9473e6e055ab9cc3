// run: --map tests/maps/production
// What upgrades do.

function MaxLife takes unit which returns real
    return GetUnitState(which, UNIT_STATE_MAX_LIFE)
endfunction

function test_upgrades_reach_old_and_new_units_that_use_them takes nothing returns nothing
    local unit old = Make('prec', 0, 0)
    local unit other = Make('karc', 300, 0)
    local real otherLife = MaxLife(other)
    call SetPlayerTechResearched(Player(0), 'Parm', 2)
    call AddPlayerTechResearched(Player(0), 'Pfit', 1)
    call TestReload()
    call TestAssertReal(MaxLife(old), 700, 0.1, "half more, and a hundred")
    call TestAssertReal(BlzGetUnitArmor(old), 6, 0, "armour")
    call TestAssertReal(GetUnitMoveSpeed(old), 280, 0, "speed")
    call TestAssertReal(GetUnitState(old, UNIT_STATE_MAX_MANA), 150, 0, "mana")
    call TestAssertInt(GetUnitAbilityLevel(old, 'Pfoc'), 2, "an ability's level")
    call TestAssertReal(GetWidgetLife(Make('prec', 600, 0)), 700, 0.1, "a new one")
    call TestAssertInt(GetUnitAbilityLevel(Make('prec', 900, 0), 'Pfoc'), 2, "a new one's ability")
    call TestAssertReal(MaxLife(other), otherLife, 0, "another type")
    call TestAssertReal(MaxLife(CreateUnit(Player(1), 'prec', 3000, 0, 0)), 400, 0, "another player")
    call BlzDecPlayerTechResearched(Player(0), 'Pfit', 1)
    call TestAssertReal(MaxLife(old), 600, 0.1, "taken back")
    call TestAssertInt(GetUnitAbilityLevel(old, 'Pfoc'), 1, "its level taken back")
endfunction

function test_upgrades_change_how_a_unit_fights takes nothing returns nothing
    local unit fighter = Make('prec', 0, 0)
    local unit victim = CreateUnit(Player(1), 'prec', 480, 0, 0)
    call PauseUnit(victim, true)
    call SetWidgetLife(fighter, 100)
    call SetPlayerTechResearched(Player(0), 'Pkey', 1)
    call SetUnitFacing(fighter, 0)
    call IssueTargetOrder(fighter, "attack", victim)
    call TestWait(1.5)
    call TestAssertReal(GetUnitX(fighter), 0, 1, "it has the range")
    call TestAssertReal(GetWidgetLife(victim), 400 - 101, 5, "one blow")
    call TestAssertReal(GetWidgetLife(fighter), 115, 0.5, "regeneration")
endfunction

function test_only_some_upgrades_go_with_a_unit_to_a_new_owner takes nothing returns nothing
    local unit turncoat = Make('prec', 0, 0)
    call SetPlayerTechResearched(Player(0), 'Parm', 1)
    call SetPlayerTechResearched(Player(0), 'Pfit', 1)
    call SetUnitOwner(turncoat, Player(1), true)
    call TestReload()
    call TestAssertReal(MaxLife(turncoat), 500, 0.1, "life")
    call TestAssertReal(BlzGetUnitArmor(turncoat), 2, 0, "armour")
    call SetPlayerTechResearched(Player(1), 'Pfit', 2)
    call TestAssertReal(MaxLife(turncoat), 600, 0.1, "the higher level counts")
endfunction

function test_an_upgrade_swaps_one_type_for_another takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit old = Make('prec', 600, 0)
    call SetPlayerTechMaxAllowed(Player(0), 'pvet', 0)
    call TestAssert(not IssueImmediateOrderById(hall, 'pvet'), "not yet")
    call IssueImmediateOrderById(hall, 'Pchg')
    call IssueImmediateOrderById(hall, 'prec')
    call TestWait(15.1)
    call TestAssertInt(GetUnitTypeId(old), 'pvet', "one in the field")
    call TestAssertInt(GetUnitTypeId(recruit), 'pvet', "one that was queued")
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "the old type is gone")
    call TestAssert(IssueImmediateOrderById(hall, 'pvet'), "the new one has come")
    set old = Make('prec', 900, 0)
    call TestWait(0.1)
    call TestAssertInt(GetUnitTypeId(old), 'pvet', "one that a script makes")
endfunction

// The life that a passive victim loses to one blow.
function OneBlow takes unit attacker, unit victim returns real
    local real before = GetWidgetLife(victim)
    call PauseUnit(victim, true)
    call IssueTargetOrder(attacker, "attack", victim)
    loop
        exitwhen GetWidgetLife(victim) < before
        call TestWait(0)
    endloop
    call IssueImmediateOrder(attacker, "stop")
    return before - GetWidgetLife(victim)
endfunction

function test_spikes_need_their_ability_and_their_upgrade takes nothing returns nothing
    local unit wall = Make('prec', 0, 0)
    local unit attacker = Make('prec', 100, 0)
    call SetPlayerTechResearched(Player(0), 'Pdef', 1)
    call OneBlow(attacker, wall)
    call TestAssertReal(GetWidgetLife(attacker), 400, 0, "without the ability")
    call UnitAddAbility(wall, 'Pspi')
    call OneBlow(attacker, wall)
    call TestAssertReal(GetWidgetLife(attacker), 393, 0.01, "with it")
endfunction

function test_magic_immunity_stops_only_magic takes nothing returns nothing
    local unit warded = Make('prec', 0, 0)
    call TestAssert(not IsUnitType(warded, UNIT_TYPE_MAGIC_IMMUNE), "before")
    call SetPlayerTechResearched(Player(0), 'Pdef', 1)
    call TestAssert(IsUnitType(warded, UNIT_TYPE_MAGIC_IMMUNE), "after")
    call UnitDamageTarget(warded, warded, 50, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE, null)
    call UnitDamageTarget(warded, warded, 50, true, false, ATTACK_TYPE_MAGIC, DAMAGE_TYPE_NORMAL, null)
    call TestAssertReal(GetWidgetLife(warded), 400, 0, "magic")
    call UnitDamageTarget(warded, warded, 50, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestAssertReal(GetWidgetLife(warded), 350, 0, "universal")
endfunction

function test_an_upgrade_strengthens_an_aura takes nothing returns nothing
    local unit drummer = Make('prec', 0, 0)
    local unit victim = Make('prec', 100, 0)
    local real plain = OneBlow(drummer, victim)
    call UnitAddAbility(drummer, 'Pdrm')
    call TestWait(1)
    call TestAssertReal(OneBlow(drummer, victim) - plain, 89, 10, "a hundred more, less armour")
    call SetPlayerTechResearched(Player(0), 'Pdef', 1)
    call TestWait(1)
    call TestReload()
    call TestAssertReal(OneBlow(drummer, victim) - plain, 134, 10, "and fifty")
endfunction
