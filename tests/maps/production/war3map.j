// What the production tests share.
globals
    string heard = ""
    unit recruit = null
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Food takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function Owned takes integer tech returns integer
    return GetPlayerTechCount(Player(0), tech, true)
endfunction

function Make takes integer kind, real x, real y returns unit
    return CreateUnit(Player(0), kind, x, y, 270)
endfunction

function Cancel takes unit building returns boolean
    return IssueImmediateOrderById(building, 851976)
endfunction

// Lists the events from upgrade start (29) to research finish (37), and those of revival (44 to 46).
function Hear takes nothing returns nothing
    set heard = heard + I2S(GetHandleId(GetTriggerEventId())) + " "
    if GetTrainedUnit() != null then
        set recruit = GetTrainedUnit()
    endif
endfunction

function config takes nothing returns nothing
    call SetPlayers(2)
    call SetPlayerController(Player(0), ConvertMapControl(0))
    call SetPlayerController(Player(1), ConvertMapControl(1))
endfunction

function main takes nothing returns nothing
    local trigger listener = CreateTrigger()
    local integer id = 29
    loop
        exitwhen id > 46
        if id <= 37 or id >= 44 then
            call TriggerRegisterPlayerUnitEvent(listener, Player(0), ConvertPlayerUnitEvent(id), null)
        endif
        set id = id + 1
    endloop
    call TriggerAddAction(listener, function Hear)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 5000)
endfunction
