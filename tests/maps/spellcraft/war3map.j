globals
    unit caster
    // By user data: the damage taken, the blows that did any, and when the first of those fell.
    real array taken
    integer array blows
    real array first_blow
    integer dummies = 0
    timer clock = CreateTimer()
    trigger on_damage = null
endglobals

function note_damage takes nothing returns nothing
    local integer i = GetUnitUserData(GetTriggerUnit())
    if GetEventDamage() > 0 then
        if blows[i] == 0 then
            set first_blow[i] = TimerGetElapsed(clock)
        endif
        set taken[i] = taken[i] + GetEventDamage()
        set blows[i] = blows[i] + 1
    endif
endfunction

// A unit that neither moves nor fights of its own accord, and has 1000 of 5000 hit points.
function dummy takes integer owner, integer kind, real x, real y returns unit
    local unit u = CreateUnit(Player(owner), kind, x, y, 180)
    if on_damage == null then
        set on_damage = CreateTrigger()
        call TriggerAddAction(on_damage, function note_damage)
    endif
    set dummies = dummies + 1
    call SetUnitUserData(u, dummies)
    call TriggerRegisterUnitEvent(on_damage, u, EVENT_UNIT_DAMAGED)
    call BlzSetUnitMaxHP(u, 5000)
    call SetWidgetLife(u, 1000)
    call SetUnitX(u, x)
    call SetUnitY(u, y)
    call PauseUnit(u, true)
    return u
endfunction

function foe takes real x, real y returns unit
    return dummy(1, 'kswd', x, y)
endfunction

function friend takes real x, real y returns unit
    return dummy(0, 'kswd', x, y)
endfunction

// An unarmed caster at the origin, facing east, with 1000 of 2000 mana.
function start takes integer spell returns nothing
    set caster = CreateUnit(Player(0), 'Kmag', 0, 0, 0)
    call UnitRemoveAbility(caster, 'Aatk')
    call BlzSetUnitMaxMana(caster, 2000)
    call SetUnitState(caster, UNIT_STATE_MANA, 1000)
    call UnitAddAbility(caster, spell)
    call TimerStart(clock, 1000, false, null)
endfunction

function cast takes string order returns nothing
    call TestAssert(IssueImmediateOrder(caster, order), order + " is accepted")
endfunction

function cast_on takes string order, widget target returns nothing
    call TestAssert(IssueTargetOrder(caster, order, target), order + " is accepted")
endfunction

function cast_at takes string order, real x, real y returns nothing
    call TestAssert(IssuePointOrder(caster, order, x, y), order + " is accepted")
endfunction

function took takes unit u, real amount, string what returns nothing
    call TestAssertReal(taken[GetUnitUserData(u)], amount, 0.02, what)
endfunction

function first_hit takes unit u, real time, string what returns nothing
    call TestAssertReal(first_blow[GetUnitUserData(u)], time, 0.03, what)
endfunction

// Loosely, because of regeneration.
function has_life takes unit u, real life, string what returns nothing
    call TestAssertReal(GetWidgetLife(u), life, 6, what)
endfunction

function has_mana takes unit u, real mana, string what returns nothing
    call TestAssertReal(GetUnitState(u, UNIT_STATE_MANA), mana, 6, what)
endfunction

function is_near takes unit u, real x, real y, real range returns boolean
    return IsUnitInRangeXY(u, x, y, range)
endfunction

function is_stunned takes unit u returns boolean
    return GetUnitCurrentOrder(u) == 851973
endfunction

function is_dead takes unit u returns boolean
    return GetWidgetLife(u) < 0.405
endfunction

function config takes nothing returns nothing
    call SetPlayers(3)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
endfunction
