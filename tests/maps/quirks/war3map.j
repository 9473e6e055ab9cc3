function config takes nothing returns nothing
    call SetPlayers(2)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
    call FogEnable(false)
    call FogMaskEnable(false)
endfunction
