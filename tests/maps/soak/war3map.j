// Places are columns and rows of terrain.txt.
function main takes nothing returns nothing
    call PlaceMine(9000, 82.5, 53.5)
    call PlaceMine(9000, 68.5, 76.5)
    call PlaceMine(9000, 41.5, 82.5)
    call PlaceMine(9000, 18.5, 68.5)
    call PlaceMine(9000, 12.5, 41.5)
    call PlaceMine(9000, 26.5, 18.5)
    call PlaceMine(9000, 53.5, 12.5)
    call PlaceMine(9000, 76.5, 26.5)
    call Place(Bystanders(), 'wshp', 63, 47)
    call PlaceCamp(CAMP_WOLVES, 58.5, 58.5)
    call Place(Bystanders(), 'wshp', 47, 63)
    call PlaceCamp(CAMP_WOLVES, 36.5, 58.5)
    call Place(Bystanders(), 'wshp', 31, 47)
    call PlaceCamp(CAMP_WOLVES, 36.5, 36.5)
    call Place(Bystanders(), 'wshp', 47, 31)
    call PlaceCamp(CAMP_WOLVES, 58.5, 36.5)
    call StartSkirmish()
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_COMPUTER, RACE_PREF_HUMAN, 83.5, 47.5)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 72.5, 72.5)
    call DefineSlot(2, MAP_CONTROL_COMPUTER, RACE_PREF_HUMAN, 47.5, 83.5)
    call DefineSlot(3, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 22.5, 72.5)
    call DefineSlot(4, MAP_CONTROL_COMPUTER, RACE_PREF_HUMAN, 11.5, 47.5)
    call DefineSlot(5, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 22.5, 22.5)
    call DefineSlot(6, MAP_CONTROL_COMPUTER, RACE_PREF_HUMAN, 47.5, 11.5)
    call DefineSlot(7, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 72.5, 22.5)
endfunction
