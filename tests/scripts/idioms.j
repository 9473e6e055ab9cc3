// What custom maps count on retail to do with abilities that were made for something else.
// run: --map tests/maps/idioms
globals
    constant integer ILLUSION_ORDER = 852274
    string heard = ""
endglobals

function Dummy takes integer owner, real x, integer spell returns unit
    local unit dummy = CreateUnit(Player(owner), 'idum', x, 0, 0)
    call UnitAddAbility(dummy, spell)
    return dummy
endfunction

function test_a_nova_that_names_no_side_is_cast_on_its_caster takes nothing returns nothing
    local unit caster = Dummy(0, 0, 'Inov')
    local unit friend = Dummy(0, -100, 'Iene')
    local unit foe = Dummy(1, 100, 0)
    call TestAssert(not IssueTargetOrder(friend, "frostnova", caster), "one that names enemies keeps to them")
    call TestAssert(IssueTargetOrder(caster, "frostnova", caster), "the order")
    call TestWait(2)
    call TestAssertReal(GetWidgetLife(foe), 900, 0.1, "the enemy")
    call TestAssertReal(GetWidgetLife(friend), 1000, 0, "the friend")
endfunction

function test_a_unit_casts_an_item_spell_by_its_number takes nothing returns nothing
    local unit caster = Dummy(0, 0, 'Iill')
    local unit model = Dummy(0, 100, 0)
    local group near = CreateGroup()
    call TestAssert(not IssueTargetOrder(caster, "heal", model), "another spell's order")
    call TestAssert(not IssueTargetOrderById(model, ILLUSION_ORDER, caster), "a unit without it")
    call TestAssert(IssueTargetOrderById(caster, ILLUSION_ORDER, model), "the order")
    call TestReload()
    call TestWait(2)
    call GroupEnumUnitsInRange(near, 0, 0, 600, null)
    call GroupRemoveUnit(near, caster)
    call GroupRemoveUnit(near, model)
    call TestAssert(IsUnitIllusion(FirstOfGroup(near)), "an illusion")
endfunction

function test_a_charm_that_names_friends_takes_one_of_its_own takes nothing returns nothing
    call TestAssert(IssueTargetOrder(Dummy(0, 0, 'Ichm'), "charm", Dummy(0, 100, 0)), "the order")
endfunction

function NoteOrder takes nothing returns nothing
    set heard = heard + OrderId2String(GetIssuedOrderId()) + I2S(GetUnitUserData(GetTriggerUnit())) + ":"
    set heard = heard + I2S(GetUnitAbilityLevel(GetTriggerUnit(), 'Idef')) + " "
endfunction

function RemoveOrdered takes nothing returns nothing
    call RemoveUnit(GetTriggerUnit())
endfunction

function Indexed takes integer index, code action returns unit
    local unit indexed = Dummy(0, 0, 'Idef')
    local trigger listener = CreateTrigger()
    call SetUnitUserData(indexed, index)
    call SetPlayerAbilityAvailable(Player(0), 'Idef', false)
    call TriggerRegisterUnitEvent(listener, indexed, EVENT_UNIT_ISSUED_ORDER)
    call TriggerAddAction(listener, action)
    return indexed
endfunction

function test_defend_tells_an_indexer_of_removal_death_and_decay takes nothing returns nothing
    call RemoveUnit(Indexed(7, function NoteOrder))
    call TestAssertString(heard, "undefend7:0 ", "removed")
    set heard = ""
    call KillUnit(Indexed(8, function NoteOrder))
    call TestAssertString(heard, "undefend8:1 ", "dead")
    call TestWait(200)
    call TestAssertString(heard, "undefend8:1 undefend8:0 ", "decayed")
endfunction

function test_an_indexer_may_remove_the_unit_that_it_hears_of takes nothing returns nothing
    local unit removed = Indexed(1, function RemoveOrdered)
    local unit killed = Indexed(2, function RemoveOrdered)
    call RemoveUnit(removed)
    call KillUnit(killed)
    call TestWait(1)
    call TestReload()
    call TestAssertInt(GetUnitTypeId(removed) + GetUnitTypeId(killed), 0, "both gone")
endfunction

function test_a_hidden_unit_keeps_its_aura_up takes nothing returns nothing
    local unit walker = CreateUnit(Player(0), 'kswd', 2000, 0, 0)
    call ShowUnit(Dummy(0, 0, 'Iaur'), false)
    call TestWait(10)
    call TestAssertReal(GetUnitMoveSpeed(walker), 0.6 * GetUnitDefaultMoveSpeed(walker), 1, "slowed")
endfunction

function test_invulnerability_from_a_script_is_the_ability takes nothing returns nothing
    local unit shielded = Dummy(0, 0, 0)
    call SetUnitInvulnerable(shielded, true)
    call TestAssertInt(GetUnitAbilityLevel(shielded, 'Avul'), 1, "its level")
    call TestAssert(UnitRemoveAbility(shielded, 'Avul') and not BlzIsUnitInvulnerable(shielded), "taken away")
    call UnitAddAbility(shielded, 'Avul')
    call SetUnitInvulnerable(shielded, false)
    call TestAssert(not BlzIsUnitInvulnerable(shielded), "switched off")
endfunction

function test_a_hero_may_do_without_an_inventory takes nothing returns nothing
    call TestAssertInt(UnitInventorySize(CreateUnit(Player(0), 'Ihro', 0, 0, 0)), 0, "slots")
endfunction

function test_a_row_with_no_acquisition_range_acquires_as_far_as_it_shoots takes nothing returns nothing
    local unit near = Dummy(1, 350, 0)
    call TestAssertReal(GetUnitAcquireRange(CreateUnit(Player(0), 'igun', 0, 0, 0)), 400, 0, "its range")
    call TestWait(4)
    call TestAssert(GetWidgetLife(near) < 1000, "hurt")
endfunction

function test_a_weapon_for_neutrals_hits_enemies_and_spares_friends takes nothing returns nothing
    local unit armed = CreateUnit(Player(0), 'ineu', 0, 0, 0)
    local unit foe = Dummy(1, 200, 0)
    call TestAssert(not IssueTargetOrder(armed, "attack", Dummy(0, -200, 0)), "a friend")
    call TestWait(4)
    call TestAssert(GetWidgetLife(foe) < 1000, "the enemy")
endfunction
