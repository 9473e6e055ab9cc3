function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call SuspendTimeOfDay(true)
    call SetPlayerAlliance(Player(1), Player(2), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(2), Player(1), ALLIANCE_PASSIVE, true)
endfunction
