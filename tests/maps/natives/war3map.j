// What the tests of natives share.
globals
    string heard = ""
    unit one = null
    unit other = null
endglobals

function Make takes integer owner, integer kind, real x, real y returns unit
    return CreateUnit(Player(owner), kind, x, y, 0)
endfunction

function Doing takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function Hear takes string what returns nothing
    set heard = heard + what + " "
endfunction

function HearIf takes boolean holds, string what returns nothing
    if holds then
        call Hear(what)
    endif
endfunction

// Also forgets it.
function Heard takes string want returns nothing
    call TestAssertString(heard, want, "heard")
    set heard = ""
endfunction

function Near takes real got, real want, string what returns nothing
    call TestAssertReal(got, want, 0.01, what)
endfunction

function IsAt takes location where, real x, real y returns boolean
    return GetLocationX(where) == x and GetLocationY(where) == y
endfunction

function Tell takes integer command returns nothing
    call CommandAI(Player(1), command, 0)
    call TestWait(0.15)
endfunction

function config takes nothing returns nothing
    call SetPlayers(3)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_PASSIVE, true)
endfunction
