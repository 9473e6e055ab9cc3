// run: --map tests/maps/sanctum
// Buffs, conditions, auras, dispels and what rides on an attack.
function Make takes integer owner, integer kind, real x returns unit
    local unit u = CreateUnit(Player(owner), kind, x, 0, 0)
    call SetUnitAcquireRange(u, 1)
    call UnitIgnoreAlarm(u, true)
    return u
endfunction

function With takes integer owner, integer kind, real x, integer skill returns unit
    local unit u = Make(owner, kind, x)
    call UnitAddAbility(u, skill)
    return u
endfunction

function Lost takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MAX_LIFE) - GetWidgetLife(u)
endfunction

function Has takes unit u, integer kind returns boolean
    return GetUnitAbilityLevel(u, kind) > 0
endfunction

function Near takes real got, real want, string what returns nothing
    call TestAssertReal(got, want, 0.02, what)
endfunction

function Settle takes unit u returns nothing
    loop
        call TestWait(0.025)
        exitwhen GetUnitCurrentOrder(u) == 0
    endloop
endfunction

// From a new unit that stands apart and is then removed.
function Cast takes integer owner, integer spell, string order, unit target returns nothing
    local unit u = With(owner, 'dumy', GetUnitX(target), spell)
    call SetUnitY(u, -400)
    call TestAssert(IssueTargetOrder(u, order, target), order)
    call Settle(u)
    call RemoveUnit(u)
endfunction

// What one attack takes off the target.
function Blow takes unit u, unit target returns real
    local real before = Lost(target)
    call PauseUnit(u, false)
    call TestAssert(IssueTargetOrder(u, "attackonce", target), "the attack is ordered")
    call Settle(u)
    call PauseUnit(u, true)
    call TestWait(0.3)
    return Lost(target) - before
endfunction

function Zap takes unit target, real amount returns real
    local real before = Lost(target)
    call UnitDamageTarget(target, target, amount, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, null)
    return Lost(target) - before
endfunction

function test_a_stun_holds_orders_and_the_longer_one_stays takes nothing returns nothing
    local unit basher = With(0, 'swor', 0, 'stun')
    local unit u = Make(1, 'dumy', 100)
    local unit hero = Make(1, 'Hero', -100)
    call Near(Blow(basher, u), 125, "the hit and the bonus")
    call TestAssert(IsUnitType(u, UNIT_TYPE_STUNNED) and GetUnitCurrentOrder(u) == 851973, "stunned")
    call TestAssert(IssuePointOrder(u, "move", 600, 0), "it takes an order")
    call Cast(0, 'wipe', "dispel", u)
    call TestReload()
    call TestWait(1.5)
    call TestAssert(GetUnitX(u) < 130 and Has(u, 'BPSE'), "it waits, and no dispel frees it")
    call TestWait(4)
    call TestAssertReal(GetUnitX(u), 600, 20, "then it goes")
    call Blow(basher, hero)
    call TestAssert(IsUnitType(hero, UNIT_TYPE_STUNNED), "a hero too")
    call TestWait(0.8)
    call TestAssert(not IsUnitType(hero, UNIT_TYPE_STUNNED), "for its own time")
endfunction

