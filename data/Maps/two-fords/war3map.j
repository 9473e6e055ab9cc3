// Two Fords, a skirmish for 2. Places are columns and rows of terrain.txt.
function main takes nothing returns nothing
    call PlaceMine(9000, 5.5, 51.5)
    call PlaceMine(9000, 59.5, 13.5)
    call PlaceMine(8000, 6.5, 8.5)
    call PlaceMine(8000, 58.5, 56.5)
    call PlaceCamp(CAMP_BRUTES, 10, 11)
    call PlaceCamp(CAMP_BRUTES, 55, 54)
    call PlaceCamp(CAMP_WOLVES, 7, 33)
    call PlaceCamp(CAMP_WOLVES, 58, 32)
    call PlaceCamp(CAMP_BRIGANDS, 24, 27)
    call PlaceCamp(CAMP_BRIGANDS, 41, 38)
    call PlaceCamp(CAMP_BEARS, 21, 10)
    call PlaceCamp(CAMP_BEARS, 44, 55)
    call Place(Bystanders(), 'wshp', 25, 22)
    call Place(Bystanders(), 'wshp', 40, 43)
    call Place(Bystanders(), 'wshe', 17, 42)
    call Place(Bystanders(), 'wshe', 48, 23)
    call StartSkirmish()
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 11.5, 51.5)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 53.5, 13.5)
endfunction
