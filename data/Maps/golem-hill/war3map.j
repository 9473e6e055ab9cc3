// Golem Hill, a skirmish for 2. Places are columns and rows of terrain.txt.
function main takes nothing returns nothing
    call PlaceMine(8500, 5.5, 27.5)
    call PlaceMine(8500, 67.5, 25.5)
    call PlaceMine(8000, 13.5, 6.5)
    call PlaceMine(8000, 59.5, 46.5)
    call PlaceCamp(CAMP_BEARS, 17, 7)
    call PlaceCamp(CAMP_BEARS, 56, 46)
    call PlaceCamp(CAMP_WOLVES, 11, 45)
    call PlaceCamp(CAMP_WOLVES, 62, 8)
    call PlaceCamp(CAMP_BRIGANDS, 30, 41)
    call PlaceCamp(CAMP_BRIGANDS, 43, 12)
    call Place(Bystanders(), 'wshp', 6, 45)
    call Place(Bystanders(), 'wshp', 67, 8)
    call Place(Bystanders(), 'wfnt', 36.5, 26.5)
    call PlaceCamp(CAMP_GOLEM, 36.5, 23)
    call Place(Bystanders(), 'whar', 17, 31)
    call Place(Bystanders(), 'whar', 56, 22)
    call StartSkirmish()
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 11.5, 26.5)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 61.5, 26.5)
endfunction