function test_a_frozen_building_stops_producing takes nothing returns nothing
    local unit barracks = CreateUnit(Player(1), 'kbar', 300, 0, 0)
    call CreateUnit(Player(1), 'khal', 1200, 0, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call TestAssert(IssueImmediateOrderById(barracks, 'kswd'), "20 s of training")
    call Blow(With(0, 'bowm', 0, 'icee'), barracks)
    call TestWait(23)
    call TestAssertInt(GetPlayerTypedUnitCount(Player(1), "swordsman", false, false), 0, "held up")
    call TestWait(2)
    call TestAssertInt(GetPlayerTypedUnitCount(Player(1), "swordsman", false, false), 1, "by 5 s")
endfunction

function test_a_buff_is_renewed_unless_the_old_is_of_a_higher_level takes nothing returns nothing
    local unit u = Make(1, 'dumy', 200)
    local unit master = With(0, 'dumy', 0, 'slow')
    call Cast(0, 'slow', "slow", u)
    call TestWait(6)
    call Cast(0, 'slow', "slow", u)
    call TestWait(6)
    call Near(GetUnitMoveSpeed(u), 240, "renewed, and not doubled")
    call TestAssertInt(TestEffectCount(u, "Chains"), 2, "a model at each point")
    call SetUnitAbilityLevel(master, 'slow', 2)
    call IssueTargetOrder(master, "slow", u)
    call Settle(master)
    call Cast(0, 'slow', "slow", u)
    call Cast(1, 'lust', "bloodlust", u)
    call Near(GetUnitMoveSpeed(u), 210, "the higher level stays, and other buffs add")
    call TestAssertInt(UnitCountBuffsEx(u, false, false, true, false, false, false, true), 2, "both")
    call TestAssert(not UnitHasBuffsEx(u, true, true, false, true, true, true, false), "neither is physical")
    call UnitRemoveBuffsEx(u, false, true, true, false, false, false, false)
    call Near(GetUnitMoveSpeed(u), 330, "the negative one is gone")
    call TestAssertInt(TestEffectCount(u, "Chains"), 0, "with its art")
endfunction

function test_the_stronger_aura_wins_and_lingers takes nothing returns nothing
    local unit weak = With(0, 'dumy', 0, 'rush')
    local unit strong = With(0, 'dumy', 800, 'dash')
    local unit u = Make(0, 'swor', 400)
    local unit foe = Make(1, 'dumy', 480)
    call TestWait(1)
    call Near(GetUnitMoveSpeed(u), 360, "the stronger")
    call Near(GetUnitMoveSpeed(foe), 300, "not on enemies")
    call TestAssertInt(TestEffectCount(weak, "Ring"), 1, "its ring")
    call KillUnit(strong)
    call TestWait(2)
    call Near(GetUnitMoveSpeed(u), 360, "it lingers for at least 2 s")
    call TestWait(2)
    call Near(GetUnitMoveSpeed(u), 330, "and at most 4")
    call IssueTargetOrder(u, "attack", foe)
    call TestWait(5)
    call TestAssertReal(Lost(foe), 1000, 100, "twice as many blows")
    call Cast(1, 'frog', "hex", weak)
    call TestWait(2.8)
    call KillUnit(weak)
    call TestWait(0.4)
    call TestAssert(not Has(u, 'Brsh') and TestEffectCount(weak, "Ring") == 0, "a critter bestows none")
endfunction

function test_thorns_leeching_and_cleaving_are_for_melee takes nothing returns nothing
    local unit u = With(0, 'swor', 0, 'vamp')
    local unit bow = Make(0, 'bowm', -100)
    local unit foe = With(1, 'dumy', 100, 'thrn')
    local unit behind = Make(1, 'dumy', 250)
    call UnitAddAbility(u, 'wide')
    call UnitAddAbility(bow, 'wide')
    call BlzSetUnitArmor(behind, 50)
    call SetWidgetLife(u, 9000)
    call SetWidgetLife(bow, 9000)
    call TestWait(0.6)
    call Blow(u, foe)
    call Blow(bow, foe)
    call Near(Lost(u), 980, "50 stolen and 30 returned")
    call Near(Lost(bow), 1000, "neither at range")
    call Near(Lost(behind), 50, "one cleave, through armour")
endfunction

function test_a_chance_grows_until_it_comes takes nothing returns nothing
    local unit u = With(0, 'swor', 0, 'crit')
    local unit foe = Make(1, 'dumy', 100)
    local integer blows = 0
    local integer crits = 0
    local integer dry = 0
    loop
        exitwhen blows == 400
        call SetWidgetLife(foe, 10000)
        set dry = dry + 1
        if Blow(u, foe) == 200 then
            set crits = crits + 1
            set dry = 0
        endif
        call TestAssert(dry < 32, "never 32 apart, as in spec 36")
        set blows = blows + 1
    endloop
    call TestAssertReal(crits, 60, 12, "15 %")
    call UnitAddAbility(foe, 'dodg')
    call Near(Blow(u, foe), 0, "evaded")
    call Near(Blow(With(0, 'swor', 200, 'sure'), foe), 100, "but not one that never misses")
    call PauseUnit(foe, true)
    call TestAssert(Blow(u, foe) > 0, "nor while paused")
endfunction

function test_poison_stacks_by_its_flags_and_spares_the_last_point takes nothing returns nothing
    local unit a = Make(1, 'dumy', 0)
    local unit b = Make(1, 'dumy', 1000)
    call Blow(With(0, 'swor', -100, 'bane'), a)
    call Blow(With(0, 'swor', 100, 'bane'), a)
    call Near(GetUnitMoveSpeed(a), 240, "the slowing does not stack")
    call TestReload()
    call TestWait(5)
    call Near(Lost(a), 280, "each attacker's damage does")
    call SetWidgetLife(b, 115)
    call Blow(With(0, 'swor', 900, 'mild'), b)
    call TestWait(5)
    call Near(GetWidgetLife(b), 1, "it does not kill")
    call TestAssert(not IsUnitType(b, UNIT_TYPE_POISONED), "and it ends")
endfunction

function test_only_one_orb_or_arrow_joins_an_attack takes nothing returns nothing
    local unit u = With(0, 'bowm', 0, 'mild')
    local unit foe = Make(1, 'dumy', 200)
    local item first = UnitAddItemById(u, 'icol')
    call UnitAddItemById(u, 'irus')
    call UnitAddAbility(u, 'fire')
    call Near(Blow(u, foe), 103, "both orbs add damage")
    call TestAssert(Has(foe, 'Bfro') and not Has(foe, 'Brst') and not Has(foe, 'Bbn1'), "the first slot works")
    call RemoveItem(first)
    call UnitRemoveBuffs(foe, true, true)
    call IssueImmediateOrder(u, "flamingarrows")
    call Near(Blow(u, foe) + Blow(u, foe), 304, "an arrow comes first")
    call TestAssert(not Has(foe, 'Brst'), "in the orb's place")
    call Blow(u, foe)
    call TestAssert(Has(foe, 'Brst'), "until the mana is gone")
endfunction

function test_an_ordered_arrow_is_one_shot_of_an_attack takes nothing returns nothing
    local unit u = With(0, 'bowm', 0, 'fire')
    local unit foe = Make(1, 'dumy', 200)
    call TestAssert(not IssueTargetOrder(u, "flamingarrowstarg", Make(0, 'dumy', -200)), "not at a friend")
    call TestAssert(IssueTargetOrder(u, "flamingarrowstarg", foe), "taken")
    call TestWait(2)
    call Near(Lost(foe), 250, "one arrow, then a plain shot")
    call Near(GetUnitState(u, UNIT_STATE_MANA), 600, "paid once")
endfunction

function test_a_rider_survives_a_reload_and_its_shooter takes nothing returns nothing
    local unit u = With(0, 'slob', 0, 'luck')
    local unit foe = Make(1, 'dumy', 500)
    call IssueTargetOrder(u, "attack", foe)
    call IssueTargetOrder(With(0, 'slob', 1000, 'mild'), "attack", foe)
    call TestWait(1.5)
    call TestReload()
    call TestWait(2)
    call TestAssert(Has(foe, 'Bslw') and Has(foe, 'Bbn1'), "the orb's spell and the poison")
    call UnitRemoveBuffs(foe, true, true)
    set u = With(0, 'slob', 100, 'mild')
    call IssueTargetOrder(u, "attack", foe)
    call TestWait(1)
    call KillUnit(u)
    call TestWait(2)
    call TestAssert(Has(foe, 'Bbn1'), "from the dead")
endfunction

function test_a_tome_and_a_stance takes nothing returns nothing
    local unit u = With(0, 'swor', 0, 'ward')
    local unit bow = Make(1, 'bowm', 300)
    local unit foe = Make(1, 'dumy', -100)
    call UnitUseItem(u, UnitAddItemById(u, 'itom'))
    call Near(Blow(u, foe), 107, "the tome")
    call PauseUnit(u, false)
    call TestAssert(IssueImmediateOrder(u, "defend") and not IssueImmediateOrder(u, "defend"), "raised once")
    call TestReload()
    call Near(Blow(u, foe), 85.6, "it deals less")
    call Near(Blow(bow, u), 0, "deflected")
    call Near(Lost(bow), 100, "back at the archer")
    call PauseUnit(u, false)
    call TestAssert(IssueImmediateOrder(u, "undefend"), "lowered")
    call Near(Blow(bow, u), 100, "in full")
endfunction

function test_roots_and_nets_hold_a_unit_in_place takes nothing returns nothing
    local unit u = Make(1, 'swor', 0)
    local unit bird = Make(1, 'bird', 1000)
    local unit foe = Make(0, 'dumy', -100)
    call IssueTargetOrder(u, "attack", foe)
    call Cast(0, 'root', "entanglingroots", u)
    call SetWidgetLife(foe, 10000)
    call TestWait(2.5)
    call TestAssert(Lost(foe) == 0 and Lost(u) == 30, "entangled, it is hurt and cannot strike")
    call TestWait(2)
    call TestAssert(Lost(foe) > 0, "then it takes its attack up again")
    call Cast(0, 'nett', "ensnare", bird)
    call IssuePointOrder(bird, "move", 1500, 0)
    call TestAssert(IsUnitType(bird, UNIT_TYPE_GROUND) and GetUnitFlyHeight(bird) == 0, "netted down")
    call Near(Blow(Make(0, 'swor', 900), bird), 100, "within a sword's reach")
    call TestAssertReal(GetUnitX(bird), 1000, 20, "it stays")
    call TestWait(5)
    call TestAssert(GetUnitX(bird) > 1450 and GetUnitFlyHeight(bird) == 200, "and flies on")
endfunction

function test_sleep_and_cyclone takes nothing returns nothing
    local unit u = Make(1, 'dumy', 0)
    local unit guard = null
    call Cast(0, 'doze', "sleep", u)
    set guard = CreateUnit(Player(0), 'swor', 150, 0, 0)
    call Near(Zap(u, 5), 0, "covered at first")
    call TestWait(3)
    call TestAssert(IsUnitType(u, UNIT_TYPE_SLEEPING) and not UnitIsSleeping(u) and Lost(u) == 0, "left alone")
    call Zap(u, 5)
    call TestAssert(not Has(u, 'Bdoz'), "damage ends it")
    call Cast(0, 'gust', "cyclone", u)
    call Near(Zap(u, 5), 0, "out of reach")
    call Cast(1, 'wipe', "dispel", u)
    call TestAssert(Zap(u, 5) == 5 and GetUnitFlyHeight(u) == 0, "a dispel brings it down")
endfunction

function test_hex_silence_and_banish takes nothing returns nothing
    local unit u = With(1, 'swor', 0, 'lust')
    local unit foe = Make(0, 'bowm', 600)
    call Cast(0, 'frog', "hex", u)
    call TestAssert(not IssueTargetOrder(u, "attack", foe) and not IssueTargetOrder(u, "bloodlust", u), "a critter")
    call Near(GetUnitMoveSpeed(u), 100, "at a critter's pace")
    call TestWait(3)
    call Cast(0, 'hush', "silence", u)
    call TestAssert(not IssueTargetOrder(u, "attack", foe) and not IssueTargetOrder(u, "bloodlust", u), "no melee, no spells")
    call TestWait(3)
    call Cast(0, 'fade', "banish", u)
    call TestAssert(IsUnitType(u, UNIT_TYPE_ETHEREAL) and not IssueTargetOrder(foe, "attack", u), "no arrow finds it")
    call TestAssert(not IssueTargetOrder(u, "attack", foe) and IssueTargetOrder(u, "bloodlust", u), "it only casts")
    call Near(Zap(u, 100), 166, "and magic hurts more")
endfunction

function test_invisibility_lasts_until_it_acts takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'swor', 0, 0, 0)
    local unit foe = null
    call Cast(0, 'hide', "invisibility", u)
    set foe = Make(1, 'dumy', 200)
    call TestAssert(not IsUnitInvisible(u, Player(1)), "fading")
    call TestWait(3)
    call TestAssert(IsUnitInvisible(u, Player(1)) and Lost(foe) == 0, "it picks no fight")
    call IssuePointOrder(u, "attack", 400, 0)
    call TestWait(2)
    call TestAssert(not IsUnitInvisible(u, Player(1)) and Lost(foe) > 0, "until it is sent to")
