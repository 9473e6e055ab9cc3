// run: --map tests/maps/spellcraft
// The casting pipeline. The map's script has the helpers; its mage has a cast point of 0.5 s and a backswing of 1 s.

globals
    string heard = ""
    string meddling = ""
    real mana_at_effect
endglobals

function note_event takes nothing returns nothing
    local integer kind = GetHandleId(GetTriggerEventId()) - 272
    // Channel, cast, effect, finish, end; each with its time in tenths of a second.
    set heard = heard + SubString("hcefn", kind, kind + 1) + I2S(R2I(TimerGetElapsed(clock) * 10 + 0.01)) + " "
    if kind == 2 then
        set mana_at_effect = GetUnitState(GetTriggerUnit(), UNIT_STATE_MANA)
    endif
    if kind == 1 and meddling == "stop" then
        call IssueImmediateOrder(GetTriggerUnit(), "stop")
    elseif kind == 2 and meddling == "remove" then
        call RemoveUnit(GetSpellTargetUnit())
    endif
endfunction

function listen takes nothing returns nothing
    local trigger t = CreateTrigger()
    local integer i = 0
    loop
        exitwhen i == 5
        call TriggerRegisterPlayerUnitEvent(t, Player(0), ConvertPlayerUnitEvent(272 + i), null)
        set i = i + 1
    endloop
    call TriggerAddAction(t, function note_event)
endfunction

function test_the_five_events_come_in_order takes nothing returns nothing
    call start('Tslo')
    call listen()
    call cast_on("thunderbolt", foe(300, 0))
    call TestWait(1.2)
    call TestReload()
    call TestWait(2)
    call TestAssertString(heard, "h0 c10 e15 f25 n25 ", "casting time, cast point, backswing")
    call TestAssert(mana_at_effect >= 1000, "paid after the effect event")
    call has_mana(caster, 950, "paid")
    call TestAssertReal(BlzGetUnitAbilityCooldownRemaining(caster, 'Tslo'), 4.3, 0.03, "cooling from the effect")
endfunction

function test_a_number_that_is_no_order_casts_nothing takes nothing returns nothing
    local unit target = null
    call start('Tslo')
    set target = foe(300, 0)
    call TestAssert(not IssueTargetOrderById(caster, -1, target), "minus one")
    call TestAssert(not IssueTargetOrderById(caster, 0, target), "zero")
    call TestAssert(IssueTargetOrder(caster, "thunderbolt", target), "its own order")
endfunction

function check_responses takes nothing returns nothing
    if GetSpellAbilityId() == 'Tcha' and GetSpellAbilityUnit() == caster then
        set heard = heard + I2S(GetUnitUserData(GetSpellTargetUnit())) + "@" + I2S(R2I(GetSpellTargetX())) + ","
        set heard = heard + I2S(R2I(GetLocationY(GetSpellTargetLoc()))) + " "
    endif
endfunction

