native NoSuchNative takes nothing returns nothing
native NeverCalled takes nothing returns nothing

function Unreached takes nothing returns nothing
    call NeverCalled()
    call UnitAddAbility(null, 'Unot')
endfunction

function Later takes nothing returns nothing
    call NoSuchNative()
    call CreateUnit(Player(0), 'ushp', 0, 0, 0)
    call UnitAddAbility(null, $55686578)
    call AddSpecialEffect("spark.mdl", 0, 0)
    call StartCampaignAI(Player(0), "planner.ai")
endfunction

function config takes nothing returns nothing
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 9000, false, function Later)
endfunction