endfunction

function test_shells_links_and_flames takes nothing returns nothing
    local unit u = With(0, 'dumy', 0, 'burn')
    local unit b = Make(0, 'dumy', -100)
    local unit c = Make(0, 'dumy', -200)
    local unit foe = Make(1, 'dumy', 100)
    call Cast(0, 'link', "spiritlink", u)
    call SetWidgetLife(c, 11)
    call Near(Zap(u, 100), 60, "three share 60 %")
    call TestAssert(Lost(b) == 20 and GetWidgetLife(c) == 1 and not Has(c, 'Blnk'), "and a share does not kill")
    call Cast(1, 'slow', "slow", b)
    call Cast(0, 'wall', "antimagicshell", b)
    call TestAssert(Zap(b, 100) == 0 and not Has(b, 'Bslw'), "a shell sheds curses")
    call TestAssert(IssueImmediateOrder(u, "immolation"), "lit")
    call TestWait(4)
    call TestAssert(Lost(foe) == 50 and not Has(u, 'Bbrn'), "it burns until the mana is gone")
endfunction

function test_dispels_take_sides takes nothing returns nothing
    local unit u = Make(1, 'dumy', 0)
    local unit thief = With(0, 'dumy', 300, 'take')
    call Cast(0, 'slow', "slow", u)
    call Cast(1, 'lust', "bloodlust", u)
    call Cast(0, 'cure', "autodispel", u)
    call TestAssert(Has(u, 'Bslw') and not Has(u, 'Blst'), "an enemy loses its blessings")
    call Cast(1, 'lust', "bloodlust", u)
    call Cast(1, 'cure', "autodispel", u)
    call TestAssert(not Has(u, 'Bslw') and Has(u, 'Blst'), "a friend its curses")
    call TestWait(5)
    call IssueImmediateOrder(thief, "spellstealon")
    call TestWait(2)
    call TestAssert(not Has(u, 'Blst') and Has(thief, 'Blst'), "stolen unasked")
    call TestWait(3)
    call TestAssert(not Has(thief, 'Blst'), "for the time that was left")
    call UnitAddType(u, UNIT_TYPE_SUMMONED)
    call Cast(0, 'wipe', "dispel", u)
    call Near(Lost(u), 300, "a summon is hurt")
