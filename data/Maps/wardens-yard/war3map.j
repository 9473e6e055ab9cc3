// The Wardens' Yard: four against four, to the last. A computer's side marches at its foes and fights what it meets.
globals
    group array squads
endglobals

function Muster takes integer slot, integer kind, real x, real y returns nothing
    local real side = 2 * slot - 1
    local unit fighter = CreateUnit(Player(slot), kind, side * x + GetRandomReal(-60, 60), y + GetRandomReal(-60, 60), 180 * slot)
    call GroupAddUnit(squads[slot], fighter)
endfunction

function March takes integer slot returns nothing
    local unit foe = FirstOfGroup(squads[1 - slot])
    local unit fighter
    local integer i = BlzGroupGetSize(squads[slot])
    if foe == null or GetPlayerController(Player(slot)) != MAP_CONTROL_COMPUTER then
        return
    endif
    loop
        exitwhen i == 0
        set i = i - 1
        set fighter = BlzGroupUnitAt(squads[slot], i)
        if GetUnitCurrentOrder(fighter) == 0 then
            call IssuePointOrder(fighter, "attack", GetUnitX(foe), GetUnitY(foe))
        endif
    endloop
endfunction

function MarchBoth takes nothing returns nothing
    call March(0)
    call March(1)
endfunction

function Fallen takes nothing returns nothing
    local integer slot = GetPlayerId(GetTriggerPlayer())
    call GroupRemoveUnit(squads[slot], GetDyingUnit())
    if FirstOfGroup(squads[slot]) == null then
        call Lose(Player(slot), "Your last fighter has fallen.")
        call Win(Player(1 - slot), "")
    endif
endfunction

function main takes nothing returns nothing
    local integer slot = 0
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 8)
    call FogMaskEnable(false)
    loop
        exitwhen slot == 2
        set squads[slot] = CreateGroup()
        call Muster(slot, 'kswd', 400, -90)
        call Muster(slot, 'kswd', 400, 90)
        call Muster(slot, 'karc', 580, -90)
        call Muster(slot, 'karc', 580, 90)
        set slot = slot + 1
    endloop
    call OnUnitEvent(EVENT_PLAYER_UNIT_DEATH, function Fallen)
    call Every(1, function MarchBoth)
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 7, 7.5)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_HUMAN, 14, 7.5)
endfunction