function test_responses takes nothing returns nothing
    local trigger t = CreateTrigger()
    call start('Tcha')
    call TriggerRegisterUnitEvent(t, caster, EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(t, function check_responses)
    call cast_on("acidbomb", foe(300, 20))
    call TestWait(3)
    call cast_at("acidbomb", 400, 30)
    call TestWait(1)
    call TestAssertString(heard, "1@300,20 0@400,30 ", "a unit, then a point")
endfunction

function test_it_walks_into_range_and_turns takes nothing returns nothing
    local unit u = foe(-1500, 0)
    call start('Tbol')
    call cast_on("thunderbolt", u)
    call TestWait(3.6)
    call TestAssertString(TestAnimation(caster), "spell throw", "the table's animation")
    call TestAssertReal(GetUnitX(caster) + 1500, 655, 15, "the range, between their edges")
    call TestAssertReal(GetUnitFacing(caster), 180, 12, "facing it")
    call TestAssertInt(TestEffectCount(null, "bolt.mdl"), 1, "the missile is in the air")
    call TestWait(1)
    call took(u, 80, "and lands")
endfunction

function test_a_cast_that_is_stopped_costs_nothing takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('Tbol')
    call listen()
    set meddling = "stop"
    call cast_on("thunderbolt", u)
    call TestWait(2)
    call TestAssertString(heard, "h0 c0 n0 ", "no effect and no finish")
    call has_mana(caster, 1000, "unpaid")
    call cast_on("thunderbolt", u)
endfunction

function test_an_order_in_the_backswing_skips_the_finish takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('Tbol')
    call listen()
    call cast_on("thunderbolt", u)
    call TestWait(0.7)
    call cast("stop")
    call TestWait(2)
    call TestAssertString(heard, "h0 c0 e5 n7 ", "events")
    call took(u, 80, "the missile flies on")
endfunction

function test_a_target_that_dies_first_costs_nothing takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('Tbol')
    call listen()
    call cast_on("thunderbolt", u)
    call KillUnit(u)
    call TestWait(2)
    call TestAssertString(heard, "h0 c0 n5 ", "it ends at the cast point")
    call has_mana(caster, 1000, "unpaid")
endfunction

function test_a_target_removed_at_the_effect_is_paid_for takes nothing returns nothing
    call start('Tbol')
    call listen()
    set meddling = "remove"
    call cast_on("thunderbolt", foe(300, 0))
    call TestWait(2)
    call TestAssertString(heard, "h0 c0 e5 f15 n15 ", "events")
    call has_mana(caster, 950, "paid")
endfunction

function hand takes integer owner, integer spell returns unit
    local unit u = CreateUnit(Player(owner), 'kdum', 0, 200, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function test_a_dummy_has_cast_when_its_order_returns takes nothing returns nothing
    local unit u = hand(0, 'Tcni')
    call listen()
    call TestAssert(IssueTargetOrder(u, "slow", foe(-300, 0)) and IssueTargetOrder(u, "slow", foe(300, 0)), "accepted")
    call TestAssertString(heard, "h0 c0 e0 f0 n0 h0 c0 e0 f0 n0 ", "both")
endfunction

function test_a_stun_puts_a_cast_off_and_breaks_a_channel takes nothing returns nothing
    local unit u = foe(400, 0)
    call start('Thai')
    call listen()
    call cast_at("blizzard", 400, 0)
    call IssueTargetOrder(hand(1, 'Tult'), "thunderbolt", caster)
    call TestWait(0.1)
    call UnitRemoveBuffs(caster, true, true)
    call TestWait(1.7)
    call IssueTargetOrder(hand(1, 'Tbol'), "thunderbolt", caster)
    call TestWait(5)
    call TestAssertString(heard, "h0 c0 n0 h1 c1 e6 n20 ", "begun twice, and never finished")
    call took(u, 40, "the two waves that had been let go")
    call TestAssertInt(GetUnitCurrentOrder(caster), 0, "not taken up again")
endfunction

function test_refusals takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('Tbol')
    call UnitAddAbility(caster, 'Tres')
    call TestAssert(not IssueTargetOrder(caster, "thunderbolt", friend(0, 300)), "a friend")
    call TestAssert(not IssuePointOrder(caster, "thunderbolt", 300, 0), "a point")
    call TestAssert(not IssueImmediateOrder(caster, "stomp"), "not researched")
    call SetPlayerTechResearched(Player(0), 'Rstl', 1)
    call cast("stomp")
    call SetPlayerAbilityAvailable(Player(0), 'Tbol', false)
    call TestAssert(not IssueTargetOrder(caster, "thunderbolt", u), "unavailable")
    call SetPlayerAbilityAvailable(Player(0), 'Tbol', true)
    call BlzUnitDisableAbility(caster, 'Tbol', true, false)
    call TestAssert(not IssueTargetOrder(caster, "thunderbolt", u), "disabled")
    call BlzUnitDisableAbility(caster, 'Tbol', false, false)
    call cast_on("thunderbolt", u)
endfunction

function test_only_an_ultimate_reaches_the_magic_immune takes nothing returns nothing
    local unit u = foe(150, 0)
    call UnitAddAbility(u, 'Timm')
    call TestAssert(not IssueTargetOrder(hand(0, 'Tbol'), "thunderbolt", u), "refused")
    call IssueImmediateOrder(hand(0, 'Tstp'), "stomp")
    call TestAssert(not is_stunned(u), "passed over by an area")
    call TestAssert(IssueTargetOrder(hand(0, 'Tult'), "thunderbolt", u), "accepted")
    call TestWait(0.1)
    call TestAssert(is_stunned(u), "stunned")
    call took(u, 0, "but unhurt")
endfunction

function test_a_spell_shield_takes_one_aimed_spell_each_cooldown takes nothing returns nothing
    local unit u = foe(150, 200)
    call UnitAddAbility(u, 'Tshd')
    call IssueImmediateOrder(hand(0, 'Tstp'), "stomp")
    call IssueTargetOrder(hand(0, 'Tbol'), "thunderbolt", u)
    call TestWait(1)
    call took(u, 30, "only the area")
    call IssueTargetOrder(hand(0, 'Tbol'), "thunderbolt", u)
    call TestWait(1)
    call took(u, 110, "the second bolt")
endfunction

function test_scripts_change_costs_and_cooldowns takes nothing returns nothing
    call start('Tstp')
    call BlzSetUnitAbilityManaCost(caster, 'Tstp', 0, 300)
    call BlzSetUnitAbilityCooldown(caster, 'Tstp', 0, 60)
    call TestAssertInt(BlzGetAbilityManaCost('Tstp', 0), 20, "the table is as it was")
    call cast("stomp")
    call TestWait(0.5)
    call has_mana(caster, 700, "the new cost")
    call TestAssertReal(BlzGetUnitAbilityCooldownRemaining(caster, 'Tstp'), 60, 0.03, "the new cooldown")
    call BlzEndUnitAbilityCooldown(caster, 'Tstp')
    call cast("stomp")
endfunction

function test_autocast_heals_and_goes_on_its_way takes nothing returns nothing
    local unit worst = friend(600, 150)
    local unit lesser = friend(600, -150)
    set caster = CreateUnit(Player(0), 'kpri', 400, 0, 0)
    call SetWidgetLife(worst, 4900)
    call SetWidgetLife(lesser, 4980)
    call cast_at("attack", 2500, 0)
    call TestWait(1.2)
    call has_life(worst, 4930, "the one that lacks most")
    call has_life(lesser, 4980, "comes first")
    call TestWait(20)
    call has_life(lesser, 5000, "then the other")
    call TestAssert(is_near(caster, 2500, 0, 50), "and the attack-move goes on")
endfunction

function test_computers_cast_and_users_do_not takes nothing returns nothing
    local unit own = CreateUnit(Player(0), 'ksto', 0, 2000, 0)
    local unit theirs = CreateUnit(Player(2), 'ksto', 0, 0, 0)
    local unit u = foe(100, 0)
    call foe(100, 2000)
    call foe(0, 2100)
    call foe(-100, 2000)
    call TestWait(3)
    call has_mana(theirs, 200, "one enemy is no crowd")
    call foe(0, 100)
    call foe(-100, 0)
    call TestWait(3)
    call has_mana(theirs, 180, "three are")
    call has_mana(own, 200, "a user's unit waits to be told")
endfunction

function test_a_wand_casts_with_charges takes nothing returns nothing
    local unit u = foe(300, 0)
    local item wand
    call start('Tbol')
    call listen()
    set wand = UnitAddItemById(caster, 'twnd')
    call TestAssert(UnitUseItemTarget(caster, wand, u), "used")
    call TestAssertString(heard, "h0 c0 e0 f0 n0 ", "with no cast point")
    call TestAssertInt(GetItemCharges(wand), 1, "a charge")
    call TestAssert(not UnitUseItemTarget(caster, wand, u), "cooling down")
    call TestWait(6)
    call UnitUseItemTarget(caster, wand, u)
    call TestWait(1)
    call took(u, 160, "twice")
    call TestAssert(UnitItemInSlot(caster, 0) == null, "used up")
endfunction

function test_a_channel_outlasts_its_item takes nothing returns nothing
    local unit u = foe(400, 0)
    call start(0)
    call UnitUseItemPoint(caster, UnitAddItemById(caster, 'tstf'), 400, 0)
    call TestWait(4)
    call took(u, 60, "three waves")
endfunction

function test_a_power_up_casts_for_nothing takes nothing returns nothing
    local unit u = foe(150, 0)
    call start(0)
    call UnitAddItemById(caster, 'trun')
    call took(u, 30, "at once")
    call has_mana(caster, 1000, "free")
endfunction

function test_channel_follows_its_data takes nothing returns nothing
    call start('Tcha')
    call listen()
    call TestAssert(not IssuePointOrder(caster, "channel", 300, 0), "only its own order")
    call cast_at("acidbomb", 300, 0)
    call TestWait(1)
    call TestAssert(not IssueImmediateOrder(caster, "stop"), "it disables the others")
    call TestWait(2)
    call SetUnitAbilityLevel(caster, 'Tcha', 2)
    call cast("roar")
    call TestWait(2)
    call TestAssertString(heard, "h0 c0 e5 f25 n25 h30 c30 e35 f45 n45 ", "follow-through, then only a backswing")
endfunction

function test_a_spell_book_lends_its_spells takes nothing returns nothing
    local unit u = foe(150, 0)
    call start('Tbok')
    call cast("stomp")
    call TestWait(1)
    call TestAssert(not IssueTargetOrder(caster, "thunderbolt", u), "they share a cooldown")
    call KillUnit(caster)
    call ReviveHero(caster, 0, 0, false)
    call TestAssertInt(GetUnitAbilityLevel(caster, 'Tbol'), 1, "they outlive a death")
    call UnitRemoveAbility(caster, 'Tbok')
    call TestAssertInt(GetUnitAbilityLevel(caster, 'Tbol') + GetUnitAbilityLevel(caster, 'Tstp'), 0, "and go with the book")
    call UnitAddAbility(caster, 'Tlot')
    call TestAssertInt(GetUnitAbilityLevel(caster, 'Tbol') + GetUnitAbilityLevel(caster, 'Tstp') + GetUnitAbilityLevel(caster, 'Thai'), 1, "one is drawn")
endfunction

function test_a_spell_can_cost_gold takes nothing returns nothing
    call start('Tpay')
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 50)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 50)
    call cast("berserk")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 20, "gold")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 40, "lumber")
    call TestAssert(not IssueImmediateOrder(caster, "berserk"), "too poor for another")
endfunction

function test_scripts_change_a_button takes nothing returns nothing
    call BlzSetAbilityTooltip('Tcha', "old", 1)
    call BlzSetAbilityTooltip('Tcha', "second", 1)
    call BlzSetAbilityActivatedIcon('Tcha', "on.blp")
    call BlzSetAbilityPosY('Tcha', 2)
    call TestReload()
    call TestAssertString(BlzGetAbilityTooltip('Tcha', 0) + BlzGetAbilityTooltip('Tcha', 1), "second", "one level")
    call TestAssertString(BlzGetAbilityIcon('Tcha') + BlzGetAbilityActivatedIcon('Tcha'), "on.blp", "one face")
    call TestAssertInt(BlzGetAbilityPosY('Tcha'), 2, "its row")
endfunction