endfunction

function test_a_computer_casts_in_a_fight takes nothing returns nothing
    local unit u = CreateUnit(Player(2), 'bowm', 0, 0, 0)
    local unit foe = Make(0, 'dumy', 400)
    call UnitAddAbility(u, 'slow')
    call UnitAddAbility(u, 'lust')
    call UnitAddAbility(u, 'fire')
    call TestWait(6)
    call TestAssert(Has(foe, 'Bslw') and Has(u, 'Blst'), "a curse and a blessing")
    call Near(GetUnitState(u, UNIT_STATE_MANA), 200, "and arrows")
endfunction

function Oddity takes nothing returns integer
    local integer n = GetRandomInt(0, 92)
    return 'x000' + n / 10 * 256 + n - n / 10 * 10
endfunction

// Computers fight with random abilities at every level, of which three are nonsense.
function Brawl takes integer level returns nothing
    local unit array fighter
    local integer i = 0
    local integer skill = 0
    local trigger attacked = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(attacked, Player(2), EVENT_PLAYER_UNIT_ATTACKED, null)
    call TriggerRegisterPlayerUnitEvent(attacked, Player(PLAYER_NEUTRAL_AGGRESSIVE), EVENT_PLAYER_UNIT_ATTACKED, null)
    loop
        exitwhen i == 120
        if i < 12 then
            set fighter[i] = CreateUnit(Player(2), 'swor', 0, i * 40, 0)
        elseif i < 24 then
            set fighter[i] = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'bowm', 300, i * 40 - 480, 0)
        endif
        set skill = Oddity()
        call UnitAddAbility(fighter[i - i / 24 * 24], skill)
        call SetUnitAbilityLevel(fighter[i - i / 24 * 24], skill, level)
        set i = i + 1
    endloop
    call TestWait(4)
    call TestReload()
    call TestWait(4)
    loop
        set i = i - 1
        if i < 24 then
            call TestAssert(GetWidgetLife(fighter[i]) >= 0, "a real life")
            call TestAssert(GetUnitMoveSpeed(fighter[i]) >= 0 and GetUnitMoveSpeed(fighter[i]) <= 522, "a real speed")
            call KillUnit(fighter[i])
            call TestAssertInt(UnitCountBuffsEx(fighter[i], true, true, false, false, true, true, false), 0, "the dead have no buffs")
            call TestAssertReal(GetUnitFlyHeight(fighter[i]), 0, 0.01, "and are on the ground")
            call RemoveUnit(fighter[i])
        endif
        exitwhen i == 0
    endloop
    call TestAssert(level > 2 or GetTriggerEvalCount(attacked) > 0, "they fought, unless nonsense disarmed them for good")
    call DestroyTrigger(attacked)
endfunction

function test_nonsense_data_does_no_harm takes nothing returns nothing
    local integer round = 0
    loop
        exitwhen round == 12
        call Brawl(round / 3 + 1)
        set round = round + 1
    endloop
endfunction
