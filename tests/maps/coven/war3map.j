globals
    integer deaths = 0
    integer summons = 0
    unit summoned = null
endglobals

function NoteDeath takes nothing returns nothing
    set deaths = deaths + 1
endfunction

function NoteSummon takes nothing returns nothing
    set summons = summons + 1
    set summoned = GetSummonedUnit()
endfunction

function Listen takes playerunitevent what, code action returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), what, null)
    call TriggerRegisterPlayerUnitEvent(listener, Player(1), what, null)
    call TriggerAddAction(listener, action)
endfunction

function Make takes integer owner, integer kind, real x returns unit
    return CreateUnit(Player(owner), kind, x, 0, 0)
endfunction

// An unarmed unit with mana, at the origin.
function Witch takes integer spell returns unit
    local unit witch = Make(0, 'cwit', 0)
    call UnitAddAbility(witch, spell)
    return witch
endfunction

// It stands still, and neither strikes back nor heals.
function Dummy takes integer owner, real x returns unit
    return Make(owner, 'cdum', x)
endfunction

function Living takes integer owner, integer kind returns group
    local group all = CreateGroup()
    local group found = CreateGroup()
    local unit next = null
    call GroupEnumUnitsOfPlayer(all, Player(owner), null)
    loop
        set next = FirstOfGroup(all)
        exitwhen next == null
        call GroupRemoveUnit(all, next)
        if GetUnitTypeId(next) == kind and not IsUnitType(next, UNIT_TYPE_DEAD) then
            call GroupAddUnit(found, next)
        endif
    endloop
    return found
endfunction

function Count takes integer owner, integer kind returns integer
    local group found = Living(owner, kind)
    local integer count = 0
    loop
        exitwhen FirstOfGroup(found) == null
        call GroupRemoveUnit(found, FirstOfGroup(found))
        set count = count + 1
    endloop
    return count
endfunction

function IsDead takes unit which returns boolean
    return GetUnitTypeId(which) == 0 or IsUnitType(which, UNIT_TYPE_DEAD)
endfunction

function Mana takes unit which returns real
    return GetUnitState(which, UNIT_STATE_MANA)
endfunction

function Hurt takes unit source, unit victim, real amount returns nothing
    call UnitDamageTarget(source, victim, amount, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function config takes nothing returns nothing
    call SetPlayers(2)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call SuspendTimeOfDay(true)
    call FogEnable(false)
    call FogMaskEnable(false)
    call Listen(EVENT_PLAYER_UNIT_DEATH, function NoteDeath)
    call Listen(EVENT_PLAYER_UNIT_SUMMON, function NoteSummon)
endfunction
